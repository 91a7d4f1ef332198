"""The controls along the bottom: colours, or numbers, or conflicting rows, with Erase and Okay."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pentacade.games.mastermind.board import Board
from pentacade.games.mastermind.codes import COLOURS
from pentacade.games.mastermind.scene.entry import Task
from pentacade.games.mastermind.scene.pegs import PEGS, draw_code, draw_pin
from pentacade.kit.actions import Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Press
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, MARGIN, Area, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, Button, Callback, Style, Widget

if TYPE_CHECKING:
    from pentacade.games.mastermind.scene.table import MastermindScene

ERASE = Action("mastermind.erase", "Erase a peg", ("Bksp",), ("X",))

TOP, HEIGHT, GAP = 604, 92, 12
NUMBER_LINES = (598, 656)  # The tops of the two lines of number buttons.
NUMBERS_LEFT = 330
QUESTIONS = ("In the right place", "Right colour, wrong place")
CHOSEN = (PRIMARY, Style(CREAM))
MOST_ROWS_OFFERED = 6


class ColourButton(Button):
    """Its letter reaches it as typed text, not as a shortcut, to suit any keyboard layout."""

    def __init__(self, area: Area, letter: str, on_press: Callback) -> None:
        super().__init__(area, COLOURS[letter].capitalize(), on_press, sound=None)
        self.letter = letter

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        with_key = face.width > 100 and self.scene.app.controls.device == "keys"
        at = face.centerx - 20 * with_key, face.top + 31
        canvas.art(PEGS[self.letter], at, 0.86, alpha=1 if self.enabled else 0.4)
        if with_key:
            key = face.centerx + 28, face.top + 32
            canvas.key_cap(self.letter.upper(), key, INK, self.text_colour)
        at = face.centerx, face.top + 70
        canvas.text(
            self.label, at, 18, self.text_colour, HEADING, align="centre", width=face.width - 8
        )


class RowButton(Button):
    """Offers one of the rows that conflict, which may have scrolled out of sight."""

    number = 0
    guess = ""

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        at = face.centerx, face.top + 22
        canvas.text(self.label, at, 20, CREAM, HEADING, align="centre", width=face.width - 8)
        draw_code(canvas, self.guess, len(self.guess), (face.centerx, face.top + 60), 0.62)


class OkayButton(Button):
    """It takes the focus when the move is complete, so Enter still presses whatever has that."""

    def answers(self, press: Press) -> bool:
        return False


class Desk:
    """Shows the controls that the present task needs."""

    def __init__(self, table: MastermindScene) -> None:
        self._table = table
        letters = table.size.letters
        width = min(116, (792 + GAP) / len(letters) - GAP)
        self.colours = {
            letter: table.add(ColourButton(_slot(n, width), letter, partial(table.add_peg, letter)))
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
                table.erase,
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
                table.okay,
                style=PRIMARY,
                icon="ok",
                shortcut="Enter",
                sound=None,
                size=24,
            )
        )

    def _number_button(self, line: int, number: int) -> Button:
        area = NUMBERS_LEFT + 80 * number, NUMBER_LINES[line], 68, 48
        on_press = partial(self._table.set_number, line, number)
        return self._table.add(Button(area, str(number), on_press, sound=None, size=26))

    def _choose_row(self, slot: int) -> None:
        self._table.start_correcting(self.rows[slot].number)

    def first(self, task: Task) -> Widget:
        """Return the control to start a task from."""
        if task is Task.CHOOSE_ROW:
            return self.rows[0]
        # Someone who types must not add a peg by pressing Enter once too often.
        if self._table.entry.move(task) or self._table.app.controls.device == "keys":
            return self.okay
        return self.numbers[0][0] if task.takes_numbers else next(iter(self.colours.values()))

    def refresh(self, task: Task, board: Board) -> None:
        entry, choosing = self._table.entry, task is Task.CHOOSE_ROW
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

    def draw(self, canvas: Canvas, task: Task) -> None:
        if task.takes_numbers:
            for line, (top, question) in enumerate(zip(NUMBER_LINES, QUESTIONS, strict=True)):
                draw_pin(canvas, line == 0, (MARGIN + 14, top + 23), 11)
                canvas.text(question, (MARGIN + 36, top + 23), 22, CREAM, BOLD, width=260)


def _slot(number: int, width: float) -> Rect:
    return Rect(MARGIN + number * (width + GAP), TOP, width, HEIGHT)
