"""A player's own bot, run in a process that is sent views and nothing else."""

from pentacade.botfile.fault import BotFault, Fault
from pentacade.botfile.process import MOVE_SECONDS, BotProcess
from pentacade.botfile.source import Bot, Setting

__all__ = ["MOVE_SECONDS", "Bot", "BotFault", "BotProcess", "Fault", "Setting"]
