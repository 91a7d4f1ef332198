"""The button: a bright face on a lip, with an icon, a label and its key."""

from typing import NamedTuple

from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import (
    BOLD,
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
    Point,
    Rect,
    mix,
    translucent,
)
from pentacade.kit.widgets.base import Callback, Hotspot, Shortcut

LIP = 6
SMALL_LIP = 4
SMALL_HEIGHT = 52  # Buttons lower than this are the small kind.
TIGHTEST = 0.72  # The share of its length that a label may shrink to before the icon gives way.
SMALL_RADIUS = 14
SNUG_SIZE = 20  # Of a compact label that at its full size would run up to the rounded edge.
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
        self.detail = ""  # A second, smaller line.
        self.icon_above = False
        self.icon_colour: Colour | None = None
        self.icon_only = False  # Whether its label is only for a screen reader.

    @property
    def spoken_name(self) -> str:
        return self.description or ", ".join(filter(None, (self.label, self.detail)))

    @property
    def rounding(self) -> float:
        return min(self.radius, SMALL_RADIUS) if self.small else self.radius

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
            canvas.box((x, y + 2, width, height - 4), DISABLED, self.rounding)
            self.draw_face(canvas, Rect(x, y + 2, width, height - 4))
            return
        fill, shine = self.style.fill, self.style.shine
        face = Rect(
            x, y + (lip - 1) * self.sink - 2 * self.hover * (1 - self.sink), width, height - lip
        )
        canvas.box(self.rect.move(2, 5), f"{SHADOW}66", self.rounding, blur=4)
        canvas.box((x, y + lip, width, height - lip), mix(fill, "#241A46", 0.38), self.rounding)
        canvas.box(face, mix(fill, WHITE, 0.04 + shine * 0.6), self.rounding, lower=fill)
        gloss = face.x + 4, face.y + 3, width - 8, 20
        canvas.box(gloss, translucent(WHITE, shine), 14, lower=translucent(WHITE, 0))
        if self.hover:
            canvas.box(face, translucent(WHITE, 0.14), self.rounding, alpha=self.hover)
        self.draw_face(canvas, face)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.focus_ring(self.rect, self.rounding, self.glow)

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        if self.icon_only or (self.compact and not self.label):
            self._draw_icon(canvas, face.center, 28)
        elif self.icon_above and self.icon:
            self._draw_stacked(canvas, face)
        else:
            self._draw_in_line(canvas, face)

    def _draw_icon(self, canvas: Canvas, centre: Point, size: float) -> None:
        if self.icon:
            colour = self.icon_colour if self.icon_colour and self.enabled else self.text_colour
            canvas.icon(self.icon, centre, size, colour)

    def _draw_stacked(self, canvas: Canvas, face: Rect) -> None:
        x, y = face.center
        self._draw_icon(canvas, (x, y - 10), 26)
        size, room = self.size or (15 if self.compact else 18), face.width - 6
        canvas.text(
            self.label, (x, y + 14), size, self.text_colour, HEADING, align="centre", width=room
        )

    def _label_size(self) -> float:
        if self.compact:
            most = 17 if self.small else 21 if self.detail else 24 if self.style != QUIET else 20
            return min(self.size or most, 32)
        return self.size or (19 if self.small else min(32, round(self.rect.height * 0.4)))

    def _key_in(self, canvas: Canvas, room: float, size: float) -> str:
        """Return the key to show. In a small window it gets only the room that the words leave."""
        if not self.shows_key:
            return ""
        if not (canvas.layout.mouse and (key := self.key_name)):
            return self.key_label
        room -= 32 * bool(self.icon)
        label = canvas.text_width(self.label, min(size, SNUG_SIZE) if self.icon else size, HEADING)
        detail = canvas.text_width(self.detail, canvas.layout.smallest_text, BOLD)
        return key if max(label, detail) + canvas.key_width(key) + 10 <= room else ""

    def _draw_in_line(self, canvas: Canvas, face: Rect) -> None:
        size, least = self._label_size(), canvas.layout.smallest_text
        padding = 8 if self.small or self.compact else 16
        left, right = face.left + padding, face.right - padding
        key = self._key_in(canvas, right - left, size)
        if key:
            fill, colour = (self.style.key, CREAM) if self.enabled else (NIGHT, FADED)
            right = canvas.key_cap(key, (right, face.centery), fill, colour, "right").left - 6
            left += 2 * self.compact
        if self.compact and self.icon and size > SNUG_SIZE:
            needed = canvas.text_width(self.label, size, HEADING) + size * 1.2 + 2 * padding
            size = SNUG_SIZE if self.label and needed > right - left else size
        icon, icon_size = self.icon, max(24 if self.compact else 28, size * 1.2)
        gap = (2 if self.small else 4 if self.compact else 8) if self.label else 0
        second = canvas.text_width(self.detail, least, BOLD) if self.detail else 0
        length = canvas.text_width(self.label, size, HEADING)
        shortest = length * TIGHTEST
        if self.compact:
            shortest = max(shortest, length * least / size) + gap + 2
        if self.label and max(shortest, second) > right - left - icon_size:
            icon = None  # The words matter more.
        icon_room = icon_size + gap if icon else 0
        if not key:
            centred = face.centerx - (icon_room + max(length, second)) / 2
            left = max(left, centred) if self.label else centred
        if icon:
            self._draw_icon(canvas, (left + icon_size / 2, face.centery), icon_size)
        words = Rect(left + icon_room, face.top, max(0, right - left - icon_room + 1), face.height)
        self._draw_words(canvas, words, size, too_long=shortest > words.width + gap + 2)

    def _draw_words(self, canvas: Canvas, area: Rect, size: float, too_long: bool) -> None:
        colour, least, (x, y) = self.text_colour, canvas.layout.smallest_text, area.midleft
        if self.detail:
            above = x, y - least * 0.62
            canvas.text(self.label, above, size, colour, HEADING, width=area.width)
            canvas.text(self.detail, (x, y + size * 0.56), least, colour, BOLD, width=area.width)
        elif self.compact and too_long and " " in self.label:
            size = min(size, 17)
            canvas.paragraph(
                self.label, area, size, colour, HEADING, align="centre", valign="middle"
            )
        else:
            canvas.text(self.label, (x, y), size, colour, HEADING, width=area.width)
