"""Higher or Lower: the cost of a hint, and of the estimate that `solve` prints."""

from benchmarks.figure import Figure, cpu_seconds
from pentacade.core.progress import unwatched
from pentacade.games.highlow.game import GAME

HINTS = 200


def measure() -> list[Figure]:
    """Time a hint with a full deck, when there is most to count, and one estimate."""
    options = GAME.settle({})
    coach, view = (
        GAME.coaching.coach(options),
        GAME.coaching.view_of(options, {"card": "8C", "seen": ""}),
    )
    hint = max(cpu_seconds(coach.advise, view) for _ in range(HINTS))
    return [
        Figure("Slowest hint", 1000 * hint, "ms", at_most=50),
        Figure("The estimate", cpu_seconds(GAME.solve, options, 0, True, unwatched), "CPU-s"),
    ]
