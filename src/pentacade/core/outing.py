"""One person's finished game, as far as the database can tell without playing it through."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from pentacade.core.record import Record


@dataclass(slots=True)
class Outing:
    """Ribbons and ladders are worked out from these."""

    id: int
    game: str
    ruleset: str
    seed: int | None
    day: date
    seat: int
    score: float
    won: bool
    """False for a tie."""
    helped: bool
    rivals: tuple[str | None, ...]
    """The strategy in each other seat, or None for a person."""
    marks: Mapping[str, float]
    """Its entries for the high scores, and its unlisted marks, by name."""
    decisions: int
    """How many the owl has graded, which is 0 until the game is reviewed."""
    correct: int
    met_before: bool
    """Whether this person had played its seed already."""
    met_here: bool
    """Whether anyone here had."""
    record: Callable[[], Record]
    """Reads its record, which may be damaged."""

    def is_perfect(self, least_decisions: int) -> bool:
        return self.correct == self.decisions >= least_decisions


class Diary(Protocol):
    """Everyone's finished games."""

    def of(self, player: str, game: str | None = None) -> Iterator[Outing]:
        """Go through a person's games, or those of one kind, oldest first."""
