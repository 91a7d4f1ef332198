"""Builds a person's move, peg by peg or number by number, from the keypad or the keyboard."""

from collections.abc import Callable
from enum import Enum, auto

from pentacade.core.errors import BadMove
from pentacade.games.mastermind.board import Board
from pentacade.games.mastermind.codes import Code, Size
from pentacade.games.mastermind.moves import KEEP_ON_PAPER, ON_PAPER, Move
from pentacade.games.mastermind.scene.entry import Entry, Task


class Edit(Enum):
    """What a press did to the entry."""

    PEG = auto()
    NUMBER = auto()
    ERASED = auto()
    RESTARTED = auto()  # It is for another task now, such as a correction.
    NO_ROOM = auto()
    NOT_A_COLOUR = auto()


class Editor:
    """Changes the entry, reports each edit, and hands over the move. It draws nothing."""

    def __init__(
        self,
        size: Size,
        *,
        wanted: Callable[[Entry], tuple[Task, Board]],
        on_edit: Callable[[Edit], object],
        on_move: Callable[[Move], object],
    ) -> None:
        self._size, self._wanted, self._on_edit, self._on_move = size, wanted, on_edit, on_move
        self.entry = Entry(size.pegs)
        self.refusal = ""

    @property
    def task(self) -> Task:
        return self._wanted(self.entry)[0]

    @property
    def board(self) -> Board:
        """The board that the task is about."""
        return self._wanted(self.entry)[1]

    @property
    def trouble(self) -> str:
        """Why the last thing entered will not do. A repeated colour is named before Okay."""
        if not self.refusal and self.task is Task.GUESS:
            try:
                self._size.check_repeats(self.entry.pegs)
            except BadMove as refusal:
                return str(refusal)
        return self.refusal

    def start(self, pegs: Code = "", correcting: int | None = None, reveal: bool = False) -> None:
        """Drop what has been entered, and begin again."""
        self.entry = Entry(self._size.pegs, pegs, correcting=correcting, revealing=reveal)
        self.refusal = ""

    def add_peg(self, letter: str) -> None:
        if len(self.entry.pegs) < self._size.pegs:
            self.entry.pegs += letter
            self._changed(Edit.PEG)
        else:
            self._on_edit(Edit.NO_ROOM)

    def set_number(self, line: int, number: int) -> None:
        exact, misplaced = self.entry.numbers
        self.entry.numbers = (exact, number) if line else (number, misplaced)
        self._changed(Edit.NUMBER)

    def erase(self) -> None:
        self.entry.erase(self.task)
        self._changed(Edit.ERASED)

    def okay(self) -> None:
        if move := self.entry.move(self.task):
            self._on_move(move)

    def correct(self, number: int) -> None:
        """Ask for a row's two numbers again."""
        self.start(correcting=number)
        self._on_edit(Edit.RESTARTED)

    def go_other_way(self) -> None:
        """Keep a secret on paper, or start to reveal one, or cancel."""
        if self.task is Task.HIDE:
            self._on_move(KEEP_ON_PAPER)
        else:
            self.start(reveal=not self.task.amends)
            self._on_edit(Edit.RESTARTED)

    def type(self, typed: str) -> None:
        """Take one character from the keyboard."""
        task, played = self.task, len(self.board.rows)
        if task.takes_pegs and typed in self._size.letters:
            self.add_peg(typed)
        elif task is Task.HIDE and typed == ON_PAPER:
            self.go_other_way()
        elif task.takes_pegs and typed.isalpha():
            self.refusal = self._size.not_a_colour(typed)
            self._on_edit(Edit.NOT_A_COLOUR)
        elif task.takes_numbers and typed in map(str, range(self._size.pegs + 1)):
            self.entry.add_digit(int(typed))
            self._changed(Edit.NUMBER)
        elif task is Task.CHOOSE_ROW and typed in map(str, range(1, played + 1)):
            self.correct(int(typed))

    def _changed(self, edit: Edit) -> None:
        self.refusal = ""
        self._on_edit(edit)
