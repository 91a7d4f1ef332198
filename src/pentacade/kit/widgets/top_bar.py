"""The bar across the top of every screen."""

from pentacade.kit.actions import BACK, HINT, PAUSE, SOUND, UNDO, Action
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import HEADING, INK, LANTERN, LILAC, MARGIN, TOP_BAR, Colour
from pentacade.kit.widgets.base import Callback, Owner, Widget
from pentacade.kit.widgets.button import Button

BUTTON_TOP, BUTTON_HEIGHT, GAP = 12, 46, 14


class TopBar(Widget):
    """Adds itself and its buttons to a scene. A button that is given nothing to do is hidden."""

    def __init__(
        self,
        scene: Owner,
        title: str,
        subtitle: str = "",
        accent: Colour = LANTERN,
        *,
        on_back: Callback | None = None,
        on_hint: Callback | None = None,
        on_undo: Callback | None = None,
        on_pause: Callback | None = None,
    ) -> None:
        super().__init__((0, 0, scene.app.layout.width, TOP_BAR))
        self.enabled = False
        self.title, self.subtitle, self.accent = title, subtitle, accent
        scene.add(self)
        self.back = self._button("Back", "back", 140, BACK, on_back, "back")
        self.hint = self._button("Hint", "hint", 130, HINT, on_hint, None)
        self.undo = self._button("Undo", "undo", 138, UNDO, on_undo, None)
        self.sound = self._button("Sound", "sound", 146, SOUND, scene.app.toggle_sound, None)
        self.pause = self._button("Pause", "pause", 142, PAUSE, on_pause, "press")
        self._text_right = 0.0
        self._arrange()

    def _button(
        self,
        label: str,
        icon: str,
        width: int,
        action: Action,
        on_press: Callback | None,
        sound: str | None,
    ) -> Button:
        area = MARGIN, BUTTON_TOP, width, BUTTON_HEIGHT
        button = Button(
            area, label, on_press or self._arrange, icon=icon, shortcut=action, sound=sound
        )
        button.visible, button.click_focuses = on_press is not None, False
        return self.scene.add(button)

    def _arrange(self) -> None:
        right = self.rect.right - MARGIN
        for button in (self.pause, self.sound, self.undo, self.hint):
            if button.visible:
                button.rect.right = right
                right = round(button.rect.left) - GAP
        self._text_right = right

    def draw(self, canvas: Canvas) -> None:
        self._arrange()
        muted = self.scene.app.preferences.muted
        self.sound.label, self.sound.icon = ("Muted", "muted") if muted else ("Sound", "sound")
        whole = canvas.visible
        canvas.fill((whole.left, whole.top, whole.width, TOP_BAR - whole.top), INK)
        left, middle = self.back.rect.right + MARGIN if self.back.visible else MARGIN, TOP_BAR / 2
        room = self._text_right - left
        left = canvas.text(self.title, (left, middle), 30, self.accent, HEADING, width=room).right
        room = self._text_right - left - 16
        if self.subtitle and room > 40:
            canvas.text(self.subtitle, (left + 16, middle + 1), 20, LILAC, width=room)
