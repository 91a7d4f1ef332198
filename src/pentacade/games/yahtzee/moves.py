"""The three kinds of move. `str` writes one as records and bots spell it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from pentacade.games.yahtzee.handfuls import digits
from pentacade.games.yahtzee.scoring import Box, Dice


@dataclass(frozen=True)
class Roll:
    """How the dice fell."""

    dice: Dice
    """All five: those that were kept, and then the others in the order thrown."""
    lying: Dice = field(default=(), compare=False, repr=False)
    """The same dice from left to right, if they were written or chosen so."""

    def __str__(self) -> str:
        return f"roll {digits(self.dice)}"


@dataclass(frozen=True)
class Keep:
    """Set some dice aside, to roll the rest."""

    dice: Dice = ()
    """Sorted."""
    places: frozenset[int] = field(default=frozenset(), compare=False, repr=False)
    """Where they lie, if a person picked them out."""

    def __str__(self) -> str:
        return self._spelling

    @cached_property
    def _spelling(self) -> str:  # Kept, as a bot is offered some thirty at every decision.
        return f"keep {digits(self.dice)}".rstrip()


@dataclass(frozen=True)
class Score:
    """End the turn by filling a box."""

    box: Box

    def __str__(self) -> str:
        return self._spelling

    @cached_property
    def _spelling(self) -> str:
        return f"score {self.box.word}"


Move: TypeAlias = Roll | Keep | Score
