"""One secret with the guesses at it, and what a guesser may know of that."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from pentacade.games.mastermind import clues
from pentacade.games.mastermind.clues import Evidence
from pentacade.games.mastermind.codes import Clue, Code, Row, Rows, Size
from pentacade.games.mastermind.moves import ON_PAPER, WITHHELD


@dataclass(frozen=True)
class View:
    """What a guesser knows. Bots are given this, so its names must never change."""

    size: Size
    rows: Rows = ()
    """The guesses so far, each as (guess, (exact, misplaced))."""
    guess: Code | None = None
    """A guess that is still waiting for its feedback."""
    _telling_rows: Rows | None = field(default=None, compare=False, repr=False)
    last_guess: int | None = None
    """With equal turns, once the rival has cracked a code: the number of the guess that can tie."""

    @property
    def telling_rows(self) -> Rows:
        """The few rows that say all that `rows` do, up to any conflict."""
        if self._telling_rows is None:
            return Evidence().plus(self.size, self.rows).telling_rows
        return self._telling_rows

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

    def feedback(self, secret: Code, guess: Code) -> Clue:
        """Return what a guess would get if this were the secret."""
        return self.size.clue(secret, guess)


@dataclass(frozen=True)
class Board:
    """One seat guesses at the secret that another keeps. A lone player is both."""

    guesser: int
    keeper: int
    secret: Code | None = None
    """None until it is hidden, and then a code, `ON_PAPER` or `WITHHELD`."""
    rows: Rows = ()
    guess: Code | None = None
    conflict: tuple[int, ...] = ()
    """The numbers of the fewest rows that cannot all be true."""
    revealed: Code | None = None
    evidence: Evidence = field(default=Evidence(), repr=False)

    @property
    def on_paper(self) -> bool:
        return self.secret == ON_PAPER

    @property
    def cracked(self) -> bool:
        """True if a guess was right, going by the revealed secret or else by the feedback."""
        if self.revealed:
            return any(row.guess == self.revealed for row in self.rows)
        return not self.conflict and cracked_at(self.evidence.telling_rows) is not None

    @property
    def answer(self) -> Code | None:
        """The secret, if the program has been told it or a guess has found it."""
        if self.secret not in (ON_PAPER, WITHHELD):
            return self.secret
        if self.revealed or self.conflict:
            return self.revealed
        rows = self.evidence.telling_rows
        number = cracked_at(rows)
        return rows[number - 1].guess if number else None

    def view(self, size: Size, last_guess: int | None = None) -> View:
        return View(size, self.rows, self.guess, self.evidence.telling_rows, last_guess)

    def answered(self, size: Size, pair: Clue) -> "Board":
        """Make a row of the waiting guess."""
        assert self.guess is not None
        row = Row(self.guess, pair)
        return self._with(size, (*self.rows, row), self.evidence.plus(size, [row]), guess=None)

    def corrected(self, size: Size, number: int, pair: Clue) -> "Board":
        """Change the feedback of one row, counting from 1."""
        row = Row(self.rows[number - 1].guess, pair)
        rows = (*self.rows[: number - 1], row, *self.rows[number:])
        return self._with(size, rows, Evidence().plus(size, rows), self.guess)

    def with_revealed(self, size: Size, secret: Code) -> "Board":
        if secret != self.guess:
            return replace(self, revealed=secret)
        # The keeper has answered a right guess by showing the secret.
        return replace(self.answered(size, size.clue(secret, secret)), revealed=secret)

    def _with(self, size: Size, rows: Rows, evidence: Evidence, guess: Code | None) -> "Board":
        conflict = () if evidence.codes else clues.conflict(size, rows)
        return replace(self, rows=rows, guess=guess, conflict=conflict, evidence=evidence)


def cracked_at(rows: Rows) -> int | None:
    """Return the number of the first row with every peg in the right place."""
    return next((n for n, (guess, pair) in enumerate(rows, 1) if pair.exact == len(guess)), None)
