"""What a game of Higher or Lower comes to."""

from collections.abc import Sequence

from pentacade.core.playthrough import Playthrough
from pentacade.core.results import Results
from pentacade.core.summary import Mark
from pentacade.games.highlow import text
from pentacade.games.highlow.coach import best_call
from pentacade.games.highlow.moves import Move, Turn
from pentacade.games.highlow.rules import View, right_call

STREAK = "streak"


def expert_score(match: Playthrough[View, View, Move]) -> int:
    """Score the likelier call in each finished round. Calls change no cards, so this is fair."""
    turns = (step for step in match.steps if isinstance(step.move, Turn))
    return sum(best_call(step.before) == right_call(*step.after.seen[-2:]) for step in turns)


class HighLowResults(Results[View, View, Move]):
    """The marks to beat are the score and the longest streak."""

    def marks(self, match: Playthrough[View, View, Move]) -> Sequence[Mark]:
        return Mark(0, match.state.score), Mark(0, match.state.best_streak, STREAK)

    def headline(self, match: Playthrough[View, View, Move]) -> str:
        score, rounds = match.state.score, match.state.deck.rounds
        return f"All {rounds} right!" if score == rounds > 1 else f"{score} of {rounds} right"

    def remark(self, match: Playthrough[View, View, Move]) -> str:
        return text.beside_expert(match.state.score, expert_score(match), match.state.best_streak)
