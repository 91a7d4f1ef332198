"""The arcade behind the window: who is playing, and how one screen leads to another."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pentacade import catalog
from pentacade.core.draws import new_seed
from pentacade.core.errors import PentacadeError
from pentacade.core.game import Game
from pentacade.core.match import AnyMatch, Match
from pentacade.core.options import Options
from pentacade.core.players import Player, tidy_name, without_bot_files
from pentacade.core.record import Record
from pentacade.core.table_game import TableGame
from pentacade.kit.app import App
from pentacade.kit.host import Start
from pentacade.kit.preferences import Preferences
from pentacade.pages import scenes
from pentacade.pages.dropped import open_dropped
from pentacade.pages.host import GameHost
from pentacade.pages.lobby import Lobby
from pentacade.pages.setup import SetUp
from pentacade.storage import Store

PREFERENCES, PROFILE = "preferences", "profile"  # Keys of what the store remembers.
FIRST_PROFILE = "Player 1"


def new_record(game: Game, options: Options, players: Sequence[Player], seed: int | None) -> Record:
    """Return the record of a game that has yet to begin, or raise `BadOption`."""
    if isinstance(game, TableGame):
        return Match.new(game, options, players, seed).record()
    settled = game.settle(options)
    return Record(
        game.id, settled, game.seat(settled, players), new_seed() if seed is None else seed
    )


class Arcade:
    """The lobby is always at the bottom of the stack. A mistake on the way becomes a toast."""

    def __init__(self, store: Store, size: tuple[int, int] | None = None) -> None:
        self.store = store
        self.profile = store.recall(PROFILE) or FIRST_PROFILE
        self.app = App(Preferences.from_text(store.recall(PREFERENCES) or ""), self._keep, size)
        self.app.open_file = self._open_file
        self._lobby = Lobby(self)
        self.app.push(self._lobby)

    def _keep(self, preferences: Preferences) -> None:
        self.store.remember(PREFERENCES, preferences.to_text())

    def switch_profile(self, name: str) -> None:
        self.profile = tidy_name(name) or FIRST_PROFILE
        self.store.add_profile(self.profile)
        self.store.remember(PROFILE, self.profile)

    def lobby(self) -> None:
        self.app.restack([self._lobby])

    def set_up(self, game: Game, options: Options | None = None, seed: int | None = None) -> None:
        with self._mistakes_shown():
            host, given = GameHost(self, game), options or {}
            own = scenes.own_set_up(game)
            page = own(host, given, seed) if own else SetUp(host, given, seed)
            self.app.restack([self._lobby, page])

    def play(
        self, game: Game, options: Options, players: Sequence[Player], seed: int | None = None
    ) -> None:
        """Start a new game, and keep it."""
        with self._mistakes_shown():
            record = new_record(game, options, players, seed)
            people = [player.name for player in record.players if player.is_person]
            if people and self.profile not in people:
                self.switch_profile(people[0])
            self._open(Start(record, self.store.save()))

    def rematch(self, match: AnyMatch) -> None:
        self.play(match.game, match.options, match.rematch().players)

    def resume(self, saved_id: int) -> None:
        with self._mistakes_shown():
            # In this order, a move that another copy makes in between cannot be overwritten.
            save = self.store.save(saved_id)
            self._open(Start(self.store.record(saved_id), save))

    def watch(self, record: Record) -> None:
        """Show a record, over the present screen."""
        with self._mistakes_shown():
            self._open(Start(_without_bot_files(record), watching=True))

    def try_out(self, record: Record) -> None:
        """Play on from a record's last position without keeping it, over the present screen."""
        with self._mistakes_shown():
            self._open(Start(_without_bot_files(record)))

    def _open(self, start: Start) -> None:
        game = catalog.game_of(start.record)
        record = game.complete(start.record)
        if record.seed is None:
            record = replace(record, seed=new_seed())
        below = [self._lobby] if start.save else self.app.scenes
        host = GameHost(self, game, start.save, depth=len(below))
        self.app.restack([*below, scenes.open_scene(host, replace(start, record=record))])

    def _open_file(self, path: Path) -> None:
        with self._mistakes_shown():
            open_dropped(self, path)

    @contextmanager
    def _mistakes_shown(self) -> Iterator[None]:
        try:
            yield
        except PentacadeError as error:
            self.app.play("refuse")
            self.app.toast(str(error))


def _without_bot_files(record: Record) -> Record:
    return replace(record, players=without_bot_files(record.players))
