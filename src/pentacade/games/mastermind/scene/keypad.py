"""The controls: colours, or numbers, or conflicting rows, with Erase and Okay."""

from functools import partial

from pentacade.games.mastermind.scene.buttons import ColourButton, OkayButton, RowButton
from pentacade.games.mastermind.scene.editor import Editor
from pentacade.games.mastermind.scene.entry import Entry, Task
from pentacade.games.mastermind.scene.layout import KeypadLayout
from pentacade.games.mastermind.scene.pegs import draw_pin
from pentacade.games.mastermind.scene.situation import Situation
from pentacade.kit.actions import Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, CREAM
from pentacade.kit.widgets import PRIMARY, QUIET, Button, Style, Widget

ERASE = Action("mastermind.erase", "Erase a peg", ("Bksp",), ("X",))

QUESTIONS = ("In the right place", "Right colour, wrong place")
CHOSEN = (PRIMARY, Style(CREAM))


class Keypad:
    """Shows the controls that the present task needs, and passes their presses to the editor."""

    def __init__(self, layout: KeypadLayout, letters: str, editor: Editor) -> None:
        self._layout, self._editor = layout, editor
        self.other_way = Button(layout.other_way, "", editor.go_other_way)
        self.colours = {
            letter: ColourButton(area, letter, partial(editor.add_peg, letter))
            for letter, area in zip(letters, layout.colours, strict=True)
        }
        self.numbers = [
            [
                Button(area, str(n), partial(editor.set_number, line, n), sound=None, size=26)
                for n, area in enumerate(areas)
            ]
            for line, areas in enumerate(layout.numbers)
        ]
        self.rows = [
            RowButton(area, "", partial(self._choose_row, n)) for n, area in enumerate(layout.rows)
        ]
        self.erase = Button(
            layout.erase, "Erase", editor.erase, icon="erase", shortcut=ERASE, sound=None, size=23
        )
        self.okay = OkayButton(
            layout.okay,
            "Okay",
            editor.okay,
            style=PRIMARY,
            icon="ok",
            shortcut="Enter",
            sound=None,
            size=24,
        )

    @property
    def widgets(self) -> list[Widget]:
        """Every button, in the order of Tab."""
        exact, misplaced = self.numbers
        keys = *self.colours.values(), *exact, *misplaced, *self.rows
        return [self.other_way, *keys, self.erase, self.okay]

    def _choose_row(self, slot: int) -> None:
        self._editor.correct(self.rows[slot].number)

    def first(self, task: Task, entry: Entry, typing: bool) -> Widget:
        """Return the control to start a task from."""
        if task is Task.CHOOSE_ROW:
            return self.rows[0]
        # Someone who types must not add a peg by pressing Enter once too often.
        if entry.move(task) or typing:
            return self.okay
        return self.numbers[0][0] if task.takes_numbers else next(iter(self.colours.values()))

    def refresh(self, now: Situation) -> None:
        task, board, entry = now.task, now.board, now.entry
        choosing = task is Task.CHOOSE_ROW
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
        self.okay.enabled = now.awaits_person and entry.move(task) is not None
        self.okay.label = "Ready" if task is Task.THINK else "Okay"
        self._refresh_other_way(task, now.can_amend)

    def _refresh_other_way(self, task: Task, can_amend: bool) -> None:
        way = self.other_way
        way.visible = task is Task.HIDE or can_amend
        if task is Task.HIDE:
            way.label, way.icon, way.shortcut = "Keep on paper", "file", "K"
        elif task.amends:
            way.label, way.icon, way.shortcut = "Cancel", "cross", "C"
        else:
            way.label, way.icon, way.shortcut = "Show secret", "lock", "S"

    def draw(self, canvas: Canvas, task: Task) -> None:
        if task.takes_numbers:
            for line, (x, y) in enumerate(self._layout.questions):
                draw_pin(canvas, line == 0, (x + 14, y), 11)
                canvas.text(QUESTIONS[line], (x + 36, y), 22, CREAM, BOLD, width=260)
