"""The records page: a row of tabs over a profile's progress, high scores, history and dice."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pentacade.kit.canvas import Canvas
from pentacade.kit.scene import Scene
from pentacade.kit.theme import LANTERN
from pentacade.kit.widgets import PRIMARY, QUIET, Button, TopBar
from pentacade.pages.coaching.tabs import TABS, Tab

if TYPE_CHECKING:
    from pentacade.pages.arcade import Arcade

TAB_TOP, TAB_WIDTH, TAB_PITCH = 92, 293, 313


class RecordsPage(Scene):
    """Shows one tab at a time. Each reads the store only when it is chosen."""

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade.app)
        self.arcade = arcade
        TopBar(self, "Records", arcade.profile, LANTERN, on_back=partial(self.app.close, self))
        self.buttons = {
            kind: self.add(
                Button(
                    (24 + place * TAB_PITCH, TAB_TOP, TAB_WIDTH, 60),
                    kind.title,
                    partial(self._choose, kind),
                    icon=kind.icon,
                    shortcut=str(place + 1),
                )
            )
            for place, kind in enumerate(TABS)
        }
        self.tab: Tab | None = None
        self._choose(TABS[0])

    def _choose(self, kind: type[Tab]) -> None:
        if self.tab:
            self.tab.clear()
        self.tab = kind(self, self.arcade)
        self.tab.fill()
        self.focus = self.buttons[kind]
        for other, button in self.buttons.items():
            button.style = PRIMARY if other is kind else QUIET

    def on_scroll(self, steps: int) -> None:
        if self.tab:
            self.tab.turn(1 if steps > 0 else -1)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        if self.tab:
            self.tab.draw(canvas)
