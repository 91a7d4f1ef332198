"""The computer player that plays to win."""

from collections.abc import Sequence
from random import Random

from pentacade.games.yahtzee.bots import EXPERT
from pentacade.games.yahtzee.moves import Move
from pentacade.games.yahtzee.race_coach import RaceCoach
from pentacade.games.yahtzee.rules import View


def champion(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Play as `expert` does, but for the best chance of winning where that is known."""
    return RaceCoach().advise(view).best if view.is_race else EXPERT(view, moves, rng)
