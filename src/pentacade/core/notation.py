"""How a turn-based game's moves stand in its records."""

from collections.abc import Iterable, Sequence
from typing import Generic

from pentacade.core.playthrough import Playthrough
from pentacade.core.record import Line, at_line, plain
from pentacade.core.rules import Move, State, View


class Notation(Generic[State, View, Move]):
    """One move a line. Override both methods where a line holds several, as `roll 4` does."""

    def read_event(self, match: Playthrough[State, View, Move], line: str) -> Sequence[Move | str]:
        """Split a line into the moves it stands for, which the match then checks.

        The line is in lower case with single spaces. The match may be over.
        """
        return (line,)

    def write_events(self, match: Playthrough[State, View, Move]) -> Sequence[str]:
        """Write a match's steps as lines. It may have stopped after any step."""
        return [str(step.move) for step in match.steps]

    def play_through(self, match: Playthrough[State, View, Move], events: Iterable[Line]) -> None:
        """Play a record's events, or raise `BadFile` with the line and the reason."""
        for event in events:
            with at_line(event.number):
                for move in self.read_event(match, plain(event.text)):
                    match.play(move)
