"""The goal, and the position that `advise` is given."""

from pentacade.core.options import Options, Whole

LONGEST_GOAL = 200  # points


def _points(name: str, meaning: str) -> Whole:
    return Whole(name, meaning, default="0", least=0, most=LONGEST_GOAL)


GOAL = Whole("goal", "The score that wins.", default="100", least=10, most=LONGEST_GOAL, step=10)
POSITION = (
    _points("score", "Your banked points."),
    _points("opponent", "Your opponent's banked points."),
    _points("turn-total", "The points rolled so far in this turn."),
)


def goal_of(options: Options) -> int:
    """Return the goal that settled options name."""
    return int(options[GOAL.name])
