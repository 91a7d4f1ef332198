"""What the arcade does for one game's screens."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pentacade.career.codes import code_for
from pentacade.core.game import Game
from pentacade.core.match import AnyMatch
from pentacade.core.options import Options
from pentacade.core.players import Player
from pentacade.core.record import Record
from pentacade.core.saves import Save
from pentacade.kit.pictures import Art
from pentacade.kit.widgets import Widget
from pentacade.pages.how_to import HowTo
from pentacade.pages.pause import Pause
from pentacade.pages.results import Results
from pentacade.pages.settings import Settings

if TYPE_CHECKING:
    from pentacade.pages.arcade import Arcade


class GameHost:
    """The `Host` of a screen that has `depth` others under it."""

    def __init__(
        self, arcade: Arcade, game: Game, save: Save | None = None, depth: int = 1
    ) -> None:
        self.arcade, self.game, self.save = arcade, game, save
        self.app, self.saves = arcade.app, arcade.store
        self._depth = depth

    @property
    def profile(self) -> str:
        return self.arcade.profile

    def play(self, options: Options, players: Sequence[Player], seed: int | None = None) -> None:
        self.arcade.play(self.game, options, players, seed)

    def resume(self, saved_id: int) -> None:
        self.arcade.resume(saved_id)

    def watch(self, record: Record) -> None:
        self.arcade.watch(record)

    def try_out(self, record: Record) -> None:
        self.arcade.try_out(record)

    def code(self, record: Record) -> str | None:
        return code_for(record)

    def set_up(self) -> None:
        self.arcade.set_up(self.game)

    def leave(self) -> None:
        self.app.restack(self.app.scenes[: self._depth])

    def lobby(self) -> None:
        self.arcade.lobby()

    def pause(self, rows: Sequence[Widget] = ()) -> None:
        self.app.push(Pause(self, rows))

    def how_to(self) -> None:
        self.app.push(HowTo(self.app, self.game))

    def settings(self) -> None:
        self.app.push(Settings(self.app, self.game))

    def results(self, match: AnyMatch, picture: Art | None = None) -> None:
        self.app.restack([*self.app.scenes[: self._depth], Results(self, match, picture)])
