"""Calling a function in a worker, and again in a new process if that one dies."""

import logging
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, cast

from pentacade.core.errors import PentacadeError
from pentacade.core.progress import Progress
from pentacade.core.thinking import Report
from pentacade.worker.pipes import Pipes, WorkerEnded
from pentacade.worker.supervisor import Worker

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Notice:
    """Something that a call logged for the player to see."""

    text: str


@dataclass(frozen=True)
class Outcome:
    """What a call returned, or what it raised."""

    answer: object = None
    error: Exception | None = None


class CallFailed(Exception):
    """A call raised something that was no ordinary mistake. A note holds its traceback."""


class CallWorker(Worker):
    """A worker that calls functions. It can import whatever this process can."""

    def __init__(self, attempts: int) -> None:
        super().__init__(serve, sys.path)
        self._attempts = attempts

    def call(
        self,
        function: Callable[[Progress], Answer],
        hear: Callable[[Report | Notice], object] = lambda news: None,
    ) -> Answer:
        """Return what a picklable function does, or raise `WorkerEnded` if every attempt dies."""
        for _ in range(self._attempts - 1):
            try:
                return self._attempt(function, hear)
            except WorkerEnded:
                continue
        return self._attempt(function, hear)

    def _attempt(
        self, function: Callable[[Progress], Answer], hear: Callable[[Report | Notice], object]
    ) -> Answer:
        self.send(function)
        while not isinstance(news := self.receive(), Outcome):
            hear(news)
        if news.error:
            raise news.error
        return cast(Answer, news.answer)


class _NoticeSender(logging.Handler):
    def __init__(self, pipes: Pipes) -> None:
        super().__init__(logging.WARNING)
        self._pipes = pipes

    def emit(self, record: logging.LogRecord) -> None:
        self._pipes.send(Notice(record.getMessage()))


def serve(pipes: Pipes) -> None:
    """In the worker, make each call that arrives."""
    logging.getLogger("pentacade").addHandler(_NoticeSender(pipes))

    def progress(task: str, fraction: float) -> None:
        pipes.send(Report(task, fraction))

    while True:
        function = pipes.receive()
        try:
            pipes.send(Outcome(function(progress)))
        except PentacadeError as error:
            pipes.send(Outcome(error=error))
        except Exception as error:  # It goes as text, because not every exception can be pickled.
            failure = CallFailed(repr(error))
            failure.add_note(traceback.format_exc())
            pipes.send(Outcome(error=failure))
