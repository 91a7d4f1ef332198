"""A handful is some of the five dice. These compare handfuls and write them."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations

from pentacade.games.yahtzee.scoring import DICE, Dice


def digits(dice: Iterable[int]) -> str:
    """Write dice as `11666`."""
    return "".join(map(str, dice))


def spaced(dice: Iterable[int]) -> str:
    """Write dice as `1 1 6 6 6`."""
    return " ".join(map(str, dice))


def includes(dice: Dice, kept: Dice) -> bool:
    """Say whether all the kept dice are among these."""
    return Counter(kept) <= Counter(dice)


def without(dice: Dice, kept: Dice) -> Dice:
    """Take the kept dice out, and leave the others in their order."""
    rest = list(dice)
    for face in kept:
        rest.remove(face)
    return tuple(rest)


@cache
def keeps(dice: Dice) -> tuple[Dice, ...]:
    """List the different handfuls that can be kept from a roll, the largest first."""
    sizes = reversed(range(DICE))
    return tuple(dict.fromkeys(kept for size in sizes for kept in combinations(dice, size)))
