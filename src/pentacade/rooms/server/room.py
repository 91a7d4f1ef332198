"""What every room does: members, the host's powers, reactions and finished records.

A room has no socket, clock or file. The hall asks it what to save and then what to send.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from secrets import randbits

from pentacade import catalog
from pentacade.core.errors import BadMove, BadOption, PentacadeError
from pentacade.core.match import AnyMatch
from pentacade.core.players import Player
from pentacade.core.thinking import Thinker
from pentacade.rooms import limits, messages, wire
from pentacade.rooms.messages import Cause, Member, Phase
from pentacade.rooms.server.roster import OPENER, Roster
from pentacade.rooms.server.table import STALE, Table
from pentacade.rooms.server.visitor import Refusal, Visitor

SEED_BITS = 63  # A game code's 30 could be found from a dozen dice, by trying them all.
SETUP, ROSTER, RECORD = "setup", "roster", "record"  # the names of stored parts
NOT_PLAYING = "You have no seat in a game that is being played."


@dataclass(frozen=True)
class KeptRecord:
    """A finished game, which waits for those who were away at its end."""

    round: int
    members: tuple[int | None, ...]
    record: str


def secret_seed() -> int:
    """Pick a seed that cannot be worked out from the luck that it gives."""
    return randbits(SEED_BITS)


class Room(ABC):
    """Made from its stored parts, of which a new room has only the set-up and the roster."""

    capacity: int

    def __init__(self, setup: messages.Setup, parts: Mapping[str, str], thinker: Thinker) -> None:
        self.setup, self.game, self.thinker = setup, catalog.find(setup.game), thinker
        self.roster = wire.read(parts[ROSTER], Roster)
        self.visitors: list[Visitor] = []
        self._records = {
            name: wire.read(text, KeptRecord) for name, text in parts.items() if RECORD in name
        }
        self._unsaved: dict[str, str | None] = {}
        self._saved_roster = parts[ROSTER]
        self._departed: list[Visitor] = []
        self._state = ""
        self.stale = True
        """Set at any change to the roster or to who is here."""

    # What a kind of room supplies

    @abstractmethod
    def table_of(self, member: int | None) -> Table | None:
        """Return the game that a member plays, or that a watcher sees."""

    @abstractmethod
    def deal(self) -> None:
        """Set up the games of a new round, or raise with the cause and change nothing."""

    @abstractmethod
    def settle(self) -> None:
        """Go on with the games, store those that have changed, and end a round that is done."""

    @abstractmethod
    def tell(self, visitor: Visitor) -> None:
        """Send a visitor what it lacks of the games."""

    @abstractmethod
    def admit(self, player: Player, key: str) -> Member:
        """Seat someone new in a room that has space, or raise `Refusal`."""

    @abstractmethod
    def release(self, member: Member) -> None:
        """Go on without a member who is leaving."""

    @abstractmethod
    def obey_other(self, member: Member, command: messages.Command) -> None:
        """Carry out a command that only some rooms have, or raise with the cause."""

    @abstractmethod
    def acting_hosts(self) -> Sequence[Member]:
        """List those who may stand in while the opener is away, the first in line first."""

    def tick(self) -> bool:
        """Release news that is sent only now and then, and say whether there is any."""
        return False

    # Coming and going

    def enter(self, visitor: Visitor, player: Player | None) -> None:
        """Give a visitor its own seat, a new one or a place to watch, or raise `Refusal`."""
        roster = self.roster
        if visitor.key in roster.barred:
            raise Refusal(Cause.REMOVED, "The host has removed you from this room.")
        if visitor.key in roster.keys:
            visitor.member = roster.keys[visitor.key]
            self._dismiss(visitor.member, Cause.REPLACED, "Your seat is now open somewhere else.")
        elif player is not None:
            if len(roster.seated) >= self.capacity:
                raise Refusal(Cause.FULL, "Every seat in this room is taken, but you can watch.")
            visitor.member = self.admit(player, visitor.key).id
        elif roster.last_id < OPENER:
            visitor.member = roster.add(None, visitor.key).id
        elif self._watchers >= limits.WATCHERS:
            raise Refusal(Cause.LIMIT, f"At most {limits.WATCHERS} can watch one room.")
        self.visitors.append(visitor)
        self.stale = True
        visitor.tell(messages.Welcome(self.setup, visitor.member))
        table = self.table_of(visitor.member)
        if table and (seat := table.seat_of(visitor.member)) is not None:
            table.take_back(seat)
        if roster.round == 0 and len(roster.people) == self.setup.seats:
            try:
                self.start()
            except PentacadeError as error:  # The host has added computers that do not fit.
                self.announce(messages.Notice(str(error)))

    def exit(self, visitor: Visitor) -> None:
        if visitor in self.visitors:
            self.visitors.remove(visitor)
            self.stale = True

    def is_here(self, member: Member) -> bool:
        return any(visitor.member == member.id for visitor in self.visitors)

    @property
    def host(self) -> int | None:
        """The opener, or whoever stands in for them."""
        opener = [member for member in self.roster.members if member.id == OPENER]
        line = [*opener, *self.acting_hosts()]
        return next((member.id for member in (*filter(self.is_here, line), *line)), None)

    # Commands

    def obey(self, visitor: Visitor, command: messages.Command) -> None:
        """Carry a command out, or tell its sender why not."""
        try:
            if visitor.member is None:
                raise BadOption("You are watching. Only those with a seat can do that.")
            member = self.roster.find(visitor.member)
            if isinstance(command, messages.Play):
                table, seat = self.seat_of(member, command.round)
                table.play(seat, command.revision, command.move)
                return
            self.stale = True
            if isinstance(command, messages.HostCommand) and member.id != self.host:
                raise BadOption("Only the host can do that.")
            self._obey(visitor, member, command)
        except PentacadeError as error:
            in_game = isinstance(command, messages.Play | messages.AskUndo)
            visitor.tell((messages.MoveRefused if in_game else messages.Notice)(str(error)))

    def seat_of(self, member: Member, round_number: int) -> tuple[Table, int]:
        """Find a member's place in the round that is being played, or raise `BadMove`."""
        if round_number != self.roster.round:
            raise BadMove(STALE)
        table = self.table_of(member.id)
        seat = table.seat_of(member.id) if table else None
        if table is None or seat is None or self.roster.phase is not Phase.PLAYING:
            raise BadMove(NOT_PLAYING)
        return table, seat

    def start(self) -> None:
        self.deal()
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

    def _obey(self, visitor: Visitor, member: Member, command: messages.Command) -> None:
        playing = self.roster.phase is Phase.PLAYING
        match command:
            case messages.React(reaction):
                if not visitor.reactions.take():
                    raise BadOption("That is a lot of reactions. Wait a moment.")
                self.announce(messages.Reacted(member.id, reaction))
            case messages.Helped(number) if playing and number == self.roster.round:
                table, seat = self.seat_of(member, number)
                table.mark_helped(seat)
            case messages.Start(after) if not playing and after == self.roster.round:
                self.start()
            case messages.End(number) if playing and number == self.roster.round:
                self.settle()
                self.set_phase(Phase.OVER)
            case messages.Helped() | messages.Start() | messages.End():
                pass  # It was sent twice, or too late.
            case messages.Leave():
                self._remove(member, "You have left the room.", barring=False)
            case messages.Remove(number):
                if number in (OPENER, member.id):
                    raise BadOption("The host cannot be removed.")
                self._remove(self.roster.find(number), "The host has removed you from this room.")
            case _:
                self.obey_other(member, command)

    def _remove(self, member: Member, reason: str, barring: bool = True) -> None:
        self.release(member)
        self.roster.remove(member, barring)
        self._dismiss(member.id, Cause.REMOVED, reason)

    def _dismiss(self, member: int, cause: Cause, reason: str) -> None:
        for visitor in [visitor for visitor in self.visitors if visitor.member == member]:
            visitor.tell(messages.TurnedAway(cause, reason))
            self.exit(visitor)
            self._departed.append(visitor)

    # Saving and telling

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

    def tell_records(self, visitor: Visitor, late: bool) -> None:
        """Send the records of earlier rounds, or of this one, that are a visitor's to have."""
        if not visitor.is_new(f"records {late}", (self.roster.round, len(self._records))):
            return
        for name, kept in self._records.items():
            yours = visitor.member is not None and visitor.member in kept.members
            shown = yours or not (late or self.setup.challenge)
            if shown and late == (kept.round < self.roster.round) and visitor.is_new(name, True):
                visitor.tell(messages.Finished(kept.round, kept.record, yours, late))

    def news(self) -> tuple[dict[str, str | None], list[tuple[Visitor, str | None]]]:
        """Return the parts to save, and what may be sent once they are saved."""
        self.thinker.poll()
        self.settle()
        if self.stale:
            self.stale, self._state = False, wire.write(self._describe())
            if (roster := wire.write(self.roster)) != self._saved_roster:
                self._unsaved[ROSTER] = self._saved_roster = roster
        for visitor in self.visitors:
            self.tell_records(visitor, late=True)
            self.tell(visitor)
            if visitor.is_new("state", self._state):
                visitor.letters.append(self._state)
        letters: list[tuple[Visitor, str | None]] = []
        for visitor in (*self.visitors, *self._departed):
            if visitor.letters:  # They go as one, so that no device sees half of a change.
                letters.append((visitor, "\n".join(visitor.letters)))
                visitor.letters.clear()
        letters += [(visitor, None) for visitor in self._departed]
        unsaved, self._unsaved, self._departed = self._unsaved, {}, []
        return unsaved, letters

    @property
    def _watchers(self) -> int:
        seated = {member.id for member in self.roster.seated}
        return sum(visitor.member not in seated for visitor in self.visitors)

    def _describe(self) -> messages.RoomState:
        roster, members = self.roster, []
        for member in roster.members:
            table = self.table_of(member.id) if roster.phase is Phase.PLAYING else None
            stood_in_for = table is not None and table.seat_of(member.id) in table.stand_ins
            away = member.player.is_person and not self.is_here(member)
            members.append(replace(member, away=away, stood_in_for=stood_in_for))
        who = tuple(members), self.host, self.capacity, self._watchers
        return messages.RoomState(roster.phase, roster.round, *who)
