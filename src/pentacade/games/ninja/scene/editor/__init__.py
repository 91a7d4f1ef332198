"""The workshop's screens: the stage editor, and the choice of what to start from."""

from pentacade.games.ninja.scene.editor.desk import Desk
from pentacade.games.ninja.scene.editor.page import Editor
from pentacade.games.ninja.scene.editor.templates import Templates

__all__ = ["Desk", "Editor", "Templates"]
