"""The built-in players."""

from pentacade.core.computers import Computers
from pentacade.core.errors import BadOption

from .coaching import LastDieCoach

BY_NAME = {
    "optimal": lambda view, moves, rng: LastDieCoach().advise(view).best,
    "random": lambda view, moves, rng: rng.choice(moves),
}


class LastDieComputers(Computers):
    strategies = {"optimal": "Plays perfectly.", "random": "Tosses a coin."}  # noqa: RUF012
    levels = ()

    def strategy(self, name):
        if name not in BY_NAME:
            raise BadOption("The computer players are optimal and random.")
        return BY_NAME[name]
