"""The way to the coach, and its words for positions and moves. The coach itself needs NumPy."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pentacade.core.coach import Advice, Coach
from pentacade.core.coaching import Coaching
from pentacade.core.options import Options
from pentacade.core.voices import Hint, Saying, Voice
from pentacade.core.words import plural
from pentacade.games.mastermind import clues, hints
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.moves import Guess, Move
from pentacade.games.mastermind.options import size_of
from pentacade.games.mastermind.positions import read_position

if TYPE_CHECKING:
    from pentacade.core.solver_cache import SolverCache


class MastermindCoaching(Coaching[View, Move]):
    """Only guesses are coached."""

    def caches(self, options: Options) -> Sequence[SolverCache]:
        from pentacade.games.mastermind.solver.best import slow_to_open, solution

        size = size_of(options)
        return [solution(size)] if slow_to_open(size) else []

    def coach(self, options: Options) -> Coach[View, Move]:
        from pentacade.games.mastermind.coach import MastermindCoach

        return MastermindCoach()

    def hint(self, view: View, advice: Advice[Move], voice: Voice) -> Hint:
        return hints.hint(view, advice, voice)

    def simply(self, view: View, advice: Advice[Move], move: Move) -> Saying:
        return hints.simply(view, advice, move)

    def describe(self, view: View) -> str:
        left = clues.remaining(view.size, view.telling_rows)
        return f"{self.briefly(view)}, {plural(left, 'code')} left"

    def briefly(self, view: View) -> str:
        return f"Guess {len(view.rows) + 1}"

    def phrase(self, view: View, move: Move) -> str:
        return f"guess {move.code.upper()}" if isinstance(move, Guess) else str(move)

    def view_of(self, options: Options, position: Options) -> View:
        return read_position(size_of(options), position.get("rows", ""))
