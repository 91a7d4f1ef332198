"""The 462 handfuls of up to five dice, each linked to those with one die more or one fewer.

Values have a row for each handful and a column for each card, so one pass serves many cards.
"""

from itertools import accumulate, combinations_with_replacement, pairwise

import numpy as np
from numpy.typing import NDArray

from pentacade.games.yahtzee.scoring import DICE, FACES, ROLLS, Dice

Values = NDArray[np.floating]
Numbers = NDArray[np.intp]

_BY_SIZE = [list(combinations_with_replacement(FACES, size)) for size in range(DICE + 1)]
HANDFULS: list[Dice] = [dice for same_size in _BY_SIZE for dice in same_size]
ROW = {dice: row for row, dice in enumerate(HANDFULS)}
LEVELS = [slice(*ends) for ends in pairwise(accumulate(map(len, _BY_SIZE), initial=0))]
KEEPS = len(HANDFULS) - len(ROLLS)  # Handfuls of fewer than five dice, which come first.

ONE_MORE: Numbers = np.array(
    [[ROW[tuple(sorted((*dice, face)))] for face in FACES] for dice in HANDFULS[:KEEPS]]
)
# Rows are padded with the empty handful, which is part of every other.
ONE_FEWER: Numbers = np.array(
    [
        [ROW[dice[:die] + dice[die + 1 :]] if die < len(dice) else 0 for die in range(DICE)]
        for dice in HANDFULS
    ]
)


def roll_the_rest(rolls: Values) -> Values:
    """Given the value of each roll, value each handful: the mean over six ways to add a die."""
    values = np.empty((len(HANDFULS), *rolls.shape[1:]), rolls.dtype)
    values[KEEPS:] = rolls
    for level in reversed(LEVELS[:DICE]):
        first, *others = ONE_MORE[level].T
        total = values.take(first, axis=0)
        for rows in others:
            total += values.take(rows, axis=0)
        # Multiplying by a rounded sixth would push every value the same way.
        np.divide(total, len(FACES), out=values[level])
    return values


def keep_the_best(handfuls: Values) -> Values:
    """Given the value of each handful, value each roll: that of the best handful within it."""
    best = handfuls.copy()
    for size, level in enumerate(LEVELS):
        for rows in ONE_FEWER[level, :size].T:
            np.maximum(best[level], best.take(rows, axis=0), out=best[level])
    return best[KEEPS:]
