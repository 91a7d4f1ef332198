"""A page that offers a list of things to choose from."""

from collections.abc import Sequence

from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.layout import TARGET, Layout
from pentacade.kit.modal import PADDING, TITLE_HEIGHT, Modal
from pentacade.kit.theme import BOLD, LANTERN, LILAC, Colour, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, Button, Callback, Paged, Widget

ROW_HEIGHT, GAP = 68, 12
COMPACT_ROW, COMPACT_GAP = 56, 6
MOST_ROWS = 5  # In the wide layout.


class Line(Button):
    """A wide button: a face or an icon, a name, and any detail under it."""

    def __init__(
        self,
        label: str,
        on_press: Callback,
        detail: str = "",
        *,
        icon: str | None = None,
        look: Look | None = None,
        chosen: bool | None = None,
    ) -> None:
        super().__init__(Rect(), label, on_press, style=PRIMARY if chosen else QUIET, icon=icon)
        self.detail, self.look, self.checked = detail, look, chosen
        self.tail = "ok" if chosen else None  # An icon at its far end.

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        radius, y, small = face.height / 2 - 4, face.centery, canvas.layout.smallest_text
        centre, colour = (face.left + radius + 7, y), self.text_colour
        if self.look:
            canvas.face(self.look, centre, radius)
        elif self.icon:
            canvas.icon(self.icon, centre, 30, colour)
        if self.tail:
            canvas.icon(self.tail, (face.right - 18, y), 24, colour)
        left = centre[0] + radius + 8
        room = face.right - left - (32 if self.tail else 8)
        above = small * 0.62 if self.detail else 0
        canvas.text(self.label, (left, y - above), small + 4, colour, BOLD, width=room)
        if self.detail:
            dim = LILAC if self.style == QUIET else colour
            canvas.text(self.detail, (left, y + small * 0.7), small, dim, width=room)


class Menu(Modal):
    """Its lines come a page at a time. A subclass may keep a `foot` under them, and fill it."""

    columns = 1  # Unless it is upright.

    def __init__(self, app: App, title: str, accent: Colour = LANTERN) -> None:
        super().__init__(app, title, (800, 0), accent)
        self.lines, self.foot = Paged(self), Rect()

    def offer(self, lines: Sequence[Widget]) -> None:
        self.lines.fill(lines)
        self.focus = self.focus or next(iter(lines), None)

    def foot_height(self, layout: Layout) -> float:
        return 0

    def _shape(self, layout: Layout) -> tuple[float, int, float]:
        """Return the height of a line, the number of columns and the gap."""
        if layout.compact:
            return COMPACT_ROW, 1 if layout.upright else self.columns, COMPACT_GAP
        return ROW_HEIGHT, self.columns, GAP

    def body_height(self, layout: Layout, width: float) -> float:
        height, columns, gap = self._shape(layout)
        rows = -(-len(self.lines.items) // columns)
        if not layout.compact and rows > MOST_ROWS:
            return (height + gap) * MOST_ROWS + TARGET + self.foot_height(layout)
        return max(0, (height + gap) * rows - gap) + self.foot_height(layout)

    def arrange(self, layout: Layout) -> None:
        width = self.wide_size[0]
        self.wide_size = width, TITLE_HEIGHT + self.body_height(layout, width) + PADDING
        super().arrange(layout)
        (left, top, width, height), foot = self.body, self.foot_height(layout)
        self.foot = Rect(left, top + height - foot, width, foot)
        self.lines.arrange((left, top, width, height - foot), *self._shape(layout))

    def on_scroll(self, steps: int) -> None:
        self.lines.turner.turn(1 if steps > 0 else -1)
