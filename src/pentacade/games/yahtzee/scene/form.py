"""What every form of the score card does, and the control for one of its boxes."""

from abc import ABC, abstractmethod

from pentacade.games.yahtzee.scene.clicks import OneClick
from pentacade.games.yahtzee.scene.sheet import ScoreSheet
from pentacade.games.yahtzee.scoring import Box
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import INK, Rect
from pentacade.kit.widgets import Callback


class Form(ABC):
    """Draws a score sheet in an area."""

    def __init__(self, sheet: ScoreSheet, area: Rect) -> None:
        self.sheet, self.area = sheet, area

    @abstractmethod
    def row(self, box: Box) -> Rect:
        """Give the part that is pressed to pick a box."""

    @abstractmethod
    def cell(self, box: Box, seat: int) -> Rect:
        """Give the place of a seat's score."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw all but the rows."""

    @abstractmethod
    def draw_row(self, canvas: Canvas, box: Box, hover: float) -> None: ...


class BoxRow(OneClick):
    """A row of the card, which picks its box."""

    form: Form

    def __init__(self, box: Box, on_press: Callback) -> None:
        super().__init__(Rect(), on_press, shortcut=box.letter)
        self.box, self.click_focuses = box, False

    def place(self, form: Form) -> None:
        self.form, self.rect = form, form.row(self.box)

    def draw(self, canvas: Canvas) -> None:
        self.form.draw_row(canvas, self.box, max(self.hover, self.glow))

    def draw_focus(self, canvas: Canvas) -> None:
        # The usual ring is white, and would cover the rows on either side.
        ring = self.rect.inflate(2, 2) if self.compact else self.rect.inflate(8, 8)
        canvas.box(ring, None, 15, outline=INK, thickness=4, alpha=self.glow)
