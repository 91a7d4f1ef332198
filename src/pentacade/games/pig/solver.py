"""Perfect play, exactly. docs/pig.md explains the method.

Everything follows from one table: `starts[score, opponent]`, the chance that the player who is
about to start a turn wins, if both play perfectly.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pentacade.core.progress import Progress, unwatched
from pentacade.core.solver_cache import SolverCache

Chances: TypeAlias = NDArray[np.float64]
Scores: TypeAlias = NDArray[np.int64]

SIDES = 6
SETTLED = 1e-13  # A chance that moves by less than this has only rounding error left in it.


class Turn(NamedTuple):
    """How a turn ends: in a 1 (`bust`), or with no 1 in a game that is won in the end (`win`)."""

    win: Chances
    bust: Chances


class Choice(NamedTuple):
    """The chances of winning by rolling and by holding, at one turn total."""

    turn_total: int
    roll: Chances
    hold: Chances


def diagonals(goal: int) -> Iterator[tuple[Scores, Scores]]:
    """Yield the pairs of scores with each sum, highest sum first.

    Reversing either array gives the other, so `[::-1]` sees a pair from across the table.
    """
    for both in range(2 * goal - 2, -1, -1):
        scores = np.arange(max(0, both - goal + 1), min(both, goal - 1) + 1)
        yield scores, both - scores


def chance_to_win(mine: Turn, theirs: Turn) -> Chances:
    """Solve x = win + bust * (1 - y), together with the same equation for the opponent's y.

    A long enough run of good rolls wins, so `bust` is below 1 and the divisor is never zero.
    """
    return (mine.win + mine.bust * (1 - theirs.win - theirs.bust)) / (1 - mine.bust * theirs.bust)


def cache_for(goal: int) -> SolverCache:
    """Name the cached copy of a goal's table of starts."""
    return SolverCache(f"pig-{goal}", 1, lambda progress: {"starts": solve(goal, progress)})


def solve(goal: int, progress: Progress = unwatched) -> Chances:
    """Return the table of starts for a goal."""
    starts = np.full((goal, goal), 0.5)
    solved = 0
    for scores, opponents in diagonals(goal):
        # One point further on is a close first guess, which saves about half of the rounds.
        chances = starts[np.minimum(scores + 1, goal - 1), opponents]
        while True:
            turn = _best_turn(starts, scores, opponents, after_bust=1 - chances[::-1])
            guess, chances = chances, chance_to_win(turn, Turn(turn.win[::-1], turn.bust[::-1]))
            if np.abs(chances - guess).max() < SETTLED:
                break
        starts[scores, opponents] = chances
        solved += len(scores)
        progress("Solving Pig", solved / starts.size)
    return starts


def _best_turn(starts: Chances, scores: Scores, opponents: Scores, after_bust: Chances) -> Turn:
    """Play each turn as well as possible, if a 1 leaves a chance of `after_bust`."""
    goal = len(starts)
    # Rows are the score plus the turn total; each holds a win row and a bust row.
    ends = np.zeros((goal + SIDES, 2, len(scores)))
    ends[goal:, 0] = 1
    held = np.zeros_like(ends)
    held[:goal, 0] = 1 - starts[opponents].T
    held[scores, 0, np.arange(len(scores))] = -1  # Nobody may hold before rolling.
    a_one = np.array([[0.0], [1.0]])
    for reach in range(goal - 1, scores[0] - 1, -1):
        rolled = (ends[reach + 2 : reach + SIDES + 1].sum(axis=0) + a_one) / SIDES
        holds = held[reach, 0] > rolled[0] + rolled[1] * after_bust
        ends[reach] = np.where(holds, held[reach], rolled)
    win, bust = ends[scores, :, np.arange(len(scores))].T
    return Turn(win, bust)


def choices(starts: Chances, scores: Scores, opponents: Scores) -> Iterator[Choice]:
    """Value both moves at every turn total, highest first, for any arrays of scores.

    At a turn total of 0, where only rolling is allowed, `hold` is the chance left after a 1.
    """
    goal = len(starts)
    after_turn = np.hstack([1 - starts, np.ones((goal, goal))])
    after_bust = after_turn[opponents, scores]
    ahead = deque([np.ones_like(after_bust)] * SIDES, maxlen=SIDES)
    for total in range(goal - 1 - int(scores.min()), -1, -1):
        roll = (after_bust + sum(ahead) - ahead[0]) / SIDES
        hold = after_turn[opponents, scores + total]
        ahead.appendleft(np.maximum(roll, hold))
        yield Choice(total, roll, hold)
