"""Takes down a person's move, peg by peg or number by number, from the desk or the keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pentacade.core.errors import BadMove
from pentacade.games.mastermind.codes import Code
from pentacade.games.mastermind.rules import KEEP_ON_PAPER
from pentacade.games.mastermind.scene.entry import Entry, Task
from pentacade.kit.motion import LINEAR, Tween
from pentacade.kit.theme import POP_TIME

if TYPE_CHECKING:
    from pentacade.games.mastermind.scene.table import MastermindScene


class Clerk:
    """Changes the entry, and hands it to the table once it is a move."""

    def __init__(self, table: MastermindScene) -> None:
        self._table, self._size = table, table.size
        self.entry = Entry(self._size.pegs)
        self.newest_peg = Tween()
        self.refusal = ""

    @property
    def trouble(self) -> str:
        """Why the last thing entered will not do. A repeated colour is named before Okay."""
        if not self.refusal and self._table.task is Task.GUESS:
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
            self.newest_peg = self._table.decor.tween(0, 1, POP_TIME, LINEAR)
            self._entered("peg")
        else:
            self._table.desk.follow_entry()  # A click took the focus, and Enter must mean Okay.

    def set_number(self, line: int, number: int) -> None:
        exact, misplaced = self.entry.numbers
        self.entry.numbers = (exact, number) if line else (number, misplaced)
        self._entered("peg")

    def erase(self) -> None:
        self.entry.erase(self._table.task)
        self._entered("erase")

    def okay(self) -> None:
        if move := self.entry.move(self._table.task):
            self._table.submit(move)

    def correct(self, number: int) -> None:
        """Ask for a row's two numbers again."""
        self.start(correcting=number)
        self._table.panel.bring_up(number)
        self._table.refresh()

    def go_other_way(self) -> None:
        """Keep a secret on paper, or start to reveal one, or cancel."""
        task = self._table.task
        if task is Task.HIDE:
            self._table.submit(KEEP_ON_PAPER)
        else:
            self.start(reveal=not task.amends)
            self._table.refresh()

    def type(self, typed: str) -> None:
        """Take one character from the keyboard."""
        task, played = self._table.task, len(self._table.board.rows)
        if task.takes_pegs and typed in self._size.letters:
            self.add_peg(typed)
        elif task is Task.HIDE and typed == "?":
            self.go_other_way()
        elif task.takes_pegs and typed.isalpha():
            self._table.app.play("refuse")
            self.refusal = self._size.not_a_colour(typed)
        elif task.takes_numbers and typed in map(str, range(self._size.pegs + 1)):
            self.entry.add_digit(int(typed))
            self._entered("peg")
        elif task is Task.CHOOSE_ROW and typed in map(str, range(1, played + 1)):
            self.correct(int(typed))

    def _entered(self, sound: str) -> None:
        table, self.refusal = self._table, ""
        table.effect(sound)
        if table.task is not Task.CORRECT:
            table.panel.follow()
        table.desk.follow_entry()
        table.refresh()
