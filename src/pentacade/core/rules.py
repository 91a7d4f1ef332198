"""The shape of a turn-based game.

Moves are text, so ordinary play exercises the save format, and a bot's answer needs no decoding.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol, TypeAlias, TypeVar

Move: TypeAlias = str
State = TypeVar("State")
View = TypeVar("View")
View_co = TypeVar("View_co", covariant=True)

Strategy: TypeAlias = Callable[[View, Sequence[Move], Random], Move]


@dataclass(frozen=True, slots=True)
class Decision:
    """A seat must choose one of `moves`."""

    seat: int
    moves: Sequence[Move]
    coached: bool = True
    """False where no skill is involved, as in reporting a fact. Hints and reviews skip it."""
    secret: bool = False
    """True if the other seats must not learn the choice."""


@dataclass(frozen=True, slots=True)
class Chance:
    """One of `outcomes` happens, each as likely as its whole-number weight."""

    seat: int
    """Whose luck this is."""
    key: tuple[int, ...]
    """Names this draw, as (seat, turn, roll) does. A seed and a key fix the outcome."""
    outcomes: Sequence[Move]
    weights: Sequence[int] | None = None
    """None if every outcome weighs 1."""
    secret: bool = False
    """True if the seat must not learn the outcome."""
    opens_round: bool = False
    """True if a review counts the outcome as the round's starting point, and not as luck."""


@dataclass(frozen=True, slots=True)
class Over:
    """The game has ended. Several winners share a tie, and none means a lone player lost."""

    winners: tuple[int, ...]


Pending: TypeAlias = Decision | Chance | Over


class Rules(Protocol[State, View_co]):
    """Pure rules over frozen states: no clock, no random generator, no I/O."""

    def start(self) -> State: ...

    def pending(self, state: State) -> Pending: ...

    def parse(self, state: State, text: str) -> Move:
        """Return the one spelling of a legal move or outcome, or raise `BadMove` with the cause.

        `text` is in lower case with single spaces, and the game is not over.
        """

    def apply(self, state: State, move: Move) -> State:
        """Return the state after a move that `pending` listed or `parse` returned."""

    def view(self, state: State, seat: int) -> View_co:
        """Return what a seat may know, in any state."""

    def scores(self, state: State) -> tuple[int, ...]: ...
