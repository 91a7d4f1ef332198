"""Yahtzee on a screen."""

from pentacade.games.yahtzee.scene.controls import ROLL
from pentacade.games.yahtzee.scene.guide import GUIDE
from pentacade.games.yahtzee.scene.how_to import HOW_TO
from pentacade.games.yahtzee.scene.sketch import sketch
from pentacade.games.yahtzee.scene.table import YahtzeeScene
from pentacade.kit.table.watch import playing_or_watching

__all__ = ["ACTIONS", "GUIDE", "HOW_TO", "open_scene", "sketch"]

ACTIONS = (ROLL,)
open_scene = playing_or_watching(YahtzeeScene)
