"""Pig's records, in which a roll and its face share a line."""

from collections.abc import Sequence
from functools import reduce

from pentacade.core.errors import UnreadableMove
from pentacade.core.notation import Notation
from pentacade.core.playthrough import Playthrough
from pentacade.core.rules import Over
from pentacade.games.pig.moves import HOLD, ROLL, Face, Move, action_in, read_line
from pentacade.games.pig.rules import State, View


class PigNotation(Notation[State, View, Move]):
    """Writes `roll 4` and `hold`. It also reads a whole turn on one line."""

    def read_event(self, match: Playthrough[State, View, Move], line: str) -> Sequence[Move | str]:
        if match.state.rolling:
            raise UnreadableMove("The roll before this line has no number. Write it as 'roll 4'.")
        faces, rest = read_line(line)
        rolls: list[Move] = [move for face in faces for move in (ROLL, face)]
        if (said := action_in(rest)) and said.action == HOLD and _win(match, rolls):
            return rolls  # At a real table, the winner says "hold" to claim the game.
        return [*rolls, rest] if rest or not rolls else rolls

    def write_events(self, match: Playthrough[State, View, Move]) -> Sequence[str]:
        lines: list[str] = []
        for step in match.steps:
            if isinstance(step.move, Face):
                lines[-1] += f" {step.move}"
            else:
                lines.append(str(step.move))
        return lines


def _win(match: Playthrough[State, View, Move], rolls: Sequence[Move]) -> bool:
    """Say whether the game is over once these rolls are made."""
    return isinstance(match.rules.pending(reduce(match.rules.apply, rolls, match.state)), Over)
