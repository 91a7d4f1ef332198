"""Showing an action's keys or buttons, and listening for a new one."""

from collections.abc import Sequence

from pentacade.kit.actions import Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Device, Press
from pentacade.kit.modal import Modal
from pentacade.kit.theme import CREAM, FADED, HEADING, INK, LILAC, PLUM, Area, mix
from pentacade.kit.widgets import Hotspot

GAP = 6
CANCEL = "Esc"


class Binding(Hotspot):
    """What one action is bound to on one device."""

    def __init__(self, area: Area, action: Action, device: Device, group: Sequence[Action]) -> None:
        super().__init__(area, self._listen, sound="press", radius=10)
        self.action, self.device, self.group = action, device, group

    def _listen(self) -> None:
        self.scene.app.push(Listening(self))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, mix(INK, PLUM, 0.4 if self.hovered else 0), self.radius)
        labels = self.scene.app.controls.labels(self.action, self.device)
        if not labels:
            canvas.text("None", self.rect.center, 18, FADED, align="centre")
        x = self.rect.centerx - (sum(canvas.key_width(label) + GAP for label in labels) - GAP) / 2
        with canvas.clipped(self.rect):
            for label in labels:
                x = canvas.key_cap(label, (x, self.rect.centery), align="left").right + GAP


class Listening(Modal):
    """Takes the next press. One from the other device cancels, so that nobody is stuck here."""

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding.scene.app, binding.action.label, (600, 230))
        self.binding = binding

    def press(self, press: Press) -> bool:
        if press.repeat:
            return True
        action = self.binding.action
        cancelled = press.name == CANCEL and CANCEL not in action.keys
        if press.device == self.binding.device and not cancelled:
            self.app.controls.rebind(action, press, self.binding.group)
            self.app.apply_preferences()
            self.app.play("toggle")
        self.close()
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        wanted, other = "Press a key", "Esc, a click or any gamepad button cancels."
        if self.binding.device == "buttons":
            wanted, other = "Press a gamepad button", "A click or any key cancels."
        x, y = self.body.midtop
        canvas.text(wanted, (x, y + 32), 34, CREAM, HEADING, align="centre")
        canvas.text(other, (x, y + 86), 20, LILAC, align="centre", width=self.body.width)

    def on_click(self, point: tuple[float, float]) -> None:
        self.close()
