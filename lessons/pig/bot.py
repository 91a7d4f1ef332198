"""Your Pig bot. It is asked before every roll, and returns "roll" or "hold"."""

LIMIT = 20  # The turn total at which it holds.


def choose(view, moves, rng):
    """Decide from view.score, view.opponent, view.turn_total and view.goal."""
    if view.turn_total >= LIMIT:
        return "hold"
    return "roll"
