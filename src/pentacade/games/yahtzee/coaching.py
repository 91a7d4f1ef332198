"""The way to the coach, which needs NumPy, and the words for positions and moves, which do not."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pentacade.core.coach import Advice, Coach
from pentacade.core.coaching import Coaching
from pentacade.core.options import Options
from pentacade.core.voices import Hint, Saying, Voice
from pentacade.games.yahtzee import hints, text
from pentacade.games.yahtzee.handfuls import spaced
from pentacade.games.yahtzee.moves import Move
from pentacade.games.yahtzee.position import read_position
from pentacade.games.yahtzee.rules import ROLLS_A_TURN, View

if TYPE_CHECKING:
    from pentacade.core.solver_cache import SolverCache


class YahtzeeCoaching(Coaching[View, Move]):
    """One coach serves both rule sets, since a view names its own."""

    plays_to_win = True

    def caches(self, options: Options) -> Sequence[SolverCache]:
        from pentacade.games.yahtzee.solver.sweep import table

        return [table(options["rules"])]

    def coach(self, options: Options) -> Coach[View, Move]:
        from pentacade.games.yahtzee.race_coach import RaceCoach

        return RaceCoach()

    def hint(self, view: View, advice: Advice[Move], voice: Voice) -> Hint:
        return hints.hint(view, advice, voice)

    def simply(self, view: View, advice: Advice[Move], move: Move) -> Saying:
        return hints.simply(view, advice, move)

    def describe(self, view: View) -> str:
        roll = ROLLS_A_TURN - view.rolls_left
        return f"{self.briefly(view)}, roll {roll}: {spaced(view.dice)}"

    def briefly(self, view: View) -> str:
        return f"Round {len(view.card) + 1}"

    def phrase(self, view: View, move: Move) -> str:
        return text.phrase(view, move)

    def view_of(self, options: Options, position: Options) -> View:
        rolls_left, rules = int(position["rolls-left"]), options["rules"]
        card, opponent = position["card"], position.get("opponent", "")
        return read_position(position["dice"], rolls_left, card, rules, opponent)
