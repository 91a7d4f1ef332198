"""The whole table, from the cards with one free box back to the empty card."""

from collections.abc import Callable
from functools import partial

import numpy as np

from pentacade.core import fast
from pentacade.core.progress import Progress, unwatched
from pentacade.core.solver_cache import Arrays, SolverCache
from pentacade.games.yahtzee.rules import OFFICIAL, ROLLS_A_TURN
from pentacade.games.yahtzee.scoring import BOXES
from pentacade.games.yahtzee.solver.cards import SHAPE, Cards, by_boxes_used
from pentacade.games.yahtzee.solver.lattice import Values, keep_the_best, roll_the_rest
from pentacade.games.yahtzee.solver.turn import ZERO_STEPS, best_boxes, step_values

VERSION = 1
TASK = "Solving Yahtzee"
BATCH = 256  # Cards at a time: enough to hide NumPy's overhead, few enough to stay in the cache.

Valuer = Callable[[Values, Cards, bool], Values]


def card_values(table: Values, cards: Cards, jokers: bool) -> Values:
    """Give the points that each card can expect from here, if the table has all fuller cards."""
    batches = range(0, len(cards.upper), BATCH)
    parts = (Cards(*(half[start : start + BATCH] for half in cards)) for start in batches)
    return np.concatenate([_batch_values(table, part, jokers) for part in parts])


def _batch_values(table: Values, cards: Cards, jokers: bool) -> Values:
    steps = step_values(table, cards)
    # Measured from the best 0, values are small enough for single precision, at twice the speed.
    floor = steps[ZERO_STEPS].max(axis=0)
    rolls = best_boxes((steps - floor).astype(np.float32), cards, jokers)
    for _ in range(ROLLS_A_TURN - 1):
        rolls = keep_the_best(roll_the_rest(rolls))
    values: Values = floor + roll_the_rest(rolls)[0]
    return values


def fastest_valuer() -> Valuer:
    """Choose the compiled valuer if Numba is there and wanted, and NumPy's otherwise."""
    if fast.wanted(by_default=True):
        with fast.starting_numba():
            from pentacade.games.yahtzee.solver import compiled

            compiled.card_values(np.zeros(SHAPE), by_boxes_used(0), False)
            return compiled.card_values
    return card_values


def solve(jokers: bool, valuer: Valuer, progress: Progress = unwatched) -> Values:
    """Work out the points still to come, by upper half and lower half."""
    values = np.zeros(SHAPE)
    rounds = [by_boxes_used(used) for used in reversed(range(len(BOXES)))]
    done, total = 0, sum(len(cards.upper) for cards in rounds)
    for cards in rounds:
        values[cards] = valuer(values, cards, jokers)
        done += len(cards.upper)
        progress(TASK, done / total)
    return values


def _build(rules: str, progress: Progress) -> Arrays:
    progress(TASK, 0)
    return {"values": solve(rules == OFFICIAL, fastest_valuer(), progress)}


def table(rules: str) -> SolverCache:
    """Name the cached table for a rule set."""
    return SolverCache(f"yahtzee-{rules}", VERSION, partial(_build, rules))


def solved(rules: str) -> Values:
    """Give the points still to come with perfect play, solving the game first if need be."""
    return table(rules).load()["values"]
