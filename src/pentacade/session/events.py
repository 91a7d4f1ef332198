"""What a session tells its front ends. An event holds no state of the game, and so no secret."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from pentacade.core.coach import Advice
from pentacade.core.voices import Hint, Voice
from pentacade.session.questions import Opinion


@dataclass(frozen=True)
class Event:
    """Something that happened at a seat."""

    seat: int

    def seen_by(self, seat: int | None) -> Self | None:
        """Return as much of it as a seat may know, or with None an onlooker."""
        return self


@dataclass(frozen=True)
class PrivateEvent(Event):
    """Something that only its own seat may know."""

    def seen_by(self, seat: int | None) -> Self | None:
        return self if seat == self.seat else None


@dataclass(frozen=True)
class Moved(Event):
    """A step was made, and saved."""

    number: int
    """How many steps came before it."""
    move: Any
    """None for someone who may not know it."""
    known_to: frozenset[int] | None = None
    """The seats that may know a secret move, or None for an open one."""

    def seen_by(self, seat: int | None) -> Self:
        return self if self.known_to is None or seat in self.known_to else replace(self, move=None)


@dataclass(frozen=True)
class Undone(Event):
    """The seat's last decision, and all that followed it, was taken back."""

    steps: int
    """How many are left."""


@dataclass(frozen=True)
class UndoAsked(Event):
    """The seat's undo needs the others' `consent`. It is told again as their answers come."""

    waiting: tuple[int, ...]


@dataclass(frozen=True)
class UndoDeclined(Event):
    """The undo that the seat asked for will not be made."""

    by: int


@dataclass(frozen=True)
class Jumped(Event):
    """The match has moved on elsewhere, too far to be shown step by step."""


@dataclass(frozen=True)
class Thinking(Event):
    """A computer has begun to choose its move."""


@dataclass(frozen=True)
class Stuck(Event):
    """A computer could not move. The game waits for `retry` or `hand_over`."""

    fault: str


@dataclass(frozen=True)
class Ended(Event):
    """The seat's move ended the game."""

    winners: tuple[int, ...]


@dataclass(frozen=True)
class Refused(PrivateEvent):
    """A command changed nothing."""

    reason: str


@dataclass(frozen=True)
class Noted(PrivateEvent):
    """There is something that the seat's person should be told."""

    text: str


@dataclass(frozen=True)
class Advised(PrivateEvent):
    """The coach has ranked the seat's moves."""

    advice: Advice[Any]
    hints: Mapping[Voice, Hint]
    asked: bool
    """True for a hint, and False for the tutor's live odds."""


@dataclass(frozen=True)
class Cautioned(PrivateEvent):
    """The tutor has held a costly move back. It is played if it is sent again with `insist`."""

    move: Any
    opinion: Opinion
