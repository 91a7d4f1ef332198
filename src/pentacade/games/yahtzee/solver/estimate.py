"""An estimate of the chance of winning, for tables with too many cards to solve.

What a card has still to come is taken to have its exact mean, and to be made of two jumps, the
upper bonus and Yahtzees, plus a bell curve for its boxes. Each rival must then be beaten.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pentacade.games.yahtzee.scoring import (
    BOXES,
    FIXED_POINTS,
    UPPER,
    UPPER_BONUS,
    YAHTZEE_BONUS,
    Box,
)
from pentacade.games.yahtzee.solver import cards as numbering
from pentacade.games.yahtzee.solver.cards import LOWERS, YAHTZEE_HELD, YAHTZEE_USED, Cards
from pentacade.games.yahtzee.solver.lattice import Numbers, Values
from pentacade.games.yahtzee.solver.race import CARDS, LEADS, outcomes

# About how far each box strays from its mean late in a game, in points. Yahtzees are jumps.
SPREADS = np.array([1.2, 2.3, 3.5, 4.6, 5.8, 6.9, 10, 11, 12, 13, 19, 0, 4])
YAHTZEE_A_TURN = 0.04
LEAST_VARIANCE = 0.01  # Two full cards are then told apart by a single point.
BELL = 1.7  # Makes a logistic curve nearly a normal one.


class Standing(NamedTuple):
    """One seat in many games: its cards, and their totals."""

    cards: Cards
    totals: Numbers


class _Finish(NamedTuple):
    """A final total: a row for each mix of jumps, and a column for each card."""

    means: Values
    weights: Values
    variance: Values


def box_estimates(
    table: Values, mover: Standing, rivals: Sequence[Standing], jokers: bool
) -> Values:
    """Estimate the mover's chance by box, roll and game, with -inf where a box is forbidden."""
    following, gains = outcomes(mover.cards, jokers)
    allowed = gains > -np.inf
    games = np.nonzero(allowed)[-1].astype(np.int64)
    packed = (games * CARDS + following[allowed]) * LEADS + gains[allowed].astype(np.int64)
    ends, places = np.unique(packed, return_inverse=True)
    games, cards = (part.astype(np.intp) for part in np.divmod(ends // LEADS, CARDS))
    after = Standing(Cards(*np.divmod(cards, LOWERS)), mover.totals[games] + ends % LEADS)
    ours = _finish(table, after)
    chances = ours.weights
    for rival in rivals:
        theirs = _Finish(*(part[..., games] for part in _finish(table, rival)))
        leads = (ours.means[:, None] - theirs.means) / np.sqrt(ours.variance + theirs.variance)
        chances = chances * (theirs.weights * (1 + np.tanh(BELL / 2 * leads)) / 2).sum(axis=1)
    estimates = np.full(gains.shape, -np.inf)
    estimates[allowed] = chances.sum(axis=0)[places]
    return estimates


def _finish(table: Values, standing: Standing) -> _Finish:
    upper, lower = standing.cards
    used = numbering.UPPER_USED[upper] | lower % YAHTZEE_HELD << len(UPPER)
    free = 1 - (used >> np.arange(len(BOXES))[:, None] & 1)
    to_come, turns = table[upper, lower], free.sum(axis=0)

    bonus = ((to_come - table[numbering.WITHOUT_BONUS[upper], lower]) / UPPER_BONUS).clip(0, 1)
    none = (1 - YAHTZEE_A_TURN) ** turns
    one = none * turns * YAHTZEE_A_TURN / (1 - YAHTZEE_A_TURN)
    first = np.where(lower & YAHTZEE_USED, 0, FIXED_POINTS[Box.YAHTZEE])
    first = np.where(lower & YAHTZEE_HELD, YAHTZEE_BONUS, first)
    yahtzees = np.array([0 * first, first, first + YAHTZEE_BONUS * (first > 0)])
    odds = np.array([none, one, 1 - none - one])

    jumps = np.concatenate([yahtzees, yahtzees + UPPER_BONUS])
    weights = np.concatenate([odds * (1 - bonus), odds * bonus])
    means = standing.totals + to_come + jumps - (weights * jumps).sum(axis=0)
    return _Finish(means, weights, SPREADS**2 @ free + LEAST_VARIANCE)
