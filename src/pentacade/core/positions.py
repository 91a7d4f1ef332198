"""Many positions as columns of numbers, which cost far less to send to a bot than views do."""

from collections.abc import Callable, Iterator, Sequence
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

    def __getitem__(self, part: slice) -> Self:
        """Take some of the positions, without their seeds."""
        return replace(self, columns=[column[part] for column in self.columns], seeds=None)
