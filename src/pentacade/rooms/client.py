"""One device in one room. It is polled, and has no thread or socket code, so it runs anywhere."""

import secrets
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from pentacade import catalog
from pentacade.core.errors import PentacadeError
from pentacade.core.match import AnyMatch
from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.core.saves import Saves
from pentacade.core.sockets import Connect
from pentacade.rooms import keeping, limits, messages, wire
from pentacade.rooms.line import Line
from pentacade.rooms.links import Link, new_link
from pentacade.rooms.messages import Cause, Notice, Phase, Reacted, Status, TurnedAway

FIRST_ANSWER_TIME = 6.0  # Seconds to reach a room at all. After that, it is tried for ever.
NOT_CONNECTED = "The connection is lost. Try again when it is back."
REPEATABLE = messages.Play, messages.AskUndo, messages.AskHelp, messages.Run, messages.GiveUp
INCOMING = messages.News | TurnedAway | messages.Ping


@dataclass
class Feed:
    """What has come of one game. A `RemoteSession` follows it."""

    dealt: messages.Dealt
    moves: list[str | None] = field(default_factory=list)
    revision: int = -1
    undo: messages.UndoRequest | None = None
    undos: int = 0
    helped: tuple[int, ...] = ()
    refusals: list[str] = field(default_factory=list)
    whole: AnyMatch | None = None
    """The finished game, with its seed and secrets, as this device keeps it."""
    saved_id: int | None = None
    """Its place in this device's history."""
    unconfirmed: dict[type, messages.Command] = field(default_factory=dict)
    """What must reach the server even if a connection is lost. None of it can count twice."""

    def follow(self, news: messages.Steps | messages.MoveRefused) -> None:
        if isinstance(news, messages.MoveRefused):
            if self._answered(messages.Play) or self._answered(messages.AskUndo):
                self.refusals.append(news.reason)
            return
        if news.revision != self.revision:
            self._answered(messages.Play)
        if news.revision != self.revision or news.undo:
            self._answered(messages.AskUndo)
        if self.dealt.seat in news.helped:
            self._answered(messages.AskHelp)
        self.helped = news.helped
        moves = [*self.moves[: news.kept], *news.moves]
        self.undos += moves[: len(self.moves)] != self.moves
        self.moves, self.revision, self.undo = moves, news.revision, news.undo

    def _answered(self, kind: type) -> bool:
        return self.unconfirmed.pop(kind, None) is not None


