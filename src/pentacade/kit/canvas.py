"""The parts that every screen is made of: backdrops, panels, bubbles, bars, keys and icons."""

from functools import lru_cache

from pentacade.kit.faces import Look
from pentacade.kit.painter import SHARE_BEFORE, Align, Painter
from pentacade.kit.pictures import Art, covering, cropped, source
from pentacade.kit.platform.drawing import Backdrop
from pentacade.kit.shapes import glow_svg, stripes_svg
from pentacade.kit.theme import (
    ART,
    BOLD,
    BUTTON_RADIUS,
    CREAM,
    DUSK,
    HEIGHT,
    INK,
    KEY_RADIUS,
    LANTERN,
    NIGHT,
    PANEL_RADIUS,
    PLUM,
    SHADOW,
    TOP_BAR,
    WHITE,
    WIDTH,
    Area,
    Colour,
    Font,
    Point,
    Rect,
    mix,
)

BACKDROP = ART / "backdrop.svg"
GLOW_RADIUS = 64  # A wider glow is this one enlarged: it is slow, and has no detail to lose.
OWL, OWL_SMILING, OWL_POINTING = (ART / f"owl{pose}.svg" for pose in ("", "-smiling", "-pointing"))
DICE = {face: ART / f"die-{face}.svg" for face in range(1, 7)}

MIDDLE = (0.5, 0.5)
ICON_SIZE = 32
KEY_SIZE = 28
ARROW_KEYS = {"Up": "up", "Down": "down", "Left": "back", "Right": "next"}


@lru_cache(maxsize=256)
def icon_art(name: str, colour: Colour = CREAM) -> Art:
    """Return one of the icons in `art/`, in any colour."""
    return source(ART / f"icon-{name}.svg").replace(CREAM, colour)


