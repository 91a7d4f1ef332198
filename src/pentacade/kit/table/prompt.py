"""The owl's word over the table: a few lines, and a choice of what to do next."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pentacade.kit.app import App
from pentacade.kit.canvas import OWL_POINTING, Canvas
from pentacade.kit.layout import Layout, across, down
from pentacade.kit.modal import Modal
from pentacade.kit.pictures import Art
from pentacade.kit.table.saying import Said, draw_saying, saying_height
from pentacade.kit.theme import INK, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, Button, Callback

SIZE = (820, 400)
OWL_ROOM, OWL_SIZE = 190, 1.1
BUTTON_HEIGHT, GAP = 64, 24
COMPACT_OWL, COMPACT_BUTTON, COMPACT_GAP, COMPACT_TEXT = 84, 54, 8, 17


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
        text: Said,
        ways: Sequence[Way],
        *,
        dismissed: Callback | None = None,
        owl: Art = OWL_POINTING,
    ) -> None:
        super().__init__(app, title, SIZE)
        self.said, self.text, self._owl, self._dismissed = text, str(text), owl, dismissed
        self._bubble = Rect()
        self.buttons = [self._button(way, first=not place) for place, way in enumerate(ways)]
        self.focus = self.buttons[0]
        app.announce(f"{title} {text}" if title[-1:] in ".!?" else f"{title}. {text}")

    def _button(self, way: Way, first: bool) -> Button:
        style, leave = PRIMARY if first else QUIET, partial(self._leave, way.then)
        return self.add(Button(Rect(), way.label, leave, style=style, icon=way.icon))

    def describe(self) -> str:
        return self.text

    def _buttons_height(self, layout: Layout) -> float:
        rows = len(self.buttons) if layout.upright else 1
        return rows * (COMPACT_BUTTON + COMPACT_GAP) - COMPACT_GAP

    def body_height(self, layout: Layout, width: float) -> float:
        room = width - COMPACT_OWL - 28
        words = saying_height(self.app.frames.canvas(), self.said, room, COMPACT_TEXT)
        return max(112, words + 28) + 12 + self._buttons_height(layout)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        x, y, width, height = self.body
        if layout.compact:
            tall = self._buttons_height(layout)
            self._bubble = Rect(x + COMPACT_OWL, y, width - COMPACT_OWL, height - tall - 12)
            foot = x, self.body.bottom - tall, width, tall
            areas = (down if layout.upright else across)(foot, len(self.buttons))[::-1]
        else:
            self._bubble = Rect(x + OWL_ROOM, y, width - OWL_ROOM, height - BUTTON_HEIGHT - GAP)
            foot = self._bubble.left, self._bubble.bottom + GAP, self._bubble.width, BUTTON_HEIGHT
            areas = across(foot, max(2, len(self.buttons)), GAP)[-len(self.buttons) :]
        for button, area in zip(self.buttons, areas, strict=True):
            button.rect, button.size = area, 21 if layout.compact else 24

    def close(self) -> None:
        self._leave(self._dismissed)

    def _leave(self, then: Callback | None) -> None:
        super().close()
        if then:
            then()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        bubble = self._bubble
        if canvas.layout.compact:
            canvas.art_in(
                self._owl, (self.body.left - 8, bubble.bottom - 104, COMPACT_OWL + 4, 104)
            )
            canvas.bubble(bubble, (bubble.left - 9, bubble.bottom - 66))
            words, size = bubble.inflate(-28, -20), COMPACT_TEXT
        else:
            canvas.art(self._owl, (self.body.left + 72, self.body.bottom - 40), 1.1)
            canvas.bubble(bubble, (bubble.left - 22, bubble.centery + 20))
            words, size = bubble.inflate(-48, -24), 22
        draw_saying(canvas, self.said, words, size, INK, valign="middle")
