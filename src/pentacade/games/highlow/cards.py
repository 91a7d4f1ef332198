"""Playing cards: their order, their names, and the ways that people write them."""

import re
import unicodedata
from typing import NamedTuple

from pentacade.core.errors import UnreadableMove
from pentacade.core.words import quoted

RANK_LETTERS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
# From low to high, which happens to be the order of the alphabet too.
SUIT_NAMES = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
HOLLOW_SYMBOLS = {"C": "♧", "D": "♢", "H": "♡", "S": "♤"}
ACE, TEN, JACK, KING = 1, 10, 11, 13


class Card(NamedTuple):
    """A card. Compare two with `<` or `>`: the rank decides, and then the suit."""

    rank: int
    """From 1, the ace, to 13, the king."""
    suit: str
    """`C`, `D`, `H` or `S`."""

    @property
    def letter(self) -> str:
        """What is printed in its corner."""
        return RANK_LETTERS[self.rank - 1]

    @property
    def name(self) -> str:
        """As in `8 of clubs` or `queen of hearts`."""
        rank = self.letter if ACE < self.rank < JACK else RANK_NAMES[self.rank - 1]
        return f"{rank} of {SUIT_NAMES[self.suit]}s"

    @property
    def is_red(self) -> bool:
        return self.suit in "DH"

    def __str__(self) -> str:
        return self.letter + self.suit


ALL_CARDS = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUIT_NAMES)

RANK_SPELLINGS = {"t": TEN} | {
    spelling.lower(): rank
    for spellings in (RANK_LETTERS, RANK_NAMES)
    for rank, spelling in enumerate(spellings, start=ACE)
}
SUIT_SPELLINGS = {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (suit.lower(), name, f"{name}s", SUIT_SYMBOLS[suit], HOLLOW_SYMBOLS[suit])
}
CARD = re.compile(f"({'|'.join(RANK_SPELLINGS)})(?:of)?({'|'.join(SUIT_SPELLINGS)})")
FILLER = re.compile(r"[\s_\-\u200b\ufe0e\ufe0f]")  # A phone adds the last two to a suit's symbol.


def card_in(text: str) -> Card | None:
    """Read `AS`, `10h`, `Q♦` or `ace of spades`, or return None."""
    found = CARD.fullmatch(FILLER.sub("", unicodedata.normalize("NFKC", text).lower()))
    return Card(RANK_SPELLINGS[found[1]], SUIT_SPELLINGS[found[2]]) if found else None


def read_card(text: str) -> Card:
    """Read a card, or say how to write one."""
    if card := card_in(text):
        return card
    fault = f"{quoted(text)} is not a card" if text else "The card is missing"
    raise UnreadableMove(f"{fault}. Write one like AS, 10H or queen of diamonds.")


def read_cards(text: str) -> list[Card]:
    """Read a list of cards, divided by commas or, if they are short, by spaces."""
    cards: list[Card] = []
    for piece in re.split(r"[,;|]", text):
        card = card_in(piece)
        cards += [card] if card else map(read_card, piece.split())
    return cards
