"""Higher or Lower: the cost of a hint, and of the estimate that `solve` prints."""

from time import process_time

from benchmarks.figure import Figure
from pentacade.core.progress import unwatched
from pentacade.games.highlow.game import GAME

HINTS = 200


def measure() -> list[Figure]:
    """Time a hint with a full deck, when there is most to count, and one estimate."""
    options = GAME.settle({})
    coach, view = GAME.coach(options), GAME.view_of(options, {"card": "8C", "seen": ""})
    started = process_time()
    for _ in range(HINTS):
        coach.advise(view)
    hinted = process_time()
    GAME.solve(options, 0, True, unwatched)
    solved = process_time()
    return [
        Figure("Higher or Lower hint", 1000 * (hinted - started) / HINTS, "ms", at_most=50),
        Figure("Higher or Lower estimate", solved - hinted, "CPU-seconds"),
    ]
