"""What a game of Pig comes to."""

from collections.abc import Sequence

from pentacade.core.playthrough import Playthrough, Step
from pentacade.core.results import Results
from pentacade.core.summary import Mark
from pentacade.core.words import plural
from pentacade.games.pig.moves import Face, Move
from pentacade.games.pig.rules import State, View
from pentacade.games.pig.text import banked_by


class PigResults(Results[State, View, Move]):
    """The marks to beat are the fewest turns to win, and the biggest turn."""

    def marks(self, match: Playthrough[State, View, Move]) -> Sequence[Mark]:
        (winner,) = match.winners
        marks = [Mark(winner, _turns(match.state), "turns to win", lower_is_better=True)]
        for seat in range(len(match.players)):
            if biggest := _biggest_turn(match, seat):
                marks.append(Mark(seat, biggest, "biggest turn"))
        return marks

    def faces(self, step: Step[State, Move]) -> Sequence[int]:
        return (step.move.pips,) if isinstance(step.move, Face) else ()

    def remark(self, match: Playthrough[State, View, Move]) -> str:
        turns, biggest = _turns(match.state), _biggest_turn(match, match.winners[0])
        if turns == 1:
            return f"All {biggest} points came in a single turn!"
        return f"It took {plural(turns, 'turn')}, and the best of them banked {biggest} points."


def _turns(final: State) -> int:
    """Count the winner's turns."""
    return (final.turn - 1) // len(final.scores) + 1


def _biggest_turn(match: Playthrough[State, View, Move], seat: int) -> int:
    return max((banked_by(step) for step in match.steps if step.seat == seat), default=0)
