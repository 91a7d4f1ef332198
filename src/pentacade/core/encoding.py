"""A game's side of reinforcement learning: its positions and moves as numbers.

A turn-based game's `encoding` module has `open_encoding(options, seats)`, which returns an
`Encoding` or raises `BadOption`. A real-time game's has `open_course(options)`, for a `Course`.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Protocol

from pentacade.core.playthrough import Playthrough
from pentacade.core.rules import Move, State, View


class Encoding(ABC, Generic[State, View, Move]):
    """The numbers for one turn-based game, with fixed options and seats."""

    actions: Sequence[Move]
    """Every move that a seat could ever decide on. An action is a place in this list."""
    highs: Sequence[int]
    """The most that each number of an observation can be. The least is 0."""
    rewards_the_win = False
    """True if the only reward is 1 for winning, which a tie shares. Otherwise it is `earned`."""
    coach_values_rewards = True
    """False if the coach's values only stand in for the rewards, so that regret is not exact."""

    @abstractmethod
    def observe(self, view: View) -> Sequence[int]:
        """Put what a seat knows in numbers, in any state."""

    def earned(self, match: Playthrough[State, View, Move], seat: int) -> float:
        """Add up a seat's rewards so far."""
        return match.scores[seat]


class Attempt(Protocol):
    """One episode of a real-time game."""

    @property
    def over(self) -> bool: ...

    def act(self, action: int, seconds: float) -> float:
        """Hold an action's buttons for a while, and return the reward."""

    def observe(self) -> Sequence[int]: ...

    def facts(self) -> dict[str, object]:
        """Tell how it is going, for a step's `info`."""

    def text(self) -> str: ...

    def paint(self, canvas: Any) -> None:
        """Draw it on one of the kit's canvases."""

    def record(self) -> str: ...


class Course(Protocol):
    """The numbers for a real-time game, with fixed options."""

    moves: Sequence[str]
    """What each action does, in words."""
    highs: Sequence[int]

    def start(self, seed: int) -> Attempt: ...
