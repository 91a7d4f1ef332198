"""A page that waits for a part of the arcade which a browser is still downloading."""

from collections.abc import Callable

from pentacade.core.errors import PentacadeError
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import Layout
from pentacade.kit.modal import Modal
from pentacade.kit.theme import LANTERN, LILAC

WORDS = "This is still being downloaded."
DOTS, DOT_TIME = 3, 0.3  # seconds for which each is lit


def once_fetched(app: App, pack: str, then: Callable[[], object]) -> None:
    """Do something that needs a pack: now if it is here, or else when it comes."""
    if app.platform.has(pack):
        then()
    else:
        app.push(Fetching(app, pack, then))


class Fetching(Modal):
    """Closes by itself when the pack has come, or cannot. Closing it sooner gives up waiting."""

    def __init__(self, app: App, pack: str, then: Callable[[], object]) -> None:
        super().__init__(app, "One moment", (460, 200))
        self._pack, self._then = pack, then
        self._lit = 0

    def body_height(self, layout: Layout, width: float) -> float:
        return 84

    def update(self, seconds: float) -> None:
        try:
            self.app.platform.fetch(self._pack)
        except PentacadeError as error:
            self.close()
            self.app.toast(str(error))
        if self.app.platform.has(self._pack):
            self.close()
            self._then()
            self.app.strays.clear()  # The player asked for this page.
        elif self._lit != (lit := int(self.app.clock / DOT_TIME) % DOTS):
            self._lit = lit
            self.app.redraw()

    def describe(self) -> str:
        return WORDS

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        x, y = self.body.midtop
        canvas.text(WORDS, (x, y + 16), 20, LILAC, align="centre", width=self.body.width)
        for dot in range(DOTS):
            at = x + 30 * (dot - 1), y + 60
            canvas.circle(at, 8, LANTERN, alpha=1 if dot == self._lit else 0.35)
