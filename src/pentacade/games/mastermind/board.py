"""One secret with the guesses at it, and what a guesser may know of that."""

from dataclasses import dataclass
from functools import cached_property

from pentacade.games.mastermind import clues
from pentacade.games.mastermind.codes import Code, Feedback, Rows, Size, feedback

ON_PAPER = "?"  # Stands for a secret that the program is not told.


@dataclass(frozen=True)
class View:
    """What a guesser knows. Bots are given this, so its names must never change."""

    size: Size
    rows: Rows = ()
    """The guesses so far, each as (guess, (exact, misplaced))."""
    guess: Code | None = None
    """A guess that is still waiting for its feedback."""

    @property
    def pegs(self) -> int:
        return self.size.pegs

    @property
    def colours(self) -> str:
        """The letters in play, such as `roygbv`."""
        return self.size.letters

    @property
    def repeats(self) -> bool:
        return self.size.repeats

    @cached_property
    def possible(self) -> tuple[Code, ...]:
        """The codes that fit every row, in `roygbv` order."""
        return clues.possible(self.size, self.rows)

    @staticmethod
    def feedback(secret: Code, guess: Code) -> Feedback:
        """Return what a guess would get if this were the secret."""
        return feedback(secret, guess)


@dataclass(frozen=True)
class Board:
    """One seat guesses at the secret that another keeps. A lone player is both."""

    guesser: int
    keeper: int
    secret: Code | None = None
    """None until it is hidden, and then a code or `ON_PAPER`."""
    rows: Rows = ()
    guess: Code | None = None
    conflict: tuple[int, ...] = ()
    """The numbers of the fewest rows that cannot all be true."""
    revealed: Code | None = None

    @property
    def on_paper(self) -> bool:
        return self.secret == ON_PAPER

    @property
    def cracked(self) -> bool:
        """True if a guess was right, going by the revealed secret or else by the feedback."""
        if self.revealed:
            return any(row.guess == self.revealed for row in self.rows)
        return not self.conflict and cracked_at(self.rows) is not None

    @property
    def answer(self) -> Code | None:
        """The secret, if the program has been told it or a guess has found it."""
        if not self.on_paper:
            return self.secret
        if self.revealed or self.conflict:
            return self.revealed
        number = cracked_at(self.rows)
        return self.rows[number - 1].guess if number else None


def cracked_at(rows: Rows) -> int | None:
    """Return the number of the first row with every peg in the right place."""
    return next((n for n, (guess, pair) in enumerate(rows, 1) if pair.exact == len(guess)), None)
