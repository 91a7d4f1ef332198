"""How the games went, whoever won them: the first player's advantage, and their lengths."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from pentacade.lab.results import FirstPlayer, Turns
from pentacade.lab.scoreboard import CHANCE, Scoreboard

EVEN = 0.5


def first_player(board: Scoreboard) -> FirstPlayer | None:
    """Estimate how often the first seat wins, if any game between two was finished."""
    openings = board.openings
    if not openings.deals:
        return None
    mean = low = high = float(openings.sums[0]) / openings.deals
    if not board.exact:
        _, low, high = openings.estimate(np.ones(1), mean, CHANCE)
    return FirstPlayer(mean, max(low, 0.0), min(high, 1.0), advantage=mean - EVEN)


def turns(weights: Sequence[float]) -> Turns | None:
    """Sum up how many games took each number of turns."""
    if not (total := sum(weights)):
        return None
    shares = tuple(weight / total for weight in weights)
    mean = sum(count * share for count, share in enumerate(shares))
    return Turns(mean, median=bisect_left(list(accumulate(weights)), total / 2), shares=shares)
