"""Shows this device the page that its room has got to, whichever page is on top."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pentacade.core.errors import PentacadeError
from pentacade.core.match import AnyMatch
from pentacade.core.record import Record
from pentacade.core.saves import Save
from pentacade.core.table_game import TableGame
from pentacade.kit.host import Start
from pentacade.kit.pictures import Art
from pentacade.kit.scene import Scene
from pentacade.kit.table.scene import TableScene
from pentacade.kit.widgets import Widget
from pentacade.pages import game_scenes
from pentacade.pages.cup.tutor import ask_about_tutor, has_tutor
from pentacade.pages.game_host import GameHost
from pentacade.pages.navigator import Navigator
from pentacade.pages.rooms import memory
from pentacade.pages.rooms.bulletin import Bulletin
from pentacade.pages.rooms.cup import RoomCup
from pentacade.pages.rooms.menus import GameMenu
from pentacade.pages.rooms.results import RoomResults
from pentacade.pages.rooms.scores import Scores
from pentacade.pages.rooms.visit import Visit, Ways
from pentacade.pages.rooms.waiting import WaitingRoom
from pentacade.rooms import messages
from pentacade.rooms.client import Feed, RoomClient
from pentacade.rooms.cup import keep_if_finished
from pentacade.rooms.remote import RemoteSession

STOPPED = "The game was ended before it was over."


class RoomHost(GameHost):
    """The `Host` of a game in a room."""

    def __init__(self, visit: Visit, depth: int, on_results: Callable[[Art | None], None]) -> None:
        super().__init__(visit.navigator, visit.game, depth=depth)
        self._visit, self._on_results = visit, on_results

    def pause(self, rows: Sequence[Widget] = ()) -> None:
        self.app.push(GameMenu(self._visit, self, rows))

    def results(self, match: AnyMatch, picture: Art | None = None) -> None:
        self._on_results(picture)


class Usher:
    """One of the app's workers, from when a room lets this device in until its page is closed.

    The pages stack up as: the lobby, the waiting room, any scoreboard or standings, the game.
    """

    def __init__(
        self,
        navigator: Navigator,
        client: RoomClient,
        on_turned_out: Callable[[RoomClient], object],
        take_seat: Callable[[], object],
    ) -> None:
        self._app, self._client, self._on_turned_out = navigator.app, client, on_turned_out
        ways = Ways(
            self._show_room,
            self._show_game,
            self._show_scores,
            self._show_results,
            self._give_up_turn,
            self._give_up_seat,
            self.close,
        )
        self.visit = Visit(navigator, client, ways)
        self._room, self._bulletin = WaitingRoom(self.visit, take_seat), Bulletin(self.visit)
        self._below: list[Scene] = [self._room]
        self._game: Scene | None = None
        self._feed: Feed | None = None  # The last that was looked at.
        self._round = 0
        self._run: tuple[str, Save] | None = None  # Until its id has been remembered.
        self._leaving = False
        self._cup: messages.CupState | None = None  # The last that was looked at.
        self._checks_tutor = bool(self.visit.setup.cup)
        self._show_room()
        self._app.background.append(self)
        navigator.on_rematch = self.visit.start

    # As a worker

    def poll(self) -> bool:
        client = self._client
        client.poll()
        if client.failure:
            self._turn_out()
            return True
        self._follow()
        self._note_run()
        game = self._game if self._game in self._app.scenes else None
        undisturbed = self.visit.setup.challenge and game is not None  # By thirty-nine others.
        for notice in client.notices():
            if isinstance(notice, messages.Notice):
                self._app.toast(notice.text)
            elif not undisturbed:
                self._bulletin.hear(notice)
        awaited = game.name(game.seat) if isinstance(game, TableScene) else None
        return self._bulletin.update(awaited if self.visit.playing else None, undisturbed)

    def close(self) -> None:
        if self in self._app.background:
            self._app.background.remove(self)
            self.visit.navigator.on_rematch = None
            self._note_run()
            self._client.close()

    # Following the room

    def _follow(self) -> None:
        visit, feed = self.visit, self._client.feed
        if visit.setup.cup:
            self._follow_cup()
        elif visit.setup.challenge and self._round != visit.state.round:
            self._round = visit.state.round
            self._show_scores()
        if feed is not self._feed:
            self._feed = feed
            if visit.has_game:
                self._show_game()
        elif self._game in self._app.scenes and not (visit.playing or visit.has_results):
            self._stack()
            self._app.toast(STOPPED)

    def _follow_cup(self) -> None:
        visit, client, before = self.visit, self._client, self._cup
        if client.cup and client.cup is not before:
            self._cup = client.cup
            keep_if_finished(visit.navigator.store, client)
            if before is None or before.key != client.cup.key:
                self._below = [self._room]
                self._show_scores()
        if self._checks_tutor and client.player and not visit.playing:
            self._checks_tutor, name = False, client.player.name
            if visit.setup.hints and not visit.setup.gentle and has_tutor(visit.navigator, name):
                ask_about_tutor(visit.navigator, name)

    def _give_up_turn(self) -> None:
        store = self.visit.navigator.store
        if known := store.recall(self._run_key):
            self._client.send_run(store.record(int(known)), giving_up=True)
        else:
            self._client.send(messages.GiveUp(self.visit.state.round))

    def _give_up_seat(self) -> None:
        self._leaving = self._client.connected
        self._client.send(messages.Leave())

    def _turn_out(self) -> None:
        self.visit.navigator.lobby()
        if self._leaving:
            memory.forget_stay(self.visit.navigator.store, self._client)
        else:
            self._on_turned_out(self._client)

    # Pages

    def _stack(self, *over: Scene) -> None:
        self._app.restack([self._app.scenes[0], *self._below, *over])

    def _show_room(self) -> None:
        self._below = [self._room]
        self._stack()

    def _show_scores(self) -> None:
        self._lay_scores()
        self._stack()

    def _lay_scores(self) -> None:
        """Put them under the game. A cup's stay there, to show what each event has changed."""
        if not self.visit.setup.cup:
            self._below = [self._room, Scores(self.visit)]
        elif not self._below[1:]:
            self._below = [self._room, RoomCup(self.visit)]

    def _show_results(self, picture: Art | None = None) -> None:
        feed = self._client.feed
        if feed and feed.whole:
            self._stack(RoomResults(self.visit, feed, picture))

    def _end_game(self, picture: Art | None) -> None:
        setup = self.visit.setup
        self._stack() if setup.challenge or setup.cup else self._show_results(picture)

    def _show_game(self) -> None:
        visit, feed = self.visit, self._client.feed
        if feed is None:
            return
        if visit.setup.challenge or visit.setup.cup:
            self._lay_scores()
        host = RoomHost(visit, 1 + len(self._below), self._end_game)
        record = Record(visit.game.id, feed.dealt.options, feed.dealt.players, feed.dealt.seed)
        try:
            if isinstance(visit.game, TableGame):
                session = RemoteSession(self._client, self._app.platform.thinker())
                start = Start(record, session=session)
            else:
                start = self._start_run(feed, record)
            self._game = game = game_scenes.open_scene(host, start)
        except PentacadeError as error:
            self._app.toast(str(error))
            return
        if isinstance(game, TableScene):
            game.bar.pause.label, game.bar.pause.icon = "Room", "speech"
            game.bar.undo.visible = visit.seated and not visit.setup.challenge
        self._stack(game)

    # A game that is not played in turns runs here, and is kept as it goes.

    @property
    def _run_key(self) -> str:
        me = self._client.me
        return memory.run_key(self._client.link, self.visit.state.round, me.id if me else 0)

    def _start_run(self, feed: Feed, record: Record) -> Start:
        store, key = self.visit.navigator.store, self._run_key
        known = store.recall(key)
        if known:
            save, record = store.save(int(known)), store.record(int(known))
        else:
            assert self._client.player is not None
            save, record = store.save(), replace(record, players=(self._client.player,))
        self._run = key, save
        record = self.visit.game.complete(record)
        return Start(record, save, on_end=self._end_run, ghost=self.visit.setup.ghost)

    def _note_run(self) -> None:
        if self._run and self._run[1].id is not None:
            (key, save), self._run = self._run, None
            self.visit.navigator.store.remember(key, str(save.id))

    def _end_run(self, record: Record) -> None:
        self._client.send_run(record)
        self._stack()
