"""Workers on a Dask cluster. Dask itself gives a dead worker's jobs to another."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Any
from uuid import uuid4

from pentacade.core.errors import BadOption
from pentacade.core.words import quoted
from pentacade.lab.bot_cache import BotCache
from pentacade.lab.workers.jobs import Job, Workers, WorkersLost

CONNECT_SECONDS = 10
WORKER_SECONDS = 60  # how long to wait for an empty cluster's first worker
GONE = "The scheduler has gone. Start it, and run again."

_busy: dict[BotCache, str] = {}
"""On a worker: the caches in use, with the run that each belongs to."""


@contextmanager
def on_cluster(address: str) -> Iterator[Workers]:
    """Connect to a scheduler, and stop this run's jobs when the block is left."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise BadOption(
            '--scheduler needs Dask. In the project, run: pip install ".[cluster]"'
        ) from None
    try:
        if not address.strip():
            raise ValueError("no address")  # Dask would start a cluster of its own.
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise BadOption(
            f"No Dask scheduler answers at {quoted(address)}. "
            "An address looks like tcp://127.0.0.1:8786."
        ) from None
    run = uuid4().hex
    with client:
        executor = client.get_executor(pure=False)
        try:
            start = partial(executor.submit, _do, run)
            yield Workers(start, _threads(client), check=partial(_check_connection, client))
        except KilledWorker:
            raise WorkersLost("The cluster's workers keep dying. See their logs.") from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise WorkersLost(GONE) from None
        finally:
            with suppress(Exception):  # The scheduler may be what went wrong.
                executor.shutdown(wait=False)
                client.run(_stop_run, run, on_error="ignore")


def _check_connection(client: Any) -> None:
    """Dask neither runs nor cancels a job that is handed in while it tries to connect again."""
    if client.status != "running":
        raise WorkersLost(GONE)


def _threads(client: Any) -> int:
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        raise WorkersLost("The cluster has no workers. Start some with `dask worker`.") from None
    return max(sum(client.nthreads().values()), 1)


def _do(run: str, job: Job[Any]) -> Any:
    with closing(BotCache()) as bot_cache:
        _busy[bot_cache] = run
        try:
            return job(bot_cache)
        finally:
            del _busy[bot_cache]


def _stop_run(run: str) -> None:
    for bot_cache, owner in list(_busy.items()):
        if owner == run:
            bot_cache.close()
