"""Takes from a typed line all that is not the move: its number, its mover, a colon, a comment."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pentacade.core.handwritten.labels import LONGEST_LABEL, labelled, seat_in, uncommented
from pentacade.core.players import tidy_name
from pentacade.core.record import SEPARATORS, Line

LETTER = r"[^\W\d_]"
# A bare digit starts many a move, as in `3 of a kind` and `12 right`, and `5.0` is one number.
NUMBERING = re.compile(
    rf"""
      (?:round|turn|move|row) [ ,\t]*+ \#? [0-9]{{1,6}}+ [ \t]*+ (?: [.:)] | $ )
    | \(? [0-9]{{1,6}} \) (?=.)
    | [0-9]{{1,6}} \.++ (?=[^0-9])
    | [0-9]{{1,6}} (?: [ \t]*+ : | [ \t]++ [-\u2013\u2014] [ \t] ) (?=.*{LETTER})
    """,
    re.IGNORECASE | re.VERBOSE,
)
AFTER_NAME = re.compile(r"[:\uff1a]")
# `Guess 2: goby`, but not `correct 2: 1 1` or `score 6: 18`, where the number is part of the move.
COUNTED_VERB = re.compile(rf"({LETTER}++) \#?[0-9]{{1,2}} ?: *+(?={LETTER}|[0-9]{{3}})")
BULLET = re.compile(r"[-+*>\u2022\u2013\u2014]")
FIRST_CELL = re.compile(r'[0-9]{1,6}[\s,;|"]')
GAP = re.compile(r'[\s,;|"]+(?:[-\u2013\u2014] )?')


class Event(NamedTuple):
    """A line that holds a move."""

    written: Line
    move: Line
    label: str
    """What stood before a colon and is no player. It was read as the start of the move."""


class Movers:
    """The names that may stand before a move."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._folded = {name.casefold(): name for name in names}

    def find(self, label: str) -> str | None:
        """Return the player with this name, or in this seat."""
        seat = seat_in(label)
        seated = self.names[seat] if seat is not None and seat < len(self.names) else None
        return self._folded.get(tidy_name(label).casefold(), seated)

    def split(self, text: str, divider: re.Pattern[str] = AFTER_NAME) -> tuple[str | None, str]:
        """Take the longest name off the front of a line. A name may itself hold the divider."""
        mover, rest = "", text
        for found in divider.finditer(text, endpos=LONGEST_LABEL):
            name = self.find(text[: found.start()]) or ""
            if len(name) > len(mover):
                mover, rest = name, _trimmed(text[found.end() :])
        return mover or None, rest


def read_events(lines: Iterable[Line], movers: Movers) -> Iterator[Event]:
    """Find the move in each line. A name on a line of its own speaks for the next one."""
    announced = None
    for line in lines:
        mover, text = movers.split(line.text)
        while numbering := NUMBERING.match(text[:LONGEST_LABEL]):
            text = _trimmed(text[numbering.end() :])
            if mover is None:
                mover, text = movers.split(text)
            if len(text) > LONGEST_LABEL:  # Or a line of nothing but numbers is copied for each.
                break
        announced = mover or announced
        label, move = _without_colon(text)
        if move:
            yield Event(line, Line(move, line.number, announced), label)
            announced = None


def without_first_column(lines: Sequence[Line], movers: Movers) -> list[Line] | None:
    """Take off the bullet, the bare number or the bare name that every line starts with.

    Any one of them could be part of its move, so this is for a record that makes no sense as it is.
    """
    counts_up = re.match(rf"1\W.*{LETTER}", lines[0].text)
    for column in (BULLET, FIRST_CELL) if counts_up else (BULLET,):
        cells = [column.match(line.text) for line in lines]
        ends = [cell.end() for cell in cells if cell]
        if len(ends) == len(lines):
            pairs = zip(lines, ends, strict=True)
            return [replace(line, text=_trimmed(line.text[end:])) for line, end in pairs]
    named = []
    for line in lines:
        mover, rest = movers.split(line.text, GAP)
        if mover is None:
            return None
        named.append(replace(line, text=f"{mover}: {rest}"))
    return named


def _without_colon(text: str) -> tuple[str, str]:
    """Turn `Roll: 4!` into `Roll 4`, and return its label too."""
    if counted := COUNTED_VERB.match(text):
        return labelled(text)[0], f"{counted[1]} {uncommented(text[counted.end() :])}"
    text = uncommented(text)
    if re.search(LETTER, text):
        text = text.rstrip(".!")
    label, rest = labelled(text)
    # After the verb, an equals sign or a digit's colon is the game's own: `guess 1123=1,1`.
    is_verb = label.isalpha() or (label and "=" not in text and not re.search("[0-9]", label))
    return label, f"{label} {rest}".strip() if is_verb else text


def _trimmed(text: str) -> str:
    return text.strip().strip(SEPARATORS)
