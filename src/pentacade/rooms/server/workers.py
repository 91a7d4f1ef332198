"""Slow work for all rooms, in a few processes."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from pentacade.core.errors import PentacadeError
from pentacade.core.progress import Progress
from pentacade.core.thinking import Question, Report, Thinker
from pentacade.rooms import limits
from pentacade.worker.calls import CallFailed, CallWorker
from pentacade.worker.pipes import WorkerEnded

Answer = TypeVar("Answer")

MOST = 8  # processes
ATTEMPTS = 2
PATIENCE = 0.3  # Seconds for which every worker may be busy, before another is started.
REST = 300.0  # Seconds after which an unused worker is ended.
PAUSE_AFTER_FAULT = 1.0  # seconds

log = logging.getLogger(__name__)


class Workers:
    """One process does for many rooms. When long work has taken all, there are more."""

    def __init__(self) -> None:
        self._all: set[CallWorker] = set()
        self._idle: dict[CallWorker, float] = {}  # Since when each has had nothing to do.
        self._freed = asyncio.Event()
        self._queue = asyncio.Lock()
        self._threads = ThreadPoolExecutor(MOST)

    async def call(self, work: Callable[[Progress], Answer]) -> Answer:
        """Return what a picklable function does, or raise `PentacadeError`."""
        worker = await self._take()
        try:
            async with asyncio.timeout(limits.THINKING_TIME):
                return await asyncio.wrap_future(self._threads.submit(worker.call, work))
        except (TimeoutError, WorkerEnded):
            self._end(worker)
            raise PentacadeError("It takes more time or memory than this server allows.") from None
        except CallFailed as failure:
            log.warning("Thinking failed: %s", *failure.__notes__)
            raise PentacadeError("Something went wrong on the server.") from None
        except asyncio.CancelledError:
            self._end(worker)
            raise
        finally:
            if worker in self._all:
                self._idle[worker] = time.monotonic()
            self._freed.set()

    def rest(self) -> None:
        """Give back the memory of workers that have long had nothing to do."""
        for worker, since in list(self._idle.items()):
            if time.monotonic() - since > REST:
                self._end(worker)

    def close(self) -> None:
        for worker in list(self._all):
            self._end(worker)
        self._threads.shutdown()

    async def _take(self) -> CallWorker:
        async with self._queue:  # First come, first served.
            while self._all and not self._idle:
                self._freed.clear()
                try:
                    await asyncio.wait_for(self._freed.wait(), PATIENCE)
                except TimeoutError:
                    if len(self._all) < MOST:
                        break
            if self._idle:
                return self._idle.popitem()[0]  # The last used, so that the others can rest.
            self._all.add(worker := CallWorker(ATTEMPTS))
            return worker

    def _end(self, worker: CallWorker) -> None:
        self._all.discard(worker)
        self._idle.pop(worker, None)
        worker.close()


class RoomThinker(Thinker):
    """Has one question out at a time, so that no room can take more than one worker."""

    def __init__(self, workers: Workers, wake: Callable[[], None]) -> None:
        """`wake` is called when there is an answer to poll for."""
        self.progress: Report | None = None
        self._workers, self._wake = workers, wake
        self._questions: deque[Question] = deque()
        self._answers: deque[tuple[Question, Callable[[], object]]] = deque()
        self._task: asyncio.Task[None] | None = None

    def submit(self, question: Question) -> None:
        self._questions.append(question)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._think())

    def poll(self) -> bool:
        heard = bool(self._answers)
        while self._answers:
            question, reply = self._answers.popleft()
            if not question.dropped:
                reply()
        return heard

    def close(self) -> None:
        self._questions.clear()
        if self._task:
            self._task.cancel()

    async def _think(self) -> None:
        while self._questions:
            if (question := self._questions.popleft()).dropped:
                continue
            try:
                answer = await self._workers.call(partial(question.function, *question.arguments))
                reply = partial(question.then, answer)
            except PentacadeError as error:
                await asyncio.sleep(PAUSE_AFTER_FAULT)  # It may well be asked again.
                reply = partial(question.failed, str(error))
            self._answers.append((question, reply))
            self._wake()
