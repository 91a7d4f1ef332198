"""Where jobs run: in this process, on this machine's cores, or on a Dask cluster."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

from pentacade.lab.bot_cache import BotCache
from pentacade.lab.workers.jobs import Workers
from pentacade.lab.workers.local import LocalPool

__all__ = ["Workers", "start_workers"]


def cores() -> int:
    """Count the cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def start_workers(jobs: int | None, scheduler: str | None) -> Iterator[Workers]:
    """Start workers. However the block is left, they and their bots are stopped."""
    if scheduler is not None:
        from pentacade.lab.workers.cluster import on_cluster

        with on_cluster(scheduler) as workers:
            yield workers
        return
    size = jobs or cores()
    with closing(BotCache()) as bot_cache, closing(LocalPool(size)) as pool:
        yield Workers(pool.start, size, bot_cache)
