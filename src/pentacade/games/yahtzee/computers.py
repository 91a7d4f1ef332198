"""The computer players by name. How they play is in `bots`, which needs NumPy."""

from collections.abc import Sequence
from functools import cache, partial
from random import Random

from pentacade.core.computers import LEVELS, Computers
from pentacade.core.errors import BadOption
from pentacade.core.rules import Strategy
from pentacade.core.words import listed, quoted
from pentacade.games.yahtzee.moves import Move
from pentacade.games.yahtzee.rules import View

STRATEGIES = {
    "easy": "Hangs on to every pair and every 6. Averages about 170.",
    "medium": "Collects one face, or four in a row. Averages about 210.",
    "hard": "Plans each turn, and plays for the upper bonus. Averages about 240.",
    "expert": "Perfect play for the highest score. Averages about 254.",
    "champion": "Plays for the win, not the score: gambles when behind, and guards a lead.",
    "optimal": "The same as expert.",
    "greedy": "Plays for the most points this turn.",
    "random": "Makes any legal move.",
}


class YahtzeeComputers(Computers[View, Move]):
    """The built-in players."""

    strategies = STRATEGIES
    levels = (*LEVELS, "champion")
    level_losses = (2.6, 1.3, 0.4, 0.0, 0.0)  # A review holds no points against the last two.

    def strategy(self, name: str) -> Strategy[View, Move]:
        if name not in STRATEGIES:
            raise BadOption(
                f"Yahtzee has no computer player {quoted(name)}. Try {listed(STRATEGIES, 'or')}."
            )
        return partial(_choose, name)


def _choose(name: str, view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Load a computer only when it must move, since a browser's page seats it without NumPy."""
    return _loaded(name)(view, moves, rng)


@cache
def _loaded(name: str) -> Strategy[View, Move]:
    from pentacade.games.yahtzee import bots
    from pentacade.games.yahtzee.champion import champion

    return champion if name == "champion" else bots.PLANNERS.get(name, bots.at_random)
