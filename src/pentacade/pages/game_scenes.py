"""Finds each game's screens, and loads them only when they are wanted."""

from collections.abc import Callable, Sequence
from typing import Any

from pentacade.core.game import Game
from pentacade.core.options import Options
from pentacade.kit.actions import Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Lesson, Start
from pentacade.kit.scene import Scene
from pentacade.kit.table.guide import AnyGuide
from pentacade.kit.theme import Rect

OpenSetUp = Callable[[Host, Options, int | None], Scene]
Sketch = Callable[[Canvas, Rect, Any, Any], None]


def open_scene(host: Host, start: Start) -> Scene:
    """Build the screen on which a game is played."""
    scene: Scene = host.game.module("scene").open_scene(host, start)
    return scene


def own_set_up(game: Game) -> OpenSetUp | None:
    """Return what builds a game's own set-up page, if it has one."""
    return getattr(game.module("scene"), "open_setup", None)


def how_to(game: Game) -> Sequence[Lesson]:
    """Return the pages that teach a game."""
    return tuple(game.module("scene").HOW_TO)


def guide(game: Game) -> AnyGuide | None:
    """Return the script of a game's guided first game, if it has one."""
    return getattr(game.module("scene"), "GUIDE", None)


def sketcher(game: Game) -> Sketch | None:
    """Return what draws a view in small, or a move that is made in it, if the game has that."""
    return getattr(game.module("scene"), "sketch", None)


def actions(game: Game) -> Sequence[Action]:
    """Return the controls that a game adds to the common ones."""
    return getattr(game.module("scene"), "ACTIONS", ())
