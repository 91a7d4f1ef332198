"""Pig in the window."""

from pentacade.games.pig.scene.how_to import HOW_TO
from pentacade.games.pig.scene.table import PigScene

open_scene = PigScene.open

__all__ = ["HOW_TO", "open_scene"]
