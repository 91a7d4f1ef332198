"""A room in which everyone plays a game of their own, with the same luck."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pentacade.core.cup_plan import Result
from pentacade.core.draws import new_seed
from pentacade.core.errors import BadOption
from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.core.table_game import TableGame
from pentacade.rooms import limits, messages, wire
from pentacade.rooms.messages import Cause, Member, Phase, Standing, Status
from pentacade.rooms.server.contest import Contest, secret_seed
from pentacade.rooms.server.entries import Entry, StoredEntry
from pentacade.rooms.server.floor import Floor
from pentacade.rooms.server.roster import OPENER
from pentacade.rooms.server.setups import seat_challenger
from pentacade.rooms.server.table import StoredTable, Table
from pentacade.rooms.server.visitor import Refusal, Visitor

ENTRY = "entry"


class ChallengeRoom(Contest):
    """One record would give everyone's luck away, so none is released until the round is over."""

    capacity = limits.CHALLENGERS

    def __init__(self, room: Floor, setup: messages.Setup, parts: Mapping[str, str]) -> None:
        super().__init__(room, setup)
        self._entries: dict[int | None, Entry] = {}
        for stored in (wire.read(parts[name], StoredEntry) for name in parts if ENTRY in name):
            table = self._open(stored.table) if stored.table else None
            self._entries[stored.standing.member] = Entry(stored.standing, table, stored.graded)
        self._board = ""
        self._board_is_stale = self._board_is_due = True
        self._board_phase: tuple[int, Phase] | None = None

    def table_of(self, member: int | None) -> Table | None:
        return self._entries[member].table if member in self._entries else None

    def acting_hosts(self) -> Sequence[Member]:
        """A pupil does not get the teacher's powers because a laptop has gone to sleep."""
        has_opener = any(member.id == OPENER for member in self.roster.members)
        return () if has_opener else self.roster.people

    def admit(self, player: Player, key: str) -> Member:
        if self.roster.phase is Phase.PLAYING and len(self._entries) >= self.capacity:
            raise Refusal(Cause.FULL, "Every place in this round is taken, but you can watch.")
        member = self.roster.add(player, key)
        if self.roster.phase is Phase.PLAYING:
            self._enter(member)
        return member

    def release(self, member: Member) -> None:
        """A result stays on the board when its maker goes."""
        entry = self._entries.get(member.id)
        if entry and entry.standing.status is Status.PLAYING:
            self._drop(member.id)

    def deal(self) -> None:
        roster = self.roster
        if not roster.people:
            raise BadOption("Nobody has taken a seat yet.")
        if roster.seed is None or roster.round:
            roster.seed = secret_seed() if isinstance(self.game, TableGame) else new_seed()
        self.discard()
        for member in roster.people:
            self._enter(member)

    def settle(self) -> None:
        entries, playing = self._entries.values(), self.roster.phase is Phase.PLAYING
        for entry in entries:
            if entry.table:
                if playing:
                    entry.table.run()
                entry.follow(entry.table, self.thinker)
        if playing and all(entry.standing.status is not Status.PLAYING for entry in entries):
            self.room.set_phase(Phase.OVER)
        for entry in entries:
            if self.roster.phase is Phase.OVER:
                self._close(entry)
            if entry.unsaved:
                entry.unsaved, self._board_is_stale = False, True
                self.room.store(f"{ENTRY} {entry.standing.member}", entry.stored())
        self._draw_up()

    def tick(self) -> bool:
        self._board_is_due = True
        return self._board_is_stale

    def tell(self, visitor: Visitor) -> None:
        roster, entry = self.roster, self._entries.get(visitor.member)
        table = entry.table if entry else None
        if entry and visitor.is_new("round", roster.round):
            if table:
                visitor.tell(table.dealt(roster.round, visitor.member))
            else:
                alone = self.setup.options, (entry.standing.player,), 0
                visitor.tell(messages.Dealt(roster.round, *alone, roster.seed))
        self.room.tell_records(visitor, late=False)
        if table:
            table.tell(visitor)
        if roster.round and visitor.is_new("board", self._board):
            visitor.letters.append(self._board)

    def results(self) -> Mapping[str, Result]:
        done = (e for e in self._entries.values() if e.standing.status is not Status.PLAYING)
        return {entry.standing.player.name: entry.result for entry in done}

    @property
    def is_busy(self) -> bool:
        return any(entry.standing.status is Status.PLAYING for entry in self._entries.values())

    def discard(self) -> None:
        for number in list(self._entries):
            self._drop(number)

    def obey_other(self, member: Member, command: messages.Command) -> None:
        entry, is_run = self._entries.get(member.id), not isinstance(self.game, TableGame)
        match command:
            case messages.GiveUp(_, run):
                giving_up = True
            case messages.Run() if is_run:
                giving_up, run = False, command
            case _:
                raise BadOption("That cannot be done in this challenge.")
        if entry is None or command.round != self.roster.round:
            return
        if run and is_run:
            blank = Record(self.game.id, self.setup.options, (member.player,), self.roster.seed)
            refuse = partial(self._notify, member)
            entry.check_run(self.game, blank, run, self.thinker, refuse, giving_up)
        else:
            entry.stop()

    def _notify(self, member: Member, text: str) -> None:
        for visitor in self.room.visitors:
            if visitor.member == member.id:
                visitor.tell(messages.Notice(text))

    def _open(self, stored: StoredTable) -> Table:
        assert isinstance(self.game, TableGame)
        return Table(self.game, stored, self.thinker)

    def _enter(self, member: Member) -> None:
        table = None
        if isinstance(self.game, TableGame):
            assert self.roster.seed is not None
            players = seat_challenger(self.game, self.setup, member.player)
            members = tuple(member.id if player.is_person else None for player in players)
            table = self._open(StoredTable(self.setup.options, players, members, self.roster.seed))
        self._entries[member.id] = Entry.new(member, table)

    def _drop(self, member: int | None) -> None:
        del self._entries[member]
        self.room.store(f"{ENTRY} {member}", None)
        self._board_is_stale = True

    def _close(self, entry: Entry) -> None:
        if entry.table and entry.table.match.finished:
            self.room.keep_record(entry.table.match, entry.table.members)
        else:
            entry.stop()

    def _draw_up(self) -> None:
        """Write the board at most once a tick, since forty moves a second would flood phones."""
        roster, entries = self.roster, self._entries.values()
        is_new = self._board_phase != (roster.round, roster.phase)
        if is_new or (self._board_is_stale and self._board_is_due):
            self._board_is_stale = self._board_is_due = False
            self._board_phase = roster.round, roster.phase
            lowest_wins = not isinstance(self.game, TableGame) or self.game.scale.lower_is_better
            help_is_last = not isinstance(self.game, TableGame)  # No host can forbid god mode.
            standings = ranked((entry.standing for entry in entries), lowest_wins, help_is_last)
            final = roster.phase is Phase.OVER and not any(entry.busy for entry in entries)
            self._board = wire.write(messages.Scoreboard(roster.round, standings, final))


def ranked(
    standings: Iterable[Standing], lowest_wins: bool, help_is_last: bool = False
) -> tuple[Standing, ...]:
    """Sort and place standings. Few guesses or seconds count only for those who got there."""

    def merit(standing: Standing) -> tuple[bool, float] | None:
        if standing.score is None or (lowest_wins and standing.status is not Status.WON):
            return None
        fair = not (help_is_last and standing.helped)
        return fair, -standing.score if lowest_wins else standing.score

    merits = [(standing, merit(standing)) for standing in standings]
    known = [mine for _, mine in merits if mine is not None]
    placed = (
        replace(standing, place=None if mine is None else 1 + sum(m > mine for m in known))
        for standing, mine in merits
    )
    return tuple(sorted(placed, key=lambda s: (s.place or len(merits) + 1, s.member)))
