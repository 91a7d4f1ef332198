"""The facts about five dice that your bot needs. There is nothing to change here."""

from collections import Counter
from functools import cache
from itertools import combinations, product

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]


@cache
def outcomes(kept):
    """List (dice, chance) for each way in which the five dice can lie after keeping these."""
    throws = list(product(range(1, 7), repeat=5 - len(kept)))
    ways = Counter(tuple(sorted(kept + throw)) for throw in throws)
    return [(dice, count / len(throws)) for dice, count in ways.items()]


def handfuls(dice):
    """List what can be kept of some dice, from none of them to four."""
    return sorted({kept for count in range(5) for kept in combinations(dice, count)})


@cache
def points(dice):
    """Give what five dice score in each box, leaving out the rules for a second Yahtzee."""
    alike, faces = sorted(Counter(dice).values()), set(dice)
    run = max(n for start in faces for n in range(1, 6) if faces >= set(range(start, start + n)))
    return {box: face * dice.count(face) for face, box in enumerate(UPPER, start=1)} | {
        "three-of-a-kind": sum(dice) if alike[-1] >= 3 else 0,
        "four-of-a-kind": sum(dice) if alike[-1] >= 4 else 0,
        "full-house": 25 if alike == [2, 3] else 0,
        "small-straight": 30 if run >= 4 else 0,
        "large-straight": 40 if run == 5 else 0,
        "yahtzee": 50 if alike == [5] else 0,
        "chance": sum(dice),
    }
