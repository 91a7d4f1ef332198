"""What every room does: members, the host's powers and reactions.

A room has no socket, clock or file. The hall asks it what to save and then what to send.
"""

from collections.abc import Mapping
from dataclasses import replace

from pentacade.core.errors import BadOption, PentacadeError
from pentacade.core.players import Player
from pentacade.core.thinking import Thinker
from pentacade.rooms import limits, messages, wire
from pentacade.rooms.messages import Cause, Member, Phase
from pentacade.rooms.server.contest import Contest
from pentacade.rooms.server.cup_room import CupRoom, one_game
from pentacade.rooms.server.floor import ROSTER, Floor
from pentacade.rooms.server.roster import OPENER
from pentacade.rooms.server.visitor import Refusal, Visitor


class Room(Floor):
    """Lets people in, and passes to its contest what concerns the games."""

    def __init__(self, setup: messages.Setup, parts: Mapping[str, str], thinker: Thinker) -> None:
        super().__init__(parts, thinker)
        self.setup = setup
        self.contest: Contest = (CupRoom if setup.cup else one_game)(self, setup, parts)
        self._saved_roster = parts[ROSTER]
        self._departed: list[Visitor] = []
        self._state = ""

    # Coming and going

    def enter(self, visitor: Visitor, player: Player | None) -> None:
        """Give a visitor its own seat, a new one or a place to watch, or raise `Refusal`."""
        roster, is_opener = self.roster, self.roster.last_id < OPENER
        if visitor.key in roster.barred:
            raise Refusal(Cause.REMOVED, "The host has removed you from this room.")
        if visitor.key in roster.keys:
            visitor.member = roster.keys[visitor.key]
            self._replace(visitor.member, visitor.visit)
        elif player is not None:
            if len(roster.people) >= self.contest.capacity:
                raise Refusal(Cause.FULL, "Every seat in this room is taken, but you can watch.")
            visitor.member = self.contest.admit(player, visitor.key).id
        elif is_opener:
            visitor.member = roster.add(None, visitor.key).id
        elif self._watchers >= limits.WATCHERS:
            raise Refusal(Cause.LIMIT, f"At most {limits.WATCHERS} can watch one room.")
        if is_opener:
            self.contest.furnish()
        self._welcome(visitor)

    def _welcome(self, visitor: Visitor) -> None:
        self.visitors.append(visitor)
        self.stale = True
        visitor.tell(messages.Welcome(self.contest.setup, visitor.member))
        table = self.contest.table_of(visitor.member)
        if table and (seat := table.seat_of(visitor.member)) is not None:
            table.take_back(seat)
        if self.roster.round == 0 and len(self.roster.people) == self.setup.seats:
            try:
                self.start()
            except PentacadeError as error:  # The host has added computers that do not fit.
                self.announce(messages.Notice(str(error)))

    def exit(self, visitor: Visitor) -> None:
        if visitor in self.visitors:
            self.visitors.remove(visitor)
            self.stale = True

    @property
    def host(self) -> int | None:
        """The opener, or whoever stands in for them."""
        opener = [member for member in self.roster.members if member.id == OPENER]
        line = [*opener, *self.contest.acting_hosts()]
        return next((member.id for member in (*filter(self.is_here, line), *line)), None)

    # Commands

    def obey(self, visitor: Visitor, command: messages.Command) -> None:
        """Carry a command out, or tell its sender why not."""
        try:
            if visitor.member is None:
                raise BadOption("You are watching. Only those with a seat can do that.")
            member = self.roster.find(visitor.member)
            if isinstance(command, messages.Play):
                table, seat = self.contest.seat_of(member, command.round)
                table.play(seat, command.revision, command.move)
                return
            self.stale = True
            if isinstance(command, messages.HostCommand) and member.id != self.host:
                raise BadOption("Only the host can do that.")
            self._obey(visitor, member, command)
        except PentacadeError as error:
            in_game = isinstance(command, messages.Play | messages.AskUndo)
            visitor.tell((messages.MoveRefused if in_game else messages.Notice)(str(error)))

    def start(self) -> None:
        self.contest.deal()
        self.begin_round()

    def _obey(self, visitor: Visitor, member: Member, command: messages.Command) -> None:
        playing = self.roster.phase is Phase.PLAYING
        match command:
            case messages.React(reaction):
                if not visitor.reactions.take():
                    raise BadOption("That is a lot of reactions. Wait a moment.")
                self.announce(messages.Reacted(member.id, reaction))
            case messages.AskHelp(number) if playing and number == self.roster.round:
                self._allow_help(member)
            case messages.Start(after) if not playing and after == self.roster.round:
                self.start()
            case messages.End(number) if playing and number == self.roster.round:
                self.contest.settle()
                self.set_phase(Phase.OVER)
            case messages.AskHelp() | messages.Start() | messages.End():
                pass  # It was sent twice, or too late.
            case messages.Leave():
                self._remove(member, "You have left the room.", barring=False)
            case messages.Remove(number):
                if number in (OPENER, member.id):
                    raise BadOption("The host cannot be removed.")
                self._remove(self.roster.find(number), "The host has removed you from this room.")
            case _:
                self.contest.obey_other(member, command)

    def _allow_help(self, member: Member) -> None:
        if not self.contest.setup.hints:
            raise BadOption(messages.NO_HINTS)
        table, seat = self.contest.seat_of(member, self.roster.round)
        table.mark_helped(seat)

    def _remove(self, member: Member, reason: str, barring: bool = True) -> None:
        self.contest.release(member)
        self.roster.remove(member, barring)
        self._dismiss(member.id, Cause.REMOVED, reason)

    def _replace(self, member: int, visit: int) -> None:
        """A greeting that was held up may come after its device's next, and must not unseat it."""
        if any(other.member == member and other.visit == visit for other in self.visitors):
            self._dismiss(member, Cause.PACE, "The connection was lost for a moment.")
        else:
            self._dismiss(member, Cause.REPLACED, "Your seat is now open somewhere else.")

    def _dismiss(self, member: int, cause: Cause, reason: str) -> None:
        for visitor in [visitor for visitor in self.visitors if visitor.member == member]:
            visitor.tell(messages.TurnedAway(cause, reason))
            self.exit(visitor)
            self._departed.append(visitor)

    # Saving and telling

    def news(self) -> tuple[dict[str, str | None], list[tuple[Visitor, str | None]]]:
        """Return the parts to save, and what may be sent once they are saved."""
        self.thinker.poll()
        self.contest.settle()
        if self.stale:
            self.stale, self._state = False, wire.write(self._describe())
            if (roster := wire.write(self.roster)) != self._saved_roster:
                self._unsaved[ROSTER] = self._saved_roster = roster
        for visitor in self.visitors:
            self.tell_records(visitor, late=True)
            self.contest.tell(visitor)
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
            table = self.contest.table_of(member.id) if roster.phase is Phase.PLAYING else None
            stood_in_for = table is not None and table.seat_of(member.id) in table.stand_ins
            away = member.player.is_person and not self.is_here(member)
            members.append(replace(member, away=away, stood_in_for=stood_in_for))
        who = tuple(members), self.host, self.contest.capacity, self._watchers
        return messages.RoomState(roster.phase, roster.round, *who)
