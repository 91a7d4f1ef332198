"""The exact chance of winning a two-player endgame, with both sides playing to win.

A position between turns is the mover's card, the other card and the mover's lead. Those that can
arise are listed forwards a turn at a time, and then valued backwards with the same lattice as the
mean score. A tie counts as half a win.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pentacade.games.yahtzee.handfuls import keeps
from pentacade.games.yahtzee.moves import Keep, Move, Score
from pentacade.games.yahtzee.rules import ROLLS_A_TURN
from pentacade.games.yahtzee.scoring import BOXES, ROLLS, Card, Dice
from pentacade.games.yahtzee.solver import cards as numbering
from pentacade.games.yahtzee.solver.cards import LOWERS, SHAPE, TAKEN, Cards
from pentacade.games.yahtzee.solver.lattice import (
    KEEPS,
    ROW,
    Numbers,
    Values,
    keep_the_best,
    roll_the_rest,
)
from pentacade.games.yahtzee.solver.turn import STEP, box_values, step_values

SAME = 1e-13  # Chances this close differ only by rounding.
BATCH = 128  # Positions at a time, so that a lattice stays in the processor's cache.
LEADS = 4096  # No lead is as much as half of this, either way.
CARDS = SHAPE[0] * SHAPE[1]
NOTHING_TO_COME = np.broadcast_to(0.0, SHAPE)

Positions = NDArray[np.int64]  # Each packed into one number, which needs more than 32 bits.


class Endings(NamedTuple):
    """The different ways that one card's turn can end."""

    cards: NDArray[np.int64]
    gains: NDArray[np.int64]
    """The points that each adds to the total, with bonuses."""
    chosen: Numbers
    """The ending for each box and roll, or `TAKEN` where the rules forbid that box."""


class Race:
    """One turn thought through for the win, given the chance after each box with each roll."""

    def __init__(self, boxes: Values) -> None:
        self.boxes = boxes
        last = roll_the_rest(boxes.max(axis=0))
        self._handfuls = {1: last, 2: roll_the_rest(keep_the_best(last))}

    def moves(self, dice: Dice, rolls_left: int) -> dict[Move, float]:
        """Give the chance of winning after each legal move."""
        boxes = zip(BOXES, self.boxes[:, ROW[dice] - KEEPS].tolist(), strict=True)
        chances: dict[Move, float] = {Score(box): c for box, c in boxes if c > -np.inf}
        if rolls_left:
            handfuls = self._handfuls[rolls_left]
            chances |= {Keep(kept): float(handfuls[ROW[kept]]) for kept in keeps(dice)}
        return chances


def card_number(card: Card) -> int:
    """Give a card's two halves as one number."""
    upper, lower = numbering.number(card)
    return int(upper[0] * LOWERS + lower[0])


def outcomes(cards: Cards, jokers: bool) -> tuple[NDArray[np.int64], Values]:
    """Give the next card and the points gained, or -inf if forbidden, by box, roll and card."""
    upper, lower = cards
    steps = np.tile(step_values(NOTHING_TO_COME, cards), len(ROLLS))
    each_roll = Cards(np.tile(upper, len(ROLLS)), np.tile(lower, len(ROLLS)))
    gains = box_values(steps, each_roll, np.arange(len(ROLLS)).repeat(len(upper)), jokers)
    above, below = numbering.NEXT_UPPER[:, upper], numbering.NEXT_LOWER[:, lower]
    following = np.concatenate([above * LOWERS + lower, upper * LOWERS + below]).astype(np.int64)
    return following[STEP.T], gains.reshape(len(BOXES), len(ROLLS), -1)


@lru_cache(maxsize=1024)
def endings(card: int, jokers: bool) -> Endings:
    """List what a turn can make of a card that has a free box."""
    halves = Cards(*np.divmod([card], LOWERS))
    following, gains = outcomes(halves, jokers)
    following, gains = following[..., 0], gains[..., 0]
    allowed = gains > -np.inf
    packed = following[allowed] * LEADS + gains[allowed].astype(np.int64)
    chosen = np.full(gains.shape, TAKEN)
    different, chosen[allowed] = np.unique(packed, return_inverse=True)
    return Endings(different // LEADS, different % LEADS, chosen)


def box_chances(mover: Card, other: Card, jokers: bool) -> Values:
    """Give the mover's chance after each box with each roll, or -inf where it is forbidden."""
    ends, lead = endings(card_number(mover), jokers), mover.total - other.total
    after = _turned(ends, np.array([card_number(other)]), np.array([lead]))
    chances = 1 - _chances(after.ravel(), len(other.free) + len(mover.free) - 1, jokers)
    return np.append(chances, -np.inf)[ends.chosen]


def _turned(ends: Endings, others: NDArray[np.int64], leads: NDArray[np.int64]) -> Positions:
    """Give the position that the other player faces: a row for each ending."""
    cards = others.astype(np.int64) * CARDS + ends.cards[:, None]
    turned: Positions = cards * LEADS + LEADS // 2 - (leads + ends.gains[:, None])
    return turned


def _chances(positions: Positions, turns: int, jokers: bool) -> Values:
    """Give the mover's chance in each position, when the game has so many turns to go."""
    if not turns:
        results: Values = (np.sign(positions % LEADS - LEADS // 2) + 1) / 2
        return results
    different, places = np.unique(positions, return_inverse=True)
    cards, leads = different // LEADS, different % LEADS - LEADS // 2
    movers, starts = np.unique(cards // CARDS, return_index=True)
    ends = [endings(int(mover), jokers) for mover in movers]
    groups = zip(
        ends, np.split(cards % CARDS, starts[1:]), np.split(leads, starts[1:]), strict=True
    )
    after = [_turned(*group) for group in groups]
    later = 1 - _chances(np.concatenate([each.ravel() for each in after]), turns - 1, jokers)
    parts = np.split(later, np.cumsum([each.size for each in after])[:-1])
    chances = [
        _turn_chances(end, part.reshape(len(end.cards), -1))
        for end, part in zip(ends, parts, strict=True)
    ]
    return np.concatenate(chances)[places]


def _turn_chances(ends: Endings, after: Values) -> Values:
    """Value a turn before its first roll, for each column of chances after its endings."""
    # Many leads leave the very same chances, so each column is worked out once.
    columns = np.ascontiguousarray(after.T)
    as_bytes = columns.view(f"V{columns[0].nbytes}").ravel()
    _, firsts, places = np.unique(as_bytes, return_index=True, return_inverse=True)
    after = np.vstack([after[:, firsts], np.zeros(len(firsts))])  # A forbidden box wins nothing.
    boxes = [ends.chosen[box] for box in BOXES if ends.chosen[box].max() > TAKEN]
    chances = np.empty(len(firsts))
    for start in range(0, len(firsts), BATCH):
        batch = after[:, start : start + BATCH]
        rolls = np.maximum.reduce([batch.take(chosen, axis=0) for chosen in boxes])
        for _ in range(ROLLS_A_TURN - 1):
            rolls = keep_the_best(roll_the_rest(rolls))
        chances[start : start + BATCH] = roll_the_rest(rolls)[0]
    return chances[places]
