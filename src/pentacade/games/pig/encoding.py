"""Pig in numbers, for an agent that learns."""

from pentacade.core.encoding import Encoding
from pentacade.core.options import Options
from pentacade.games.pig.moves import HOLD, ROLL, Move
from pentacade.games.pig.options import goal_of
from pentacade.games.pig.rules import CrowdedView, State, View


class PigEncoding(Encoding[State, View, Move]):
    """An observation is each score from one's own on, the turn total, and whose turn it is."""

    actions = (ROLL, HOLD)
    rewards_the_win = True

    def __init__(self, goal: int, seats: int) -> None:
        self.highs = [*[goal] * seats, goal, 1]

    def observe(self, view: View) -> list[int]:
        rivals = view.rivals if isinstance(view, CrowdedView) else (view.opponent,)
        scores = [min(score, view.goal) for score in (view.score, *rivals)]
        return [*scores, view.turn_total, view.my_turn]


def open_encoding(options: Options, seats: int) -> PigEncoding:
    """Give an environment its numbers for these options."""
    return PigEncoding(goal_of(options), seats)
