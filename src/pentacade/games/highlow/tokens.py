"""Cards, to be drawn in the owl's sentences."""

from pathlib import Path

from pentacade.core.voices import Token
from pentacade.games.highlow.cards import SUIT_NAMES, Card

ART = Path(__file__).parent / "art"


def card(shown: Card) -> Token:
    """Picture a card as its rank and suit."""
    return Token(f"the {shown.name}", ART / f"token-{SUIT_NAMES[shown.suit]}s.svg", shown.letter)
