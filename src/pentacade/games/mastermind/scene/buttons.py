"""The keypad's own kinds of button."""

from pentacade.games.mastermind.codes import COLOURS
from pentacade.games.mastermind.scene.pegs import PEGS, draw_code
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Press
from pentacade.kit.theme import CREAM, HEADING, INK, Area, Rect
from pentacade.kit.widgets import Button, Callback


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
