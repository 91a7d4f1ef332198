"""Steps of reasoning that a person could take from a few rows, with no list of codes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations, permutations
from operator import eq
from typing import TypeAlias

from pentacade.games.mastermind import clues
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import ABSENT, ELSEWHERE, RIGHT, Code, Marks, Row, Size

Numbered: TypeAlias = tuple[int, Row]


class Way(Enum):
    """What a person would notice. Those that teach the most come first."""

    LAST_HOLE = auto()
    NO_PINS = auto()
    ALL_PINS = auto()
    ONE_HOLE = auto()
    SWAP = auto()
    CROSSED_OFF = auto()
    ONE_COLOUR = auto()
    TOO_MANY_PINS = auto()
    RING = auto()
    CROSS = auto()
    TICK = auto()
    LEFT_OUT = auto()
    ONE_PIN = auto()
    NONE_PLACED = auto()
    SOME_PLACED = auto()


@dataclass(frozen=True)
class Deduction:
    """The code has `count` of `colours`: in the hole at `place`, if that is given.

    For `SOME_PLACED`, `colours` is a whole row, and `count` of its pegs are where they stand.
    """

    way: Way
    rows: tuple[int, ...]
    """The numbers of the rows that prove it, in the order that its words name them."""
    colours: str
    count: int
    place: int | None = None
    other: str = ""
    """Colours that the reasoning names on its way."""

    def holds(self, code: Code) -> bool:
        if self.way is Way.SOME_PLACED:
            return sum(map(eq, code, self.colours)) == self.count
        if self.place is not None:
            return (code[self.place] == self.colours) == self.count
        return sum(colour in code for colour in self.colours) == self.count


def deduce(view: View, guess: Code) -> Deduction | None:
    """Pick the deduction that leads to a guess. Every row gives one, so only no rows give None.

    Of those that the guess obeys, it prefers one that the latest row has just made possible.
    """
    telling = view.telling_rows
    rows = [(view.rows.index(row) + 1, row) for row in telling]
    before, left = clues.possible(view.size, telling[:-1]), clues.possible(view.size, telling)

    def worth(found: Deduction) -> tuple[bool, bool, bool, int, int]:
        is_new = not all(map(found.holds, before))
        says_more_than_its_pins = found.way is not Way.SOME_PLACED
        return (
            found.holds(guess),
            says_more_than_its_pins,
            is_new,
            max(found.rows),
            -found.way.value,
        )

    ranked = sorted(deductions(view.size, rows), key=worth, reverse=True)
    return next((found for found in ranked if all(map(found.holds, left))), None)


def deductions(size: Size, rows: list[Numbered]) -> Iterator[Deduction]:
    """List all that some rows show."""
    for number, row in rows:
        if isinstance(row.feedback, Marks):
            yield from _from_marks(number, row.guess, row.feedback.marks)
        else:
            yield from _from_pins(size, number, row)
    if not size.junior:
        for first, second in combinations(rows, 2):
            yield from _from_a_change(first, second)
        for blank, other in permutations(rows, 2):
            yield from _from_a_blank(blank, other)
        yield from _from_elimination(size, rows)


def _distinct(colours: str) -> str:
    return "".join(dict.fromkeys(colours))


def _from_marks(number: int, guess: Code, marks: str) -> Iterator[Deduction]:
    found = {colour for colour, mark in zip(guess, marks, strict=True) if mark != ABSENT}
    if absent := _distinct("".join(colour for colour in guess if colour not in found)):
        yield Deduction(Way.CROSS, (number,), absent, 0)
    for place, (colour, mark) in enumerate(zip(guess, marks, strict=True)):
        if mark == RIGHT:
            yield Deduction(Way.TICK, (number,), colour, 1, place)
        elif mark == ELSEWHERE:
            yield Deduction(Way.RING, (number,), colour, 1)


def _from_pins(size: Size, number: int, row: Row) -> Iterator[Deduction]:
    colours, pins = _distinct(row.guess), sum(row.feedback)
    if not pins:
        yield Deduction(Way.NO_PINS, (number,), colours, 0)
        return
    if pins == size.pegs:
        yield Deduction(Way.ALL_PINS, (number,), colours, len(colours))
    elif len(colours) == 1:
        yield Deduction(Way.ONE_COLOUR, (number,), colours, 1)
    elif not size.repeats:
        unused = "".join(colour for colour in size.letters if colour not in colours)
        yield Deduction(Way.LEFT_OUT, (number,), unused, size.pegs - pins)
    elif pins == 1:
        yield Deduction(Way.ONE_PIN, (number,), colours, 1)
    elif pins > size.pegs - row.guess.count(commonest := max(colours, key=row.guess.count)):
        yield Deduction(Way.TOO_MANY_PINS, (number,), commonest, 1)
    if row.feedback.exact:
        yield Deduction(Way.SOME_PLACED, (number,), row.guess, row.feedback.exact)
    else:
        for place, colour in enumerate(row.guess):
            yield Deduction(Way.NONE_PLACED, (number,), colour, 0, place)


def _from_a_change(first: Numbered, second: Numbered) -> Iterator[Deduction]:
    """Compare two rows that differ in one hole, or in one colour."""
    rows, (old, new) = (first[0], second[0]), (first[1], second[1])
    holes = [place for place, colour in enumerate(old.guess) if new.guess[place] != colour]
    if len(holes) == 1 and old.feedback.exact != new.feedback.exact:
        better = new if new.feedback.exact > old.feedback.exact else old
        named = rows if better is new else rows[::-1]
        yield Deduction(Way.ONE_HOLE, named, better.guess[holes[0]], 1, holes[0])
    gone = "".join((Counter(old.guess) - Counter(new.guess)).elements())
    come = "".join((Counter(new.guess) - Counter(old.guess)).elements())
    if len(come) == 1 and sum(new.feedback) > sum(old.feedback):
        yield Deduction(Way.SWAP, rows, come, 1, other=gone)
    elif len(come) == 1 and sum(new.feedback) < sum(old.feedback):
        yield Deduction(Way.SWAP, rows[::-1], gone, 1, other=come)


def _from_a_blank(blank: Numbered, other: Numbered) -> Iterator[Deduction]:
    """Cross a pinless row's colours off another row, whose pins may then have only one reading."""
    guess, pins = other[1].guess, sum(other[1].feedback)
    rest = "".join(colour for colour in guess if colour not in blank[1].guess)
    only_reading = pins == len(rest) or (pins and len(set(rest)) == 1)
    if not sum(blank[1].feedback) and 0 < len(rest) < len(guess) and only_reading:
        crossed = _distinct("".join(colour for colour in guess if colour not in rest))
        colours = _distinct(rest)
        yield Deduction(Way.CROSSED_OFF, (blank[0], other[0]), colours, len(colours), other=crossed)


def _from_elimination(size: Size, rows: list[Numbered]) -> Iterator[Deduction]:
    """Place a colour of a row with all its pins, if rows of rings have tried every other hole."""
    for full, row in rows:
        for colour in _distinct(row.guess) * (sum(row.feedback) == size.pegs):
            tried = {
                place: number
                for number, (guess, clue) in rows
                for place, peg in enumerate(guess)
                if peg == colour and not clue.exact
            }
            if len(untried := set(range(size.pegs)) - set(tried)) == 1:
                proof = full, *sorted(set(tried.values()))
                yield Deduction(Way.LAST_HOLE, proof, colour, 1, untried.pop())
