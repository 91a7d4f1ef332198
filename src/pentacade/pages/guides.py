"""Opening a game's guided game, and knowing who is still to be offered it."""

from pentacade.core.game import Game
from pentacade.kit.table.guided import GuidedGame
from pentacade.kit.widgets import Callback
from pentacade.pages import game_scenes
from pentacade.pages.game_host import GameHost
from pentacade.pages.navigator import Navigator


def _setting(game: Game) -> str:
    return f"guide-{game.id}"


def is_new_to(navigator: Navigator, game: Game) -> bool:
    """Say whether the person at the controls has neither played a game nor opened its guide."""
    store, name = navigator.store, navigator.profile
    has_opened = _setting(game) in store.person(name).settings
    return not (has_opened or store.games(game.id, player=name, limit=1))


def open_guide(navigator: Navigator, game: Game, play: Callback | None) -> None:
    """Open a guided game over the present page. `play` leads from its end to a real game."""
    app, store = navigator.app, navigator.store
    if guide := game_scenes.guide(game):
        store.keep_person(store.person(navigator.profile).choosing(**{_setting(game): "opened"}))
        app.push(GuidedGame(GameHost(navigator, game, depth=len(app.scenes)), guide, play))
