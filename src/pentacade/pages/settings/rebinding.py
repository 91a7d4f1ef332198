"""Showing an action's keys or buttons, and listening for a new one."""

from collections.abc import Sequence

from pentacade.kit.actions import Action
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Controls, Device, Press
from pentacade.kit.layout import Layout
from pentacade.kit.modal import Modal
from pentacade.kit.theme import CREAM, FADED, HEADING, INK, LILAC, PLUM, Rect, mix
from pentacade.kit.widgets import Callback, Hotspot

GAP = 6
CANCEL = "Esc"


class Binding(Hotspot):
    """What one action is bound to on one device."""

    def __init__(
        self, controls: Controls, action: Action, device: Device, listen: Callback
    ) -> None:
        super().__init__(Rect(), listen, sound="press", radius=10)
        self._controls, self.action, self.device = controls, action, device

    @property
    def _bound_to(self) -> str:
        return ", ".join(self._controls.labels(self.action, self.device)) or "None"

    @property
    def spoken_name(self) -> str:
        return f"Change the {self.device} for {self.action.label}. Now: {self._bound_to}"

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, mix(INK, PLUM, 0.4 if self.hovered else 0), self.radius)
        labels = self._controls.labels(self.action, self.device)
        if self.compact or not labels:
            colour, size = CREAM if labels else FADED, 16 if self.compact else 18
            room = self.rect.inflate(-8, 0)
            canvas.paragraph(self._bound_to, room, size, colour, align="centre", valign="middle")
            return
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
            self.app.announce(f"{self._action.label} is now {press.label}.")
        self.close()
        return True

    def body_height(self, layout: Layout, width: float) -> float:
        return 110

    @property
    def _words(self) -> tuple[str, str]:
        if self._device == "buttons":
            return "Press a gamepad button", "A click or any key cancels."
        return "Press a key", "Esc, a click or any gamepad button cancels."

    def describe(self) -> str:
        return ". ".join(self._words)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        (wanted, other), (x, y), room = self._words, self.body.midtop, self.body.width
        small = canvas.layout.smallest_text
        canvas.text(wanted, (x, y + 32), 2 * small - 2, CREAM, HEADING, align="centre", width=room)
        canvas.text(other, (x, y + 86), small + 2, LILAC, align="centre", width=room)

    def on_click(self, point: tuple[float, float]) -> None:
        self.close()
