"""Telling whether two records are one game, at the same moment or at different ones."""

import re
from dataclasses import dataclass, replace
from typing import Self

from pentacade.core.players import without_bot_files
from pentacade.core.record import SEEN, Record

HELD = re.compile(r"([0-9]{1,9})(.*)")  # An input that lasts some steps, as in `42 right`.
AWAITED = "?"  # It ends a line until the answer is known, as in `guess goby ?`.


@dataclass(frozen=True)
class Course:
    """How a game was set up, and how far it has come."""

    start: str
    """The rules, the seed and the players."""
    moves: str
    helped: frozenset[int]
    is_seen: bool
    finished: bool

    @classmethod
    def of(cls, record: Record, finished: bool) -> Self:
        players = without_bot_files(record.players)  # Restoring replaces them.
        start = replace(record.with_help(()), players=players, events=(), challenge="")
        moves = "\n".join(event.text for event in record.events)
        return cls(str(start), moves, record.helped, record.challenge == SEEN, finished)

    def leads_to(self, later: Self) -> bool:
        """Say whether a game is this unfinished one, as it is or played on."""
        has_its_marks = self.helped <= later.helped and self.is_seen <= later.is_seen
        if self.finished or self.start != later.start or not has_its_marks:
            return False
        if later.moves.startswith(self.moves.removesuffix(AWAITED)):
            return True
        before, newline, last = self.moves.rpartition("\n")
        if not later.moves.startswith(before + newline):
            return False
        held, held_on = HELD.match(last), HELD.match(later.moves, len(before + newline))
        return bool(held and held_on and held[2] == held_on[2] and int(held[1]) < int(held_on[1]))