class Canvas(Painter):
    """What a scene draws on."""

    def backdrop(self, art: Art = BACKDROP, focus: Point = MIDDLE) -> None:
        """Cover all that is visible with a picture.

        In the wide layout it has the design's size and is carried on outwards. In a compact one
        it is cropped, as by `cover`.
        """
        self.surface.draw(self.backdrop_image(art, focus), self.pixels[:2])

    def backdrop_image(self, art: Art = BACKDROP, focus: Point = MIDDLE) -> Backdrop:
        left, top, width, height = self.pixels
        size = width, height
        if self.layout.compact:
            part = self._night_sky() if art == BACKDROP else covering(art, size, focus)
            return Backdrop(part, 1, size, (0, 0, *size))
        x, y, across, down = self.to_pixels(self.design)
        return Backdrop(art, self.scale, size, (x - left, y - top, across, down))

    def _night_sky(self) -> Art:
        """Crop the usual backdrop so that its string of bulbs hangs from the top bar."""
        _, top, width, height = self.pixels
        bar = self.to_pixel((0, self.layout.top_bar))[1] - top
        scale = max(width / WIDTH, (height - bar) / (HEIGHT - TOP_BAR))
        origin = (width - WIDTH * scale) / 2, bar - TOP_BAR * scale
        return cropped(BACKDROP, (width, height), scale, origin)

    def cover(self, art: Art, area: Area, focus: Point = MIDDLE) -> None:
        """Fill an area with a picture, keeping the part that is `focus` across and down it."""
        x, y, width, height = area
        if width >= 1 and height >= 1:
            self.art(covering(art, (round(width), round(height)), focus), (x, y))

    def shadow(self, area: Area, radius: float = PANEL_RADIUS) -> None:
        """Draw the shadow that a panel here would cast."""
        self.box(Rect(area).move(4, 9), f"{SHADOW}73", radius, blur=8)

    def glow(
        self, centre: Point, radius: float, colour: Colour = LANTERN, alpha: float = 0.5
    ) -> None:
        grown = max(1, radius / GLOW_RADIUS)
        self.art(
            glow_svg(colour), centre, radius / grown / 100, stretch=(grown, grown), alpha=alpha
        )

    def ground_shadow(self, centre: Point, width: float, alpha: float = 0.6) -> None:
        """Draw the soft shadow under something that stands at a point."""
        self.art(glow_svg(), centre, width / 160, stretch=(1, 0.18), alpha=alpha)

    def panel(
        self, area: Area, radius: float = PANEL_RADIUS, outline: Colour | None = None
    ) -> None:
        """Draw a dark panel, for cream text."""
        area = Rect(area)
        self.shadow(area, radius)
        self.box((area.x, area.y, area.width, min(area.height, 3 * radius)), "#54478F", radius)
        self.box((area.x, area.y + 3, area.width, area.height - 3), "#2F2861", radius, lower=NIGHT)
        if outline:
            self.box(area, None, radius, outline=outline, thickness=4)

    def card(self, area: Area, fill: Colour = CREAM, radius: float = PANEL_RADIUS) -> None:
        """Draw a light panel with a lip, for ink text."""
        area = Rect(area)
        self.shadow(area, radius)
        self.box(area, mix(fill, "#6B4A3A", 0.25), radius)
        self.box((area.x, area.y, area.width, area.height - 5), fill, radius)

    def bubble(self, area: Area, tip: Point | None = None, fill: Colour = CREAM) -> None:
        """Draw a speech bubble whose tail ends at a point outside it."""
        area = Rect(area)
        self.shadow(area)
        if tip is not None:
            root = area.inflate(-min(68, area.width), -min(68, area.height))
            x, y = min(max(tip[0], root.left), root.right), min(max(tip[1], root.top), root.bottom)
            if area.left <= tip[0] <= area.right:
                y = area.top + 4 if tip[1] < y else area.bottom - 4
                self.polygon([(x - 14, y), (x + 14, y), tip], fill, rounding=2)
            else:
                x = area.left + 4 if tip[0] < x else area.right - 4
                self.polygon([(x, y - 12), (x, y + 12), tip], fill, rounding=2)
        self.box(area, fill, PANEL_RADIUS)

    def pill(
        self,
        text: str,
        at: Point,
        fill: Colour = LANTERN,
        colour: Colour = INK,
        size: float = 18,
        align: Align = "centre",
    ) -> Rect:
        """Draw a short label on a lozenge, and return the area that it took."""
        width, height = self.text_width(text, size, BOLD) + 22, size + 10
        area = Rect(at[0] - width * SHARE_BEFORE[align], at[1] - height / 2, width, height)
        self.box(area, fill, height / 2)
        self.text(text, area.center, size, colour, BOLD, align="centre")
        return area

    def bar(self, area: Area, share: float, colour: Colour = LANTERN, track: Colour = INK) -> None:
        """Draw a meter that is a share full."""
        x, y, width, height = area
        self.box(area, track, height / 2)
        if share > 0:
            filled = max(height, width * min(1.0, share))
            self.box((x, y, filled, height), mix(colour, WHITE, 0.22), height / 2, lower=colour)

    def stripes(
        self, area: Area, colour: Colour = LANTERN, dark: Colour | None = None, radius: float = 12
    ) -> None:
        """Draw a striped box: the mark of something at risk or lost, which needs no colour."""
        x, y, width, height = area
        if width >= 1 and height >= 1:
            dark = dark or mix(colour, "#5A2410", 0.4)
            self.art(stripes_svg(round(width), round(height), radius, colour, dark), (x, y))

    def icon(
        self, name: str, centre: Point, size: float = 32, colour: Colour = CREAM, alpha: float = 1
    ) -> None:
        self.art(icon_art(name, colour), centre, size / ICON_SIZE, alpha=alpha)

    def face(self, look: Look, centre: Point, radius: float = 24) -> None:
        self.art(look.art, centre, radius / 32)

    def name(
        self,
        name: str,
        at: Point,
        size: float,
        colour: Colour,
        width: float,
        font: Font = BOLD,
        align: Align = "left",
    ) -> Rect:
        """Write as much of a player's name as fits."""
        words = self.short_name(name, width, font)
        if not words:  # The bold face is the narrower.
            words, font = self.short_name(name, width) or name, BOLD
        return self.text(words, at, size, colour, font, align=align, width=width)

    def short_name(self, name: str, width: float, font: Font = BOLD) -> str:
        """Return a name, or else the longest short form of it that fits, or else nothing."""
        first, *rest = name.split() or [""]
        initialled = " ".join([first, *(word[0] for word in rest[-1:])])
        ways = name, initialled, first, first.partition("-")[0]
        least = self.layout.smallest_text
        return next((way for way in ways if self.text_width(way, least, font) <= width), "")

    def key_width(self, label: str) -> float:
        if label in ARROW_KEYS:
            return KEY_SIZE
        return max(KEY_SIZE, self.text_width(label, 18, BOLD) + 14)

    def key_cap(
        self,
        label: str,
        at: Point,
        fill: Colour = PLUM,
        colour: Colour = CREAM,
        align: Align = "centre",
    ) -> Rect:
        """Draw a key, and return the area that it took. Up, Down, Left and Right are arrows."""
        width = self.key_width(label)
        area = Rect(at[0] - width * SHARE_BEFORE[align], at[1] - KEY_SIZE / 2, width, KEY_SIZE)
        self.box(area, fill, KEY_RADIUS)
        if label in ARROW_KEYS:
            self.icon(ARROW_KEYS[label], area.center, 24, colour)
        else:
            self.text(label, area.center, 18, colour, BOLD, align="centre")
        return area

    def focus_ring(self, area: Area, radius: float = BUTTON_RADIUS, alpha: float = 1.0) -> None:
        area = Rect(area)
        if self.layout.compact:  # Controls lie closer together.
            area, radius = area.inflate(-9, -9), radius - 4
        with self.faded(alpha):
            halo = area.inflate(23, 23)
            self.box(halo, None, radius + 11, outline=f"{LANTERN}99", thickness=9, blur=6)
            self.box(area.inflate(13, 13), None, radius + 6, outline=INK, thickness=5)
            self.box(area.inflate(18, 18), None, radius + 9, outline=WHITE, thickness=4)

    def well(self, area: Area, radius: float = 14) -> None:
        """Draw a dark recess in a panel, for a row or a value."""
        self.box(area, INK, radius, lower=mix(INK, DUSK, 0.4))
