"""What a person is being asked for, and as much of it as they have entered."""

from collections.abc import Container
from dataclasses import dataclass
from enum import Enum, auto

from pentacade.core.match import Match
from pentacade.games.mastermind.board import Board, View
from pentacade.games.mastermind.codes import Code, Feedback
from pentacade.games.mastermind.moves import (
    KEEP_ON_PAPER,
    Correction,
    Guess,
    Move,
    Reply,
    Reveal,
    Secret,
)
from pentacade.games.mastermind.rules import State

Numbers = tuple[int | None, int | None]  # Feedback, either half of which may be missing.

NO_NUMBERS: Numbers = None, None
EMPTY = " "  # A hole with no peg.


class Task(Enum):
    """What the controls are for."""

    WAIT = auto()
    HIDE = auto()  # Enter a secret, masked.
    THINK = auto()  # Think of a secret, and keep it on paper.
    GUESS = auto()
    ANSWER = auto()
    CHOOSE_ROW = auto()  # Say which of the conflicting rows is wrong.
    CORRECT = auto()
    REVEAL = auto()

    @property
    def takes_pegs(self) -> bool:
        return self in (Task.HIDE, Task.GUESS, Task.REVEAL)

    @property
    def takes_numbers(self) -> bool:
        return self in (Task.ANSWER, Task.CORRECT)

    @property
    def amends(self) -> bool:
        """Whether a keeper chose it, and so may cancel it."""
        return self in (Task.CORRECT, Task.REVEAL)


@dataclass
class Entry:
    """A half-entered move."""

    holes: int
    pegs: str = ""
    """A letter for each hole, up to the last that has a peg."""
    numbers: Numbers = NO_NUMBERS
    correcting: int | None = None
    """The number of the row whose feedback is being changed."""
    revealing: bool = False
    chosen: int | None = None
    """The hole that the next colour is for, if it is not just the first empty one."""

    def task(self, match: Match[State, View, Move], here: Container[int]) -> tuple[Task, Board]:
        """Say what is wanted of the seats at this screen, and for which board."""
        state = match.state
        board, spoken = state.board, state.spoken_board
        kept_here = board.keeper in here
        if match.finished:
            return Task.WAIT, board
        if spoken and spoken.keeper in here and (self.revealing or self.correcting):
            return Task.REVEAL if self.revealing else Task.CORRECT, spoken
        if board.secret is None:
            if board.keeper == board.guesser or not kept_here:
                return Task.WAIT, board
            return Task.HIDE if len(state.boards) > 1 else Task.THINK, board
        if kept_here and board.on_paper and (board.conflict or board.guess):
            return Task.CHOOSE_ROW if board.conflict else Task.ANSWER, board
        # While a rival elsewhere takes a turn, a player here may start on the next guess.
        own = [b for b in (board, *state.boards) if b.guesser in here and not b.cracked]
        return (Task.GUESS, own[0]) if own and own[0].guess is None else (Task.WAIT, board)

    @property
    def row(self) -> str:
        """A letter, or `EMPTY`, for every hole."""
        return self.pegs.ljust(self.holes, EMPTY)

    @property
    def full(self) -> bool:
        return EMPTY not in self.row

    @property
    def next_hole(self) -> int | None:
        """Where a colour would go."""
        if self.chosen is None and not self.full:
            return self.row.index(EMPTY)
        return self.chosen

    def agrees_with(self, code: Code) -> bool:
        """Say whether filling the empty holes could make a code."""
        return bool(code) and all(a in (EMPTY, b) for a, b in zip(self.row, code, strict=True))

    def put(self, hole: int, letter: str) -> None:
        self.pegs = (self.row[:hole] + letter + self.row[hole + 1 :]).rstrip(EMPTY)
        self.chosen = None

    def swap(self, one: int, other: int) -> None:
        row = self.row
        self.put(one, row[other])
        self.put(other, row[one])

    def add_digit(self, digit: int) -> None:
        """Fill the first number, or else the second, or else start again."""
        exact, misplaced = self.numbers
        if exact is None:
            self.numbers = digit, misplaced
        else:
            self.numbers = (exact, digit) if misplaced is None else (digit, None)

    def can_erase(self, task: Task) -> bool:
        return self.numbers != NO_NUMBERS if task.takes_numbers else bool(self.pegs)

    def erase(self, task: Task) -> None:
        exact, misplaced = self.numbers
        if task.takes_numbers:
            self.numbers = NO_NUMBERS if misplaced is None else (exact, None)
        else:
            hole = self.chosen
            if hole is None or self.row[hole] == EMPTY:
                hole = max(0, len(self.pegs) - 1)
            self.put(hole, EMPTY)

    def move(self, task: Task) -> Move | None:
        """Return the move, once all of it has been entered."""
        exact, misplaced = self.numbers
        if task is Task.THINK:
            return KEEP_ON_PAPER
        if task.takes_pegs and self.full:
            if task is Task.GUESS:
                return Guess(self.pegs)
            return Secret(self.pegs) if task is Task.HIDE else Reveal(self.pegs)
        if task.takes_numbers and exact is not None and misplaced is not None:
            pair = Feedback(exact, misplaced)
            return Correction(self.correcting, pair) if self.correcting else Reply(pair)
        return None
