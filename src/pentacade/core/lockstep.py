"""What a game offers if it can play a bot's games in lockstep, as arrays.

Most bots always do the same in the same position. So a *survey* asks once about each, and gives a
*table*. In play the bot is then asked only where its table has a gap.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pentacade.core.positions import Positions

Numbers: TypeAlias = NDArray[np.intp]

Ask: TypeAlias = Callable[[int, Numbers, Numbers, Positions], Sequence[Any]]
"""Takes a side, some games, how many decisions the side has made in each, and their positions.

It returns a move for each, or None for a forfeit.
"""


class Survey(NamedTuple):
    """What is known of a strategy's moves."""

    table: bytes
    gap: tuple[Any, Sequence[Any]] | None = None
    """The view and the moves of the first position for which it has no move."""

    @property
    def complete(self) -> bool:
        return self.gap is None


class Made(NamedTuple):
    """One decision of a game."""

    side: int
    view: Any
    moves: Sequence[Any]
    move: Any


class Endings(NamedTuple):
    """How some games ended."""

    states: Sequence[Any]
    """Each game's last state. That of a forfeited game means nothing."""
    decisions: Callable[[int], Iterator[Made]]
    """Goes through one of the games, by its number."""


class Lockstep(Protocol):
    """Plays two sides against each other, on the luck that a `Match` draws from the same seeds."""

    @property
    def survey_games(self) -> int:
        """How many games ask a bot about as many questions as a survey does."""

    def survey(self, ask: Callable[[Positions], Sequence[str]]) -> Survey:
        """Ask about every position that a bot can reach. What is not a legal move leaves a gap."""

    def built_in(self, name: str) -> Survey:
        """Give a built-in strategy's table, which has gaps where it draws a random number."""

    def policy(self, survey: Survey) -> NDArray[Any]:
        """Turn a complete table into a policy for `Trials.exact`."""

    def read(self, view: Any, answer: str) -> Any:
        """Read an answer as the rules do in this position, or raise `BadMove`."""

    def play(
        self, surveys: Sequence[Survey | None], seeds: NDArray[np.uint64], first: Numbers, ask: Ask
    ) -> Endings:
        """Play a game for each seed. `first` holds the side that starts each."""
