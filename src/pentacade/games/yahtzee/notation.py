"""How Yahtzee's moves stand in a record."""

from collections.abc import Sequence

from pentacade.core.notation import Notation
from pentacade.core.playthrough import Playthrough
from pentacade.games.yahtzee.moves import Move, Roll
from pentacade.games.yahtzee.rules import State, View


class YahtzeeNotation(Notation[State, View, Move]):
    """One move a line, with each roll's dice sorted."""

    def write_events(self, match: Playthrough[State, View, Move]) -> Sequence[str]:
        return [
            str(Roll(step.after.dice) if isinstance(step.move, Roll) else step.move)
            for step in match.steps
        ]
