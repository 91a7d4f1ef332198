"""What a room shares with its games: who is there, and what is to be saved."""

from collections.abc import Mapping
from dataclasses import dataclass

from pentacade.core.match import AnyMatch
from pentacade.core.thinking import Thinker
from pentacade.rooms import limits, messages, wire
from pentacade.rooms.messages import Member, Phase
from pentacade.rooms.server.roster import Roster
from pentacade.rooms.server.visitor import Visitor

SETUP, ROSTER, RECORD = "setup", "roster", "record"  # the names of stored parts


@dataclass(frozen=True)
class KeptRecord:
    """A finished game, which waits for those who were away at its end."""

    round: int
    members: tuple[int | None, ...]
    record: str


class Floor:
    """Made from its stored parts, of which a new room has only the set-up and the roster."""

    def __init__(self, parts: Mapping[str, str], thinker: Thinker) -> None:
        self.thinker = thinker
        self.roster = wire.read(parts[ROSTER], Roster)
        self.visitors: list[Visitor] = []
        self._records = {
            name: wire.read(text, KeptRecord) for name, text in parts.items() if RECORD in name
        }
        self._unsaved: dict[str, str | None] = {}
        self.stale = True
        """Set at any change to the roster or to who is here."""

    def is_here(self, member: Member) -> bool:
        return any(visitor.member == member.id for visitor in self.visitors)

    def begin_round(self) -> None:
        self.roster.round += 1
        self.set_phase(Phase.PLAYING)
        for name, kept in list(self._records.items()):
            if kept.round < self.roster.round - limits.ROUNDS_KEPT:
                del self._records[name]
                self.store(name, None)

    def set_phase(self, phase: Phase) -> None:
        self.roster.phase, self.stale = phase, True

    def announce(self, message: object) -> None:
        for visitor in self.visitors:
            visitor.tell(message)

    def store(self, name: str, part: object | None) -> None:
        """Have a part saved, or deleted, before anything more is sent."""
        self._unsaved[name] = None if part is None else wire.write(part)

    def keep_record(self, match: AnyMatch, members: tuple[int | None, ...]) -> None:
        """Release a finished game's record, with its seed and its secrets."""
        name = f"{RECORD} {self.roster.round} {next(filter(None, members))}"
        if name not in self._records:
            self._records[name] = KeptRecord(self.roster.round, members, str(match.record()))
            self.store(name, self._records[name])
            self.stale = True

    def tell_records(self, visitor: Visitor, late: bool, to_all: bool = False) -> None:
        """Send the records of earlier rounds, or of this one, to their players or `to_all`."""
        if not visitor.is_new(f"records {late}", (self.roster.round, len(self._records))):
            return
        for name, kept in self._records.items():
            yours = visitor.member is not None and visitor.member in kept.members
            shown, seat = yours or to_all, kept.members.index(visitor.member) if yours else None
            if shown and late == (kept.round < self.roster.round) and visitor.is_new(name, True):
                visitor.tell(messages.Finished(kept.round, kept.record, seat, late))
