"""Mastermind in the window."""

from pentacade.games.mastermind.scene.how_to import HOW_TO
from pentacade.games.mastermind.scene.keypad import ERASE
from pentacade.games.mastermind.scene.table import MastermindScene

ACTIONS = (ERASE, *MastermindScene.actions)
open_scene = MastermindScene.open

__all__ = ["ACTIONS", "HOW_TO", "open_scene"]
