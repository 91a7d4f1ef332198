"""A limit on the time for one student's bot, so that a slow one cannot hold up the class."""

import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from time import monotonic
from typing import Any

from pentacade.lab.bot_cache import BotCache, RunStopped
from pentacade.lab.workers import Workers
from pentacade.lab.workers.jobs import WAKE_SECONDS, Job


class TimeLimit:
    """Runs the steps of one job, each for a limited time, with bots that are the job's alone."""

    def __init__(self, seconds: float, run: BotCache) -> None:
        self.seconds, self._run = seconds, run
        self.bots = self._new_bots()

    @property
    def ran_out(self) -> bool:
        """Whether the last step was cut short."""
        return self.bots.closed

    def check(self, task: str = "", fraction: float = 0) -> None:
        """Leave the step if its time is up. As a `Progress`, it keeps a cut round uncounted."""
        self.bots.raise_if_closed()

    @contextmanager
    def step(self) -> Iterator[Workers]:
        """Do the block's jobs in this process. If its time runs out, go on after the block."""
        if self.ran_out:
            self.bots = self._new_bots()
        done, due = threading.Event(), monotonic() + self.seconds
        watcher = threading.Thread(target=self._watch, args=(done, due), daemon=True)
        watcher.start()
        try:
            yield Workers(self._start, 1, self.bots)
        except RunStopped:
            self._run.raise_if_closed()
        finally:
            done.set()
            watcher.join()

    def close(self) -> None:
        self.bots.close()

    def _new_bots(self) -> BotCache:
        bots = BotCache()
        bots.scratch = self._run.scratch
        return bots

    def _start(self, job: Job[Any]) -> Future[Any]:
        future = Future[Any]()
        future.set_result(job(self.bots))
        return future

    def _watch(self, done: threading.Event, due: float) -> None:
        while not done.wait(WAKE_SECONDS):
            if self._run.closed or monotonic() > due:
                self.bots.close()
                return
