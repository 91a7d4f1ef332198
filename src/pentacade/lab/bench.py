"""The bots' processes that one worker keeps between jobs."""

import threading
from collections import OrderedDict

from pentacade.botfile import Bot, BotProcess

KEPT = 4  # processes


class Abandoned(Exception):
    """The run was stopped, so nobody wants this job's result."""


class Bench:
    """A process only ever holds one file's code, so no bot can change how another plays."""

    def __init__(self) -> None:
        self.closed = False
        self._processes: OrderedDict[tuple[str, int], BotProcess] = OrderedDict()
        self._lock = threading.Lock()

    def seat(self, bot: Bot, side: int, seconds: float, seed: int) -> BotProcess:
        """Return the bot, freshly loaded, or raise `BotFault`."""
        key = bot.file, side
        with self._lock:
            self.check()
            process = self._processes[key] = self._processes.pop(key, BotProcess(bot, seconds))
            if len(self._processes) > KEPT:
                self._processes.popitem(last=False)[1].close()
        process.bot = bot
        process.load(seed)
        return process

    def check(self) -> None:
        """Give up if the run has been stopped."""
        if self.closed:
            raise Abandoned

    def close(self) -> None:
        """End every process. Another thread may do this in the middle of a job."""
        with self._lock:
            self.closed = True
            for process in self._processes.values():
                process.close()
