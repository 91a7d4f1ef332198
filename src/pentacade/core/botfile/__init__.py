"""A player's own bot, run in a process that is sent views and nothing else."""

from pentacade.core.botfile.fault import BotFault, Fault
from pentacade.core.botfile.process import MOVE_SECONDS, BotProcess
from pentacade.core.botfile.source import Bot, Setting

__all__ = ["MOVE_SECONDS", "Bot", "BotFault", "BotProcess", "Fault", "Setting"]
