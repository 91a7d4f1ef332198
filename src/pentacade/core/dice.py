"""Dice as people type them, for every game that rolls one."""

import re
import unicodedata

from pentacade.core.errors import UnreadableMove
from pentacade.core.words import quoted

FACES = range(1, 7)
PICTURES = "⚀⚁⚂⚃⚄⚅"
NAMES = ("one", "two", "three", "four", "five", "six")

FACE_BY_SIGN = {sign: face for face in FACES for sign in (str(face), PICTURES[face - 1])}
FACE_BY_WORD = {
    **FACE_BY_SIGN,
    **dict(zip(NAMES, FACES, strict=True)),
    **{f"{face}.0": face for face in FACES},  # As a spreadsheet writes it.
}

# Brackets and quotes, and the unseen marks that turn a digit or a picture into an emoji.
WRAPPING = re.compile("[][(){}<>'\"`\u2018\u2019\u201c\u201d\ufe0e\ufe0f\u20e3]")
BETWEEN_DICE = re.compile(r"\band\b|[\s,;|/+&._·\u2010-\u2015-]")
PIECE = re.compile(r"[^\W\d]+|\S")


def read_dice(text: str) -> tuple[int, ...]:
    """Read any number of dice in their order: `552`, `5 5 2`, `5-5-2`, `[5, 5, 2]` or `⚄⚄⚁`."""
    pieces = PIECE.findall(BETWEEN_DICE.sub(" ", _unwrapped(text)))
    for piece in pieces:
        if piece not in FACE_BY_SIGN:
            raise UnreadableMove(f"A die shows 1 to 6, not {quoted(piece)}.")
    return tuple(FACE_BY_SIGN[piece] for piece in pieces)


def read_die(text: str) -> int:
    """Read one die: `4`, `[4]`, `⚃` or `four`."""
    face = find_die(text)
    if face is None:
        raise UnreadableMove(f"A die shows a number from 1 to 6, not {quoted(text)}.")
    return face


def find_die(text: str) -> int | None:
    """Give the face of one die, or None if the text is something else."""
    return FACE_BY_WORD.get(_unwrapped(text).strip().removesuffix("."))


def _unwrapped(text: str) -> str:
    return WRAPPING.sub(" ", unicodedata.normalize("NFKC", text).lower())
