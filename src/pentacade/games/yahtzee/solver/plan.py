"""The moves of one turn that are best by a table, for one card or for many."""

from collections.abc import Callable, Sequence

import numpy as np

from pentacade.games.yahtzee.handfuls import keeps
from pentacade.games.yahtzee.scoring import ROLLS, Dice
from pentacade.games.yahtzee.solver.cards import Cards
from pentacade.games.yahtzee.solver.lattice import (
    KEEPS,
    ROW,
    Numbers,
    Values,
    keep_the_best,
    roll_the_rest,
)
from pentacade.games.yahtzee.solver.turn import best_boxes, box_values, step_values

TIE = 1e-9  # points; rounding must not make a reroll look better than an equal score


def noticing(handfuls: Callable[[Dice], Sequence[Dice]]) -> Numbers:
    """List for each roll the rows of the handfuls that a player thinks of keeping."""
    rows = [[ROW[kept] for kept in handfuls(dice)] for dice in ROLLS]
    width = max(map(len, rows))
    return np.array([row + row[-1:] * (width - len(row)) for row in rows])


EVERY_KEEP = noticing(keeps)


def roll_number(dice: Dice) -> Numbers:
    """Number one sorted roll, as the only entry of an array."""
    return np.array([ROW[dice] - KEEPS])


class Plan:
    """A turn thought through. Values count the points from here on, a column for each card."""

    def __init__(self, table: Values, cards: Cards, jokers: bool, noticed: Numbers) -> None:
        """Plan for cards that have a free box, choosing among the keeps that are noticed."""
        self.cards, self.jokers, self.noticed = cards, jokers, noticed
        self.steps = step_values(table, cards)
        self.scored = best_boxes(self.steps, cards, jokers)
        last = roll_the_rest(self.scored)
        self.handfuls = {1: last, 2: roll_the_rest(keep_the_best(last))}
        """The value of keeping each handful, by the rolls left."""

    def boxes(self, rolls: Numbers) -> Values:
        """Value each box for each card's roll, with -inf where it may not be scored."""
        return box_values(self.steps, self.cards, rolls, self.jokers)

    def keep(self, rolls: Numbers, rolls_left: int) -> Numbers:
        """Give the row of the best handful of each card's roll: all five if it is best scored."""
        columns = np.arange(len(self.cards.upper))
        choices = self.noticed[rolls]
        values = self.handfuls[rolls_left][choices, columns[:, None]]
        best = choices[np.arange(len(rolls)), values.argmax(axis=1)]
        return np.where(values.max(axis=1) > self.scored[rolls, columns] + TIE, best, KEEPS + rolls)

    def endings(self, kept: Dice, rolls_left: int) -> Values:
        """For a single card, give the chance that a keep leads to each roll being scored."""
        chances = roll_the_rest(np.eye(len(ROLLS)))
        if rolls_left > 1:
            chances = roll_the_rest(chances[self.keep(np.arange(len(ROLLS)), 1)])
        row: Values = chances[ROW[kept]]
        return row

    def box_for_every_roll(self) -> Numbers:
        """For a single card, give the best box for each roll."""
        steps = np.repeat(self.steps, len(ROLLS), axis=1)
        cards = Cards(*(np.repeat(half, len(ROLLS)) for half in self.cards))
        boxes: Numbers = box_values(steps, cards, np.arange(len(ROLLS)), self.jokers).argmax(axis=0)
        return boxes
