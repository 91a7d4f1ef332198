"""One turn, valued for many cards at once from a table of what later turns will bring."""

import numpy as np

from pentacade.games.yahtzee.scoring import (
    BOXES,
    DICE,
    FACES,
    ROLLS,
    UPPER,
    YAHTZEE_BONUS,
    joker_points,
    points,
)
from pentacade.games.yahtzee.solver import cards as numbering
from pentacade.games.yahtzee.solver.cards import TAKEN, YAHTZEE_HELD, YAHTZEE_USED, Cards, step
from pentacade.games.yahtzee.solver.lattice import Numbers, Values

# These have a row for each roll and a column for each box.
POINTS: Numbers = np.array([points(dice) for dice in ROLLS])
STEP: Numbers = np.array([list(map(step, BOXES, points(dice))) for dice in ROLLS])
JOKER_POINTS = POINTS.copy()

FIVE_ALIKE: Numbers = np.array([ROLLS.index((face,) * DICE) for face in FACES])
JOKER_POINTS[FIVE_ALIKE] = [
    [joker_points(box, ROLLS[roll]) for box in BOXES] for roll in FIVE_ALIKE
]
ZERO_STEPS: Numbers = np.array([step(box, 0) for box in BOXES])
SCORING_ROLLS = [np.flatnonzero(POINTS[:, box]) for box in BOXES]


def step_values(table: Values, cards: Cards) -> Values:
    """Value each step by the upper bonus it wins and the turns after it; -inf if it is taken."""
    uppers = numbering.NEXT_UPPER.take(cards.upper, axis=1)
    lowers = numbering.NEXT_LOWER.take(cards.lower, axis=1)
    above = table[uppers, cards.lower] + numbering.STEP_BONUS.take(cards.upper, axis=1)
    values = np.concatenate([above, table[cards.upper, lowers]])
    values[np.concatenate([uppers, lowers]) == TAKEN] = -np.inf
    return values


def box_values(steps: Values, cards: Cards, rolls: Numbers, jokers: bool) -> Values:
    """Value one roll for each card in every box, or -inf where the rules forbid that box."""
    values: Values = np.take_along_axis(steps, STEP[rolls].T, axis=0) + POINTS[rolls].T
    for matching, roll in enumerate(FIVE_ALIKE):
        if len(alike := np.flatnonzero(rolls == roll)):
            values[:, alike] = _five_alike(steps[:, alike], cards.lower[alike], matching, jokers)
    return values


def _five_alike(steps: Values, lower: Numbers, matching: int, jokers: bool) -> Values:
    """Value each box for five of a kind, given the upper box that matches it."""
    roll = FIVE_ALIKE[matching]
    values: Values = steps[STEP[roll]]
    wild = (lower & YAHTZEE_USED > 0) & jokers
    if jokers:
        free = values > -np.inf
        lower_open = free[len(UPPER) :].any(axis=0)
        forced = values[matching].copy()
        values[: len(UPPER), wild & (free[matching] | lower_open)] = -np.inf
        values[len(UPPER) :, wild & free[matching]] = -np.inf
        values[matching] = forced
    values += np.where(wild, JOKER_POINTS[roll, :, None], POINTS[roll, :, None]).astype(steps.dtype)
    values += (YAHTZEE_BONUS * (lower & YAHTZEE_HELD > 0)).astype(steps.dtype)
    return values


def best_boxes(steps: Values, cards: Cards, jokers: bool) -> Values:
    """Value every roll by its best box: a row for each roll and a column for each card."""
    # Points in a box are never worse than a 0 there, so the best 0 is a floor under every roll,
    # and each box need only be tried with the rolls that score in it.
    best = np.tile(steps[ZERO_STEPS].max(axis=0), (len(ROLLS), 1))
    for box, rolls in enumerate(SCORING_ROLLS):
        values = steps.take(STEP[rolls, box], axis=0)
        values += POINTS[rolls, box, None].astype(steps.dtype)
        best[rolls] = np.maximum(values, best.take(rolls, axis=0), out=values)
    for matching, roll in enumerate(FIVE_ALIKE):
        best[roll] = _five_alike(steps, cards.lower, matching, jokers).max(axis=0)
    return best
