"""The way in for Python programs and notebooks. `pentacade` itself offers these names."""

from pentacade.core.errors import BadMove, IllegalMove, PentacadeError, UnreadableMove
from pentacade.scripting.advice import Advice, advise
from pentacade.scripting.game import Game
from pentacade.scripting.opening import load, new

__all__ = [
    "Advice",
    "BadMove",
    "Game",
    "IllegalMove",
    "PentacadeError",
    "UnreadableMove",
    "advise",
    "load",
    "new",
]
