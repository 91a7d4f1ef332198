"""How a turn-based game's moves stand in its records."""

from collections.abc import Iterable, Sequence
from typing import Generic

from pentacade.core.errors import IllegalMove
from pentacade.core.playthrough import Playthrough, Step
from pentacade.core.record import Line, at_line, plain
from pentacade.core.rules import Decision, Move, State, View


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
                self._play_line(match, event)

    def _play_line(self, match: Playthrough[State, View, Move], event: Line) -> None:
        made = len(match.steps)
        try:
            for move in self.read_event(match, plain(event.text)):
                match.play(move)
        except IllegalMove:
            if not match.finished and len(match.steps) == made:
                _check_mover(match, event, match.seat)  # Likelier the cause than the move is.
            raise
        if event.mover is not None and (step := _own_step(match.steps[made:])):
            _check_mover(match, event, step.seat)


def _own_step(steps: Sequence[Step[State, Move]]) -> Step[State, Move] | None:
    """Pick the step that a line is about. None if it only interrupts, which anyone may do."""
    in_turn = [s for s in steps if not isinstance(s.pending, Decision) or s.move in s.pending.moves]
    return next((step for step in in_turn if step.coached), in_turn[0] if in_turn else None)


def _check_mover(match: Playthrough[State, View, Move], event: Line, seat: int) -> None:
    name = match.players[seat].name
    if event.mover not in (None, name):
        raise IllegalMove(f"It is {name}'s turn, not {event.mover}'s.")
