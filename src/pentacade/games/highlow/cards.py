"""Playing cards: their order, their names, and the ways that people write them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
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
OTHER_SYMBOLS = {"C": "♧", "D": "♢◆◇", "H": "♡❤", "S": "♤"}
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

RANK_SPELLINGS = {"t": TEN, "deuce": 2, "knave": JACK} | {
    spelling.lower(): rank
    for spellings in (RANK_LETTERS, RANK_NAMES)
    for rank, spelling in enumerate(spellings, start=ACE)
}
SUIT_SPELLINGS = {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (suit.lower(), name, f"{name}s", SUIT_SYMBOLS[suit], *OTHER_SYMBOLS[suit])
}
RANK, SUIT = f"(?P<rank>{'|'.join(RANK_SPELLINGS)})", f"(?P<suit>{'|'.join(SUIT_SPELLINGS)})"
RANK_FIRST, SUIT_FIRST = re.compile(f"(?:the)?{RANK}(?:of)?{SUIT}"), re.compile(SUIT + RANK)
NUMBERED_FACE = re.compile(f"(1|1[1-4])(?:of)?{SUIT}")
PICTURES = {
    unicodedata.lookup(f"playing card {rank_name} of {suit_name}s"): Card(rank, suit)
    for rank, rank_name in enumerate(RANK_NAMES, start=ACE)
    for suit, suit_name in SUIT_NAMES.items()
}
FILLER = re.compile(r"[\s_\-\u200b\ufe0e\ufe0f]")  # A phone adds the last two to a suit's symbol.
WRAPPING = "[]()'`\u2018\u2019\u201c\u201d.!:>→"
LONGEST_NAME = 4  # words, as in `the ace of spades`


def card_in(text: str) -> Card | None:
    """Read `AS`, `10h`, `Q♦`, `H5`, `ace of spades` or `🂡`, or return None."""
    bare = _bare(text)
    if found := RANK_FIRST.fullmatch(bare) or SUIT_FIRST.fullmatch(bare):
        return Card(RANK_SPELLINGS[found["rank"]], SUIT_SPELLINGS[found["suit"]])
    return PICTURES.get(bare)


def read_card(text: str) -> Card:
    """Read a card, or say how to write one."""
    if card := card_in(text):
        return card
    raise _no_card(text)


def read_cards(text: str) -> list[Card]:
    """Read a list of cards, divided by commas, spaces or the like."""
    cards: list[Card] = []
    for piece in re.split(r"[,;|/+&]|\band\b", text):
        card = card_in(piece)
        cards += [card] if card else _cards_among(piece.split())
    return cards


def _cards_among(words: Sequence[str]) -> Iterator[Card]:
    """Yield each card as soon as its words make one."""
    name: list[str] = []
    for word in words:
        name.append(word)
        if card := card_in(" ".join(name)):
            yield card
            name = []
        elif len(name) == LONGEST_NAME:
            break
    if name:
        raise _no_card(name[0])


def _bare(text: str) -> str:
    letters = FILLER.sub("", unicodedata.normalize("NFKC", text).lower())
    return letters.strip(WRAPPING)


def _no_card(text: str) -> UnreadableMove:
    bare, fault = _bare(text), f"{quoted(text)} is not a card"
    if not text:
        fault = "The card is missing"
    elif bare in RANK_SPELLINGS:
        fault += ": it has no suit"
    elif bare in SUIT_SPELLINGS:
        fault += ": it has no rank"
    elif NUMBERED_FACE.fullmatch(bare):  # Some people count the ace as 1, some as 11, some as 14.
        fault += ": aces and court cards are numbered differently from game to game"
    return UnreadableMove(f"{fault}. Write one like AS, 10H or queen of diamonds.")
