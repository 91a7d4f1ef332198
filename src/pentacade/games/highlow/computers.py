"""The computer players."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from pentacade.core.computers import Computers
from pentacade.core.errors import BadOption
from pentacade.core.rules import Strategy
from pentacade.core.words import listed, quoted
from pentacade.games.highlow.coach import best_call
from pentacade.games.highlow.moves import CALLS, HIGHER, LOWER, Move
from pentacade.games.highlow.rules import View
from pentacade.games.highlow.stakes import best_stake


def expert(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Count the cards and their weights."""
    return best_call(view, stakes=len(moves) > len(CALLS))


def midpoint(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Say higher for a card in the lower half of the full deck, whatever has been seen.

    It stakes as if all the other cards were still there, and weighed the same.
    """
    cards = view.deck.cards
    place = cards.index(view.card)
    side = HIGHER if 2 * place < len(cards) else LOWER
    if len(moves) == len(CALLS):
        return side
    lower = Fraction(place, len(cards) - 1)
    return side.at(best_stake(max(lower, 1 - lower)))


def coin_toss(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Make any call, with equal chance."""
    return rng.choice(moves)


BY_NAME: dict[str, Strategy[View, Move]] = {
    "expert": expert,
    "optimal": expert,
    "midpoint": midpoint,
    "random": coin_toss,
}


class HighLowComputers(Computers[View, Move]):
    """The built-in players."""

    strategies = {  # noqa: RUF012
        "expert": "Counts cards and weights.",
        "optimal": "Another name for expert.",
        "midpoint": "Says higher when the card is in the lower half of the full deck.",
        "random": "Makes either call, with equal chance.",
    }
    levels = ("random", "midpoint", "expert")

    def strategy(self, name: str) -> Strategy[View, Move]:
        if name not in BY_NAME:
            known = listed(BY_NAME, "or")
            raise BadOption(f"There is no strategy {quoted(name)}. Try {known}.")
        return BY_NAME[name]
