"""A room in which everyone plays one game together."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pentacade import catalog
from pentacade.core.errors import BadOption
from pentacade.core.players import Player
from pentacade.core.thinking import Thinker
from pentacade.core.words import listed, quoted
from pentacade.rooms import messages, wire
from pentacade.rooms.messages import Cause, Member, Notice, Phase
from pentacade.rooms.server.room import Room, secret_seed
from pentacade.rooms.server.setups import seat_everyone
from pentacade.rooms.server.table import STALE, StoredTable, Table
from pentacade.rooms.server.visitor import Refusal, Visitor
from pentacade.session import sayings

TABLE = "table"


class TableRoom(Room):
    """Has computers, seats that can be handed over, and undo by consent."""

    def __init__(self, setup: messages.Setup, parts: Mapping[str, str], thinker: Thinker) -> None:
        super().__init__(setup, parts, thinker)
        self._game = catalog.table_game(setup.game)
        self.capacity = len(self._game.seats(setup.options))
        self._table = self._open(wire.read(parts[TABLE], StoredTable)) if TABLE in parts else None
        self._undo_revision = 0
        self._requests = 0

    def table_of(self, member: int | None) -> Table | None:
        return self._table

    def acting_hosts(self) -> Sequence[Member]:
        return sorted(self.roster.people, key=lambda member: member.id)

    def admit(self, player: Player, key: str) -> Member:
        places = sum(seat.person for seat in self._game.seats(self.setup.options))
        if self.roster.phase is Phase.PLAYING or len(self.roster.people) >= places:
            raise Refusal(Cause.FULL, "There is no seat for you in this game, but you can watch.")
        return self.roster.add(player, key)

    def release(self, member: Member) -> None:
        table = self._table
        if self.roster.phase is Phase.PLAYING and table and member.seated:
            if not member.player.is_person:
                raise BadOption("A computer can be removed only between games.")
            seat = table.members.index(member.id)
            if self._game.seats(self.setup.options)[seat].computer:
                self._hand_over(table, seat)
            else:
                self.set_phase(Phase.OVER)

    def deal(self) -> None:
        roster, options = self.roster, self.setup.options
        players = [member.player for member in roster.seated]
        if self._table:
            again = self._table.match.rematch()
            players.sort(key=lambda player: (*again.players, player).index(player))
            if tuple(players) == again.players:
                options = dict(again.options)
        seated = seat_everyone(self._game, options, players)
        known = {member.player.name: member for member in roster.seated}
        members = [known.get(player.name) or roster.add(player) for player in seated]
        roster.members = [member for member in roster.members if not member.seated] + members
        numbers = tuple(member.id for member in members)
        self._table = self._open(StoredTable(options, seated, numbers, secret_seed()))

    def settle(self) -> None:
        if (table := self._table) is None or self.roster.phase is not Phase.PLAYING:
            return
        table.run()
        if self.undo and table.revision != self._undo_revision:
            self._end_request("The game has moved on, so the move stays.")
        if table.unsaved:
            table.unsaved = False
            self.store(TABLE, table.stored())
        if table.match.finished:
            self.keep_record(table.match, table.members)
            self.set_phase(Phase.OVER)

    def tell(self, visitor: Visitor) -> None:
        if (table := self._table) and visitor.is_new("table", table):
            visitor.tell(table.dealt(self.roster.round, visitor.member))
        self.tell_records(visitor, watched=True)
        if table:
            table.tell(visitor)

    def obey_other(self, member: Member, command: messages.Command) -> None:
        match command:
            case messages.AddComputer(level):
                self._add_computer(level)
            case messages.HandOver(number):
                absent = self.roster.find(number)
                table, seat = self.seat_of(absent, self.roster.round)
                if self.is_here(absent) or not absent.player.is_person:
                    raise BadOption(f"{absent.player.name} is here, and can play.")
                if not self._game.seats(self.setup.options)[seat].computer:
                    raise BadOption(f"No computer can play for {absent.player.name} in this game.")
                self._hand_over(table, seat)
            case messages.AskUndo(number, revision):
                self._ask_undo(member, *self.seat_of(member, number), revision)
            case messages.Consent(request, agreed):
                if self.undo and self.undo.number == request:
                    self._consent(member, self.undo, agreed)
            case _:
                raise BadOption("That is only for a challenge room.")

    def _open(self, stored: StoredTable) -> Table:
        return Table(self._game, stored, self.thinker)

    def _add_computer(self, level: str) -> None:
        levels, seated = self._game.computers.levels, self.roster.seated
        if level not in levels:
            raise BadOption(f"There is no level {quoted(level)}. Try {listed(levels, 'or')}.")
        places = sum(seat.computer for seat in self._game.seats(self.setup.options))
        full = len(seated) >= self.capacity or len(seated) - len(self.roster.people) >= places
        if full or self.roster.phase is Phase.PLAYING:
            raise BadOption("There is no free seat for a computer.")
        self.roster.add(Player(strategy=level))

    def _hand_over(self, table: Table, seat: int) -> None:
        if self.undo:
            self._end_request("The players have changed, so the move stays.")
        table.hand_over(seat)

    # Undo

    def _ask_undo(self, member: Member, table: Table, seat: int, revision: int) -> None:
        decider = table.session.last_decider
        if revision != table.revision:
            raise BadOption(STALE)
        if decider is None:
            raise BadOption(sayings.NOTHING_TO_UNDO)
        if decider != seat:
            raise BadOption(
                f"Only {table.match.players[decider].name} can take the last move back."
            )
        if self.undo is None:
            others = (table.members[other] for other in table.session.people if other != seat)
            self._requests += 1
            self._undo_revision = revision
            self._await(
                messages.UndoRequest(self._requests, member.id, tuple(filter(None, others)))
            )

    def _consent(self, member: Member, request: messages.UndoRequest, agreed: bool) -> None:
        if member.id not in (request.asker, *request.awaited):
            return
        if agreed:
            self._await(replace(request, awaited=tuple(set(request.awaited) - {member.id})))
        else:
            self._end_request(f"{member.player.name} says that the move stays.")

    def _await(self, request: messages.UndoRequest) -> None:
        table, seat = self.seat_of(self.roster.find(request.asker), self.roster.round)
        if table.revision != self._undo_revision:
            return  # `settle` ends the request.
        self.undo = request if request.awaited else None
        if not request.awaited:
            table.undo(seat)

    def _end_request(self, reason: str) -> None:
        self.undo, self.stale = None, True
        self.announce(Notice(reason))
