"""The owl's word over the table: a few lines, and a choice of what to do next."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pentacade.kit.app import App
from pentacade.kit.canvas import OWL_POINTING, Canvas
from pentacade.kit.modal import Modal
from pentacade.kit.pictures import Art
from pentacade.kit.theme import INK, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, Button, Callback

SIZE = (820, 400)
OWL_ROOM, OWL_SIZE = 190, 1.1
BUTTON_HEIGHT, GAP = 64, 24
DEAF_TIME = 0.35  # Seconds, so that the second half of a double press does not dismiss it unread.


class Way(NamedTuple):
    """A way out of a prompt."""

    label: str
    icon: str
    then: Callback | None = None


class Prompt(Modal):
    """Its first way out has the focus. Closing it any other way calls `dismissed`."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        ways: Sequence[Way],
        *,
        dismissed: Callback | None = None,
        owl: Art = OWL_POINTING,
    ) -> None:
        super().__init__(app, title, SIZE)
        self.text, self._owl, self._dismissed = text, owl, dismissed
        self._deaf = DEAF_TIME
        width = (self.body.width - OWL_ROOM - GAP) / 2
        for place, way in enumerate(ways):
            left = self.body.right - (len(ways) - place) * (width + GAP) + GAP
            area = left, self.body.bottom - BUTTON_HEIGHT, width, BUTTON_HEIGHT
            style, leave = QUIET if place else PRIMARY, partial(self._leave, way.then)
            button = self.add(Button(area, way.label, leave, style=style, icon=way.icon, size=24))
            self.focus = self.focus or button

    def update(self, seconds: float) -> None:
        self._deaf -= seconds

    def close(self) -> None:
        self._leave(self._dismissed)

    def _leave(self, then: Callback | None) -> None:
        if self._deaf <= 0:
            super().close()
            if then:
                then()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        x, y, width, height = self.body
        canvas.art(self._owl, (x + 72, y + height - 40), OWL_SIZE)
        bubble = Rect(x + OWL_ROOM, y, width - OWL_ROOM, height - BUTTON_HEIGHT - GAP)
        canvas.bubble(bubble, (bubble.left - 22, bubble.centery + 20))
        canvas.paragraph(self.text, bubble.inflate(-48, -24), 22, INK, valign="middle")
