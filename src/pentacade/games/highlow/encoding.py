"""Higher or Lower in numbers, for an agent that learns."""

from pentacade.core.encoding import Encoding
from pentacade.core.options import Options
from pentacade.games.highlow.decks import Deck
from pentacade.games.highlow.moves import CALLS, STAKED_CALLS, Move
from pentacade.games.highlow.options import deck_of, has_stakes
from pentacade.games.highlow.rules import State, View


class HighLowEncoding(Encoding[State, View, Move]):
    """An observation is the face-up card, the round, and the weight of each card still unseen."""

    def __init__(self, deck: Deck, stakes: bool) -> None:
        self.actions = STAKED_CALLS if stakes else CALLS
        self.highs = [len(deck.cards), deck.rounds, *deck.weights]

    def observe(self, view: View) -> list[int]:
        cards, unseen = view.deck.cards, view.remaining
        shown = cards.index(view.card) + 1 if view.card else 0
        return [shown, view.rounds_played, *(unseen.get(card, 0) for card in cards)]


def open_encoding(options: Options, seats: int) -> HighLowEncoding:
    """Give an environment its numbers for these options."""
    return HighLowEncoding(deck_of(options), has_stakes(options))
