"""Higher or Lower in the window."""

from pentacade.games.highlow.scene.buttons import ACTIONS
from pentacade.games.highlow.scene.guide import GUIDE
from pentacade.games.highlow.scene.how_to import HOW_TO
from pentacade.games.highlow.scene.sketch import sketch
from pentacade.games.highlow.scene.table import HighLowScene
from pentacade.kit.table.watch import playing_or_watching

open_scene = playing_or_watching(HighLowScene)

__all__ = ["ACTIONS", "GUIDE", "HOW_TO", "open_scene", "sketch"]
