"""`sweep.card_values` as plain loops for Numba. Only the `fast` extra imports this.

Every inner loop runs over a fixed number of cards side by side, which the compiler turns into
vector instructions. It is easily put off: time any change with benchmarks/yahtzee.py.
"""

import numpy as np

from pentacade.core.fast import compiled
from pentacade.games.yahtzee.scoring import BOXES, UPPER, YAHTZEE_BONUS
from pentacade.games.yahtzee.solver import cards as numbering
from pentacade.games.yahtzee.solver import lattice, turn
from pentacade.games.yahtzee.solver.cards import (
    STEPS,
    TAKEN,
    UPPER_STEPS,
    YAHTZEE_HELD,
    YAHTZEE_USED,
    Cards,
)
from pentacade.games.yahtzee.solver.lattice import KEEPS, Numbers, Values

LANES = 128  # Cards side by side.
HANDFULS, BOX_COUNT, UPPER_COUNT = len(lattice.HANDFULS), len(BOXES), len(UPPER)
FORBIDDEN = -1e9


def card_values(table: Values, cards: Cards, jokers: bool) -> Values:
    """Give the points that each card can expect from here, if the table has all fuller cards."""
    count = len(cards.upper)
    upper, lower = (np.pad(half, (0, -count % LANES), mode="edge") for half in cards)
    values = np.empty(len(upper))
    links = tuple(
        np.ascontiguousarray(link.T)
        for link in (numbering.NEXT_UPPER, numbering.STEP_BONUS, numbering.NEXT_LOWER)
    )
    boxes = turn.STEP, turn.POINTS, turn.JOKER_POINTS if jokers else turn.POINTS
    dice = turn.ZERO_STEPS, turn.FIVE_ALIKE, lattice.ONE_MORE, lattice.ONE_FEWER
    _value_all(values, table, upper, lower, jokers, links, boxes, dice)
    return values[:count]


@compiled
def _value_all(
    values: Values,
    table: Values,
    upper: Numbers,
    lower: Numbers,
    jokers: bool,
    links: tuple[Numbers, ...],
    boxes: tuple[Numbers, ...],
    dice: tuple[Numbers, ...],
) -> None:
    zero_steps, five_alike, one_more, one_fewer = dice
    steps = np.empty((STEPS, LANES), np.float32)
    rows = np.empty((HANDFULS, LANES), np.float32)
    for start in range(0, len(values), LANES):
        floor, lowers = values[start:], lower[start:]
        _step_values(steps, floor, table, upper[start:], lowers, links, zero_steps)
        _best_boxes(rows, steps, boxes[0], boxes[1])
        _five_alike(rows, steps, lowers, jokers, boxes, five_alike)
        for _ in range(2):
            _roll_the_rest(rows, one_more)
            _keep_the_best(rows, one_fewer)
        _roll_the_rest(rows, one_more)
        for lane in range(LANES):
            floor[lane] += rows[0, lane]


@compiled
def _step_values(
    steps: Values,
    floor: Values,
    table: Values,
    upper: Numbers,
    lower: Numbers,
    links: tuple[Numbers, ...],
    zero_steps: Numbers,
) -> None:
    next_upper, step_bonus, next_lower = links
    later = np.empty(STEPS)
    for lane in range(LANES):
        above, below = upper[lane], lower[lane]
        for step in range(UPPER_STEPS):
            half = next_upper[above, step]
            later[step] = (
                FORBIDDEN if half == TAKEN else table[half, below] + step_bonus[above, step]
            )
        for step in range(UPPER_STEPS, STEPS):
            half = next_lower[below, step - UPPER_STEPS]
            later[step] = FORBIDDEN if half == TAKEN else table[above, half]
        best = FORBIDDEN
        for box in range(BOX_COUNT):
            best = max(best, later[zero_steps[box]])
        floor[lane] = best
        for step in range(STEPS):
            steps[step, lane] = later[step] - best


@compiled
def _larger(a: float, b: float) -> float:
    """Stand in for `max`, whose care over NaN keeps a loop from being vectorised."""
    return a if a > b else b


@compiled
def _best_boxes(rows: Values, steps: Values, step_of: Numbers, points: Numbers) -> None:
    for roll in range(HANDFULS - KEEPS):
        row = KEEPS + roll
        for lane in range(LANES):
            rows[row, lane] = 0
        for box in range(BOX_COUNT):
            if points[roll, box]:
                step, score = step_of[roll, box], np.float32(points[roll, box])
                for lane in range(LANES):
                    rows[row, lane] = _larger(rows[row, lane], steps[step, lane] + score)


@compiled
def _five_alike(
    rows: Values,
    steps: Values,
    lower: Numbers,
    jokers: bool,
    boxes: tuple[Numbers, ...],
    five_alike: Numbers,
) -> None:
    """Redo the rolls of five of a kind for cards whose Yahtzee box is used."""
    step_of, _, points = boxes
    for matching in range(UPPER_COUNT):
        roll = five_alike[matching]
        for lane in range(LANES):
            best = rows[KEEPS + roll, lane]
            if jokers and lower[lane] & YAHTZEE_USED:
                forced = steps[step_of[roll, matching], lane] + points[roll, matching]
                if forced < FORBIDDEN / 2:
                    for box in range(UPPER_COUNT, BOX_COUNT):
                        forced = max(forced, steps[step_of[roll, box], lane] + points[roll, box])
                if forced > FORBIDDEN / 2:
                    best = forced
            rows[KEEPS + roll, lane] = best + (YAHTZEE_BONUS if lower[lane] & YAHTZEE_HELD else 0)


@compiled
def _roll_the_rest(rows: Values, one_more: Numbers) -> None:
    for row in range(KEEPS - 1, -1, -1):
        a, b, c = one_more[row, 0], one_more[row, 1], one_more[row, 2]
        d, e, f = one_more[row, 3], one_more[row, 4], one_more[row, 5]
        for lane in range(LANES):
            total = rows[a, lane] + rows[b, lane] + rows[c, lane]
            total = total + rows[d, lane] + rows[e, lane] + rows[f, lane]
            rows[row, lane] = total / np.float32(6)


@compiled
def _keep_the_best(rows: Values, one_fewer: Numbers) -> None:
    out = np.empty(LANES, np.float32)  # Writing straight to `rows` here is five times slower.
    for row in range(1, len(one_fewer)):
        a, b, c = one_fewer[row, 0], one_fewer[row, 1], one_fewer[row, 2]
        d, e = one_fewer[row, 3], one_fewer[row, 4]
        for lane in range(LANES):
            best = _larger(_larger(rows[a, lane], rows[b, lane]), rows[c, lane])
            best = _larger(_larger(rows[d, lane], rows[e, lane]), best)
            out[lane] = _larger(rows[row, lane], best)
        for lane in range(LANES):
            rows[row, lane] = out[lane]
