"""Codes, the feedback between two of them, and the size of the game."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import permutations, product
from typing import NamedTuple, TypeAlias

from pentacade.core.errors import BadOption, IllegalMove
from pentacade.core.words import quoted

Code = str  # One letter a peg: "royg".

COLOURS = {
    "r": "red",
    "o": "orange",
    "y": "yellow",
    "g": "green",
    "b": "blue",
    "v": "violet",
    "p": "pink",
    "w": "white",
}
LETTERS = "".join(COLOURS)

# A junior game's marks, spelled as a black pin, a white pin and none.
RIGHT, ELSEWHERE, ABSENT = "b", "w", "x"
MARKS = {RIGHT: "right place", ELSEWHERE: "wrong place", ABSENT: "not there"}


class Feedback(NamedTuple):
    """How many pegs are in the right place, and how many more are of a right colour."""

    exact: int
    misplaced: int

    def __str__(self) -> str:
        return f"{self.exact} and {self.misplaced}"

    @property
    def spelling(self) -> str:
        return f"{self.exact} {self.misplaced}"


@dataclass(frozen=True)
class Marks:
    """A junior game's feedback. Bots may rely on `marks`, and may unpack it as the two numbers."""

    marks: str
    """One for each peg of the guess."""

    @property
    def exact(self) -> int:
        return self.marks.count(RIGHT)

    @property
    def misplaced(self) -> int:
        return self.marks.count(ELSEWHERE)

    def __iter__(self) -> Iterator[int]:
        return iter((self.exact, self.misplaced))

    def __str__(self) -> str:
        return self.marks.upper()

    @property
    def spelling(self) -> str:
        return self.marks


Clue: TypeAlias = Feedback | Marks


class Row(NamedTuple):
    """A guess and the feedback that it got."""

    guess: Code
    feedback: Clue


Rows = tuple[Row, ...]


def feedback(secret: Code, guess: Code) -> Feedback:
    """Count the pegs in the right place, and those of a right colour in a wrong place."""
    exact = sum(s == g for s, g in zip(secret, guess, strict=True))
    shared = (Counter(secret) & Counter(guess)).total()
    return Feedback(exact, misplaced=shared - exact)


def marks(secret: Code, guess: Code) -> Marks:
    """Mark each peg. The secret's unmatched pegs go to those of their colour, from the left."""
    unmatched = Counter(s for s, g in zip(secret, guess, strict=True) if s != g)
    found = ""
    for s, g in zip(secret, guess, strict=True):
        found += RIGHT if s == g else ELSEWHERE if unmatched[g] > 0 else ABSENT
        unmatched[g] -= s != g
    return Marks(found)


def due(secret: Code, row: Row) -> Clue:
    """Return what a row's feedback would be with this secret."""
    return (marks if isinstance(row.feedback, Marks) else feedback)(secret, row.guess)


def broken_rows(secret: Code, rows: Rows) -> tuple[int, ...]:
    """Return the numbers of the rows whose feedback is not what this secret gives."""
    return tuple(n for n, row in enumerate(rows, 1) if due(secret, row) != row.feedback)


@dataclass(frozen=True)
class Size:
    """Which codes there are, and how a guess at one is answered."""

    pegs: int = 4
    colours: int = 6
    repeats: bool = False
    junior: bool = False

    def __post_init__(self) -> None:
        if self.pegs > self.colours and not self.repeats:
            raise BadOption(
                f"{self.pegs} pegs need at least {self.pegs} colours when no colour repeats. "
                "Add a colour, or allow repeats."
            )

    @property
    def letters(self) -> str:
        return LETTERS[: self.colours]

    @property
    def codes(self) -> tuple[Code, ...]:
        """Every code, in `roygbv` order."""
        return _codes(self)

    def clue(self, secret: Code, guess: Code) -> Clue:
        """Return the feedback that a guess gets."""
        return (marks if self.junior else feedback)(secret, guess)

    @property
    def example(self) -> Code:
        return (self.letters * 2)[: self.pegs]

    def __str__(self) -> str:
        extras = ", repeats" * self.repeats + ", junior" * self.junior
        return f"{self.pegs} pegs, {self.colours} colours{extras}"

    def not_a_colour(self, typed: str) -> str:
        """Say that a letter or a word is none of this game's colours."""
        what = COLOURS[typed].capitalize() if typed in COLOURS else quoted(typed)
        return f"{what} is not a colour in this game. Use {' '.join(self.letters)}."

    def check_repeats(self, pegs: str) -> None:
        """Refuse a colour that is there twice, unless the game allows that."""
        repeated = [letter for letter in pegs if pegs.count(letter) > 1]
        if repeated and not self.repeats:
            raise IllegalMove(
                f"{COLOURS[repeated[0]].capitalize()} is there more than once, "
                "and no colour repeats in this game."
            )


@cache
def _codes(size: Size) -> tuple[Code, ...]:
    if size.repeats:
        return tuple(map("".join, product(size.letters, repeat=size.pegs)))
    return tuple(map("".join, permutations(size.letters, size.pegs)))
