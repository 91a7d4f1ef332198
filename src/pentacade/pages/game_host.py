"""What the arcade does for one game's screens."""

import os
from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

from pentacade.career.codes import code_for
from pentacade.core.game import Game
from pentacade.core.match import AnyMatch
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.core.saves import Save
from pentacade.kit.pictures import Art
from pentacade.kit.widgets import Widget
from pentacade.pages.navigator import Navigator, Place
from pentacade.pages.parts.file_picker import ask_for_file
from pentacade.pages.parts.question import Question
from pentacade.rooms.links import LAST_SERVER, THIS_COMPUTER, read_server


class GameHost:
    """The `Host` of a screen that has `depth` others under it."""

    def __init__(
        self, navigator: Navigator, game: Game, save: Save | None = None, depth: int = 1
    ) -> None:
        self._navigator, self.game, self.save = navigator, game, save
        self.app, self.saves = navigator.app, navigator.store
        self._depth = depth

    @property
    def profile(self) -> str:
        return self._navigator.profile

    @property
    def site(self) -> str | None:
        if self.app.platform.address:
            return self.app.platform.address
        if published := os.environ.get("PENTACADE_SITE"):
            return read_server(published)
        server = self.saves.recall(LAST_SERVER)
        return server if server and urlsplit(server).hostname not in THIS_COMPUTER else None

    def ask(self, title: str, words: str, no: str, yes: str, then: Callable[[], object]) -> None:
        self.app.push(Question(self.app, title, words, no, yes, then))

    def ask_for_file(self, title: str, suffixes: Sequence[str]) -> None:
        ask_for_file(self.app, title, suffixes)

    def change_player(self) -> None:
        self._navigator.open(Place.PROFILES)

    def play(self, options: Options, players: Sequence[Player], seed: int | None = None) -> None:
        self._navigator.play(self.game, options, players, seed)

    def open_room(self, options: Options, seed: int | None = None, ghost: str = "") -> None:
        self._navigator.open_room(self.game, options, seed, ghost)

    def resume(self, saved_id: int) -> None:
        self._navigator.resume(saved_id)

    def watch(self, record: Record) -> None:
        self._navigator.watch(record)

    def try_out(self, record: Record) -> None:
        self._navigator.try_out(record)

    def code(self, record: Record) -> str | None:
        return code_for(record)

    def ribbon_news(self, record: Record, saved_id: int) -> Sequence[str]:
        from pentacade.career.ribbons import news_of

        return news_of(self.saves, saved_id, record.players)

    def set_up(self) -> None:
        self._navigator.set_up(self.game)

    def leave(self) -> None:
        self.app.restack(self.app.scenes[: self._depth])

    def lobby(self) -> None:
        self._navigator.lobby()

    def pause(self, rows: Sequence[Widget] = ()) -> None:
        from pentacade.pages.pause import Pause

        self.app.push(Pause(self, rows))

    def how_to(self) -> None:
        self._navigator.how_to(self.game)

    def settings(self) -> None:
        from pentacade.pages.settings.page import Settings

        self.app.push(Settings(self._navigator, self.game))

    def results(self, match: AnyMatch, picture: Art | None = None) -> None:
        from pentacade.pages.results.page import Results

        page = Results(self._navigator, match, picture, self.save.id if self.save else None)
        self.app.restack([*self.app.scenes[: self._depth], page])
