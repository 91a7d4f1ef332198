"""The row of buttons at the foot of a room's page, which changes as the room does."""

from collections.abc import Sequence
from typing import NamedTuple

from pentacade.kit.layout import across
from pentacade.kit.scene import Scene
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import QUIET, Button, Callback, Style

WIDEST = 300  # Of a lesser button, in the wide layout.
MAIN_SHARE = 1.6


class Offer(NamedTuple):
    """A button that is wanted now. With nothing to do, it only says what is being waited for."""

    label: str
    icon: str
    on_press: Callback | None
    style: Style = QUIET


class ActionRow:
    """The last offer is the main one. A button lasts as long as its icon is on offer."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._area = scene, Rect()
        self._buttons: dict[str, Button] = {}

    def offer(self, offers: Sequence[Offer]) -> None:
        scene, known, self._buttons = self._scene, self._buttons, {}
        for label, icon, on_press, style in offers:
            button = known.pop(icon, None) or scene.add(Button(Rect(), label, tuple, icon=icon))
            button.label, button.style, button.enabled = label, style, on_press is not None
            button.on_press, self._buttons[icon] = on_press or tuple, button
        scene.remove(*known.values())
        self.arrange(self._area)

    @property
    def main(self) -> Button | None:
        return next(reversed(self._buttons.values()), None)

    def arrange(self, area: Rect) -> None:
        self._area, buttons, layout = area, list(self._buttons.values()), self._scene.app.layout
        shares = [MAIN_SHARE if button is self.main else 1 for button in buttons]
        width = area.width if layout.compact else min(area.width, WIDEST * sum(shares))
        row = area.right - width, area.top, width, area.height
        for button, place in zip(buttons, across(row, shares, layout.margin), strict=True):
            button.rect, button.size = place, None if layout.compact else 28
            button.icon_above = layout.compact and len(buttons) > 2 and button is not self.main
