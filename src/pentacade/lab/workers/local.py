"""Worker processes on this machine."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from queue import LifoQueue
from tempfile import TemporaryDirectory
from typing import Any

from pentacade.core.progress import Progress
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.workers.jobs import Job, WorkersLost
from pentacade.worker import WorkerEnded
from pentacade.worker.calls import CallWorker

ATTEMPTS = 3

_bot_cache = BotCache()
"""In a worker: the bots that it keeps from one job to the next."""


class LocalPool:
    """A thread waits on each worker, whose process starts when there is first a job for it."""

    def __init__(self, size: int) -> None:
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        self._threads = ThreadPoolExecutor(size)
        self._workers = [CallWorker(ATTEMPTS) for _ in range(size)]
        self._idle = LifoQueue[CallWorker]()  # The last one used has its process already.
        for worker in self._workers:
            self._idle.put(worker)

    def start(self, job: Job[Any]) -> Future[Any]:
        return self._threads.submit(self._give_to_a_worker, job)

    def _give_to_a_worker(self, job: Job[Any]) -> Any:
        worker = self._idle.get()
        try:
            return worker.call(partial(_do, job, self._scratch.name))
        except WorkerEnded as end:
            raise WorkersLost(
                f"A worker keeps dying. Try again with --jobs 1.\n{end}".strip()
            ) from None
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        """Stop every worker. Its bots die with it."""
        for worker in self._workers:
            worker.close()
        self._threads.shutdown(cancel_futures=True)
        self._scratch.cleanup()


def _do(job: Job[Any], scratch: str, progress: Progress) -> Any:
    _bot_cache.scratch = scratch
    return job(_bot_cache)
