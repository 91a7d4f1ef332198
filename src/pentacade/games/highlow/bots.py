"""The computer players."""

from collections.abc import Sequence
from random import Random

from pentacade.core.rules import Strategy
from pentacade.games.highlow.coach import best_call
from pentacade.games.highlow.rules import HIGHER, LOWER, Move, View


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


BOTS: dict[str, Strategy[View, Move]] = {
    "expert": expert,
    "optimal": expert,
    "midpoint": midpoint,
    "random": coin_toss,
}
