"""Worker processes on this machine."""

import os
import threading
import traceback
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from pentacade.botfile.child import Child, Gone, Pipes, pipes_to_parent
from pentacade.lab.bench import Abandoned, Bench
from pentacade.lab.workers.base import Job, WorkersLost

ATTEMPTS = 3
PATIENCE = 1.0  # seconds for a worker to end its bots before it is killed


class LocalPool:
    """A thread for each worker process, which is started when there is first a job for it."""

    def __init__(self, size: int) -> None:
        self._threads = ThreadPoolExecutor(size)
        self._children: dict[int, Child] = {}
        self._lock = threading.Lock()
        self._closed = False

    def start(self, job: Job[Any]) -> Future[Any]:
        return self._threads.submit(self._have_done, job)

    def _have_done(self, job: Job[Any]) -> Any:
        """Give a job to this thread's worker, or to a new one if that worker dies."""
        for _ in range(ATTEMPTS):
            child = self._child()
            try:
                child.pipes.send(job)
                result, error = child.pipes.receive()
            except Gone:
                last_words = child.end(PATIENCE)
                with self._lock:
                    del self._children[threading.get_ident()]
                continue
            if error:
                raise error
            return result
        raise WorkersLost(f"A worker keeps dying. Try again with --jobs 1.\n{last_words}".strip())

    def _child(self) -> Child:
        with self._lock:
            if self._closed:
                raise Abandoned
            if (thread := threading.get_ident()) not in self._children:
                self._children[thread] = Child(__name__)
            return self._children[thread]

    def close(self) -> None:
        with self._lock:
            self._closed = True
            children = list(self._children.values())
        for child in children:
            child.hang_up()
        for child in children:
            child.end(PATIENCE)
        self._threads.shutdown(cancel_futures=True)


def serve() -> None:
    """Be a worker. This thread only listens, so that it hears at once when the parent hangs up."""
    pipes, bench, jobs = pipes_to_parent(), Bench(), SimpleQueue[Job[Any]]()
    threading.Thread(target=_work, args=(pipes, bench, jobs), daemon=True).start()
    with suppress(Gone):
        while True:
            jobs.put(pipes.receive())
    bench.close()
    os._exit(0)


def _work(pipes: Pipes, bench: Bench, jobs: SimpleQueue[Job[Any]]) -> None:
    while True:
        job = jobs.get()
        try:
            pipes.send((job(bench), None))
        except Exception as error:
            error.add_note(traceback.format_exc())
            pipes.send((None, error))
