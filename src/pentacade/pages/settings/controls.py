"""The part of Settings that lists the keys and gamepad buttons."""

from collections.abc import Sequence
from functools import partial

from pentacade import catalog
from pentacade.core.game import Game
from pentacade.kit.actions import COMMON, Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Device
from pentacade.kit.layout import TARGET, Layout, across
from pentacade.kit.scene import Scene
from pentacade.kit.theme import BOLD, CREAM, HEADING, LILAC, Rect
from pentacade.kit.widgets import Button, Chooser, Paged
from pentacade.pages import game_scenes
from pentacade.pages.settings.rebinding import Binding, Listening

EVERY_SCREEN = "Every screen"
DEVICES: dict[Device, str] = {"keys": "Keyboard", "buttons": "Gamepad"}


class ControlsForm:
    """One group of actions at a time, each with its keys and its buttons."""

    def __init__(self, scene: Scene, game: Game | None) -> None:
        self._scene, self._app = scene, scene.app
        self._groups: dict[str, Sequence[Action]] = {EVERY_SCREEN: COMMON}
        self._groups |= {g.title: own for g in catalog.GAMES if (own := game_scenes.actions(g))}
        first = game.title if game and game.title in self._groups else EVERY_SCREEN
        captions = {name: name for name in self._groups}
        self._group = scene.add(Chooser(Rect(), "", captions, first, self._change_group))
        self._group.description = "Controls for"
        self._reset_button = scene.add(Button(Rect(), "Reset", self._reset, icon="undo"))
        self._list = Paged(scene)
        self._bindings: list[Binding] = []
        self._panel: Rect | None = None

    def arrange(self, layout: Layout, panel: Rect | None) -> None:
        """Fill a panel, or hide if there is none."""
        self._panel = panel
        self._group.visible = self._reset_button.visible = panel is not None
        actions = self._groups[self._group.value] if panel else ()
        if [binding.action for binding in self._bindings[::2]] != list(actions):
            self._bindings = [self._binding(a, device) for a in actions for device in DEVICES]
            self._list.fill(self._bindings)
        if panel is None:
            return
        left, top, width, height = panel
        if layout.compact:
            head = across((left + 8, top + 10, width - 16, 48), (2.4, 1))
            self._group.rect, self._reset_button.rect = head
            table = left + width * 0.33, top + 84, width * 0.67 - 8, height - 92
            self._list.arrange(table, TARGET, columns=2, gap=4)
            return
        self._group.rect = Rect(left + 160, top + 18, 310, 48)
        self._reset_button.rect = Rect(panel.right - 142, top + 19, 120, 46)
        pitch = min(52, 480 / len(actions))
        self._list.arrange((left + 270, top + 112, 334, 480), pitch - 6, columns=2, gap=6)
        for keys, buttons in zip(self._bindings[::2], self._bindings[1::2], strict=True):
            keys.rect, buttons.rect = across(keys.rect.union(buttons.rect), (186, 136), 12)

    def _binding(self, action: Action, device: Device) -> Binding:
        return Binding(self._app.controls, action, device, partial(self._listen, action, device))

    def _listen(self, action: Action, device: Device) -> None:
        self._app.push(Listening(self._app, action, device, self._groups[self._group.value]))

    def _change_group(self, _: str) -> None:
        self._list.turner.page = 0
        self.arrange(self._app.layout, self._panel)

    def _reset(self) -> None:
        self._app.controls.reset(self._groups[self._group.value])
        self._app.apply_preferences()
        self._app.toast("These controls are back as they began.")

    def draw(self, canvas: Canvas) -> None:
        if (panel := self._panel) is None:
            return
        canvas.panel(panel)
        small, compact = canvas.layout.smallest_text, canvas.layout.compact
        left = panel.left + (12 if compact else 24)
        if not compact:
            canvas.text("Controls", (left, panel.top + 38), 24, CREAM, HEADING)
        for title, binding in zip(DEVICES.values(), self._bindings, strict=False):
            at = binding.rect.centerx, binding.rect.top - (13 if compact else 20)
            canvas.text(title, at, small, LILAC, BOLD, align="centre")
        for binding in self._bindings[::2]:
            if binding.visible:
                area = left, binding.rect.top, binding.rect.left - left - 6, binding.rect.height
                canvas.paragraph(binding.action.label, area, small + 2, valign="middle")
