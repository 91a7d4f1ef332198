"""Ends a bot's process when the bot takes too much time or memory, and says where it was."""

import faulthandler
import os
import threading
import time
from os import _exit as exit_now

from pentacade.botfile.fault import one_line
from pentacade.botfile.memory import is_past_the_limit

TICK = 0.1  # seconds
GRACE = 2.0  # seconds for which a busy machine may keep the watchdog itself waiting
TIMEOUT = "Timeout"  # The word that `faulthandler` starts its own report with.
MEMORY = "Memory"
POSITION = "Position: "


class Stopwatch:
    """Since when a bot has been thinking, about what, and for how long it may."""

    def __init__(self, seconds: float = 0.0) -> None:
        self.started: float | None = None
        """When the bot was given control, or None while it does not have it."""
        self.view: object = None
        self.seconds = seconds

    def allow(self, seconds: float) -> None:
        """Change the time limit."""
        self.seconds = seconds


class Watchdog(Stopwatch):
    """Watches the clock from a thread. Its reports go to the error output that it started with."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self._log = os.dup(2)
        faulthandler.enable(self._log)
        threading.Thread(target=self._watch, daemon=True).start()

    def allow(self, seconds: float) -> None:
        super().allow(seconds)
        self._restart_timer()

    def _restart_timer(self) -> None:
        # One long calculation, such as 9 ** 9 ** 9, stops every Python thread, but not this timer.
        faulthandler.dump_traceback_later(self.seconds + GRACE, file=self._log, exit=True)

    def _watch(self) -> None:
        while True:
            self._restart_timer()
            now, started = time.perf_counter(), self.started
            if started is not None and now - started > self.seconds:
                self._end(TIMEOUT)
            if is_past_the_limit():
                self._end(MEMORY)
            time.sleep(TICK)

    def _end(self, cause: str) -> None:
        position = "" if self.view is None else one_line(repr(self.view))
        os.write(self._log, f"{cause}\n{POSITION}{position}\n".encode())
        faulthandler.dump_traceback(self._log)
        exit_now(1)
