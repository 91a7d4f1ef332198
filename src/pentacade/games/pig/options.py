"""The goal, the head starts, and the position that `advise` is given."""

from pentacade.core.options import Options, PerSeat, Whole, Wholes

LONGEST_GOAL = 200  # points
FEWEST_PLAYERS, MOST_PLAYERS = 2, 6


def _points(name: str, meaning: str) -> Whole:
    return Whole(name, meaning, default="0", least=0, most=LONGEST_GOAL)


GOAL = Whole("goal", "The score that wins.", default="100", least=10, most=LONGEST_GOAL, step=10)
HEAD_START = PerSeat(
    "head-start",
    "The points that each seat starts with, as in 0,20.",
    most=LONGEST_GOAL - 1,
    count=MOST_PLAYERS,
    step=5,
    quiet=True,
)
OTHERS = Wholes(
    "others",
    "With more than two players, the banked points of those who play after the opponent.",
    most=LONGEST_GOAL,
    count=MOST_PLAYERS - FEWEST_PLAYERS,
)
POSITION = (
    _points("score", "Your banked points."),
    _points("opponent", "Your opponent's banked points."),
    _points("turn-total", "The points rolled so far in this turn."),
)


def goal_of(options: Options) -> int:
    """Return the goal that settled options name."""
    return int(options[GOAL.name])
