"""Many positions as columns of numbers, which cost far less to send to a bot than views do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Any, Self


@dataclass(frozen=True)
class Positions:
    """Positions that have the same legal moves. Iterating gives a bot's questions."""

    view: Callable[..., Any]
    """Makes a view from one number of each column."""
    columns: Sequence[Sequence[int]]
    moves: Sequence[str]
    seeds: Sequence[int] | None = None
    """For the bot's generator, if they matter."""

    def __len__(self) -> int:
        return len(self.columns[0])

    def __iter__(self) -> Iterator[tuple[Any, Sequence[str], int]]:
        return zip(map(self.view, *self.columns), repeat(self.moves), self.seeds or repeat(0))

    def at(self, index: int) -> Any:
        """Make one of the views."""
        return self.view(*(column[index] for column in self.columns))

    def in_parts(self, size: int) -> Iterator[Self]:
        """Cut the positions into parts, without their seeds."""
        for start in range(0, len(self), size):
            yield replace(self, columns=[c[start : start + size] for c in self.columns], seeds=None)

    def only(self, indices: Iterable[int]) -> Self:
        """Pick some of the positions, without their seeds."""
        picked = list(indices)
        columns = [[column[index] for index in picked] for column in self.columns]
        return replace(self, columns=columns, seeds=None)
