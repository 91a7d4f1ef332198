"""The editor's own kinds of button, and the row of them that acts on what is chosen."""

from collections.abc import Sequence

from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import TARGET, across
from pentacade.kit.theme import BOLD, DUSK, HEADING, Rect
from pentacade.kit.widgets import QUIET, Button, Callback, Style, Widget
from pentacade.kit.widgets.base import Shortcut

NAME_FIELD = Style(DUSK, QUIET.text, QUIET.key, shine=0)


class Plain(Button):
    """A click leaves the keys to the stage."""

    def __init__(
        self, label: str, icon: str | None, on_press: Callback, key: Shortcut = None
    ) -> None:
        super().__init__(Rect(), label, on_press, icon=icon, shortcut=key)
        self.click_focuses = False


def draw_kept(canvas: Canvas, widget: Widget) -> None:
    """Draw a widget. A button at rest is one kept picture, since the editor has so many."""
    if not isinstance(widget, Button) or widget.hover or widget.sink:
        widget.draw(canvas)
        return

    def paint(layer: Canvas) -> None:
        with layer.moved(-widget.rect.left, -widget.rect.top):
            widget.draw(layer)

    face = widget.label, widget.icon, widget.icon_only, widget.key_label, widget.compact
    key = "button", widget.rect.size, *face, widget.style, widget.enabled
    area = Rect((0, 0), widget.rect.size).inflate(24, 24).move(2, 5)
    canvas.layer(key, area, paint, at=widget.rect.topleft, sparse=True)


class IconButton(Plain):
    """An icon over a word, with its key in a corner."""

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        size, colour, (x, y) = canvas.layout.smallest_text, self.text_colour, face.center
        if self.icon_only or not self.icon:
            super().draw_face(canvas, face)
            return
        canvas.icon(self.icon, (x, y - size * 0.6), size + 8, colour)
        at = x, y + size * 0.8
        canvas.text(self.label, at, size, colour, HEADING, align="centre", width=face.width - 4)
        if len(key := self.key_label) == 1:
            canvas.text(
                key, (face.right - 11, face.top + 14), size, colour, BOLD, align="centre", alpha=0.8
            )


def float_beside(buttons: Sequence[Button], chosen: Rect, board: Rect, compact: bool) -> None:
    """Lay buttons in a row at the board's foot, or higher up if they would hide what is chosen."""
    width, height = (58, TARGET + 6) if compact else (84, 62)
    row = Rect(0, 0, len(buttons) * (width + 4) - 4, height)
    row.center = chosen.centerx, board.bottom - 6 - height / 2
    if row.inflate(0, 16).colliderect(chosen):
        row.top = max(board.top + TARGET + 16, chosen.top - height - 24)
    for button, place in zip(
        buttons, across(row.clamp(board.inflate(-12, -12)), len(buttons), 4), strict=True
    ):
        button.rect = place
