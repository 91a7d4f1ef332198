"""Numbers for the cards that differ in what they may yet score.

An upper half is the boxes used and the points still needed for the bonus. A bonus that is won
and one that is out of reach leave the same future, so both count as needing 0. A lower half is
a bit for each box used, and one more for a Yahtzee box that holds 50.
"""

from typing import NamedTuple

import numpy as np

from pentacade.games.yahtzee.scoring import (
    DICE,
    LOWER,
    UPPER,
    UPPER_BONUS,
    UPPER_TARGET,
    Box,
    Card,
)
from pentacade.games.yahtzee.solver.lattice import Numbers

COUNTS = DICE + 1  # An upper box is filled with 0 to 5 of its face.
YAHTZEE_USED = 1 << LOWER.index(Box.YAHTZEE)
YAHTZEE_HELD = 1 << len(LOWER)
LOWERS = 2 * YAHTZEE_HELD
TAKEN = -1  # Where a step would lead, if its box were not used already.

# A step is a way to fill a box, told apart only as far as the future cares: 36 in the upper
# half, one for each lower box, and a last one for 50 in the Yahtzee box.
UPPER_STEPS = len(UPPER) * COUNTS
STEPS = UPPER_STEPS + len(LOWER) + 1


class Cards(NamedTuple):
    """Many cards, by the numbers of their halves."""

    upper: Numbers
    lower: Numbers


def step(box: Box, score: int) -> int:
    """Give the step that writes a score in a box."""
    if box in UPPER:
        return box * COUNTS + score // box.face
    return STEPS - 1 if box is Box.YAHTZEE and score else UPPER_STEPS + LOWER.index(box)


def _link_upper_halves() -> tuple[Numbers, Numbers, Numbers, Numbers]:
    """Find each upper half that play can reach: its code, steps, their bonuses, and numbers."""
    size = UPPER_TARGET + 1
    used, needed = np.divmod(np.arange(size << len(UPPER)), size)
    box, count = np.divmod(np.arange(UPPER_STEPS)[:, None], COUNTS)
    free = used >> box & 1 == 0
    now_used, left = used | 1 << box, needed - (box + 1) * count
    at_most = DICE * sum(other.face * (~now_used >> int(other) & 1) for other in UPPER)
    following = now_used * size + np.where((left > 0) & (left <= at_most), left, 0)
    reached = (used == 0) & (needed == UPPER_TARGET)
    for _ in UPPER:
        reached[following[free & reached]] = True
    number = np.cumsum(reached) - 1
    steps = np.where(free, number[following], TAKEN)
    bonus = np.where((needed > 0) & (left <= 0), UPPER_BONUS, 0)
    return np.flatnonzero(reached), steps[:, reached], bonus[:, reached], number.reshape(-1, size)


def _link_lower_halves() -> Numbers:
    bits = np.array([*(1 << slot for slot in range(len(LOWER))), YAHTZEE_USED | YAHTZEE_HELD])
    halves = np.arange(LOWERS)
    return np.where(halves & bits[:, None], TAKEN, halves | bits[:, None])


_CODES, NEXT_UPPER, STEP_BONUS, _UPPER_NUMBER = _link_upper_halves()
UPPER_USED, UPPER_NEEDED = np.divmod(_CODES, UPPER_TARGET + 1)
WITHOUT_BONUS = _UPPER_NUMBER[UPPER_USED, 0]  # The same boxes used, and no bonus to play for.
NEXT_LOWER = _link_lower_halves()
SHAPE = (len(_CODES), LOWERS)


def number(card: Card) -> Cards:
    """Give the numbers of one card."""
    upper, lower = (
        sum(1 << slot for slot, box in enumerate(half) if card.boxes[box] is not None)
        for half in (UPPER, LOWER)
    )
    lower |= YAHTZEE_HELD if card.boxes[Box.YAHTZEE] else 0
    return Cards(np.array([_UPPER_NUMBER[upper, card.upper_needed]]), np.array([lower]))


def by_boxes_used(used: int) -> Cards:
    """List every card with this many boxes used."""
    halves = np.arange(LOWERS)
    halves = halves[(halves & YAHTZEE_HELD == 0) | (halves & YAHTZEE_USED > 0)]
    lower_counts = np.bitwise_count(halves % YAHTZEE_HELD)
    upper, lower = np.nonzero(np.bitwise_count(UPPER_USED)[:, None] + lower_counts == used)
    return Cards(upper.copy(), halves[lower])
