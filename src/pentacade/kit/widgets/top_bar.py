"""The bar across the top of every screen."""

from collections.abc import Callable

from pentacade.kit.actions import BACK, HINT, PAUSE, SOUND, UNDO
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import TARGET, Layout
from pentacade.kit.theme import HEADING, INK, LANTERN, LILAC, Colour, Rect
from pentacade.kit.widgets.base import Callback, Owner, Shortcut, Widget
from pentacade.kit.widgets.button import Button

BUTTON_TOP, BUTTON_HEIGHT, GAP = 12, 46, 14
COMPACT_TOP, COMPACT_GAP = 4, 4


class TopBar(Widget):
    """Adds itself and its buttons to a scene. A button that is given nothing to do is hidden."""

    role = None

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
        super().__init__(Rect())
        self.enabled = False
        self.title, self.subtitle, self.accent = title, subtitle, accent
        self.widths: dict[Button, float] = {}  # Of each button, in the wide layout.
        self.instead: Callable[[Canvas, Rect], object] | None = None  # Drawn for its words.
        self._words = Rect()
        scene.add(self)
        self.back = self._button("Back", "back", 140, BACK, on_back, "back")
        self.hint = self._button("Hint", "hint", 130, HINT, on_hint, None)
        self.undo = self._button("Undo", "undo", 138, UNDO, on_undo, None)
        self.sound = self._button("Sound", "sound", 146, SOUND, scene.app.toggle_sound, None)
        self.pause = self._button("Pause", "pause", 142, PAUSE, on_pause, "press")
        self._at_right = [self.pause, self.sound, self.undo, self.hint]
        self.fit(scene.app.layout)

    def add(
        self,
        label: str,
        icon: str,
        on_press: Callback,
        shortcut: Shortcut = None,
        width: float = 160,
    ) -> Button:
        """Add a button to the left of the others."""
        self._at_right.append(button := self._button(label, icon, width, shortcut, on_press))
        self.fit(self.scene.app.layout)
        return button

    def _button(
        self,
        label: str,
        icon: str,
        width: float,
        shortcut: Shortcut,
        on_press: Callback | None,
        sound: str | None = "press",
    ) -> Button:
        press = on_press or self.activate
        button = Button(Rect(), label, press, icon=icon, shortcut=shortcut, sound=sound)
        button.visible, button.click_focuses = on_press is not None, False
        self.widths[button] = width
        return self.scene.add(button)

    def hide(self) -> None:
        for widget in (self, *self.widths):
            widget.visible = False

    def has_room_for_sound(self, layout: Layout) -> bool:
        """An upright game has none for four buttons, and its pause page has the switch."""
        return not (layout.upright and self.pause.visible and self.undo.visible)

    def fit(self, layout: Layout) -> None:
        self.rect, compact = Rect(0, 0, layout.width, layout.top_bar), layout.compact
        self.sound.visible = self.visible and self.has_room_for_sound(layout)
        for button, width in self.widths.items():
            button.icon_only = compact
            size = (TARGET, TARGET) if compact else (width, BUTTON_HEIGHT)
            button.rect = Rect((layout.margin, COMPACT_TOP if compact else BUTTON_TOP), size)
        right = layout.width - layout.margin
        for button in self._at_right:
            if button.visible:
                button.rect.right = right
                right = button.rect.left - (COMPACT_GAP if compact else GAP)
        left = layout.margin + (self.back.rect.right if self.back.visible else 0)
        self._words = Rect(left, 0, right - left, layout.top_bar)

    def update(self, seconds: float) -> bool:
        self._keep_up()
        return False

    def _keep_up(self) -> None:
        """Follow the sound's switch, and the buttons that the scene has shown or hidden."""
        muted = self.scene.app.preferences.muted
        self.sound.label, self.sound.icon = ("Muted", "muted") if muted else ("Sound", "sound")
        self.sound.description, self.sound.checked = "Sound", not muted
        self.fit(self.scene.app.layout)

    def draw(self, canvas: Canvas) -> None:
        self._keep_up()
        whole = canvas.visible
        canvas.fill((whole.left, whole.top, whole.width, self.rect.bottom - whole.top), INK)
        if self.instead:
            self.instead(canvas, self._words)
        elif self.compact:
            self.draw_compact(canvas, self._words)
        else:
            self._draw_in_line(canvas)

    def draw_as_one(self, canvas: Canvas) -> list[Widget]:
        """Draw the bar and its buttons as one kept picture, for speed, and list what it holds."""
        buttons = [button for button in self.widths if button.visible]
        looks = [(*b.rect, b.label, b.key_label, b.enabled, b.sink, b.hover) for b in buttons]
        area = canvas.visible
        area.height = self.rect.bottom - area.top
        parts: list[Widget] = [self, *buttons]

        def paint(layer: Canvas) -> None:
            for part in parts:
                part.draw(layer)

        canvas.layer((self.title, self.subtitle, *area, *looks), area, paint, sparse=True)
        return parts

    def _draw_in_line(self, canvas: Canvas) -> None:
        area = self._words
        title = canvas.text(self.title, area.midleft, 30, self.accent, HEADING, width=area.width)
        room = area.right - title.right - 16
        if self.subtitle and room > 40:
            canvas.text(self.subtitle, (title.right + 16, area.centery + 1), 20, LILAC, width=room)

    def draw_compact(self, canvas: Canvas, area: Rect) -> None:
        (x, y), room = area.midleft, area.width
        parts = self.subtitle.split(" · ")  # The later ones give way.
        while parts[1:] and canvas.text_width(" · ".join(parts), 14) > room:
            parts.pop()
        at = x, y - 9 if self.subtitle else y
        canvas.text(self.title, at, 20, self.accent, HEADING, width=room)
        if self.subtitle:
            canvas.text(" · ".join(parts), (x, y + 12), 14, LILAC, width=room)
