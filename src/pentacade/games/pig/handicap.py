"""The head start that evens two players' chances. docs/pig.md says how well it does."""

from collections.abc import Sequence

from pentacade.games.pig.options import HEAD_START

# Fitted to the exact head starts that timid, rash and erratic players need against an expert.
SHARE_AT_LOSS_1, CURVE = 0.72, 0.8
LARGEST_SHARE = 0.5  # Of the goal. Even a player who banks every roll needs hardly more.


def even_starts(goal: int, losses: Sequence[float]) -> tuple[int, ...]:
    """Return each seat's head start, from the chance that its player gives away in a game."""
    paces = [1 - min(SHARE_AT_LOSS_1 * loss**CURVE, LARGEST_SHARE) for loss in losses]
    step = HEAD_START.step
    return tuple(step * round(goal * (1 - pace / max(paces)) / step) for pace in paces)
