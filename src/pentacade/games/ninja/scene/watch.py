"""Watching a recorded run."""

from math import inf

from pentacade.games.ninja.records import from_record
from pentacade.games.ninja.run import Playback
from pentacade.games.ninja.scene import hud
from pentacade.games.ninja.scene.arena import Arena
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.world.events import Event
from pentacade.games.ninja.world.state import FULL_SPEED
from pentacade.kit.canvas import Canvas
from pentacade.kit.host import Host, Start
from pentacade.kit.layout import Layout, across
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import PRIMARY, Button

PACES = (1, 2, 4)
WIDE_BUTTONS = Rect(330, 662, 620, 46)


class Watch(Arena):
    """Plays a record back, and can hold it, hurry it or start it again."""

    def __init__(self, host: Host, start: Start) -> None:
        self._run = from_record(start.record)
        self._playback = Playback(self._run)
        subtitle = f"{start.record.players[0].name} at {self._run.stage.name}"
        super().__init__(host, View(self._playback.world, host.app.preferences), subtitle)
        self._pace, self._held = PACES[0], False
        self._again = self.add(Button(Rect(), "Restart", self._restart, icon="undo", shortcut="R"))
        self._hold = self.add(Button(Rect(), "", self._toggle, style=PRIMARY, shortcut="Space"))
        self._hurry = self.add(Button(Rect(), "", self._faster, icon="next", shortcut="F"))
        self.focus = self._hold
        self._relabel()

    def arrange(self, layout: Layout) -> None:
        if layout.upright:
            areas = across(layout.actions, 3)
        elif layout.compact:
            areas = across((layout.width / 2 - 220, layout.body.bottom - 48, 440, 48), 3)
        else:
            areas = across(WIDE_BUTTONS, 3, gap=16)
        self._again.rect, self._hold.rect, self._hurry.rect = areas
        super().arrange(layout)

    def controls_top(self) -> float:
        return self._hold.rect.top if self.app.layout.compact else inf

    def speed(self) -> int:
        return 0 if self._held or self._playback.finished else self._pace * FULL_SPEED

    def step(self) -> list[Event]:
        return self._playback.step()

    def on_interrupt(self) -> None:
        self._held = True
        self._relabel()

    def _toggle(self) -> None:
        self._held = not self._held
        self._relabel()

    def _faster(self) -> None:
        self._pace = PACES[(PACES.index(self._pace) + 1) % len(PACES)]
        self._relabel()

    def _restart(self) -> None:
        self._playback, self._held = Playback(self._run), False
        self.view.show(self._playback.world)
        self._relabel()

    def _relabel(self) -> None:
        self._hold.label, self._hold.icon = ("Play", "play") if self._held else ("Pause", "pause")
        self._hurry.label = f"Speed ×{self._pace}"

    def update(self, seconds: float) -> None:
        # A picture that has come to rest is not drawn again, and arrows then move the focus.
        resting = self._held or (self._playback.finished and self.view.settled)
        self.real_time = not resting or self.view.readiness < 1
        super().update(seconds)

    def draw_messages(self, canvas: Canvas) -> None:
        super().draw_messages(canvas)
        if self._playback.finished and not self.world.outcome:
            hud.draw_banner(canvas, self.places.banner, "To be continued", "The record stops here")
