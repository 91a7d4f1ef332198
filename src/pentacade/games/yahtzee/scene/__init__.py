"""Yahtzee in the window."""

from pentacade.games.yahtzee.scene.how_to import HOW_TO
from pentacade.games.yahtzee.scene.table import ROLL, YahtzeeScene

__all__ = ["ACTIONS", "HOW_TO", "open_scene"]

ACTIONS = (ROLL,)
open_scene = YahtzeeScene.open
