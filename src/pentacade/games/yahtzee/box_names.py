"""Boxes as people name them: the one reader for prompts, records, bots and `advise`."""

import re
import unicodedata
from itertools import product

from pentacade.core.dice import NAMES, PICTURES
from pentacade.core.errors import UnreadableMove
from pentacade.core.options import whole_number
from pentacade.core.words import listed, quoted
from pentacade.games.yahtzee.scoring import BOXES, UPPER, Box

PUNCTUATION = re.compile(
    "[][(){}\\s,;:=|+*.!'\"`_\u0301\u2010-\u2015\u2018\u2019\u201c\u201d\ufe0e\ufe0f-]"
)
WORD = re.compile(r"\d+|[^\W\d]+|\S")
POINTS_WORDS = {"point", "points", "pt", "pts"}
LINKING_WORDS = {"in", "into", "on", "for", "as", "the", "a", "box"}


def _of_a_kind(count: int) -> list[str]:
    endings = "ofakind", "ofkind", "kind", "oak", "k"
    return list(map("".join, product((str(count), NAMES[count - 1]), endings)))


def _straight(*sizes: str) -> list[str]:
    return list(map("".join, product(sizes, ("straight", "strait", "str", "st", "run"))))


# Names stand here as `squeezed` leaves them.
PLURALS = {
    **{name: box for box in UPPER for name in (box.word, f"{box.face}s", f"{PICTURES[box]}s")},
    "aces": Box.ONES,
    "deuces": Box.TWOS,
}
NICKNAMES = {
    Box.ONES: ["one", "ace"],
    Box.TWOS: ["two"],
    Box.SIXES: ["six", "sixs"],
    Box.THREE_OF_A_KIND: [*_of_a_kind(3), "trips"],
    Box.FOUR_OF_A_KIND: [*_of_a_kind(4), "quads"],
    Box.FULL_HOUSE: ["fh", "full", "house"],
    Box.SMALL_STRAIGHT: [*_straight("small", "sm", "sml", "s", "short", "low"), "small", "ss"],
    Box.LARGE_STRAIGHT: [
        *_straight("large", "lg", "lrg", "l", "long", "high", "big"),
        "large",
        "ls",
    ],
    Box.YAHTZEE: [*_of_a_kind(5), "yahtze", "yahtzy", "yatzee", "yatzy"],
}
BOX_BY_NAME = {
    **{name: box for box in BOXES for name in (box.letter.lower(), box.word.replace("-", ""))},
    **{name: box for box, names in NICKNAMES.items() for name in names},
    **dict(zip(PICTURES, UPPER, strict=True)),
    **PLURALS,
}
AMBIGUOUS = {
    "straight": (Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT),
    "kind": (Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND),
    "ofakind": (Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND),
    "three": (Box.THREES, Box.THREE_OF_A_KIND),
    "four": (Box.FOURS, Box.FOUR_OF_A_KIND),
    "five": (Box.FIVES, Box.YAHTZEE),
}
NUMBERED = {str(box.face): box for box in UPPER}


def squeezed(name: str) -> str:
    """Leave out of a name all that people vary: its capitals, spaces and punctuation."""
    return "".join(_words(name))


def find_box(text: str) -> Box | None:
    """Find a box by its letter or any of its names."""
    return BOX_BY_NAME.get(squeezed(text))


def read_box(text: str) -> Box:
    """Read a box's letter or name, or say why it names no one box."""
    if (box := find_box(text)) is not None:
        return box
    if meanings := AMBIGUOUS.get(squeezed(text)):
        boxes = listed((box.label for box in meanings), "or")
        raise UnreadableMove(f"{quoted(text)} could mean {boxes}. Say which.")
    if (box := NUMBERED.get(squeezed(text))) is not None:
        raise UnreadableMove(
            f"{quoted(text)} could mean {box.label}, a slot or a score. "
            f"Name the box, as in {box.word} or {box.face}s."
        )
    fault = f"There is no box {quoted(text)}." if text else "Which box?"
    raise UnreadableMove(f"{fault} Give a letter from N to Z, or a name such as full-house.")


def split_points(text: str) -> tuple[str, int | None]:
    """Part a box's name from any points beside it, as in `sixes 18` or `18 points in sixes`."""
    if is_a_name(text):  # Some begin with a number, as `3 of a kind` does.
        return text, None
    words = [word for word in _words(text) if word not in POINTS_WORDS]
    readings: list[tuple[list[str], int | None]] = [(words, None)]
    if words and (last := whole_number(words[-1])) is not None:
        readings.append((words[:-1], last))
    if words and (first := whole_number(words[0])) is not None:
        readings.append((words[1:], first))
    for rest, points in readings:
        if is_a_name(name := " ".join(word for word in rest if word not in LINKING_WORDS)):
            return name, points
    return text, None


def is_a_name(text: str) -> bool:
    """Say whether text names a box, even if it leaves open which."""
    name = squeezed(text)
    return name in BOX_BY_NAME or name in AMBIGUOUS


def _words(text: str) -> list[str]:
    return WORD.findall(PUNCTUATION.sub(" ", unicodedata.normalize("NFKC", text).lower()))
