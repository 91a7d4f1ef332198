"""What rows of feedback say about the secret, and whether they can all be true.

A set of codes is a whole number with a bit for each code, so that rows combine with one `&`.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from itertools import accumulate, combinations
from math import comb
from operator import and_

from pentacade.games.mastermind.codes import (
    ABSENT,
    ELSEWHERE,
    RIGHT,
    Clue,
    Code,
    Feedback,
    Marks,
    Row,
    Rows,
    Size,
)

CodeSet = int

EVERY_CODE: CodeSet = -1  # Every bit is set, whatever the size.
MOST_TRIED = 20_000  # sets of rows of one length; that is all of them, for 16 different rows.


@dataclass(frozen=True)
class Evidence:
    """What rows add up to. It grows a row at a time, so a late row costs no more than the first."""

    codes: CodeSet = EVERY_CODE
    """Those that fit every row: none, if the rows conflict."""
    telling_rows: Rows = ()
    """Those that ruled a code out or cracked it, up to any conflict. The others add nothing."""

    def plus(self, size: Size, rows: Iterable[Row]) -> "Evidence":
        codes, telling = self.codes, self.telling_rows
        for row in rows:
            before, codes = codes, codes & fitting(size, row)
            if codes and (codes != before or row.feedback.exact == size.pegs):
                telling += (row,)
        return Evidence(codes, telling)

    def left_after(self, size: Size, row: Row) -> int:
        """Count the codes that one more row would leave."""
        return (self.codes & fitting(size, row)).bit_count()


@lru_cache(maxsize=8192)
def fitting(size: Size, row: Row) -> CodeSet:
    """Return the codes that would have given one row its feedback."""
    return _by_feedback(size, row.guess).get(row.feedback, 0)


def remaining(size: Size, rows: Iterable[Row]) -> int:
    """Count the codes that fit every row."""
    return _fitting_all(size, rows).bit_count()


def possible(size: Size, rows: Iterable[Row]) -> tuple[Code, ...]:
    """List the codes that fit every row, in order."""
    bits = f"{_fitting_all(size, rows):0{len(size.codes)}b}"
    return tuple(code for code, bit in zip(size.codes, bits, strict=True) if bit == "1")


def first_against(size: Size, rows: Rows, pegs: str) -> int | None:
    """Return the number of the row after which no code has these pegs. A space is any colour."""
    codes = _shared(_with_peg(size, place, peg) for place, peg in enumerate(pegs) if peg != " ")
    for number, row in enumerate(rows, 1):
        codes &= fitting(size, row)
        if not codes:
            return number
    return None


def possible_feedback(size: Size, guess: Code) -> tuple[Clue, ...]:
    """Return all the feedback that some secret gives for this guess."""
    return tuple(_by_feedback(size, guess))


def why_impossible(size: Size, row: Row) -> str | None:
    """Say why no secret gives this feedback for this guess, if that is so."""
    guess, pair = row
    if pair in _by_feedback(size, guess):
        return None
    if isinstance(pair, Marks):
        reason = "the marks contradict each other, or leave too few colours to make a code"
    elif sum(pair) > size.pegs:
        reason = f"that makes {sum(pair)} pegs, and a code has only {size.pegs}"
    elif pair == (size.pegs - 1, 1):
        reason = f"with {pair.exact} pegs in the right place, the last has nowhere else to go"
    elif sum(pair) < (fewest := min(map(sum, _by_feedback(size, guess)))):
        reason = (
            f"with {size.colours} colours and no repeats, any two codes share at least {fewest}, "
            f"so the numbers must add up to {fewest} or more"
        )
    else:
        reason = "its colours cannot be in that many wrong places at once"
    return f"No secret gives {pair} for {guess.upper()}: {reason}."


def conflict(size: Size, rows: Rows) -> tuple[int, ...]:
    """Return the numbers of the fewest rows that cannot all be true, or nothing if all can.

    Where there are too many sets of rows to try, it returns one with no row to spare.
    """
    numbers: dict[CodeSet, int] = {}
    for number, row in enumerate(rows, 1):
        numbers.setdefault(fitting(size, row), number)
    if _shared(numbers):
        return ()
    return tuple(sorted(numbers[codes] for codes in _fewest_apart(list(numbers))))


def _fewest_apart(sets: list[CodeSet]) -> Iterable[CodeSet]:
    """Choose the fewest sets that share no code."""
    count = 1
    while comb(len(sets), count) <= MOST_TRIED:
        for chosen in combinations(sets, count):
            if not reduce(and_, chosen):
                return chosen
        count += 1
    return _few_apart(sets)


def _few_apart(sets: list[CodeSet]) -> list[CodeSet]:
    """Start from the set that left no code, and add whichever rules out the most."""
    chosen = [sets[list(accumulate(sets, and_)).index(0)]]
    while left := _shared(chosen):
        counts = [(codes & left).bit_count() for codes in sets]
        chosen.append(sets[counts.index(min(counts))])
    for codes in chosen[:]:
        if not _shared(other for other in chosen if other != codes):
            chosen.remove(codes)
    return chosen


def _shared(sets: Iterable[CodeSet]) -> CodeSet:
    return reduce(and_, sets, EVERY_CODE)


def _fitting_all(size: Size, rows: Iterable[Row]) -> CodeSet:
    return _shared(fitting(size, row) for row in rows) & ((1 << len(size.codes)) - 1)


@lru_cache(maxsize=1296)
def _by_feedback(size: Size, guess: Code) -> dict[Clue, CodeSet]:
    """Sort all codes by their feedback, a peg at a time."""
    if size.junior:
        return _by_marks(size, guess)
    placed = _tally(size, [_with_peg(size, place, colour) for place, colour in enumerate(guess)])
    # A guess's second red is shared with the codes that have two reds or more, and so on.
    copies = [(colour, guess[: place + 1].count(colour)) for place, colour in enumerate(guess)]
    shared = _tally(size, [_with_at_least(size, count, colour) for colour, count in copies])
    return {
        Feedback(exact, both - exact): codes
        for exact in sorted(placed)
        for both in sorted(shared)
        if (codes := placed[exact] & shared[both])
    }


def _by_marks(size: Size, guess: Code) -> dict[Clue, CodeSet]:
    """Settle the pegs in the right place first, since the others share what those leave."""
    found = {"": _fitting_all(size, ())}
    for place, colour in enumerate(guess):
        right = _with_peg(size, place, colour)
        parts = ((RIGHT, right), (ABSENT, ~right))
        found = {
            so_far + mark: codes & part for so_far, codes in found.items() for mark, part in parts
        }
    for place, colour in enumerate(guess):
        for so_far, codes in list(found.items()):
            if codes and so_far[place] == ABSENT:
                taken = sum(g == colour and m != ABSENT for g, m in zip(guess, so_far, strict=True))
                spare = codes & _with_at_least(size, taken + 1, colour)
                found[so_far[:place] + ELSEWHERE + so_far[place + 1 :]] = spare
                found[so_far] = codes & ~spare
    return {Marks(marks): codes for marks, codes in found.items() if codes}


def _tally(size: Size, sets: list[CodeSet]) -> dict[int, CodeSet]:
    """Sort all codes by how many of these sets they are in."""
    tally = {0: _fitting_all(size, ())}
    for members in sets:
        before, tally = tally, defaultdict(int)
        for count, codes in before.items():
            tally[count] |= codes & ~members
            tally[count + 1] |= codes & members
    return tally


@cache
def _with_peg(size: Size, place: int, colour: str) -> CodeSet:
    return int("".join("1" if code[place] == colour else "0" for code in size.codes), 2)


@cache
def _with_at_least(size: Size, count: int, colour: str) -> CodeSet:
    tally = _tally(size, [_with_peg(size, place, colour) for place in range(size.pegs)])
    return sum(codes for found, codes in tally.items() if found >= count)
