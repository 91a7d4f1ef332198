"""The computer players, which differ in the keeps they notice and in how they value a card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

import numpy as np

from pentacade.games.yahtzee.moves import Keep, Move, Score
from pentacade.games.yahtzee.rules import OFFICIAL, View
from pentacade.games.yahtzee.scoring import (
    BOXES,
    DICE,
    FACES,
    LOWER,
    UPPER,
    UPPER_BONUS,
    Box,
    Card,
    Dice,
)
from pentacade.games.yahtzee.solver import cards as numbering
from pentacade.games.yahtzee.solver.cards import Cards
from pentacade.games.yahtzee.solver.lattice import HANDFULS, KEEPS, Numbers, Values
from pentacade.games.yahtzee.solver.plan import EVERY_KEEP, Plan, noticing, roll_number
from pentacade.games.yahtzee.solver.sweep import solved

# About what each box comes to in a well-played game, in points.
USUAL = (2, 5, 8.5, 12, 15.5, 19, 21.5, 13, 22.5, 29.5, 32.5, 17, 22)
MEDIUM_THRIFT = 0.15  # How much of a box's usual score `medium` counts as lost by using it.
HARD_THRIFT = 0.45
USUAL_COUNT = 3.0  # dice of its face in an upper box
BONUS_DOUBT = 0.5  # The spread of the upper total still to come, for each pip of the free faces.


def _free(used: Numbers, half: Sequence[Box]) -> Values:
    """Mark with 1 the boxes that each half of a card has free."""
    return 1.0 - (used[:, None] >> np.arange(len(half)) & 1)


@cache
def _free_boxes(thrift: float) -> Values:
    """Value a card by the usual scores of its free boxes."""
    upper = _free(numbering.UPPER_USED, UPPER) @ USUAL[: len(UPPER)]
    lower = _free(np.arange(numbering.LOWERS), LOWER) @ USUAL[len(UPPER) :]
    return thrift * np.add.outer(upper, lower)


@cache
def _free_boxes_and_bonus() -> Values:
    """Add a guess at the upper bonus, from how far ahead of three of each face a card is."""
    faces = _free(numbering.UPPER_USED, UPPER) * [box.face for box in UPPER]
    ahead = USUAL_COUNT * faces.sum(axis=1) - numbering.UPPER_NEEDED
    doubt = BONUS_DOUBT * np.linalg.norm(faces, axis=1).clip(min=1)
    chance = (numbering.UPPER_NEEDED > 0) / (1 + np.exp(-ahead / doubt))
    values: Values = _free_boxes(HARD_THRIFT) + UPPER_BONUS * chance[:, None]
    return values


@dataclass(frozen=True, eq=False)
class Planner:
    """A strategy that plays each turn for its points plus its outlook for the card it leaves."""

    outlook: Callable[[str], Values]
    """Gives a table of the points still to come, for a rule set."""
    noticed: Numbers
    """The keeps that it thinks of."""

    def plan(self, cards: Cards, rules: str) -> Plan:
        return Plan(self.outlook(rules), cards, rules == OFFICIAL, self.noticed)

    def __call__(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        plan, roll = plan_for(self, view.sheet, view.rules), roll_number(view.dice)
        if view.rolls_left and (row := plan.keep(roll, view.rolls_left)[0]) < KEEPS:
            return Keep(HANDFULS[row])
        return Score(BOXES[plan.boxes(roll).argmax()])


@lru_cache(maxsize=128)
def plan_for(planner: Planner, card: Card, rules: str) -> Plan:
    """Plan a card's turn once for all its rolls."""
    return planner.plan(numbering.number(card), rules)


def _nothing(rules: str) -> Values:
    return _free_boxes(0)


def _thrifty(rules: str) -> Values:
    return _free_boxes(MEDIUM_THRIFT)


def _shrewd(rules: str) -> Values:
    return _free_boxes_and_bonus()


def _pairs_and_sixes(dice: Dice) -> list[Dice]:
    """Think only of hanging on to every 6 and every pair, as beginners do."""
    liked = tuple(face for face in dice if face == max(FACES) or dice.count(face) > 1)
    return [liked[1 - DICE :]]


def _matches_and_runs(dice: Dice) -> list[Dice]:
    """Think only of the face that there is most of, and of four in a row."""
    face = max(dice, key=lambda face: (dice.count(face), face))
    runs = (tuple(range(low, low + 4)) for low in (1, 2, 3))
    matching = (face,) * min(dice.count(face), DICE - 1)
    return [matching, *(run for run in runs if set(run) <= set(dice))]


EXPERT = Planner(solved, EVERY_KEEP)
PLANNERS = {
    "easy": Planner(_nothing, noticing(_pairs_and_sixes)),
    "medium": Planner(_thrifty, noticing(_matches_and_runs)),
    "hard": Planner(_shrewd, EVERY_KEEP),
    "expert": EXPERT,
    "optimal": EXPERT,
    "greedy": Planner(_nothing, EVERY_KEEP),
}


def at_random(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Make any legal move."""
    return rng.choice(moves)
