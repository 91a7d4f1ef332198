"""Your Yahtzee bot. Fill in the two places that are marked STEP."""

from functools import lru_cache

from dice import handfuls, outcomes, points

# STEP 4: what each box usually earns if it is saved for later, as in "chance": 22.
USUAL = {}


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
    # STEP 3: this looks only at the first outcome. Use them all, each with its chance.
    dice, _chance = outcomes(kept)[0]
    return worth(dice, boxes)


def choose(view, moves, rng):
    """Roll again if some handful is expected to be worth more than the dice are now."""
    possible = view.possible
    boxes = tuple(possible)
    if view.rolls_left:
        kept = max(handfuls(view.dice), key=lambda kept: expected(kept, boxes))
        if expected(kept, boxes) > worth(view.dice, boxes):
            return "keep " + ("".join(map(str, kept)) or "none")
    return "score " + max(possible, key=lambda box: gain(box, possible[box]))
