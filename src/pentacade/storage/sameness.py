"""Telling whether two records are one game, at the same moment or at different ones."""

import re
from dataclasses import dataclass, replace
from typing import Self

from pentacade.core.players import without_bot_files
from pentacade.core.record import Record

HELD = re.compile(r"([0-9]{1,9})(.*)")  # An input that lasts some steps, as in `42 right`.
AWAITED = "?"  # It ends a line until the answer is known, as in `guess goby ?`.


@dataclass(frozen=True)
class Course:
    """How a game was set up, and how far it has come."""

    start: str
    """The rules, the seed and the players."""
    moves: str
    assisted: bool
    finished: bool

    @classmethod
    def of(cls, record: Record, finished: bool) -> Self:
        players = without_bot_files(record.players)  # Restoring replaces them.
        start = replace(record, players=players, assisted=False, events=())
        moves = "\n".join(event.text for event in record.events)
        return cls(str(start), moves, record.assisted, finished)

    def leads_to(self, later: Self) -> bool:
        """Say whether a game is this unfinished one, as it is or played on."""
        if self.finished or self.start != later.start or self.assisted > later.assisted:
            return False
        if later.moves.startswith(self.moves.removesuffix(AWAITED)):
            return True
        before, newline, last = self.moves.rpartition("\n")
        if not later.moves.startswith(before + newline):
            return False
        held, held_on = HELD.match(last), HELD.match(later.moves, len(before + newline))
        return bool(held and held_on and held[2] == held_on[2] and int(held[1]) < int(held_on[1]))
