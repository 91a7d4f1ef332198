"""The head start that evens two players' chances. docs/pig.md says how well it does."""

from collections.abc import Sequence

from pentacade.games.pig.options import HEAD_START

# A curve through the head starts that even out timid, rash and erratic players.
SHARE_AT_LOSS_1, CURVE = 0.85, 0.85
LARGEST_SHARE = 0.56  # Of the goal. No habit is so bad that it needs more.


def even_starts(goal: int, losses: Sequence[float]) -> tuple[int, ...]:
    """Return each seat's head start, from the chance that its player gives away in a game."""
    paces = [1 - min(SHARE_AT_LOSS_1 * loss**CURVE, LARGEST_SHARE) for loss in losses]
    step = HEAD_START.step
    return tuple(step * round(goal * (1 - pace / max(paces)) / step) for pace in paces)