class RoomClient:
    """Joins or opens a room, and comes back to it by itself. With no `player`, it watches."""

    def __init__(
        self,
        connect: Connect,
        saves: Saves,
        link: Link,
        player: Player | None,
        *,
        opens: messages.Setup | None = None,
        seed: int | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """To open a room, give `links.new_link(server)` and `opens`, and a game code's `seed`."""
        self.link, self.player = link, player
        self.setup: messages.Setup | None = None
        self.state: messages.RoomState | None = None
        self.feed: Feed | None = None
        """A new object for each game that this device plays or watches."""
        self.scoreboard: messages.Scoreboard | None = None
        self.cup: messages.CupState | None = None
        self.failure: TurnedAway | None = None
        """Why this device is out of the room for good."""
        self._saves, self._opens, self._seed = saves, opens, seed
        self._member: int | None = None
        self._visit = secrets.randbits(32)
        self._token = keeping.token_for(saves, link, player)
        self._rounds_kept: set[int] = set()  # Their records come again at each reconnection.
        self._notices: list[Notice | Reacted] = []
        self._clock, self._deadline = clock, clock() + FIRST_ANSWER_TIME
        self._line = Line(lambda: connect(self.link.socket), self._hello, clock)

    # How it stands

    @property
    def connected(self) -> bool:
        return self._line.is_up

    @property
    def me(self) -> messages.Member | None:
        return self.state.member(self._member) if self.state else None

    @property
    def is_host(self) -> bool:
        return self.state is not None and self.me is not None and self.state.host == self.me.id

    @property
    def standings(self) -> tuple[messages.Standing, ...]:
        """Those of the present round of a challenge."""
        board = self.scoreboard
        return board.standings if board and self.state and board.round == self.state.round else ()

    @property
    def has_game(self) -> bool:
        """Whether there is a game for this device to play or to watch now."""
        if self.feed is None or self.state is None or self.state.phase is not Phase.PLAYING:
            return False
        return all(s.status is Status.PLAYING for s in self.standings if s.member == self._member)

    def notices(self) -> Iterator[Notice | Reacted]:
        """Hand over what there is to show for a moment."""
        while self._notices:
            yield self._notices.pop(0)

    # Commands

    def send(self, command: messages.Command) -> None:
        if self.feed and isinstance(command, REPEATABLE):
            self.feed.unconfirmed[type(command)] = command
        elif not self.connected:
            self._notices.append(Notice(NOT_CONNECTED))
        if self.connected:
            self._line.send(command)

    def send_run(self, record: Record, giving_up: bool = False) -> None:
        """Enter a run, finished or given up. Only the first one counts."""
        assert self.feed is not None
        names = catalog.game_of(record).other_headers
        headers = {name: text for name, text in record.options.items() if name in names}
        events = tuple(event.text for event in record.events)
        run = messages.Run(self.feed.dealt.round, headers, events, record.assisted)
        if len(wire.write(run)) < limits.MESSAGE:
            self.send(messages.GiveUp(run.round, run) if giving_up else run)
        else:
            self._notices.append(Notice("This run is too long for the server to check."))

    def close(self) -> None:
        """Go away, and keep the seat. To give it up, send `Leave` first."""
        self._line.close()

    def poll(self) -> bool:
        """Take in what has come, and say whether anything has changed."""
        was_connected, heard = self.connected, False
        try:
            for text in self._line.poll():
                heard = True
                self._hear(wire.build(wire.parse(text), INCOMING))
        except PentacadeError as error:
            self.fail(Cause.VERSION, str(error))
        if self.setup is None and self.failure is None and self._clock() > self._deadline:
            hint = "Check the address, and that 'pentacade serve' is running there."
            self.fail(Cause.UNREACHABLE, f"No room server answers at {self.link.server} {hint}")
            return True
        return heard or was_connected != self.connected

    def fail(self, cause: str, reason: str) -> None:
        self.failure = TurnedAway(cause, reason)
        self.close()

    # Inside

    def _hello(self) -> messages.Hello:
        return messages.Hello(self._token, self.player, self._opens, self._seed, self._visit)

    def _hear(self, news: messages.News | TurnedAway | messages.Ping) -> None:
        match news:
            case messages.Welcome(setup, member):
                catalog.find(setup.game)
                self.setup, self._member, self._opens, self._seed = setup, member, None, None
                self._line.confirm()
            case messages.RoomState():
                self._take_state(news)
            case messages.Scoreboard():
                self.scoreboard = news
            case messages.CupState():
                self.cup = news
            case Notice() | Reacted():
                self._notices.append(news)
            case messages.Dealt():
                self._deal(news)
            case messages.Finished():
                self._finish(news)
            case TurnedAway():
                self._turn_away(news)
            case messages.Steps() | messages.MoveRefused() if self.feed:
                self.feed.follow(news)

    def _take_state(self, state: messages.RoomState) -> None:
        self.state = state
        if self.feed and self.feed.dealt.round != state.round:
            self.feed = None

    def _deal(self, dealt: messages.Dealt) -> None:
        if self.feed is None or self.feed.dealt != dealt:
            self.feed = Feed(dealt)
        for command in self.feed.unconfirmed.values():
            self._line.send(command)

    def _finish(self, finished: messages.Finished) -> None:
        if finished.round in self._rounds_kept:
            return
        self._rounds_kept.add(finished.round)
        try:
            whole, saved_id = keeping.whole_match(finished.record), None
            if self.player and finished.seat is not None:
                saved_id = keeping.keep_once(self._saves, whole, finished.seat, self.player.name)
        except PentacadeError as error:
            self._notices.append(Notice(f"A finished game could not be kept. {error}"))
            return
        if self.feed and self.feed.dealt.round == finished.round:
            self.feed.whole, self.feed.saved_id = whole, saved_id
            if finished.late:
                self.feed.moves = [str(step.move) for step in whole.steps]
                self.feed.revision += 1

    def _turn_away(self, refusal: TurnedAway) -> None:
        if refusal.cause == Cause.TAKEN:
            self.link = new_link(self.link.server)
            self._token = keeping.token_for(self._saves, self.link, self.player)
            self._line.drop()
        elif self.setup and refusal.cause in (Cause.PACE, Cause.LIMIT):
            self._notices.append(Notice(refusal.reason))
            self._line.drop()
        else:
            self.fail(refusal.cause, refusal.reason)
