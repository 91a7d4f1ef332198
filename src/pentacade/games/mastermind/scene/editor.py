"""Builds a person's move, peg by peg or number by number, from the keypad or the keyboard."""

from collections import defaultdict
from collections.abc import Callable
from enum import Enum, auto

from pentacade.core.errors import BadMove
from pentacade.games.mastermind.board import Board
from pentacade.games.mastermind.codes import Code, Size
from pentacade.games.mastermind.moves import KEEP_ON_PAPER, ON_PAPER, Move
from pentacade.games.mastermind.scene.entry import EMPTY, Entry, Task


class Edit(Enum):
    """What a press did to the entry."""

    PEG = auto()
    HOLE = auto()  # One was chosen, or is no longer.
    SWAP = auto()
    NOTE = auto()  # A colour was crossed out or brought back, or the crossing began or ended.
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
        self.crossing = False  # Whether a colour's button crosses it out, and places no peg.
        self._crossed: defaultdict[int, set[str]] = defaultdict(set)

    @property
    def crossed(self) -> set[str]:
        """The colours that the guesser has crossed out. They are notes, and forbid nothing."""
        return self._crossed[self.board.guesser] if self.task is Task.GUESS else set()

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
                self._size.check_repeats(self.entry.pegs.replace(EMPTY, ""))
            except BadMove as refusal:
                return str(refusal)
        return self.refusal

    def start(self, pegs: Code = "", correcting: int | None = None, reveal: bool = False) -> None:
        """Drop what has been entered, and begin again."""
        self.entry = Entry(self._size.pegs, pegs, correcting=correcting, revealing=reveal)
        self.refusal, self.crossing = "", False

    def carry_on(self) -> None:
        """Keep the pegs, which are a head start on the next guess, while a rival moves."""
        self.entry = Entry(self._size.pegs, self.entry.pegs, chosen=self.entry.chosen)
        self.refusal, self.crossing = "", self.crossing and self.task is Task.GUESS

    def press_colour(self, letter: str) -> None:
        entry, hole = self.entry, self.entry.next_hole
        # In a secret, a swap would show an onlooker where a colour is.
        moves = letter in entry.pegs and not self._size.repeats and self.task is not Task.HIDE
        if self.crossing:
            self.crossed.symmetric_difference_update(letter)
            self._changed(Edit.NOTE)
        elif hole is None:
            self._on_edit(Edit.NO_ROOM)
        elif moves and entry.chosen is not None:
            entry.swap(hole, entry.pegs.index(letter))
            self._changed(Edit.SWAP)
        else:
            entry.put(hole, letter)
            self._changed(Edit.PEG)

    def press_hole(self, hole: int) -> None:
        """Choose a hole, or swap it with the peg that was chosen."""
        entry, chosen = self.entry, self.entry.chosen
        self.crossing = False
        if chosen is None or chosen == hole or entry.row[chosen] == EMPTY:
            entry.chosen = None if chosen == hole else hole
            self._changed(Edit.HOLE)
        else:
            entry.swap(chosen, hole)
            self._changed(Edit.SWAP)

    def toggle_crossing(self) -> None:
        self.crossing, self.entry.chosen = not self.crossing, None
        self._changed(Edit.NOTE)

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
            self.press_colour(typed)
        elif task.takes_pegs and typed in map(str, range(1, self._size.pegs + 1)):
            self.press_hole(int(typed) - 1)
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
