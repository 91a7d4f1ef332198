"""A page that offers a list of things to choose from."""

from collections.abc import Sequence

from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.layout import TARGET, Layout, across
from pentacade.kit.modal import PADDING, TITLE_HEIGHT, Modal
from pentacade.kit.theme import BOLD, LANTERN, LILAC, Colour, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, Button, Callback, Paged, Widget
from pentacade.pages.parts.words import fitting

ROW_HEIGHT, GAP = 68, 12
COMPACT_ROW, COMPACT_GAP = 56, 6
TAB_HEIGHT = 48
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
        shorter: str = "",
    ) -> None:
        super().__init__(Rect(), label, on_press, style=PRIMARY if chosen else QUIET, icon=icon)
        self.detail, self.look, self.checked = detail, look, chosen
        self.tail = "ok" if chosen else None  # An icon at its far end.
        self.shorter = shorter  # Shown in place of a label that does not fit.

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        radius, y, small = face.height / 2 - 4, face.centery, canvas.layout.smallest_text
        radius = radius if self.look else min(radius, small * 1.1)
        centre, colour = (face.left + radius + 7, y), self.text_colour
        if self.look:
            canvas.face(self.look, centre, radius)
        elif self.icon:
            canvas.icon(self.icon, centre, 30, colour)
        if self.tail:
            canvas.icon(self.tail, (face.right - 18, y), 24, colour)
        left = centre[0] + radius + 8
        room = face.right - left - (32 if self.tail else 8)
        lines = 1 + (canvas.text_width(self.detail, small) > room and face.height >= small * 3.9)
        above = small * (0.62 + 0.58 * (lines - 1)) if self.detail else 0
        words = fitting(canvas, (self.label, self.shorter or self.label), room, BOLD)
        canvas.text(words, (left, y - above), small + 4, colour, BOLD, width=room)
        if self.detail:
            area = left, y - above + small * 0.66, room, small * 1.32 * lines
            canvas.paragraph(self.detail, area, small, LILAC if self.style == QUIET else colour)


class Menu(Modal):
    """Its lines come a page at a time. A subclass may keep a `foot` under them, and fill it."""

    columns = 1  # Unless it is upright.
    tall = False  # Whether its lines have room for two lines of detail.

    def __init__(self, app: App, title: str, accent: Colour = LANTERN) -> None:
        super().__init__(app, title, (800, 0), accent)
        self.lines, self.foot = Paged(self), Rect()
        self._tabs: Sequence[Button] = ()

    def offer(self, lines: Sequence[Widget]) -> None:
        self.lines.fill(lines)
        self._put_first([*self._tabs, *lines, self.lines.turner.back, self.lines.turner.onward])
        self.focus = self.focus or min(lines, key=lambda line: not line.checked, default=None)

    def head_with(self, tabs: Sequence[Button]) -> None:
        """Put a row of buttons over the lines. The page then keeps one size, whatever it lists."""
        self._tabs = [self.add(tab) for tab in tabs]
        self._put_first(tabs)

    def _put_first(self, widgets: Sequence[Widget]) -> None:
        """Have Tab and a screen reader meet these before all but the cross."""
        rest = [widget for widget in self.widgets[1:] if widget not in widgets]
        self.widgets = [self.cross, *widgets, *rest]

    def foot_height(self, layout: Layout) -> float:
        return 0

    def shape(self, layout: Layout) -> tuple[float, int, float]:
        """Return the height of a line, the number of columns and the gap."""
        if layout.compact:
            return COMPACT_ROW + 14 * self.tall, 1 if layout.upright else self.columns, COMPACT_GAP
        return ROW_HEIGHT + 20 * self.tall, self.columns, GAP

    def body_height(self, layout: Layout, width: float) -> float:
        height, columns, gap = self.shape(layout)
        if self._tabs:
            return layout.height if layout.compact else 520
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
        if self._tabs:
            areas = across((left, top, width, TAB_HEIGHT), len(self._tabs), layout.margin / 2)
            for tab, area in zip(self._tabs, areas, strict=True):
                tab.rect = area
            below = TAB_HEIGHT + layout.margin / 2 + 8
            top, height = top + below, height - below
        self.lines.arrange((left, top, width, height - foot), *self.shape(layout))
        self.lines.reveal(self.focus)

    def on_scroll(self, steps: int) -> None:
        self.lines.turner.turn(1 if steps > 0 else -1)
