"""A page that opens over another screen."""

from pentacade.kit.actions import BACK, Action
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.scene import Scene
from pentacade.kit.theme import HEADING, LANTERN, SHADOW, Colour, Point, Rect
from pentacade.kit.widgets.button import Button

TITLE_HEIGHT = 84
PADDING = 28


class Modal(Scene):
    """A titled panel in the middle. Back, its cross or a click outside closes it."""

    modal = True

    def __init__(self, app: App, title: str, size: Point, accent: Colour = LANTERN) -> None:
        super().__init__(app)
        self.title, self.accent = title, accent
        self.panel = Rect(
            (app.layout.width - size[0]) / 2, (app.layout.height - size[1]) / 2, *size
        )
        x, y, width, height = self.panel
        self.body = Rect(
            x + PADDING, y + TITLE_HEIGHT, width - 2 * PADDING, height - TITLE_HEIGHT - PADDING
        )
        corner = self.body.right - 50, y + 20, 50, 46
        self.cross = self.add(Button(corner, "", self.close, icon="cross", sound="back"))
        self.cross.click_focuses = False

    def close(self) -> None:
        self.app.close(self)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.visible, f"{SHADOW}B4")
        canvas.panel(self.panel)
        at = self.body.left, self.panel.top + 44
        canvas.text(self.title, at, 30, self.accent, HEADING, width=self.body.width - 64)

    def on_action(self, action: Action) -> bool:
        if action == BACK:
            self.cross.activate()
        return action == BACK

    def on_click(self, point: Point) -> None:
        if not self.panel.collidepoint(point):
            self.cross.activate()
