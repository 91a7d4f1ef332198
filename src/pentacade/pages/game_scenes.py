"""Finds each game's screens, and loads them only when they are wanted."""

from collections.abc import Callable, Sequence
from importlib import import_module
from types import ModuleType

from pentacade.core.game import Game
from pentacade.core.options import Options
from pentacade.kit.actions import Action
from pentacade.kit.host import Host, Page, Start
from pentacade.kit.scene import Scene

OpenSetUp = Callable[[Host, Options, int | None], Scene]


def _module(game: Game) -> ModuleType:
    return import_module(f"pentacade.games.{game.id}.scene")


def open_scene(host: Host, start: Start) -> Scene:
    """Build the screen on which a game is played."""
    scene: Scene = _module(host.game).open_scene(host, start)
    return scene


def own_set_up(game: Game) -> OpenSetUp | None:
    """Return what builds a game's own set-up page, if it has one."""
    return getattr(_module(game), "open_setup", None)


def how_to(game: Game) -> Sequence[Page]:
    """Return the pages that teach a game."""
    return tuple(_module(game).HOW_TO)


def actions(game: Game) -> Sequence[Action]:
    """Return the controls that a game adds to the common ones."""
    return getattr(_module(game), "ACTIONS", ())
