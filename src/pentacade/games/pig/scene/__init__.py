"""Pig in the window."""

from pentacade.games.pig.scene.guide import GUIDE
from pentacade.games.pig.scene.how_to import HOW_TO
from pentacade.games.pig.scene.sketch import sketch
from pentacade.games.pig.scene.table import PigScene
from pentacade.kit.table.watch import playing_or_watching

open_scene = playing_or_watching(PigScene)

__all__ = ["GUIDE", "HOW_TO", "open_scene", "sketch"]
