"""What five dice are worth, and the card that they are written on."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from itertools import combinations_with_replacement
from typing import Self

Dice = tuple[int, ...]

DICE = 5
FACES = range(1, 7)
UPPER_TARGET = 63
UPPER_BONUS = 35
YAHTZEE_BONUS = 100
ROLLS: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, DICE))


class Box(IntEnum):
    """One of the thirteen boxes, numbered by its slot on the card."""

    ONES = 0
    TWOS = 1
    THREES = 2
    FOURS = 3
    FIVES = 4
    SIXES = 5
    THREE_OF_A_KIND = 6
    FOUR_OF_A_KIND = 7
    FULL_HOUSE = 8
    SMALL_STRAIGHT = 9
    LARGE_STRAIGHT = 10
    YAHTZEE = 11
    CHANCE = 12

    @property
    def word(self) -> str:
        """The box as a move spells it: `full-house`."""
        return self.name.lower().replace("_", "-")

    @property
    def label(self) -> str:
        """The box as the card prints it: `Full house`."""
        return self.name.capitalize().replace("_", " ")

    @property
    def letter(self) -> str:
        """The key that picks the box, from N to Z."""
        return chr(ord("N") + self)

    @property
    def face(self) -> int:
        """The face that an upper box counts."""
        return self + 1


BOXES = tuple(Box)
UPPER, LOWER = BOXES[: len(FACES)], BOXES[len(FACES) :]
FIXED_POINTS = {Box.FULL_HOUSE: 25, Box.SMALL_STRAIGHT: 30, Box.LARGE_STRAIGHT: 40, Box.YAHTZEE: 50}


def is_yahtzee(dice: Dice) -> bool:
    """Say whether these are five of a kind."""
    return len(dice) == DICE and len(set(dice)) == 1


def longest_run(dice: Dice) -> int:
    """Count the most faces in a row."""
    present = "".join("x" if face in dice else " " for face in FACES)
    return max(map(len, present.split()), default=0)


def joker_points(box: Box, dice: Dice) -> int:
    """Score a box as if the dice had the pattern that it asks for."""
    if box in UPPER:
        return box.face * dice.count(box.face)
    return FIXED_POINTS.get(box, sum(dice))


@cache
def points(dice: Dice) -> tuple[int, ...]:
    """List the ordinary score of the dice in each box."""
    groups, run = sorted(Counter(dice).values()), longest_run(dice)
    fits = {
        Box.THREE_OF_A_KIND: groups[-1] >= 3,
        Box.FOUR_OF_A_KIND: groups[-1] >= 4,
        Box.FULL_HOUSE: groups == [2, 3],
        Box.SMALL_STRAIGHT: run >= 4,
        Box.LARGE_STRAIGHT: run >= 5,
        Box.YAHTZEE: is_yahtzee(dice),
    }
    return tuple(joker_points(box, dice) if fits.get(box, True) else 0 for box in BOXES)


@cache
def chance_of(box: Box, kept: Dice) -> float:
    """Give the chance that one roll of the dice not kept scores in a box."""
    if len(kept) == DICE:
        return points(kept)[box] > 0
    return sum(chance_of(box, tuple(sorted((*kept, face)))) for face in FACES) / len(FACES)


@dataclass(frozen=True)
class Card:
    """One player's scores by box, with None where the box is free."""

    boxes: tuple[int | None, ...] = (None,) * len(BOXES)
    yahtzee_bonus: int = 0

    @property
    def free(self) -> tuple[Box, ...]:
        return tuple(box for box in BOXES if self.boxes[box] is None)

    @property
    def upper_total(self) -> int:
        return sum(self.boxes[box] or 0 for box in UPPER)

    @property
    def upper_bonus(self) -> int:
        return UPPER_BONUS if self.upper_total >= UPPER_TARGET else 0

    @property
    def upper_needed(self) -> int:
        """The points still wanted for the upper bonus; 0 once it is won or out of reach."""
        needed = UPPER_TARGET - self.upper_total
        at_most = DICE * sum(box.face for box in UPPER if self.boxes[box] is None)
        return needed if 0 < needed <= at_most else 0

    @property
    def total(self) -> int:
        return sum(score or 0 for score in self.boxes) + self.upper_bonus + self.yahtzee_bonus

    def bonus_for(self, dice: Dice) -> int:
        """Give the Yahtzee bonus that scoring these dice would earn."""
        return YAHTZEE_BONUS if self.boxes[Box.YAHTZEE] and is_yahtzee(dice) else 0

    def possibles(self, dice: Dice, jokers: bool) -> dict[Box, int]:
        """Give each box that may take the dice, with its score. Official rules have jokers."""
        free = self.free
        if not (jokers and is_yahtzee(dice) and Box.YAHTZEE not in free):
            ordinary = points(dice)
            return {box: ordinary[box] for box in free}
        matching = [box for box in free if box is UPPER[dice[0] - 1]]
        allowed = matching or [box for box in free if box in LOWER] or free
        return {box: joker_points(box, dice) for box in allowed}

    def fill(self, box: Box, score: int, bonus: int = 0) -> Self:
        """Write a score in a box, and add any Yahtzee bonus that came with it."""
        boxes = (*self.boxes[:box], score, *self.boxes[box + 1 :])
        return replace(self, boxes=boxes, yahtzee_bonus=self.yahtzee_bonus + bonus)
