"""A page that opens over another screen."""

from collections.abc import Callable

from pentacade.kit.actions import BACK, Action
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import TARGET, Layout
from pentacade.kit.scene import Scene
from pentacade.kit.theme import HEADING, LANTERN, SHADOW, Colour, Point, Rect
from pentacade.kit.widgets.button import Button

TITLE_HEIGHT, PADDING = 84, 28
COMPACT_TITLE, COMPACT_PADDING = 60, 10
LOW_TITLE, LOW_MARGIN = 54, 2


class Modal(Scene):
    """A titled panel in the middle. Back, its cross or a click outside closes it."""

    modal = True

    def __init__(self, app: App, title: str, size: Point, accent: Colour = LANTERN) -> None:
        """The size is the panel's in the wide layout."""
        super().__init__(app)
        self.title, self.accent, self.wide_size = title, accent, size
        self.cross = self.add(Button(Rect(), "", self.close, icon="cross", sound="back"))
        self.cross.click_focuses, self.cross.description = False, "Close"
        self._place(app.layout, lambda layout, _: layout.height)

    def body_height(self, layout: Layout, width: float) -> float:
        """Return the height that the body wants in a compact layout. It may be given less."""
        return layout.height

    def arrange(self, layout: Layout) -> None:
        """Place `panel` and `body`. A subclass calls this, and then fills the body."""
        self._place(layout, self.body_height)

    def _place(self, layout: Layout, body_height: Callable[[Layout, float], float]) -> None:
        (width, height), top, padding = self.wide_size, TITLE_HEIGHT, PADDING
        if layout.compact:
            top, padding = COMPACT_TITLE, COMPACT_PADDING
            margin = layout.margin
            if layout.low:
                top, margin = LOW_TITLE, LOW_MARGIN
            width = min(width, layout.width - 2 * margin)
            wanted = top + body_height(layout, width - 2 * padding) + padding
            height = min(wanted, layout.height - 2 * margin)
        x, y = (layout.width - width) / 2, (layout.height - height) / 2
        self.panel = Rect(x, y, width, height)
        self.body = Rect(x + padding, y + top, width - 2 * padding, height - top - padding)
        self.cross.rect = (
            Rect(0, y + (top - TARGET) / 2 + 1, TARGET, TARGET)
            if layout.compact
            else Rect(0, y + 20, 50, 46)
        )
        self.cross.rect.right = self.body.right

    def close(self) -> None:
        self.app.close(self)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.visible, f"{SHADOW}B4")
        canvas.panel(self.panel)
        if canvas.layout.compact:
            area = self.body.left + 6, self.cross.rect.top - 3, self.body.width - 58, 50
            canvas.paragraph(self.title, area, 22, self.accent, HEADING, valign="middle")
        else:
            at = self.body.left, self.panel.top + 44
            canvas.text(self.title, at, 30, self.accent, HEADING, width=self.body.width - 64)

    def on_action(self, action: Action) -> bool:
        if action == BACK:
            self.cross.activate()
        return action == BACK

    def on_click(self, point: Point) -> None:
        if not self.panel.collidepoint(point):
            self.cross.activate()
