"""Showing an action's keys or buttons, and listening for a new one."""

from collections.abc import Sequence

from pentacade.kit.actions import Action
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Controls, Device, Press
from pentacade.kit.modal import Modal
from pentacade.kit.theme import CREAM, FADED, HEADING, INK, LILAC, PLUM, Area, mix
from pentacade.kit.widgets import Callback, Hotspot

GAP = 6
CANCEL = "Esc"


class Binding(Hotspot):
    """What one action is bound to on one device."""

    def __init__(
        self, area: Area, controls: Controls, action: Action, device: Device, listen: Callback
    ) -> None:
        super().__init__(area, listen, sound="press", radius=10)
        self._controls, self.action, self.device = controls, action, device

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, mix(INK, PLUM, 0.4 if self.hovered else 0), self.radius)
        labels = self._controls.labels(self.action, self.device)
        if not labels:
            canvas.text("None", self.rect.center, 18, FADED, align="centre")
        x = self.rect.centerx - (sum(canvas.key_width(label) + GAP for label in labels) - GAP) / 2
        with canvas.clipped(self.rect):
            for label in labels:
                x = canvas.key_cap(label, (x, self.rect.centery), align="left").right + GAP


class Listening(Modal):
    """Takes the next press. One from the other device cancels, so that nobody is stuck here."""

    def __init__(self, app: App, action: Action, device: Device, group: Sequence[Action]) -> None:
        super().__init__(app, action.label, (600, 230))
        self._action, self._device, self._group = action, device, group

    def press(self, press: Press) -> bool:
        if press.repeat:
            return True
        cancelled = press.name == CANCEL and CANCEL not in self._action.keys
        if press.device == self._device and not cancelled:
            self.app.controls.rebind(self._action, press, self._group)
            self.app.apply_preferences()
            self.app.play("toggle")
        self.close()
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        wanted, other = "Press a key", "Esc, a click or any gamepad button cancels."
        if self._device == "buttons":
            wanted, other = "Press a gamepad button", "A click or any key cancels."
        x, y = self.body.midtop
        canvas.text(wanted, (x, y + 32), 34, CREAM, HEADING, align="centre")
        canvas.text(other, (x, y + 86), 20, LILAC, align="centre", width=self.body.width)

    def on_click(self, point: tuple[float, float]) -> None:
        self.close()
