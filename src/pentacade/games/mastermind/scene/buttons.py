"""The keypad's own kinds of button."""

from pentacade.games.mastermind.codes import COLOURS
from pentacade.games.mastermind.scene.pegs import draw_code
from pentacade.games.mastermind.tokens import PEGS
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Press
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, NIGHT, PLUM, Point, Rect
from pentacade.kit.widgets import Button, Callback


class KeyButton(Button):
    """In a wide layout, a picture and its key over the label."""

    def draw_picture(self, canvas: Canvas, at: Point, scale: float) -> None:
        canvas.icon(self.icon or "", at, 40 * scale, self.text_colour)

    @property
    def key(self) -> str:
        return self.key_label

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        if self.compact:
            super().draw_face(canvas, face)
            return
        with_key = face.width > 90 and bool(self.key)
        self.draw_picture(canvas, (face.centerx - 19 * with_key, face.top + 31), 0.86)
        if with_key:
            fill = INK if self.enabled else NIGHT
            canvas.key_cap(self.key, (face.centerx + 26, face.top + 32), fill, CREAM)
        at, room = (face.centerx, face.top + 70), face.width - 8
        canvas.text(self.label, at, 18, self.text_colour, HEADING, align="centre", width=room)


class ColourButton(KeyButton):
    """Its letter reaches it as typed text, not as a shortcut, to suit any keyboard layout."""

    def __init__(self, letter: str, on_press: Callback) -> None:
        super().__init__(Rect(), COLOURS[letter].capitalize(), on_press, sound=None)
        self.letter, self.crossed = letter, False

    @property
    def key(self) -> str:
        return self.letter.upper() if self.scene.app.controls.device == "keys" else ""

    def draw(self, canvas: Canvas) -> None:
        self.radius = 12 if self.compact else 18
        if not self.crossed:
            super().draw(canvas)
            return
        canvas.box(self.rect, NIGHT, self.radius, outline=PLUM, thickness=2)
        self.draw_face(canvas, self.rect.inflate(0, -6).move(0, -1))

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        if not self.compact:
            super().draw_face(canvas, face)
            return
        # Every colour has its name, or none has.
        named = canvas.text_width("Orange", 14, BOLD) <= face.width - 2
        self.draw_picture(canvas, (face.centerx, face.centery - 8 * named), 0.58 if named else 0.66)
        if named:
            at = face.centerx, face.bottom - 11
            canvas.text(self.label, at, 14, self.text_colour, BOLD, align="centre")

    def draw_picture(self, canvas: Canvas, at: Point, scale: float) -> None:
        canvas.art(
            PEGS[self.letter], at, scale, alpha=1 if self.enabled and not self.crossed else 0.4
        )
        if self.crossed:
            (x, y), arm = at, 19 * scale
            for colour, thickness in ((INK, 10 * scale), (CREAM, 5 * scale)):
                for slope in (arm, -arm):
                    canvas.line([(x - arm, y - slope), (x + arm, y + slope)], colour, thickness)


class RowButton(Button):
    """Offers one of the rows that conflict, which may have scrolled out of sight."""

    number = 0
    guess = ""

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        size, words, pegs, scale = (15, 14, 38, 0.36) if self.compact else (20, 22, 60, 0.62)
        at = face.centerx, face.top + words
        canvas.text(self.label, at, size, CREAM, HEADING, align="centre", width=face.width - 8)
        draw_code(canvas, self.guess, len(self.guess), (face.centerx, face.top + pegs), scale)


class OkayButton(Button):
    """It takes the focus when the move is complete, so Enter still presses whatever has that."""

    def answers(self, press: Press) -> bool:
        return False
