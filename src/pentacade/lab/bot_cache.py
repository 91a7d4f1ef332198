"""The bots' processes that one worker keeps between jobs."""

import threading
from collections import OrderedDict
from collections.abc import Hashable

from pentacade.botfile import Bot, BotProcess

KEPT = 4  # processes


class RunStopped(Exception):
    """The run was stopped, so nobody wants this job's result."""


class BotCache:
    """A process only ever holds one file's code, so no bot can change how another plays."""

    def __init__(self) -> None:
        self.closed = False
        self.scratch: str | None = None
        """A folder for bots' files that is removed even if this process is killed."""
        self._processes: OrderedDict[Hashable, BotProcess] = OrderedDict()
        self._lock = threading.Lock()

    def load(self, bot: Bot, side: int, seconds: float, seed: int) -> BotProcess:
        """Return the bot, freshly loaded, or raise `BotFault`."""
        key = bot.file, bot.text, bot.carried, side  # Two students' files may share a name.
        with self._lock:
            self.raise_if_closed()
            process = self._processes.pop(key, None) or BotProcess(bot, seconds, self.scratch)
            self._processes[key] = process
            if len(self._processes) > KEPT:
                self._processes.popitem(last=False)[1].close()
        process.bot = bot
        process.load(seed)
        return process

    def raise_if_closed(self) -> None:
        """Give up if the run has been stopped."""
        if self.closed:
            raise RunStopped

    def close(self) -> None:
        """End every process. Another thread may do this in the middle of a job."""
        with self._lock:
            self.closed = True
            for process in self._processes.values():
                process.close()
