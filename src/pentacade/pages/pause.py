"""The pause page."""

from collections.abc import Sequence

from pentacade.kit.actions import PAUSE
from pentacade.kit.host import Host
from pentacade.kit.modal import Modal
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import PRIMARY, Button, Widget

WIDTH = 640
ROW_PITCH, BUTTON_PITCH = 62, 78


class Pause(Modal):
    """Stops the game below, and offers its own rows and the ways out."""

    def __init__(self, host: Host, rows: Sequence[Widget] = ()) -> None:
        height = 348 + ROW_PITCH * len(rows) + (12 if rows else 0)
        super().__init__(host.app, "Paused", (WIDTH, height), host.game.accent)
        left, top, width, _ = self.body
        area = left, top + 4, width, 72
        resume = Button(area, "Resume", self.close, style=PRIMARY, icon="play", shortcut=PAUSE)
        self.focus = self.add(resume)
        for place, row in enumerate(rows):
            self.add(row).rect = Rect(left, top + 98 + ROW_PITCH * place, width, 52)
        half, top = (width - 16) / 2, self.body.bottom - BUTTON_PITCH - 62
        for place, (label, icon, key, on_press) in enumerate(
            (
                ("How to play", "help", "H", host.how_to),
                ("Settings", "gear", "S", host.settings),
                ("New game", "plus", "N", host.set_up),
                ("Lobby", "home", "L", host.lobby),
            )
        ):
            line, column = divmod(place, 2)
            area = left + (half + 16) * column, top + BUTTON_PITCH * line, half, 62
            self.add(Button(area, label, on_press, icon=icon, shortcut=key, size=22))
