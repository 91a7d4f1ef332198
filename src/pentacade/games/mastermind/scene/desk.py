"""The controls: colours, or numbers, or conflicting rows, with Erase and Okay."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pentacade.games.mastermind.scene.buttons import ColourButton, OkayButton, RowButton
from pentacade.games.mastermind.scene.entry import Task
from pentacade.games.mastermind.scene.pegs import draw_pin
from pentacade.kit.actions import Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, CREAM, MARGIN, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, Button, Style, Widget

if TYPE_CHECKING:
    from pentacade.games.mastermind.scene.table import MastermindScene

ERASE = Action("mastermind.erase", "Erase a peg", ("Bksp",), ("X",))

TOP, HEIGHT, GAP = 604, 92, 12
NUMBER_LINES = (598, 656)  # The tops of the two lines of number buttons.
NUMBERS_LEFT = 330
QUESTIONS = ("In the right place", "Right colour, wrong place")
CHOSEN = (PRIMARY, Style(CREAM))
MOST_ROWS_OFFERED = 6


class Desk:
    """Shows the controls that the present task needs."""

    def __init__(self, table: MastermindScene) -> None:
        self._table, clerk = table, table.clerk
        self._task = Task.WAIT  # The one that last took the focus.
        area = table.vault.centre[0] - 112, 84, 224, 46
        self.other_way = table.add(Button(area, "", clerk.go_other_way))
        letters = table.size.letters
        width = min(116, (792 + GAP) / len(letters) - GAP)
        self.colours = {
            letter: table.add(ColourButton(_slot(n, width), letter, partial(clerk.add_peg, letter)))
            for n, letter in enumerate(letters)
        }
        self.numbers = [
            [self._number_button(line, number) for number in range(table.size.pegs + 1)]
            for line in range(2)
        ]
        self.rows = [
            table.add(RowButton(_slot(n, 195), "", partial(self._choose_row, n)))
            for n in range(MOST_ROWS_OFFERED)
        ]
        self.erase = table.add(
            Button(
                (830, 614, 196, 74),
                "Erase",
                clerk.erase,
                icon="erase",
                shortcut=ERASE,
                sound=None,
                size=23,
            )
        )
        self.okay = table.add(
            OkayButton(
                (1046, 614, 210, 74),
                "Okay",
                clerk.okay,
                style=PRIMARY,
                icon="ok",
                shortcut="Enter",
                sound=None,
                size=24,
            )
        )

    def _number_button(self, line: int, number: int) -> Button:
        area = NUMBERS_LEFT + 80 * number, NUMBER_LINES[line], 68, 48
        on_press = partial(self._table.clerk.set_number, line, number)
        return self._table.add(Button(area, str(number), on_press, sound=None, size=26))

    def _choose_row(self, slot: int) -> None:
        self._table.clerk.correct(self.rows[slot].number)

    def start_again(self) -> None:
        """Let the next task take the focus, even if it is the same as the last."""
        self._task = Task.WAIT

    def follow_entry(self) -> None:
        """Give Okay the focus when the move is complete, and take it back when it is not."""
        table = self._table
        if table.focus is self.okay or table.clerk.entry.move(table.task):
            table.focus = self._first(table.task)

    def _first(self, task: Task) -> Widget:
        """Return the control to start a task from."""
        if task is Task.CHOOSE_ROW:
            return self.rows[0]
        # Someone who types must not add a peg by pressing Enter once too often.
        if self._table.clerk.entry.move(task) or self._table.app.controls.device == "keys":
            return self.okay
        return self.numbers[0][0] if task.takes_numbers else next(iter(self.colours.values()))

    def refresh(self) -> None:
        task, board = self._table.task, self._table.board
        entry, choosing = self._table.clerk.entry, task is Task.CHOOSE_ROW
        for colour in self.colours.values():
            colour.visible = not (task.takes_numbers or choosing)
            colour.enabled = task.takes_pegs
        for line, buttons in enumerate(self.numbers):
            for number, button in enumerate(buttons):
                button.visible = task.takes_numbers
                button.style = CHOSEN[line] if entry.numbers[line] == number else QUIET
        for slot, row in enumerate(self.rows):
            row.visible = choosing and slot < len(board.conflict)
            if row.visible:
                row.number = board.conflict[slot]
                row.guess, row.label = board.rows[row.number - 1].guess, f"Correct row {row.number}"
        self.erase.visible = self.okay.visible = not choosing
        self.erase.enabled = task is not Task.WAIT and entry.can_erase(task)
        self.okay.enabled = self._table.awaits_person and entry.move(task) is not None
        self.okay.label = "Ready" if task is Task.THINK else "Okay"
        self._refresh_other_way(task)
        if task not in (self._task, Task.WAIT):
            self._table.focus = self._first(task)
        self._task = task

    def _refresh_other_way(self, task: Task) -> None:
        way = self.other_way
        way.visible = task is Task.HIDE or self._table.can_amend
        if task is Task.HIDE:
            way.label, way.icon, way.shortcut = "Keep on paper", "file", "K"
        elif task.amends:
            way.label, way.icon, way.shortcut = "Cancel", "cross", "C"
        else:
            way.label, way.icon, way.shortcut = "Show secret", "lock", "S"

    def draw(self, canvas: Canvas, task: Task) -> None:
        if task.takes_numbers:
            for line, (top, question) in enumerate(zip(NUMBER_LINES, QUESTIONS, strict=True)):
                draw_pin(canvas, line == 0, (MARGIN + 14, top + 23), 11)
                canvas.text(question, (MARGIN + 36, top + 23), 22, CREAM, BOLD, width=260)


def _slot(number: int, width: float) -> Rect:
    return Rect(MARGIN + number * (width + GAP), TOP, width, HEIGHT)
