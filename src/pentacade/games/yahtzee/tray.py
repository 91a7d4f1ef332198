"""Where the dice lie. The rules see only their faces, but a kept die must not move."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from pentacade.core.playthrough import Step
from pentacade.games.yahtzee.handfuls import includes, without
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
        return Keep(self.kept, self.held)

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
            case Keep(kept, places):
                return (self.holding(places) if places else self).keeping(kept)
            case Roll(_, lying) if lying and all(lying[p] == self.dice[p] for p in self.held):
                return type(self)(lying, self.held)
            case Roll(rolled):
                thrown = iter(without(rolled, step.before.dice))
                dice = (self.dice[p] if p in self.held else next(thrown) for p in PLACES)
                return type(self)(tuple(dice), self.held)

    def held_for(self, lying: Dice) -> Self:
        """Of dice that are alike, hold those that a later roll shows to have stayed in place."""
        stayed = [place for place, face in enumerate(self.dice) if face == lying[place]]
        if self.held <= set(stayed) or not includes(self.holding(stayed).kept, self.kept):
            return self
        return self.holding(stayed).keeping(self.kept)


def trays(steps: Sequence[Step[State, Move]]) -> Iterator[Tray]:
    """Lay out the dice as each of a game's steps left them."""
    tray = Tray()
    for step in steps:
        if isinstance(step.move, Roll) and step.move.lying:
            tray = tray.held_for(step.move.lying)
        tray = tray.after(step)
        yield tray


def tray_after(steps: Sequence[Step[State, Move]]) -> Tray:
    """Lay out the dice as the last step left them."""
    return [Tray(), *trays(steps)][-1]
