"""How Yahtzee's moves stand in a record."""

from collections.abc import Sequence

from pentacade.core.notation import Notation
from pentacade.core.playthrough import Playthrough
from pentacade.games.yahtzee.moves import Move, Roll
from pentacade.games.yahtzee.rules import State, View
from pentacade.games.yahtzee.tray import trays


class YahtzeeNotation(Notation[State, View, Move]):
    """One move a line, with each roll's dice from left to right as they lay."""

    def write_events(self, match: Playthrough[State, View, Move]) -> Sequence[str]:
        return [
            str(Roll(tray.dice) if isinstance(step.move, Roll) else step.move)
            for step, tray in zip(match.steps, trays(match.steps), strict=True)
        ]
