"""The way to Pig's coach. NumPy is loaded only once the coach is asked for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pentacade.core.coach import Advice, Coach
from pentacade.core.coaching import Coaching
from pentacade.core.errors import ImpossiblePosition
from pentacade.core.options import Options
from pentacade.core.voices import Hint, Voice
from pentacade.games.pig.moves import HOLD, Move
from pentacade.games.pig.options import HEAD_START, OTHERS, POSITION, goal_of
from pentacade.games.pig.rules import CrowdedView, View

if TYPE_CHECKING:
    from pentacade.core.solver_cache import SolverCache


class PigCoaching(Coaching[View, Move]):
    """The coach, and its words for positions and moves."""

    def caches(self, options: Options) -> Sequence[SolverCache]:
        from pentacade.games.pig.solver import cache_for

        return (cache_for(goal_of(options)),)

    def coach(self, options: Options) -> Coach[View, Move]:
        from pentacade.games.pig.coach import PigCoach

        return PigCoach()

    def hint(self, view: View, advice: Advice[Move], voice: Voice) -> Hint:
        from pentacade.games.pig.hints import hint

        return hint(view, advice, voice)

    def describe(self, view: View) -> str:
        return f"{self.briefly(view)}, with {view.turn_total} at risk"

    def briefly(self, view: View) -> str:
        return f"{view.score} to {view.opponent}"

    def phrase(self, view: View, move: Move) -> str:
        if move == HOLD:
            return f"hold {view.turn_total}"
        return "roll again" if view.turn_total else "roll"

    def view_of(self, options: Options, position: Options) -> View:
        goal = goal_of(options)
        score, opponent, total = (int(position[option.name]) for option in POSITION)
        rivals = opponent, *OTHERS.listed_in(position)
        banked = ("score", score), *(("opponent's score", rival) for rival in rivals)
        may_be_1 = 1 in HEAD_START.listed_in(options)
        for name, points in (*(() if may_be_1 else banked), ("turn total", total)):
            if points == 1:
                raise ImpossiblePosition(
                    f"The {name} cannot be 1 point, because the smallest roll that scores is 2."
                )
        if (most := max(score + total, *rivals)) >= goal:
            raise ImpossiblePosition(
                f"That game is already won: {most} points reach the goal of {goal}. "
                "For a longer game, give --goal."
            )
        if len(rivals) > 1:
            return CrowdedView(score, max(rivals), total, goal, rivals=rivals)
        return View(score, opponent, total, goal)
