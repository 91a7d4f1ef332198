"""The computer players."""

from collections.abc import Sequence
from random import Random

from pentacade.core.computers import Computers
from pentacade.core.errors import BadOption
from pentacade.core.rules import Strategy
from pentacade.core.words import listed, quoted
from pentacade.games.highlow.coach import best_call
from pentacade.games.highlow.moves import HIGHER, LOWER, Move
from pentacade.games.highlow.rules import View


def expert(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Count the cards and their weights."""
    return best_call(view)


def midpoint(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Say higher for a card in the lower half of the full deck, whatever has been seen."""
    cards = view.deck.cards
    return HIGHER if 2 * cards.index(view.card) < len(cards) else LOWER


def coin_toss(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Make either call, with equal chance."""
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
    levels = ()

    def strategy(self, name: str) -> Strategy[View, Move]:
        if name not in BY_NAME:
            known = listed(BY_NAME, "or")
            raise BadOption(f"There is no strategy {quoted(name)}. Try {known}.")
        return BY_NAME[name]
