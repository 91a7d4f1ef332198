"""A line of typed text."""

from collections.abc import Callable

from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Press
from pentacade.kit.theme import BOLD, CREAM, INK, LANTERN, PLUM, SLATE, Area, Rect, mix
from pentacade.kit.widgets.base import Callback
from pentacade.kit.widgets.rows import Row

KEYBOARD_WIDTH = 46  # Of the icon that opens the on-screen keyboard.
TEXT_SIZE, COMPACT_TEXT_SIZE = 22, 18
EDITING_KEYS = ("Space", "Bksp", "Del", "End")


class TextLine(Row):
    """Shows text and edits it. Pages use `kit.text_field.TextField`, which adds keys on screen."""

    role = "textbox"
    offers_keyboard = False

    def __init__(
        self,
        area: Area,
        text: str = "",
        on_change: Callable[[str], object] | None = None,
        *,
        label: str = "",
        placeholder: str = "",
        limit: int = 24,
        on_submit: Callback | None = None,
    ) -> None:
        super().__init__(area, label)
        self.text, self.placeholder, self.limit = text, placeholder, limit
        self.on_change, self.on_submit = on_change, on_submit
        self._selected = True  # On arrival the text is selected, so that typing replaces it.

    @property
    def spoken_name(self) -> str:
        return super().spoken_name or self.placeholder

    def least_control_width(self, canvas: Canvas) -> float:
        return max(200, canvas.text_width(self.placeholder, 16) + KEYBOARD_WIDTH + 28)

    def change(self, text: str) -> None:
        self.text = "".join(filter(str.isprintable, text))[: self.limit]
        self._selected = False
        self.scene.app.play("type")
        if self.on_change:
            self.on_change(self.text)

    def update(self, seconds: float) -> bool:
        self._selected = self._selected or (self.offers_keyboard and not self.focused)
        return super().update(seconds)

    def draw_control(self, canvas: Canvas) -> None:
        area = self.control.inflate(-8, -8) if self.label else self.control
        canvas.box(area, CREAM, self.radius - 2)
        room = Rect(area.left + 14, area.top, area.width - 24, area.height)
        if self.offers_keyboard:
            room.width -= KEYBOARD_WIDTH - 8
            canvas.icon("keyboard", (area.right - KEYBOARD_WIDTH / 2, area.centery), 30, PLUM)
        typing = (self.focused and self.scene.app.shows_focus) or not self.offers_keyboard
        size = COMPACT_TEXT_SIZE if self.compact else TEXT_SIZE
        if not self.text:
            at = room.left + 4, room.centery
            canvas.text(self.placeholder, at, self.text_size, SLATE, width=room.width)
        length = canvas.text_width(self.text, size, BOLD)
        left = room.left - max(0, length + 4 - room.width) if typing else room.left
        with canvas.clipped(room.inflate(8, 0)):
            if typing and self._selected and self.text:
                canvas.box(
                    (left - 3, room.centery - 15, length + 6, 30), mix(LANTERN, CREAM, 0.3), 6
                )
            elif typing:
                canvas.box((left + length + 1, room.centery - 13, 2.5, 26), INK, 1)
            width = None if typing else room.width
            canvas.text(self.text, (left, room.centery), size, INK, BOLD, width=width)

    def take_text(self, text: str) -> bool:
        self.change(text if self._selected else self.text + text)
        return True

    def wants(self, press: Press) -> bool:
        return press.device == "keys" and (len(press.name) == 1 or press.name in EDITING_KEYS)

    def take_press(self, press: Press) -> None:
        """Edit the text. Letters are left alone: they follow as typed text, with their accents."""
        if press.name in ("Bksp", "Del"):
            self.change("" if self._selected or press.command else self.text[:-1])
        elif press.name == "End":
            self._selected = False

    def activate(self) -> None:
        if self.on_submit:
            self.on_submit()
        else:
            self.scene.cycle_focus(1)
