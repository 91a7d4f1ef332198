"""What rows of feedback say about the secret, and whether they can all be true.

A set of codes is a whole number with a bit for each code, so that rows combine with one `&`.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from itertools import combinations
from operator import and_

from pentacade.games.mastermind.codes import Code, Feedback, Row, Rows, Size

CodeSet = int


def remaining(size: Size, rows: Iterable[Row]) -> int:
    """Count the codes that fit every row."""
    return _fitting(size, rows).bit_count()


def possible(size: Size, rows: Iterable[Row]) -> tuple[Code, ...]:
    """List the codes that fit every row, in order."""
    bits = f"{_fitting(size, rows):0{len(size.codes)}b}"
    return tuple(code for code, bit in zip(size.codes, bits, strict=True) if bit == "1")


def first_against(size: Size, rows: Rows, start: str) -> int | None:
    """Return the number of the row after which no possible code starts with these pegs."""
    codes = reduce(and_, (_with_peg(size, place, colour) for place, colour in enumerate(start)))
    for number, row in enumerate(rows, 1):
        codes &= _fitting(size, [row])
        if not codes:
            return number
    return None


def possible_feedback(size: Size, guess: Code) -> tuple[Feedback, ...]:
    """Return the pairs that some secret gives for this guess."""
    return tuple(_by_feedback(size, guess))


def why_impossible(size: Size, row: Row) -> str | None:
    """Say why no secret gives this feedback for this guess, if that is so."""
    guess, pair = row
    if pair in _by_feedback(size, guess):
        return None
    if sum(pair) > size.pegs:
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
    """Return the numbers of the fewest rows that cannot all be true, or nothing if all can."""
    if _fitting(size, rows):
        return ()
    sets = {_fitting(size, [row]): rows.index(row) + 1 for row in rows}
    return next(
        tuple(sorted(sets[codes] for codes in chosen))
        for count in range(1, len(sets) + 1)
        for chosen in combinations(sets, count)
        if not reduce(and_, chosen)
    )


def _fitting(size: Size, rows: Iterable[Row]) -> CodeSet:
    codes = (1 << len(size.codes)) - 1
    for guess, pair in rows:
        codes &= _by_feedback(size, guess).get(pair, 0)
    return codes


@lru_cache(maxsize=1296)
def _by_feedback(size: Size, guess: Code) -> dict[Feedback, CodeSet]:
    """Sort all codes by their feedback, a peg at a time."""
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


def _tally(size: Size, sets: list[CodeSet]) -> dict[int, CodeSet]:
    """Sort all codes by how many of these sets they are in."""
    tally = {0: _fitting(size, ())}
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
