"""What a game of Higher or Lower comes to."""

from collections.abc import Iterator, Sequence

from pentacade.core.playthrough import Playthrough, Step
from pentacade.core.results import Results
from pentacade.core.summary import SCORE, Mark
from pentacade.core.words import listed, plural
from pentacade.games.highlow import text
from pentacade.games.highlow.coach import best_call
from pentacade.games.highlow.moves import Move, Turn
from pentacade.games.highlow.options import has_stakes
from pentacade.games.highlow.rules import State, View, points_for
from pentacade.games.highlow.stakes import STAKES

STREAK = "streak"


def score_table(state: State) -> str:
    """Name the high scores of a game. A shared deck gives fewer rounds, so it has its own."""
    players = len(state.tallies)
    return f"{SCORE} with {players} players" if players > 1 else SCORE


def _rounds(match: Playthrough[State, View, Move], seat: int) -> Iterator[Step[State, Move]]:
    return (step for step in match.steps if isinstance(step.move, Turn) and step.seat == seat)


def expert_score(match: Playthrough[State, View, Move], seat: int = 0) -> int:
    """Score the best call in each of a seat's rounds. Calls change no cards, so this is fair."""
    stakes = has_stakes(match.options)
    return sum(
        points_for(best_call(step.before.view(seat), stakes), *step.after.seen[-2:])
        for step in _rounds(match, seat)
    )


class HighLowResults(Results[State, View, Move]):
    """The marks to beat are the score and the longest streak."""

    def marks(self, match: Playthrough[State, View, Move]) -> Sequence[Mark]:
        table, tallies = score_table(match.state), list(enumerate(match.state.tallies))
        return (
            *(Mark(seat, tally.score, table) for seat, tally in tallies),
            *(Mark(seat, tally.best_streak, STREAK) for seat, tally in tallies),
        )

    def headline(self, match: Playthrough[State, View, Move]) -> str:
        if len(match.players) > 1:
            return super().headline(match)
        (score,), rounds = match.scores, match.state.rounds
        if has_stakes(match.options):
            return f"{plural(score, 'point')} in {plural(rounds, 'round')}"
        return f"All {rounds} right!" if score == rounds > 1 else f"{score} of {rounds} right"

    def remark(self, match: Playthrough[State, View, Move]) -> str:
        if len(match.players) == 1:
            (tally,) = match.state.tallies
            return text.beside_expert(tally.score, expert_score(match), tally.best_streak)
        scores = (f"{expert_score(match, n)} for {p.name}" for n, p in enumerate(match.players))
        return f"On the same cards, Expert would have scored {listed(scores)}."

    def notes(self, match: Playthrough[State, View, Move], seat: int) -> Sequence[str]:
        if not has_stakes(match.options):
            return ()
        calls: dict[int, list[bool]] = {stake: [] for stake in STAKES}
        for step in _rounds(match, seat):
            assert step.before.call is not None
            calls[step.before.call.stake].append(step.after.tallies[seat].streak > 0)
        return [text.at_stake(stake, sum(rights), len(rights)) for stake, rights in calls.items()]
