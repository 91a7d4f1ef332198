"""The controls: colours, or numbers, or conflicting rows, with Erase and Okay."""

from functools import partial
from itertools import chain

from pentacade.games.mastermind import text
from pentacade.games.mastermind.codes import Size
from pentacade.games.mastermind.scene.buttons import ColourButton, KeyButton, OkayButton, RowButton
from pentacade.games.mastermind.scene.editor import Editor
from pentacade.games.mastermind.scene.entry import Entry, Task
from pentacade.games.mastermind.scene.pegs import draw_pin
from pentacade.games.mastermind.scene.places import MOST_ROWS_OFFERED, KeypadPlaces
from pentacade.games.mastermind.scene.situation import Situation
from pentacade.kit.actions import Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import across
from pentacade.kit.theme import BOLD, CREAM, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, SECONDARY, Button, Style, Widget

ERASE = Action("mastermind.erase", "Erase a peg", ("Bksp",), ("X",))

QUESTIONS = ("In the right place", "Right colour, wrong place")
SHORT_QUESTIONS = ("Right place", "Wrong place")
CHOSEN = (PRIMARY, Style(CREAM))


class Keypad:
    """Shows the controls that the present task needs, and passes their presses to the editor."""

    def __init__(self, size: Size, editor: Editor) -> None:
        self._editor = editor
        self.other_way = Button(Rect(), "", editor.go_other_way)
        self.colours = {
            letter: ColourButton(letter, partial(editor.press_colour, letter))
            for letter in size.letters
        }
        self.numbers = [
            [self._number_button(line, number) for number in range(size.pegs + 1)]
            for line in range(len(QUESTIONS))
        ]
        self.rows = [
            RowButton(Rect(), "", partial(self._choose_row, n)) for n in range(MOST_ROWS_OFFERED)
        ]
        self.cross = KeyButton(Rect(), "", editor.toggle_crossing, shortcut="X", sound=None)
        self.erase = Button(Rect(), "Erase", editor.erase, icon="erase", shortcut=ERASE, sound=None)
        self.okay = OkayButton(
            Rect(), "", editor.okay, style=PRIMARY, icon="ok", shortcut="Enter", sound=None, size=24
        )

    def _number_button(self, line: int, number: int) -> Button:
        press = partial(self._editor.set_number, line, number)
        button = Button(Rect(), str(number), press, sound=None, size=26)
        button.description = f"{QUESTIONS[line]}: {number}"
        return button

    @property
    def widgets(self) -> list[Widget]:
        """Every button, in the order of Tab."""
        keys = *self.colours.values(), *chain(*self.numbers), *self.rows
        return [self.other_way, *keys, self.cross, self.erase, self.okay]

    def place(self, places: KeypadPlaces) -> None:
        self._places, (exact, misplaced) = places, places.numbers
        areas = *places.colours, *exact, *misplaced, places.okay
        buttons = *self.colours.values(), *chain(*self.numbers), self.okay
        for button, area in zip(buttons, areas, strict=True):
            button.rect = area

    def _choose_row(self, slot: int) -> None:
        self._editor.correct(self.rows[slot].number)

    def first(self, task: Task, entry: Entry, typing: bool) -> Widget:
        """Return the control to start a task from."""
        if task is Task.CHOOSE_ROW:
            return self.rows[0]
        # Someone who types must not add a peg by pressing Enter once too often.
        if (entry.move(task) and entry.chosen is None) or typing:
            return self.okay
        return self.numbers[0][0] if task.takes_numbers else next(iter(self.colours.values()))

    def refresh(self, now: Situation) -> None:
        task, entry = now.task, now.entry
        choosing = task is Task.CHOOSE_ROW
        for letter, colour in self.colours.items():
            colour.visible = not (task.takes_numbers or choosing)
            colour.enabled, colour.crossed = task.takes_pegs, letter in now.crossed
            colour.description = colour.label + ", crossed out" * colour.crossed
        for line, buttons in enumerate(self.numbers):
            for number, button in enumerate(buttons):
                button.visible, button.checked = task.takes_numbers, entry.numbers[line] == number
                button.style = CHOSEN[line] if button.checked else QUIET
        self._refresh_rows(now)
        self.erase.visible = self.okay.visible = not choosing
        self.erase.enabled = task is not Task.WAIT and entry.can_erase(task)
        self.okay.enabled = now.awaits_person and entry.move(task) is not None
        self.okay.label = "Ready" if task is Task.THINK else "Okay"
        self._refresh_cross(now)
        self._refresh_other_way(task, now.can_amend)
        self._place_lesser()

    def _refresh_rows(self, now: Situation) -> None:
        conflict = now.board.conflict[: len(self.rows)] if now.task is Task.CHOOSE_ROW else ()
        for slot, row in enumerate(self.rows):
            row.visible = slot < len(conflict)
            if row.visible:
                row.number, row.rect = conflict[slot], self._places.rows[len(conflict)][slot]
                row.guess, row.label = (
                    now.board.rows[row.number - 1].guess,
                    f"Change row {row.number}",
                )
                row.description = f"{row.label}: {text.spoken(row.guess)}"

    def _refresh_cross(self, now: Situation) -> None:
        cross = self.cross
        cross.visible, cross.enabled = now.task in (Task.GUESS, Task.WAIT), now.task is Task.GUESS
        cross.description, cross.checked = "Cross out colours", now.crossing
        cross.label, cross.icon = ("Done", "ok") if now.crossing else ("Cross out", "cross")
        cross.style = SECONDARY if now.crossing else QUIET

    def _refresh_other_way(self, task: Task, can_amend: bool) -> None:
        way = self.other_way
        way.visible = task is Task.HIDE or can_amend
        if task is Task.HIDE:
            way.label, way.icon, way.shortcut = "Keep on paper", "file", "K"
        elif task.amends:
            way.label, way.icon, way.shortcut = "Cancel", "cross", "C"
        else:
            way.label, way.icon, way.shortcut = "Show secret", "lock", "S"
        way.description = way.label
        if way.compact and self.cross.visible:
            way.label = "Secret"

    def _place_lesser(self) -> None:
        buttons, areas = [self.other_way, self.cross, self.erase], self._places.lesser
        if isinstance(areas, Rect):
            buttons = [button for button in buttons if button.visible]
            room = areas if self.okay.visible else areas.union(self.okay.rect)
            areas = across(room, len(buttons), 4) if buttons else []
        for button, area in zip(buttons, areas, strict=True):
            button.rect, button.icon_above = area, button.compact
        self.erase.size = None if self.erase.compact else 23

    def draw(self, canvas: Canvas, task: Task) -> None:
        if not task.takes_numbers:
            return
        for line, area in enumerate(self._places.questions):
            x, y = area.midleft
            draw_pin(canvas, line == 0, (x + 14, y), 9 if canvas.layout.compact else 11)
            if canvas.layout.compact:
                room = x + 28, area.top, area.width - 30, area.height
                canvas.paragraph(SHORT_QUESTIONS[line], room, 15, font=BOLD, valign="middle")
            else:
                canvas.text(QUESTIONS[line], (x + 36, y), 22, CREAM, BOLD, width=area.width - 36)
