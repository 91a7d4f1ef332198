"""Where the dice lie. The rules see only their faces, but a kept die must not move."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from pentacade.core.playthrough import Step
from pentacade.core.rules import Chance
from pentacade.games.yahtzee.notation import Move, box_in, dice_in, keep_move, without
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
    def move(self) -> Move:
        """The move that rolls the dice which are not held."""
        return keep_move(self.kept)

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
        if box_in(step.move) is not None:
            return type(self)()
        if not isinstance(step.pending, Chance):
            return self.keeping(dice_in(step.move))
        thrown = iter(without(dice_in(step.move), step.before.dice))
        dice = tuple(self.dice[place] if place in self.held else next(thrown) for place in PLACES)
        return type(self)(dice, self.held)


def tray_after(steps: Sequence[Step[State, Move]]) -> Tray:
    """Lay out the dice as a game's steps left them."""
    tray = Tray()
    for step in steps:
        tray = tray.after(step)
    return tray
