"""Mastermind on a screen."""

from pentacade.games.mastermind.scene.guide import GUIDE
from pentacade.games.mastermind.scene.how_to import HOW_TO
from pentacade.games.mastermind.scene.keypad import ERASE
from pentacade.games.mastermind.scene.sketch import sketch
from pentacade.games.mastermind.scene.table import MastermindScene
from pentacade.kit.table.watch import playing_or_watching

ACTIONS = (ERASE, *MastermindScene.actions)
open_scene = playing_or_watching(MastermindScene)

__all__ = ["ACTIONS", "GUIDE", "HOW_TO", "open_scene", "sketch"]
