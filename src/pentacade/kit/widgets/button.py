"""The button: a bright face on a lip, with an icon, a label and its key."""

from typing import NamedTuple

from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import (
    CORAL,
    CREAM,
    DUSK,
    FADED,
    HEADING,
    INK,
    LANTERN,
    MINT,
    NIGHT,
    PLUM,
    SHADOW,
    WHITE,
    Area,
    Colour,
    Rect,
    mix,
    translucent,
)
from pentacade.kit.widgets.base import Callback, Hotspot, Shortcut

LIP = 6
SMALL_LIP = 4
SMALL_HEIGHT = 52  # Buttons lower than this are the small kind.
TIGHTEST = 0.72  # The share of its length that a label may shrink to before the icon gives way.
DISABLED = "#28234F"


class Style(NamedTuple):
    """A button's colours. `Style(accent)` makes a bright one of any colour."""

    fill: Colour
    text: Colour = INK
    key: Colour = DUSK
    shine: float = 0.4


PRIMARY = Style(LANTERN)
SECONDARY = Style(MINT)
DANGER = Style(CORAL)
QUIET = Style(PLUM, CREAM, INK, shine=0.1)


class Button(Hotspot):
    """Does one thing when pressed. To put something else on its face, override `draw_face`."""

    def __init__(
        self,
        area: Area,
        label: str,
        on_press: Callback,
        *,
        style: Style = QUIET,
        icon: str | None = None,
        shortcut: Shortcut = None,
        sound: str | None = "press",
        size: float | None = None,
    ) -> None:
        super().__init__(area, on_press, shortcut=shortcut, sound=sound)
        self.label, self.style, self.icon = label, style, icon
        self.size = size  # Of the label; None suits it to the height.
        self.shows_key = True
        if self.small:
            self.radius = 14

    @property
    def small(self) -> bool:
        return self.rect.height < SMALL_HEIGHT

    @property
    def text_colour(self) -> Colour:
        return self.style.text if self.enabled else FADED

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.rect
        lip = SMALL_LIP if self.small else LIP
        if not self.enabled:
            canvas.box((x, y + 2, width, height - 4), DISABLED, self.radius)
            self.draw_face(canvas, Rect(x, y + 2, width, height - 4))
            return
        fill, shine = self.style.fill, self.style.shine
        face = Rect(
            x, y + (lip - 1) * self.sink - 2 * self.hover * (1 - self.sink), width, height - lip
        )
        canvas.box(self.rect.move(2, 5), f"{SHADOW}66", self.radius, blur=4)
        canvas.box((x, y + lip, width, height - lip), mix(fill, "#241A46", 0.38), self.radius)
        canvas.box(face, mix(fill, WHITE, 0.04 + shine * 0.6), self.radius, lower=fill)
        gloss = face.x + 4, face.y + 3, width - 8, 20
        canvas.box(gloss, translucent(WHITE, shine), 14, lower=translucent(WHITE, 0))
        if self.hover:
            canvas.box(face, translucent(WHITE, 0.14), self.radius, alpha=self.hover)
        self.draw_face(canvas, face)

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        size = self.size or (19 if self.small else min(32, round(self.rect.height * 0.4)))
        padding = 8 if self.small else 16
        left, right = face.left + padding, face.right - padding
        key = self.key_label if self.shows_key else ""
        if key:
            fill, colour = (self.style.key, CREAM) if self.enabled else (NIGHT, FADED)
            right = canvas.key_cap(key, (right, face.centery), fill, colour, "right").left - 6
        icon, icon_size = self.icon, max(28, size * 1.2)
        length = canvas.text_width(self.label, size, HEADING)
        if self.label and length * TIGHTEST > right - left - icon_size:
            icon = None  # The words matter more.
        gap = (2 if self.small else 8) if self.label else 0
        icon_room = icon_size + gap if icon else 0
        if not key:
            centred = face.centerx - (icon_room + length) / 2
            left = max(left, centred) if self.label else centred
        if icon:
            canvas.icon(icon, (left + icon_size / 2, face.centery), icon_size, self.text_colour)
        at, room = (left + icon_room, face.centery), right - left - icon_room + 1
        canvas.text(self.label, at, size, self.text_colour, HEADING, width=max(0, room))
