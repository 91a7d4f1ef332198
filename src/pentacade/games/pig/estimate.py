"""The chances of three or more players, estimated. docs/pig.md explains the method.

Six scores make a million million positions, which is too many to solve. So the turn in hand is
played out exactly, and after it the players are taken to race apart, each against the clock.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from pentacade.games.pig.solver import SIDES, Chances

UNFINISHED = 1e-9  # The chance of needing more turns than the table has.
TABLES_KEPT, TURNS_KEPT = 4, 256


class Shares(NamedTuple):
    """Everyone's chance of winning after a roll and after a hold, the mover's first."""

    roll: Chances
    hold: Chances

    @property
    def best(self) -> Chances:
        return self.hold if self.hold[0] > self.roll[0] else self.roll


@lru_cache(TABLES_KEPT)
def home_within(goal: int) -> Chances:
    """Return a lone player's best chance of reaching the goal, by `[turns allowed, score]`."""
    rows, scores = [np.zeros(goal)], np.arange(goal)
    while rows[-1][0] < 1 - UNFINISHED:
        later = rows[-1]
        ends = np.ones((goal + SIDES, goal))  # By score plus turn total, and by score.
        for reach in reversed(range(goal)):
            rolled = (later + ends[reach + 2 : reach + SIDES + 1].sum(axis=0)) / SIDES
            ends[reach] = np.maximum(rolled, later[reach] * (scores < reach))
        rows.append(ends[scores, scores])
    return np.array(rows)


def _after_turn(goal: int, rivals: tuple[int, ...]) -> Chances:
    """Return everyone's chance, by `[mover's new score, player]`, as the die passes on."""
    home = home_within(goal)
    out = [*(1 - home[:, [score]] for score in rivals), 1 - home]  # Still racing after each turn.
    wins = []
    for place, own in enumerate(out):
        earlier = prod(other[1:] for other in out[:place])
        later = prod(other[:-1] for other in out[place + 1 :])
        wins.append(((own[:-1] - own[1:]) * earlier * later).sum(axis=0))
    return np.column_stack([wins[-1], *wins[:-1]])


@lru_cache(TURNS_KEPT)
def turn_shares(goal: int, score: int, rivals: tuple[int, ...]) -> Mapping[int, Shares]:
    """Value both moves at every turn total. `rivals` are the other scores, in order of play.

    At a turn total of 0, where only rolling is allowed, `hold` is what a 1 leaves.
    """
    after = _after_turn(goal, rivals)
    ends = np.zeros((goal + SIDES, 1 + len(rivals)))
    ends[goal:, 0] = 1
    shares = {}
    for reach in reversed(range(score, goal)):
        roll = (after[score] + ends[reach + 2 : reach + SIDES + 1].sum(axis=0)) / SIDES
        shares[reach - score] = Shares(roll, after[reach])
        ends[reach] = shares[reach - score].best
    return shares
