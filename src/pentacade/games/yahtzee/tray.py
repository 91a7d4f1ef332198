"""Where the dice lie. The rules see only their faces, but a kept die must not move."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from pentacade.core.playthrough import Step
from pentacade.games.yahtzee.handfuls import without
from pentacade.games.yahtzee.moves import Keep, Move, Roll, Score
from pentacade.games.yahtzee.rules import State
from pentacade.games.yahtzee.scoring import DICE, Dice

PLACES = range(DICE)


@dataclass(frozen=True)
class Tray:
    """The five dice from left to right (none before a turn's first roll), and those held."""

    dice: Dice = ()
    held: frozenset[int] = frozenset()

    @property
    def kept(self) -> Dice:
        return tuple(sorted(self.dice[place] for place in self.held))

    @property
    def loose(self) -> list[int]:
        return [place for place in PLACES if place not in self.held]

    @property
    def move(self) -> Keep:
        """The move that rolls the dice which are not held."""
        return Keep(self.kept)

    def holding(self, places: Iterable[int]) -> Self:
        """Hold exactly these places."""
        return type(self)(self.dice, frozenset(places))

    def keeping(self, kept: Dice) -> Self:
        """Hold dice with these faces, changing as few holds as can be."""
        places = sorted(PLACES, key=lambda place: place not in self.held)
        held = set()
        for face in kept:
            held.add(next(p for p in places if self.dice[p] == face and p not in held))
        return self.holding(held)

    def after(self, step: Step[State, Move]) -> Self:
        """Follow a step of the game."""
        match step.move:
            case Score():
                return type(self)()
            case Keep(kept):
                return self.keeping(kept)
            case Roll(rolled):
                thrown = iter(without(rolled, step.before.dice))
                dice = (self.dice[p] if p in self.held else next(thrown) for p in PLACES)
                return type(self)(tuple(dice), self.held)


def tray_after(steps: Sequence[Step[State, Move]]) -> Tray:
    """Lay out the dice as a game's steps left them."""
    tray = Tray()
    for step in steps:
        tray = tray.after(step)
    return tray
