"""Decks, and the one line of text in which a record carries its own."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from pentacade.core.errors import BadOption
from pentacade.core.options import whole_number
from pentacade.core.words import plural, quoted
from pentacade.games.highlow.cards import ACE, ALL_CARDS, Card, card_in, read_card

HEAVIEST = 1000
CARDS_A_ROUND = 2
FINGERPRINT_LENGTH = 6  # hexadecimal digits


@dataclass(frozen=True)
class Deck:
    """Different cards from low to high, each drawn as often as it weighs."""

    cards: tuple[Card, ...]
    weights: tuple[int, ...]

    @classmethod
    def of(cls, weights: Mapping[Card, int]) -> "Deck":
        """Make a deck from cards in any order, or refuse one that is too small to play."""
        if len(weights) < CARDS_A_ROUND:
            raise BadOption(
                f"This deck has {plural(len(weights), 'card')}. List at least {CARDS_A_ROUND}."
            )
        cards = tuple(card for card in ALL_CARDS if card in weights)
        return cls(cards, tuple(weights[card] for card in cards))

    @property
    def rounds(self) -> int:
        return len(self.cards) // CARDS_A_ROUND

    def without(self, gone: Iterable[Card | None]) -> dict[Card, int]:
        """Return the other cards with their weights, from low to high."""
        out = set(gone)
        return {
            c: weight for c, weight in zip(self.cards, self.weights, strict=True) if c not in out
        }

    @property
    def name(self) -> str:
        """Tell this deck from every other in a few words, whatever its file was called."""
        text = str(self)
        if text in BUILT_IN:
            return text
        fingerprint = hashlib.sha256(text.encode()).hexdigest()[:FINGERPRINT_LENGTH]
        return f"{len(self.cards)}-card deck {fingerprint}"

    def __str__(self) -> str:
        for name, deck in BUILT_IN.items():
            if self == deck:
                return name
        entries = self.without(()).items()
        return " ".join(f"{card}={weight}" if weight > 1 else str(card) for card, weight in entries)


def _classic_weight(card: Card) -> int:
    if card == Card(ACE, "S"):
        return 3
    return 2 if card.suit == "H" else 1


CLASSIC = Deck.of({card: _classic_weight(card) for card in ALL_CARDS})
FAIR = Deck.of(dict.fromkeys(ALL_CARDS, 1))
BUILT_IN = {"classic": CLASSIC, "fair": FAIR}


def read_weight(text: str) -> int:
    """Read a weight. An empty one is 1."""
    weight = whole_number(text) if text else 1
    if weight is None or not 1 <= weight <= HEAVIEST:
        raise BadOption(f"A weight is a whole number from 1 to {HEAVIEST}, not {quoted(text)}.")
    return weight


@lru_cache(maxsize=16)
def read_deck(text: str) -> Deck:
    """Read a deck's line: `classic`, `fair`, or cards with any weights, as in `AS=3 10H QD`."""
    if text in BUILT_IN:
        return BUILT_IN[text]
    entries = [entry.partition("=") for entry in re.findall(r'[^\s,;|"]+', text)]
    if not entries or not card_in(entries[0][0]):
        raise BadOption(
            f"Deck must be classic, fair or cards such as AS=3 10H QD, not {quoted(text)}."
        )
    weights: dict[Card, int] = {}
    for name, _, weight in entries:
        card = read_card(name)
        if card in weights:
            raise BadOption(f"The deck lists the {card.name} twice. Keep one.")
        weights[card] = read_weight(weight)
    return Deck.of(weights)
