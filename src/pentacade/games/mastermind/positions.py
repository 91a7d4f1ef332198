"""The position that `advise` is given: rows such as `goby=1,2 grob=0,3`."""

from collections.abc import Iterator

from pentacade.core.errors import BadMove, ImpossiblePosition
from pentacade.core.words import listed, quoted
from pentacade.games.mastermind import clues, reading
from pentacade.games.mastermind.board import View, cracked_at
from pentacade.games.mastermind.codes import ABSENT, RIGHT, Row, Size


def read_position(size: Size, text: str) -> View:
    """Read rows, or raise `ImpossiblePosition` with the cause."""
    rows = tuple(row for row, _ in _rows(size, text))
    if conflict := clues.conflict(size, rows):
        raise ImpossiblePosition(
            f"Rows {listed(conflict)} conflict: no code fits them together. Check their feedback."
        )
    if number := cracked_at(rows):
        raise ImpossiblePosition(f"Row {number} has cracked the code, so no guess is left to make.")
    return View(size, rows)


def is_in_digits(size: Size, text: str) -> bool:
    """Say whether every guess of a position was typed as digits."""
    return {digits for _, digits in _rows(size, text)} == {True}


def _wanted(size: Size) -> str:
    if size.junior:
        return f"its marks, as in {size.example}={ABSENT * (size.pegs - 1)}{RIGHT}"
    return f"its two numbers, as in {size.example}=1,2"


def _rows(size: Size, text: str) -> Iterator[tuple[Row, bool]]:
    """Read each row, and say whether its guess is in digits."""
    words: reading.Words = reading.words_of(text)
    number = 0
    while words:
        number += 1
        try:
            code, rest = reading.split_code(size, words)
            if not code or not rest:
                raise ImpossiblePosition(
                    f"{quoted(' '.join(code) or words[0])} is not a row. "
                    f"Write a guess and {_wanted(size)}."
                )
            pair, words = reading.split_feedback(size, rest)
            row = Row(reading.read_code(size, code), reading.read_clue(size, pair))
        except BadMove as error:
            raise ImpossiblePosition(f"Row {number}: {error}") from None
        if reason := clues.why_impossible(size, row):
            raise ImpossiblePosition(f"Row {number}: {reason}")
        yield row, reading.is_in_digits(code)
