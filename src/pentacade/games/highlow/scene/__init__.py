"""Higher or Lower in the window."""

from pentacade.games.highlow.scene.buttons import ACTIONS
from pentacade.games.highlow.scene.how_to import HOW_TO
from pentacade.games.highlow.scene.table import HighLowScene

open_scene = HighLowScene.open

__all__ = ["ACTIONS", "HOW_TO", "open_scene"]
