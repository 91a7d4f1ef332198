"""A room in which everyone plays one game together."""

from collections.abc import Mapping, Sequence

from pentacade import catalog
from pentacade.core.cup_plan import Result
from pentacade.core.errors import BadOption
from pentacade.core.players import Player
from pentacade.core.words import listed, quoted
from pentacade.rooms import messages, wire
from pentacade.rooms.messages import Cause, Member, Phase
from pentacade.rooms.server.contest import Contest, secret_seed
from pentacade.rooms.server.floor import Floor
from pentacade.rooms.server.setups import lined_up, seat_everyone
from pentacade.rooms.server.table import StoredTable, Table
from pentacade.rooms.server.visitor import Refusal, Visitor

TABLE = "table"


class TableRoom(Contest):
    """Has computers, seats that can be handed over, and undo by consent."""

    def __init__(self, room: Floor, setup: messages.Setup, parts: Mapping[str, str]) -> None:
        super().__init__(room, setup)
        self._game = catalog.table_game(setup.game)
        self.capacity = len(self._game.seats(setup.options))
        self._table = self._open(wire.read(parts[TABLE], StoredTable)) if TABLE in parts else None

    def table_of(self, member: int | None) -> Table | None:
        return self._table

    def acting_hosts(self) -> Sequence[Member]:
        return sorted(self.roster.people, key=lambda member: member.id)

    def admit(self, player: Player, key: str) -> Member:
        places = sum(seat.person for seat in self._game.seats(self.setup.options))
        if self.roster.phase is Phase.PLAYING or len(self.roster.people) >= places:
            raise Refusal(Cause.FULL, "There is no seat for you in this game, but you can watch.")
        if len(self.roster.seated) >= self.capacity:  # A computer gives its seat up to a person.
            self.roster.remove(self.roster.computers[-1], barring=False)
        return self.roster.add(player, key)

    def furnish(self) -> None:
        free = self.capacity - len(self.roster.seated)
        for strategy in [*filter(None, self.setup.lineup)][:free]:
            self.roster.add(Player(strategy=strategy))

    def release(self, member: Member) -> None:
        table = self._table
        if self.roster.phase is Phase.PLAYING and table and member.seated:
            if not member.player.is_person:
                raise BadOption("A computer can be removed only between games.")
            seat = table.members.index(member.id)
            if self._game.seats(self.setup.options)[seat].computer:
                table.hand_over(seat)
            else:
                self.room.set_phase(Phase.OVER)

    def deal(self) -> None:
        roster, options = self.roster, self.setup.options
        players = [member.player for member in roster.seated]
        if self._table:
            again = self._table.match.rematch()
            players.sort(key=lambda player: (*again.players, player).index(player))
            if tuple(players) == again.players:
                options = dict(again.options)
        else:
            players = lined_up(self.setup.lineup, players)
        seated = seat_everyone(self._game, options, players)
        known = {member.player.name: member for member in roster.seated}
        members = [known.get(player.name) or roster.add(player) for player in seated]
        roster.members = [member for member in roster.members if not member.seated] + members
        seated, numbers = tuple(m.player for m in members), tuple(m.id for m in members)
        self._table = self._open(StoredTable(options, seated, numbers, secret_seed()))

    def settle(self) -> None:
        if (table := self._table) is None or self.roster.phase is not Phase.PLAYING:
            return
        table.run()
        if table.unsaved:
            table.unsaved = False
            self.room.store(TABLE, table.stored())
        if table.match.finished:
            self.room.keep_record(table.match, table.members)
            self.room.set_phase(Phase.OVER)

    def results(self) -> Mapping[str, Result]:
        if self._table is None or not (match := self._table.match).finished:
            return {}
        return {
            player.name: Result(match.scores[seat], seat in match.winners, seat in match.helped)
            for seat, player in enumerate(match.players)
        }

    @property
    def seed(self) -> int | None:
        return self._table.match.seed if self._table else None

    def discard(self) -> None:
        self.room.store(TABLE, None)

    def tell(self, visitor: Visitor) -> None:
        if (table := self._table) and visitor.is_new("table", table):
            visitor.tell(table.dealt(self.roster.round, visitor.member))
        self.room.tell_records(visitor, late=False, to_all=True)
        if table:
            table.tell(visitor)

    def obey_other(self, member: Member, command: messages.Command) -> None:
        match command:
            case messages.AddComputer(level):
                self._add_computer(level)
            case messages.HandOver(number):
                absent = self.roster.find(number)
                table, seat = self.seat_of(absent, self.roster.round)
                if self.room.is_here(absent) or not absent.player.is_person:
                    raise BadOption(f"{absent.player.name} is here, and can play.")
                if not self._game.seats(self.setup.options)[seat].computer:
                    raise BadOption(f"No computer can play for {absent.player.name} in this game.")
                table.hand_over(seat)
            case messages.AskUndo(number, revision):
                table, seat = self.seat_of(member, number)
                table.ask_undo(seat, revision)
            case messages.Consent(request, agreed):
                table, seat = self.seat_of(member, self.roster.round)
                table.consent(seat, request, agreed)
            case _:
                raise BadOption("That is only for a challenge room.")

    def _open(self, stored: StoredTable) -> Table:
        return Table(self._game, stored, self.thinker)

    def _add_computer(self, level: str) -> None:
        levels, seated = self._game.computers.levels, self.roster.seated
        if level not in levels:
            raise BadOption(f"There is no level {quoted(level)}. Try {listed(levels, 'or')}.")
        places = sum(seat.computer for seat in self._game.seats(self.setup.options))
        full = len(seated) >= self.capacity or len(self.roster.computers) >= places
        if full or self.roster.phase is Phase.PLAYING:
            raise BadOption("There is no free seat for a computer.")
        self.roster.add(Player(strategy=level))
