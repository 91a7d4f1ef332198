"""A visit to a room from the terminal: the wait, one game or a cup, and the result."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from pentacade import catalog
from pentacade.career.stats import show_score
from pentacade.core.columns import columns
from pentacade.core.errors import PentacadeError
from pentacade.core.rules import Decision
from pentacade.core.table_game import TableGame
from pentacade.core.thinking import InlineThinker
from pentacade.core.words import listed
from pentacade.rooms.cup import run_of, title_of
from pentacade.rooms.messages import Phase, Scoreboard
from pentacade.rooms.remote import RemoteSession
from pentacade.rooms.scoreboard import share_right
from pentacade.session import sayings
from pentacade.session.events import Event, Undone
from pentacade.storage import Store
from pentacade.terminal.helping import AGREE, REFUSE
from pentacade.terminal.launch import conclude
from pentacade.terminal.loop import COMMANDS, COMPUTER_PACE, Outdated, TerminalGame
from pentacade.terminal.room_cup import follow_cup
from pentacade.terminal.room_talk import RoomTerminal, who
from pentacade.terminal.talk import Quit

BOARD_PACE = 5.0  # seconds between printings of a scoreboard that is still changing


class RoomGame(TerminalGame):
    """The ordinary loop, which here must also wait for other people."""

    def __init__(self, terminal: RoomTerminal, session: RemoteSession, store: Store) -> None:
        super().__init__(terminal, session, store)
        self._room, self._remote, self._client = terminal, session, session.client
        self._awaited: int | None = None
        terminal.interrupt = self._look
        for word in (AGREE, REFUSE):
            terminal.commands[word] = partial(self._answer, word == AGREE)

    def _step(self) -> None:
        self._room.hear()
        self._look()
        if self.match.finished:
            return
        seat, session = self.match.seat, self._remote
        if seat in session.here and (session.needs_person or not session.behind):
            self._awaited = None
            super()._step()
        elif session.behind:
            if isinstance(self.match.pending, Decision) and seat not in session.people:
                self.terminal.pause(COMPUTER_PACE)
            session.advance()
        else:
            if seat != self._awaited and seat in session.people:
                self.terminal.say(f"Waiting for {self.dialogue.name(seat)}...", style="dim")
            self._awaited = seat
            self._wait(lambda: session.behind)

    def _wait(self, until: Callable[[], object]) -> None:
        def is_done() -> object:
            self._look()
            return until()

        self._room.wait(is_done)

    def _look(self) -> None:
        """Hear the session, and leave a game that the room has left."""
        self._remote.poll()
        self._hear_events()
        feed = self._remote.feed
        is_over = self._client.feed is not feed or not self._client.has_game
        if is_over and not (feed.whole or self._remote.behind or self.match.finished):
            self.terminal.say("The game ends here, unfinished.")
            raise Quit

    def _think(self) -> None:
        if self._remote.awaits_leave:
            self._wait(lambda: not self._remote.awaits_leave)
        super()._think()
        if self._remote.awaits_server:
            self._wait(lambda: not self._remote.awaits_server)

    def _hear_of_undo(self, event: Event) -> None:
        if isinstance(event, Undone) and event.seat not in self._remote.here:
            self.terminal.say(f"{self.dialogue.name(event.seat)}'s last move is undone.")
            raise Outdated
        super()._hear_of_undo(event)

    def _ask_consent(self, asker: int, waiting: Sequence[int]) -> None:
        if not set(waiting) & set(self._remote.here):
            self.terminal.say(f"Waiting for {listed(map(self.dialogue.name, waiting))} to agree.")
            return
        asked = sayings.UNDO_ASKED.format(name=self.dialogue.name(asker))
        self.terminal.say(f"{asked} Type {AGREE} or {REFUSE}.")
        if not self.terminal.is_live and self.match.seat not in self._remote.here:
            self._answer(False)  # A pipe is not read out of turn, and must not hold the game up.

    def _answer(self, agrees: bool) -> None:
        self._remote.poll()  # A pipe hears nothing while it is being read.
        request = self._remote.feed.undo
        for seat in self._remote.here:
            self._remote.consent(seat, agrees)
        if not self.terminal.is_live and request:
            self._wait(lambda: self._remote.feed.undo != request)

    def _undo(self) -> None:
        super()._undo()
        if not self.terminal.is_live and self._remote.last_decider in self._remote.here:
            self._wait(lambda: not self._remote.awaits_consent)

    def _help(self) -> None:
        super()._help()
        self._room.say_words()


def visit(terminal: RoomTerminal, store: Store, needs_scoreboard: bool) -> RemoteSession | None:
    """Stay for a game or a cup, or until the person quits. Return any single game followed."""
    client, session = terminal.client, None
    with suppress(Quit):
        terminal.wait(lambda: client.state)
        _arrive(terminal, needs_scoreboard)
        terminal.wait(lambda: client.state and client.state.round)
        if client.cup:
            follow_cup(terminal, store, partial(_play, terminal, store))
            return None
        if client.feed:
            terminal.wait(lambda: client.feed and client.feed.revision >= 0)
            session = RemoteSession(client, InlineThinker())
            _play(terminal, store, session)
        if client.scoreboard and (session is None or session.match.finished):
            _follow_scoreboard(terminal)
        if session and session.feed.whole and session.match.finished:
            conclude(terminal, store, session.feed.whole, session.feed.saved_id, session.here)
            return session
    is_seated = client.me and client.me.seated and not client.failure
    if is_seated and client.state and (client.cup or client.state.phase is not Phase.OVER):
        terminal.say("\nYour seat is kept. The same command takes it back.")
    return session


def _arrive(terminal: RoomTerminal, needs_scoreboard: bool) -> None:
    client = terminal.client
    assert client.setup is not None
    assert client.state is not None
    setup, game = client.setup, catalog.find(client.setup.game)
    if client.player and not (setup.cup or isinstance(game, TableGame)):
        with suppress(Quit):
            terminal.leave()
        raise PentacadeError(f"{game.title} needs the window. Leave out --terminal.")
    if needs_scoreboard and (setup.cup or not setup.challenge):
        raise PentacadeError("Only a challenge room has a scoreboard. Leave out --csv.")
    title = f"{title_of(setup)} ({run_of(setup) or game.ruleset(setup.options)})"
    terminal.say(f"{title}, in room {client.link.code}", style=f"bold {game.accent}")
    terminal.say(who(client.state))
    terminal.commands = {"help": terminal.say_words}
    if client.state.phase is Phase.WAITING:
        seats = client.setup.seats
        terminal.say(f"It starts when {f'{seats} have joined' if seats else 'the host says'}.")
        terminal.say(f"The room's link: {client.link}")
    terminal.say_words()


def _play(terminal: RoomTerminal, store: Store, session: RemoteSession) -> None:
    try:
        playing = RoomGame(terminal, session, store)
        if session.here:
            terminal.say(COMMANDS, style="dim")
        if session.allows_help:
            playing.call_tutors(for_all=False)
        playing.play()
    finally:
        session.close()
        terminal.commands, terminal.interrupt = {"help": terminal.say_words}, lambda: None


def _follow_scoreboard(terminal: RoomTerminal) -> None:
    client, shown, due = terminal.client, None, 0.0
    first = client.scoreboard.round if client.scoreboard else 0

    def is_news() -> bool:
        board = client.scoreboard
        return board != shown and bool(board and (board.final or time.monotonic() > due))

    while not (shown and (shown.final or shown.round != first)):
        terminal.wait(is_news)
        shown, due = client.scoreboard, time.monotonic() + BOARD_PACE
        assert shown is not None
        terminal.say_lines(_board_lines(shown))


def _board_lines(board: Scoreboard) -> Iterator[str]:
    rows = [("", "Name", "Score", "Right", "")]
    for row in board.standings:
        share = share_right(row.quality)
        score = "" if row.score is None else show_score(row.score)
        right = "" if share is None else f"{share:.0%}"
        status = f"{row.status}{', with help' * row.helped}"
        rows.append((str(row.place or ""), row.player.name, score, right, status))
    yield "\nFinal scores" if board.final else "\nScores so far"
    yield from columns(rows, indent=2)
