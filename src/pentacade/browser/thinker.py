"""Slow work in Web Workers. One takes seconds to start, so all thinkers share the same few."""

import logging
import pickle
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any

from pentacade.browser.page import PageWorkers
from pentacade.browser.worker import ANSWER, NOTICE, PROGRESS
from pentacade.core.thinking import Question, Report, Thinker

MOST_WORKERS = 2
LONG_WORK = 1.0  # Seconds after which work is not waited for, and is stopped if nobody wants it.
GAVE_UP = "The computer's thinking could not go on. Check the connection, and reload the page."

log = logging.getLogger(__name__)


class WorkerThinker(Thinker):
    """The browser's `Thinker`. A pool takes its questions one at a time."""

    def __init__(self) -> None:
        self.progress: Report | None = None
        self.questions: deque[Question] = deque()
        self.asked: Question | None = None
        self.closed = False
        self._replies: deque[tuple[Question, Callable[[], object]]] = deque()
        self._heard = False

    def submit(self, question: Question) -> None:
        self.questions.append(question)

    def poll(self) -> bool:
        heard, self._heard = self._heard, False
        while self._replies and not self.closed:
            question, reply = self._replies.popleft()
            if not question.dropped:
                reply()
        return heard

    def close(self) -> None:
        self.closed = True

    @property
    def waiting(self) -> bool:
        """Whether it has a question for a worker."""
        while self.questions and self.questions[0].dropped:
            self.questions.popleft()
        return bool(self.questions) and self.asked is None

    def report(self, progress: Report) -> None:
        self.progress, self._heard = progress, True

    def conclude(self, answered: bool, content: Any) -> None:
        """Take the answer to the question that was asked, or else the reason for having none."""
        question, self.asked = self.asked, None
        assert question is not None
        reply = partial(question.then, content) if answered else partial(question.failed, content)
        self._replies.append((question, reply))
        self.progress, self._heard = None, True


@dataclass
class _Worker:
    ready: bool = False
    thinker: WorkerThinker | None = None
    busy_for: float = 0.0


@dataclass
class Pool:
    """Gives waiting questions to workers. Call `update` once a frame."""

    page: PageWorkers
    _thinkers: list[WorkerThinker] = field(default_factory=list)
    _workers: dict[int, _Worker] = field(default_factory=dict)
    _numbers: "count[int]" = field(default_factory=count)

    def thinker(self) -> WorkerThinker:
        """Return a new thinker. The newest goes first, as it is the one that a player waits for."""
        self._thinkers.insert(0, thinker := WorkerThinker())
        return thinker

    def update(self, seconds: float) -> None:
        for number, worker in list(self._workers.items()):
            if thinker := worker.thinker:
                worker.busy_for += seconds
                unwanted = thinker.closed or (thinker.asked and thinker.asked.dropped)
                if unwanted and worker.busy_for > LONG_WORK:
                    self.lose(number)
        self._thinkers = [thinker for thinker in self._thinkers if not thinker.closed]
        for thinker in self._thinkers:
            if thinker.waiting:
                self._place(thinker)

    def hear(self, number: int, news: bytes) -> None:
        """Take a worker's news. Its first is empty, and means that it has started."""
        if (worker := self._workers.get(number)) is None:
            return
        if worker.thinker is None:
            worker.ready = True
            return
        try:
            kind, content = pickle.loads(news)
        except ImportError as error:  # The answer holds something of NumPy's.
            log.error("An answer could not be read: %s", error)
            self.lose(number)
            return
        if kind == PROGRESS:
            worker.thinker.report(Report(*content))
        elif kind == NOTICE:
            log.warning("%s", content)
        else:
            worker.thinker.conclude(kind == ANSWER, content)
            worker.thinker, worker.busy_for = None, 0.0

    def lose(self, number: int) -> None:
        """End a worker. If the only one could not even start, nobody is left waiting for it."""
        self.page.stop(number)
        if (worker := self._workers.pop(number, None)) is None:
            return
        if worker.thinker:
            worker.thinker.conclude(False, GAVE_UP)
        elif not self._workers:
            for thinker in self._thinkers:
                while thinker.waiting:
                    thinker.asked = thinker.questions.popleft()
                    thinker.conclude(False, GAVE_UP)

    def warm_up(self) -> None:
        """Start the first worker before it is needed."""
        if not self._workers:
            self._start()

    def _start(self) -> None:
        self._workers[number := next(self._numbers)] = _Worker()
        self.page.start(number)

    def _place(self, thinker: WorkerThinker) -> None:
        for number, worker in self._workers.items():
            if worker.ready and worker.thinker is None:
                worker.thinker = thinker
                question = thinker.asked = thinker.questions.popleft()
                work = partial(question.function, *question.arguments)
                self.page.send(number, pickle.dumps(work))
                return
        all_slow = all(worker.busy_for > LONG_WORK for worker in self._workers.values())
        if all_slow and len(self._workers) < MOST_WORKERS:
            self._start()
