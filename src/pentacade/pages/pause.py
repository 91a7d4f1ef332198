"""The pause page."""

from collections.abc import Sequence

from pentacade.kit.actions import PAUSE
from pentacade.kit.host import Host
from pentacade.kit.layout import ACTION_HEIGHT, Layout, grid
from pentacade.kit.modal import Modal
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import PRIMARY, ROW, Button, Paged, Toggle, Widget

WIDTH = 640
ROW_PITCH = 62
WAY_HEIGHT, GAP = 52, 8  # In a compact layout.


class Pause(Modal):
    """Stops the game below, and offers its own rows and the ways out."""

    def __init__(self, host: Host, rows: Sequence[Widget] = ()) -> None:
        height = 348 + ROW_PITCH * len(rows) + (12 if rows else 0)
        super().__init__(host.app, "Paused", (WIDTH, height), host.game.accent)
        self._resume = self.focus = self.add(
            Button(Rect(), "Resume", self.close, style=PRIMARY, icon="play", shortcut=PAUSE)
        )
        self._own, self._rows = rows, Paged(self)
        self._sound = Toggle(ROW, "Sound", True, lambda _: self.app.toggle_sound())
        self._rows.fill([*rows, self._sound])
        self._ways = [
            self.add(Button(Rect(), label, on_press, icon=icon, shortcut=key))
            for label, icon, key, on_press in (
                ("How to play", "help", "H", host.how_to),
                ("Settings", "gear", "S", host.settings),
                ("New game", "plus", "N", host.set_up),
                ("Lobby", "home", "L", host.lobby),
            )
        ]

    def body_height(self, layout: Layout, width: float) -> float:
        columns = 1 if layout.upright else 2
        ways = (WAY_HEIGHT + GAP) * (3 - columns)
        return self._rows.height_in(width, columns) + 2 * GAP + ways + ACTION_HEIGHT

    def arrange(self, layout: Layout) -> None:
        # A compact top bar may have no room for the sound.
        self._rows.fill([*self._own, self._sound] if layout.compact else self._own)
        super().arrange(layout)
        left, top, width, _ = body = self.body
        if layout.compact:
            self._resume.rect = Rect(left, body.bottom - ACTION_HEIGHT, width, ACTION_HEIGHT)
            lines = 2 if layout.upright else 1
            height = (WAY_HEIGHT + GAP) * lines
            ways = Rect(left, self._resume.rect.top - height, width, height - GAP)
            self._rows.arrange((left, top, width, ways.top - top - GAP), columns=3 - lines)
            areas = grid(ways, 4 // lines, lines)
        else:
            self._resume.rect = Rect(left, top + 4, width, 72)
            self._rows.arrange((left, top + 98, width, body.height), 52, gap=ROW_PITCH - 52)
            areas = grid((left, body.bottom - 140, width, 140), 2, 2, 16)
        for button, area in zip(self._ways, areas, strict=True):
            button.rect, button.size = area, 18 if layout.compact else 22

    def update(self, seconds: float) -> None:
        self._sound.value = not self.app.preferences.muted  # It has a key too.
