"""A room that plays a cup. Each event is an ordinary table or challenge, in a round of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pentacade import catalog
from pentacade.career.cup.standings import Cup
from pentacade.career.cup.terms import check_size, plan_cup
from pentacade.core.cup_plan import MOST_PEOPLE, Result
from pentacade.core.errors import BadOption
from pentacade.core.players import Player, tidy_name
from pentacade.rooms import messages, wire
from pentacade.rooms.cup import cup_of
from pentacade.rooms.messages import Cause, CupState, Member, Phase, Setup
from pentacade.rooms.server.challenge_room import ChallengeRoom
from pentacade.rooms.server.contest import Contest
from pentacade.rooms.server.floor import Floor
from pentacade.rooms.server.table import Table
from pentacade.rooms.server.table_room import TableRoom
from pentacade.rooms.server.visitor import Refusal, Visitor

CUP = "cup"
MISSED = Result(stopped=True)
BEGUN = "This cup has begun without you, but you can watch."
MID_EVENT = "An event is under way. You can take your place again when it is over."
SEAT_ELSEWHERE = "{name} has a seat on another device. The host can remove it between events."


def one_game(room: Floor, setup: Setup, parts: Mapping[str, str]) -> Contest:
    """Make the contest that plays a single game."""
    return (ChallengeRoom if setup.challenge else TableRoom)(room, setup, parts)


class CupRoom(Contest):
    """Someone who leaves keeps their points, and can come back under the same name."""

    capacity = MOST_PEOPLE

    def __init__(self, room: Floor, setup: Setup, parts: Mapping[str, str]) -> None:
        super().__init__(room, setup)
        self._state = wire.read(parts[CUP], CupState) if CUP in parts else None
        self._event: Contest = ChallengeRoom(room, setup, {})  # It plays nothing until it is dealt.
        if self._state:
            self.setup = self._setup_of(cup_of(setup, self._state), self._state.latest)
            self._event = one_game(room, self.setup, parts)

    def table_of(self, member: int | None) -> Table | None:
        return self._event.table_of(member)

    def acting_hosts(self) -> Sequence[Member]:
        return sorted(self.roster.people, key=lambda member: member.id)

    def admit(self, player: Player, key: str) -> Member:
        if self._state is None or cup_of(self.setup, self._state).finished:
            return self.roster.add(player, key)
        name = tidy_name(player.name).casefold()
        entrant = next((p for p in self._state.players if p.name.casefold() == name), None)
        if entrant is None:
            raise Refusal(Cause.FULL, BEGUN)
        if any(member.player == entrant for member in self.roster.people):
            raise Refusal(Cause.FULL, SEAT_ELSEWHERE.format(name=entrant.name))
        if self.roster.phase is Phase.PLAYING:
            raise Refusal(Cause.FULL, MID_EVENT)
        return self.roster.add(entrant, key)

    def release(self, member: Member) -> None:
        self._event.release(member)

    def deal(self) -> None:
        """Start the next event, or after the last a new cup of the same games."""
        roster, state = self.roster, self._state
        check_size(len(roster.people))
        if state is None or cup_of(self.setup, state).finished:
            state = self._new_cup()
        elif self._event.is_busy:
            raise BadOption("A run is still being checked. Try again in a moment.")
        cup = cup_of(self.setup, state)
        turn = cup.next_turn
        assert turn is not None
        roster.members.sort(key=lambda m: turn.players.index(m.player.name) if m.seated else -1)
        self.discard()
        self.setup = self._setup_of(cup, turn.number)
        self._event = one_game(self.room, self.setup, {})
        self._event.deal()
        self._keep(replace(state, latest=turn.number))

    def settle(self) -> None:
        """Take in any results. A table that the host ended has none, and is played again."""
        self._event.settle()
        if (state := self._state) is None or all(state.events[state.latest].reported):
            return
        event, results = state.events[state.latest], self._event.results()
        is_over = self.roster.phase is Phase.OVER and results and not self._event.is_busy
        reported = tuple(results.get(p.name, MISSED if is_over else None) for p in state.players)
        if reported != event.reported:
            seeds = (self._event.seed or 0,) * len(reported) if is_over else event.seeds
            events = [*state.events]
            events[state.latest] = replace(event, seeds=seeds, reported=reported)
            self._keep(replace(state, events=tuple(events)))

    def discard(self) -> None:
        self._event.discard()

    def tick(self) -> bool:
        return self._event.tick()

    def tell(self, visitor: Visitor) -> None:
        if visitor.is_new("setup", self.setup):
            visitor.tell(messages.Welcome(self.setup, visitor.member))
        if visitor.is_new("cup", self._state):
            visitor.tell(self._state)
        self._event.tell(visitor)

    def obey_other(self, member: Member, command: messages.Command) -> None:
        if isinstance(command, messages.AddComputer):
            raise BadOption("A cup is for people, and has no computers.")
        self._event.obey_other(member, command)

    def _new_cup(self) -> CupState:
        players = tuple(member.player for member in self.roster.people)
        games = [catalog.find(name) for name in self.setup.cup]
        plan = plan_cup([player.name for player in players], games, self.setup.gentle)
        events = (replace(event, reported=(None,) * len(players)) for event in plan.events)
        return CupState(plan.key, players, tuple(events))

    def _setup_of(self, cup: Cup, number: int) -> Setup:
        event = cup.events[number]
        options = dict(event.plan.options)
        return replace(self.setup, game=event.game.id, options=options, challenge=event.at_once)

    def _keep(self, state: CupState) -> None:
        self._state = state
        self.room.store(CUP, state)
