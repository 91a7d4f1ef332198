"""The shape of a turn-based game.

A move is of the game's own type. It is text only at the edges, in records, prompts and bots'
answers: `Rules.parse` reads it, and `str` writes its one spelling.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Generic, Protocol, TypeAlias, TypeVar

State = TypeVar("State")
View = TypeVar("View")
Move = TypeVar("Move")
View_co = TypeVar("View_co", covariant=True)
Move_co = TypeVar("Move_co", covariant=True)

Strategy: TypeAlias = Callable[[View, Sequence[Move], Random], Move]


@dataclass(frozen=True)
class Decision(Generic[Move_co]):
    """A seat must choose one of `moves`. Rules with long lists should cache their decisions."""

    seat: int
    moves: Sequence[Move_co]
    coached: bool = True
    """False where no skill is involved, as in reporting a fact. Hints and reviews skip it."""

    @cached_property
    def spelled(self) -> Mapping[str, Move_co]:
        """Each move by its spelling."""
        return {str(move): move for move in self.moves}

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        """The moves as a player's own bot is offered them."""
        return tuple(self.spelled)


@dataclass(frozen=True, slots=True)
class Chance(Generic[Move_co]):
    """One of `outcomes` happens, each as likely as its whole-number weight."""

    seat: int
    """Whose luck this is."""
    key: tuple[int, ...]
    """Names this draw, as (seat, turn, roll) does. A seed and a key fix the outcome."""
    outcomes: Sequence[Move_co]
    weights: Sequence[int] | None = None
    """None if every outcome weighs 1."""
    secret: bool = False
    """True if nobody may learn the outcome before the game ends, but a person who chose it."""
    chosen: bool = False
    """True if a person in the seat chooses the outcome, as the keeper of a secret does."""
    opens_round: bool = False
    """True if a review counts the outcome as the round's starting point, and not as luck."""
    withheld: Move_co | None = None
    """What stands for a secret outcome on a device that follows the game and may not know it."""


@dataclass(frozen=True, slots=True)
class Over:
    """The game has ended. Several winners share a tie, and none means a lone player lost."""

    winners: tuple[int, ...]


Pending: TypeAlias = Decision[Move] | Chance[Move] | Over


class Rules(Protocol[State, View_co, Move]):
    """Pure rules over frozen states: no clock, no random generator, no I/O."""

    def start(self) -> State: ...

    def pending(self, state: State) -> Pending[Move]: ...

    def parse(self, state: State, text: str) -> Move:
        """Return the legal move or outcome that text stands for, or raise `BadMove` with the cause.

        `text` is in lower case with single spaces, and the game is not over.
        """

    def apply(self, state: State, move: Move) -> State:
        """Return the state after a move that `pending` listed or `parse` returned."""

    def view(self, state: State, seat: int) -> View_co:
        """Return what a seat may know, in any state."""

    def scores(self, state: State) -> tuple[int, ...]: ...
