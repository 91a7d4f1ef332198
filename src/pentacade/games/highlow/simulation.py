"""Plays many games at once, on the very cards that a match would draw from the same seeds."""

from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pentacade.core.batch_draws import Bits, scramble, tickets
from pentacade.core.draws import WORD
from pentacade.core.progress import Progress
from pentacade.games.highlow.decks import Deck
from pentacade.games.highlow.stakes import STAKES, X2_FROM, X2_UP_TO

# The last part of a draw's key. The first two are the rules'.
SHOWN, HIDDEN, COIN, WHIM = range(4)
GAMES_AT_ONCE = 10_000
ESTIMATE_GAMES = 400_000
STANDARD_ERRORS_95 = 1.96

Places = NDArray[np.intp]
RIGHT, WRONG = np.array(list(STAKES.values())).T  # The points, from the lowest stake up.


class Piles:
    """One deck for each game, kept as running totals of weight from the lowest card up."""

    def __init__(self, deck: Deck, games: int) -> None:
        self.size = len(deck.cards)
        # The heaviest deck weighs 52,000, which fits 16 bits.
        self._weights = np.array(deck.weights, np.uint16)
        self._totals = np.repeat(np.cumsum(self._weights, dtype=np.uint16)[:, None], games, axis=1)

    @property
    def weight(self) -> NDArray[np.uint16]:
        return self._totals[-1, :]

    def weight_below(self, places: Places) -> NDArray[np.uint16]:
        """Weigh the cards lower than one that has been drawn."""
        return self._totals[places, np.arange(len(places))]

    def draw(self, bits: Bits) -> Places:
        """Take a card from each pile, and return its place in the full deck's order."""
        from_card_up = self._totals > tickets(bits, self.weight).astype(np.uint16)
        places: Places = len(self._weights) - from_card_up.sum(0, np.uint8).astype(np.intp)
        self._totals -= from_card_up * self._weights[places]
        return places


def play(deck: Deck, strategy: str, seeds: Bits, stakes: bool = False) -> NDArray[np.float64]:
    """Return a built-in strategy's score for each seed."""
    piles, scores = Piles(deck, len(seeds)), np.zeros(len(seeds))
    for number in range(deck.rounds):
        shown = piles.draw(scramble(seeds, (number, SHOWN)))
        if strategy == "random":
            says_higher = tickets(scramble(seeds, (number, COIN)), 2) == 0
        elif strategy == "midpoint":
            says_higher = 2 * shown < len(deck.cards)
        else:
            says_higher = piles.weight_below(shown) <= piles.weight // 2
        sure = _stakes(strategy, piles, shown, scramble(seeds, (number, WHIM))) if stakes else None
        right = says_higher == (piles.draw(scramble(seeds, (number, HIDDEN))) > shown)
        scores += right if sure is None else np.where(right, RIGHT[sure], WRONG[sure])
    return scores


def _stakes(strategy: str, piles: Piles, shown: Places, whims: Bits) -> Places:
    """Return each game's stake, counted from 0."""
    if strategy == "random":
        return tickets(whims, len(STAKES)).astype(np.intp)
    if strategy == "midpoint":
        below, whole = shown, np.full_like(shown, piles.size - 1)
    else:
        below, whole = piles.weight_below(shown).astype(np.intp), piles.weight.astype(np.intp)
    good = np.maximum(below, whole - below)
    from_x2 = good * X2_FROM.denominator >= whole * X2_FROM.numerator
    x3 = good * X2_UP_TO.denominator > whole * X2_UP_TO.numerator
    return np.where(x3, 2, from_x2)


class Estimate(NamedTuple):
    """A mean score, and half the width of its 95% interval."""

    mean: float
    margin: float
    games: int


def estimate(deck: Deck, seed: int, progress: Progress, stakes: bool = False) -> Estimate:
    """Estimate what perfect play scores. The exact mean would need every subset of the deck."""
    batches = []
    for first in range(0, ESTIMATE_GAMES, GAMES_AT_ONCE):
        progress("Dealing games", first / ESTIMATE_GAMES)
        numbers = np.arange(first, first + GAMES_AT_ONCE)
        seeds = scramble(np.full(GAMES_AT_ONCE, seed & WORD, np.uint64), (numbers,))
        batches.append(play(deck, "expert", seeds, stakes))
    progress("Dealing games", 1)
    scores = np.concatenate(batches)
    margin = STANDARD_ERRORS_95 * float(scores.std()) / sqrt(len(scores))
    return Estimate(float(scores.mean()), margin, len(scores))
