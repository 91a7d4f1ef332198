"""A model answer: look one roll ahead, and compare each box with what it usually earns."""

from functools import lru_cache

from dice import handfuls, outcomes, points

# What each box usually earns if it is saved for later.
USUAL = {"ones": 2, "twos": 5, "threes": 8, "fours": 11, "fives": 14, "sixes": 17}
USUAL |= {
    "three-of-a-kind": 20,
    "four-of-a-kind": 12,
    "full-house": 18,
    "yahtzee": 14,
    "chance": 22,
}
USUAL |= {"small-straight": 26, "large-straight": 26}


def gain(box, score):
    """Say how good it is to put this score in this box."""
    return score - USUAL.get(box, 0)


@lru_cache(1000)
def worth(dice, boxes):
    """Value five dice by the best that they can do in the free boxes."""
    scores = points(dice)
    return max(gain(box, scores[box]) for box in boxes)


def expected(kept, boxes):
    """Give the expected worth of keeping some dice and rolling the rest once."""
    return sum(chance * worth(dice, boxes) for dice, chance in outcomes(kept))


def choose(view, moves, rng):
    """Roll again if some handful is expected to be worth more than the dice are now."""
    possible = view.possible
    boxes = tuple(possible)
    if view.rolls_left:
        kept = max(handfuls(view.dice), key=lambda kept: expected(kept, boxes))
        if expected(kept, boxes) > worth(view.dice, boxes):
            return "keep " + ("".join(map(str, kept)) or "none")
    return "score " + max(possible, key=lambda box: gain(box, possible[box]))
