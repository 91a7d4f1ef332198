"""Slow work in a worker, so that the window never freezes."""

import logging
import threading
import traceback
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from pentacade.core.errors import PentacadeError
from pentacade.core.thinking import Question, Report, Thinker
from pentacade.worker.calls import CallWorker, Notice
from pentacade.worker.pipes import WorkerEnded

ATTEMPTS = 2  # A question that ends two processes in a row would end a third.
GAVE_UP = "The computer's thinking stopped unexpectedly, twice. It may be short of memory."

log = logging.getLogger(__name__)


class ProcessThinker(Thinker):
    """A thread does all the waiting on the process, which starts with the first question."""

    def __init__(self) -> None:
        self.progress: Report | None = None
        self._worker = CallWorker(ATTEMPTS)
        self._questions: SimpleQueue[Question | None] = SimpleQueue()
        self._news: SimpleQueue[Report | Notice | tuple[Question, Callable[[], object]]]
        self._news = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._closed = False

    def submit(self, question: Question) -> None:
        self._questions.put(question)
        if self._thread is None:
            self._thread = threading.Thread(target=self._relay, daemon=True)
            self._thread.start()

    def poll(self) -> bool:
        heard = False
        while not self._closed and not self._news.empty():
            heard = True
            match self._news.get():
                case Report() as report:
                    self.progress = report
                case Notice(text):
                    log.warning("%s", text)
                case question, reply:
                    self.progress = None
                    if not question.dropped:
                        reply()
        return heard

    def close(self) -> None:
        self._closed = True
        self._worker.close()
        self._questions.put(None)
        if self._thread:
            self._thread.join()

    def _relay(self) -> None:
        while question := self._questions.get():
            if not question.dropped:
                self._news.put((question, self._reply_to(question)))

    def _reply_to(self, question: Question) -> Callable[[], object]:
        """Wait for the answer, and return the call that hands it over."""
        work = partial(question.function, *question.arguments)
        try:
            return partial(question.then, self._worker.call(work, self._news.put))
        except WorkerEnded:
            return partial(question.failed, GAVE_UP)
        except PentacadeError as error:
            return partial(question.failed, str(error))
        except Exception as error:  # A bug in the thinking must not take the game with it.
            traceback.print_exc()
            return partial(question.failed, f"Something went wrong while thinking: {error}")
