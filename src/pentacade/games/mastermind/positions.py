"""The position that `advise` is given: rows such as `goby=1,2 grob=0,3`."""

import re

from pentacade.core.errors import BadMove, ImpossiblePosition
from pentacade.core.words import listed, quoted
from pentacade.games.mastermind import clues
from pentacade.games.mastermind.board import View, cracked_at
from pentacade.games.mastermind.codes import Feedback, Row, Size

ROW = re.compile(r"(\w+?)\s*[=:\s]\s*([0-9])[\s,/]*([0-9])(?:[\s,;]+|$)")


def read_position(size: Size, text: str) -> View:
    """Read rows, or raise `ImpossiblePosition` with the cause."""
    rows: list[Row] = []
    text = text.strip().lower()
    while text:
        found = ROW.match(text)
        if not found:
            raise ImpossiblePosition(
                f"{quoted(text.split()[0])} is not a row. "
                f"Write a guess and its two numbers, as in {size.example}=1,2."
            )
        rows.append(_row(size, found, len(rows) + 1))
        text = text[found.end() :]
    if conflict := clues.conflict(size, tuple(rows)):
        raise ImpossiblePosition(
            f"Rows {listed(conflict)} conflict: no code fits them together. Check their feedback."
        )
    if number := cracked_at(tuple(rows)):
        raise ImpossiblePosition(f"Row {number} has cracked the code, so no guess is left to make.")
    return View(size, tuple(rows))


def _row(size: Size, found: re.Match[str], number: int) -> Row:
    try:
        row = Row(size.read(found[1]), Feedback(int(found[2]), int(found[3])))
    except BadMove as error:
        raise ImpossiblePosition(f"Row {number}: {error}") from None
    if reason := clues.why_impossible(size, row):
        raise ImpossiblePosition(f"Row {number}: {reason}")
    return row
