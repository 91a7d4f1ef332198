"""Slow work in another process, so that the window never freezes."""

import logging
import multiprocessing
import threading
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, TypeVar

from pentacade.kit.worker import Notice, Reply, Report, serve

Answer = TypeVar("Answer")

ATTEMPTS = 2  # A question that ends two processes in a row would end a third.
GAVE_UP = "The computer's thinking stopped unexpectedly, twice. It may be short of memory."

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Question:
    """Work that has been asked for. Once dropped, it is not started and its answer is not given."""

    function: Callable[..., object]
    arguments: tuple[object, ...]
    then: Callable[[Any], object]
    failed: Callable[[str], object]
    dropped: bool = False

    def drop(self) -> None:
        self.dropped = True


class Thinker:
    """Answers questions in order. Call `poll` every frame, and `close` at the end.

    A thread does all the waiting on the process, which starts with the first question.
    """

    def __init__(self) -> None:
        self.progress: Report | None = None
        self._questions: SimpleQueue[Question | None] = SimpleQueue()
        self._news: SimpleQueue[tuple[Question, Report | Notice | Reply]] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._closed = False
        self._lock = threading.Lock()  # Stops a process from starting just after `close`.

    def ask(
        self,
        function: Callable[..., Answer],
        *arguments: object,
        then: Callable[[Answer], object],
        failed: Callable[[str], object] = log.warning,
    ) -> Question:
        """Run `function(*arguments, progress)`, all of which must be picklable."""
        question = Question(function, arguments, then, failed)
        self._submit(question)
        return question

    def poll(self) -> bool:
        """Hand over the answers that have come, and say whether there was any news."""
        heard = False
        while not self._closed and not self._news.empty():
            question, news = self._news.get()
            heard = True
            if isinstance(news, Report):
                self.progress = news
            elif isinstance(news, Notice):
                log.warning("%s", news.text)
            else:
                self.progress = None
                if not question.dropped:
                    question.failed(news.fault) if news.fault else question.then(news.answer)
        return heard

    def close(self) -> None:
        """End the process, whatever it is doing."""
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
        self._questions.put(None)
        if self._thread:
            self._thread.join()

    def _submit(self, question: Question) -> None:
        self._questions.put(question)
        if self._thread is None:
            self._thread = threading.Thread(target=self._relay, daemon=True)
            self._thread.start()

    def _relay(self) -> None:
        while question := self._questions.get():
            if not question.dropped:
                self._news.put((question, self._answer(question)))
        self._bury()

    def _answer(self, question: Question) -> Reply:
        for _ in range(ATTEMPTS):
            try:
                pipe = self._pipe or self._start()
                pipe.send((question.function, question.arguments))
                while not isinstance(news := pipe.recv(), Reply):
                    self._news.put((question, news))
                return news
            except (EOFError, OSError):
                self._bury()
        return Reply(fault=GAVE_UP)

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        with self._lock:
            if self._closed:
                raise EOFError
            self._pipe, far_end = context.Pipe()
            with far_end:
                process = context.Process(target=serve, args=(far_end,), daemon=True)
                process.start()
            self._process = process
        return self._pipe

    def _bury(self) -> None:
        with self._lock:
            if self._process:
                self._process.kill()
                self._process.join()
                self._process.close()
            if self._pipe:
                self._pipe.close()
            self._process = self._pipe = None
