"""Higher or Lower's records, in which a call and the card that turned up share a line."""

from collections.abc import Sequence

from pentacade.core.notation import Notation
from pentacade.core.playthrough import Playthrough
from pentacade.games.highlow.moves import Move, Turn, read_line
from pentacade.games.highlow.rules import State, View


class HighLowNotation(Notation[State, View, Move]):
    """Writes `deal 8C` and `higher KH`. It also reads a whole round on one line."""

    def read_event(self, match: Playthrough[State, View, Move], line: str) -> Sequence[Move | str]:
        if match.state.call or match.finished:
            return (line,)
        return read_line(line, dealing=match.state.card is None)

    def write_events(self, match: Playthrough[State, View, Move]) -> Sequence[str]:
        lines: list[str] = []
        for step in match.steps:
            if isinstance(step.move, Turn):
                lines[-1] += f" {step.move.card}"
            else:
                lines.append(str(step.move))
        return lines
