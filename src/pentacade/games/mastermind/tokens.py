"""Pegs, to be drawn in the owl's sentences."""

from pathlib import Path

from pentacade.core.voices import Saying, Token, spaced
from pentacade.games.mastermind.codes import COLOURS

PEGS = {c: Path(__file__).parent / "art" / f"peg-{name}.svg" for c, name in COLOURS.items()}


def pegs(letters: str) -> Saying:
    """Picture some pegs."""
    return spaced(Token(COLOURS[letter], PEGS[letter]) for letter in letters)
