"""Handing out jobs, and collecting their results in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, TypeAlias, TypeVar

from pentacade.core.errors import PentacadeError
from pentacade.core.progress import Progress
from pentacade.lab.bot_cache import BotCache

Found = TypeVar("Found")
Job: TypeAlias = Callable[[BotCache], Found]
"""Picklable work whose result depends on nothing but its arguments, so it can be done again."""

AHEAD = 3  # jobs handed out for each worker: enough to keep it busy, and few enough to hold
WAKE_SECONDS = 0.2  # On Windows, Ctrl-C cannot break into a wait that has no end.


class WorkersLost(PentacadeError):
    """There is nobody left to do a job."""


@dataclass(frozen=True)
class Workers:
    """Some executor's workers."""

    start: Callable[[Job[Any]], Future[Any]]
    count: int
    bot_cache: BotCache | None = None
    """Lets this process do the work itself, when that is quicker than starting a worker."""
    check: Callable[[], None] = lambda: None
    """Raises `WorkersLost` if a job that is being waited for can never end."""

    @property
    def are_elsewhere(self) -> bool:
        """Whether they may be on machines that cannot read this one's files."""
        return self.bot_cache is None

    def map(self, jobs: Iterable[Job[Found]]) -> Iterator[Found]:
        """Yield the jobs' results in order, taking only a few jobs ahead."""
        jobs = iter(jobs)
        first = list(islice(jobs, 2))
        jobs = chain(first, jobs)
        if self.bot_cache and (self.count == 1 or len(first) == 1):
            yield from (job(self.bot_cache) for job in jobs)
            return
        started = deque(map(self.start, islice(jobs, AHEAD * self.count)))
        while started:
            while not wait([started[0]], WAKE_SECONDS).done:
                self.check()
            yield started.popleft().result()
            started.extend(map(self.start, islice(jobs, 1)))

    def gather(self, task: str, jobs: Sequence[Job[Found]], progress: Progress) -> list[Found]:
        """Do all the jobs, reporting progress."""
        results: list[Found] = []
        if jobs:
            progress(task, 0)
        for result in self.map(jobs):
            results.append(result)
            progress(task, len(results) / len(jobs))
        return results
