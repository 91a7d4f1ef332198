"""Drawing in design units on a surface of any size: pictures, shapes and text, always sharp."""

from collections.abc import Iterable, Sequence
from typing import Literal

from pentacade.kit import lettering
from pentacade.kit.pictures import Art, bounds, svg
from pentacade.kit.platform.drawing import Box, Image, Picture, Text
from pentacade.kit.theme import BODY, CREAM, SHADOW, Area, Colour, Font, Point, Rect
from pentacade.kit.viewport import Viewport

Align = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]

SHARE_BEFORE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
LINE_SPACING = 1.32  # Of the font size.
LARGER_TEXT = 1.18  # What the larger-text setting multiplies small sizes by.
LARGE_ALREADY = 28  # The size that it stops at.
TIGHTEST_TEXT = 16  # The size at which small text is cut short sooner than squeezed further.


class Painter(Viewport):
    """Turns pictures, shapes and text into a platform's images."""

    def _draw(self, image: Image, at: Point, alpha: float = 1.0) -> None:
        if (opacity := alpha * self._alpha) > 0:
            self.surface.draw(image, self.to_pixel(at), opacity if opacity < 1 else 1.0)

    def art(
        self,
        art: Art,
        at: Point,
        scale: float = 1.0,
        *,
        angle: float = 0.0,
        flip: bool = False,
        alpha: float = 1.0,
        stretch: Point = (1.0, 1.0),
    ) -> None:
        """Draw a picture with its origin at a point, turned clockwise by an angle in degrees.

        Each `scale` is rendered afresh. To animate size use `stretch`, which reuses the pixels.
        """
        across, down = stretch if stretch == (1, 1) else (round(side, 2) for side in stretch)
        factors = -across if flip else across, down
        self._draw(Picture(art, scale * self.scale, round(angle) % 360, factors), at, alpha)

    def stamp(
        self, art: Art, pixels: Iterable[Point], angle: int = 0, sparse: bool = False
    ) -> None:
        """Draw a picture at many places from `to_pixel`, in one call and never faded."""
        self.surface.stamp(Picture(art, self.scale, angle, sparse=sparse), pixels)

    def art_in(self, art: Art, area: Area, alpha: float = 1.0) -> None:
        """Draw a picture in the middle of an area, as large as fits."""
        area, picture = Rect(area), Rect(bounds(art))
        scale = min(area.width / picture.width, area.height / picture.height)
        at = area.centerx - picture.centerx * scale, area.centery - picture.centery * scale
        self.art(art, at, scale, alpha=alpha)

    def fill(self, area: Area, colour: Colour) -> None:
        """Fill an area with square corners."""
        self.surface.fill(self.to_pixels(area), colour, self._alpha)

    def tint(self, area: Area, colour: Colour, lower: Colour | None = None) -> None:
        """Multiply what has been drawn in an area by a colour, shading down to `lower`."""
        self.surface.tint(self.to_pixels(area), colour, lower)

    def box(
        self,
        area: Area,
        fill: Colour | None,
        radius: float = 12,
        *,
        lower: Colour | None = None,
        outline: Colour | None = None,
        thickness: float = 3,
        blur: float = 0,
        alpha: float = 1.0,
    ) -> None:
        """Draw a rounded box, shading down to `lower`, with any outline inside its edge."""
        x, y, width, height = area
        scale = self.scale
        across, down = round(width * scale), round(height * scale)
        if across > 0 and down > 0:
            look = fill, radius * scale, lower, outline, thickness * scale, blur * scale
            self._draw(Box(across, down, *look), (x, y), alpha)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        *,
        outline: Colour | None = None,
        thickness: float = 3,
        alpha: float = 1.0,
    ) -> None:
        area = centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius
        self.box(area, fill, radius, outline=outline, thickness=thickness, alpha=alpha)

    def line(
        self, points: Sequence[Point], colour: Colour, thickness: float = 3, dash: float = 0
    ) -> None:
        """Join points with a smooth line, in dashes of the given length if there is one."""
        dashes = f' stroke-dasharray="{dash:g} {dash + thickness:g}"' if dash else ""
        paint = f'fill="none" stroke="{colour}" stroke-linecap="round"{dashes}'
        self._figure("polyline", points, paint, thickness)

    def rod(self, start: Point, end: Point, colour: Colour, thickness: float) -> None:
        """Draw a straight line that moves: `line` would keep a picture of it at every angle."""
        one, other = complex(*self.to_pixel(start)), complex(*self.to_pixel(end))
        if one != other:
            edge = (other - one) / abs(other - one) * 1j * thickness / 2 * self.scale
            corners = one + edge, other + edge, other - edge, one - edge
            self.surface.polygon([(corner.real, corner.imag) for corner in corners], colour)

    def polygon(self, points: Sequence[Point], colour: Colour, rounding: float = 0) -> None:
        """Fill a shape. Rounding its corners makes it that much larger all round."""
        self._figure("polygon", points, f'fill="{colour}" stroke="{colour}"', 2 * rounding)

    def _figure(self, tag: str, points: Sequence[Point], paint: str, stroke: float) -> None:
        if not points:
            return
        xs, ys = [x for x, _ in points], [y for _, y in points]
        left, top, edge = min(xs), min(ys), stroke / 2 + 1
        path = " ".join(f"{x - left:.1f},{y - top:.1f}" for x, y in points)
        body = f'<{tag} points="{path}" {paint} stroke-width="{stroke:g}" stroke-linejoin="round"/>'
        size = round(max(xs) - left + 2 * edge), round(max(ys) - top + 2 * edge)
        self.art(svg(body, -edge, -edge, *size), (left, top))

    def text_width(self, text: str, size: float = 20, font: Font = BODY) -> float:
        return lettering.width_of(self._measure, text, font, self._sizes(size)[0]) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        size: float = 20,
        colour: Colour = CREAM,
        font: Font = BODY,
        *,
        align: Align = "left",
        width: float | None = None,
        shadow: bool = False,
        alpha: float = 1.0,
    ) -> Rect:
        """Write one line, halfway up which is `at`, and return the area that it took.

        Given a width, the line is made smaller to fit, and failing that is cut short.
        """
        sizes = self._sizes(size)
        pixels = sizes[0]
        if width is not None:
            room = round(width * self.scale)
            pixels = next(
                (s for s in sizes if lettering.width_of(self._measure, text, font, s) <= room),
                sizes[-1],
            )
            text = lettering.shortened(self._measure, text, font, pixels, room)
        length = lettering.width_of(self._measure, text, font, pixels) / self.scale
        x, y = at[0] - length * SHARE_BEFORE[align], at[1]
        text = lettering.printable(text)
        if shadow:
            self._draw(
                Text(text, font, pixels, SHADOW), (x + size / 36, y + size / 18), alpha * 0.6
            )
        self._draw(Text(text, font, pixels, colour), (x, y), alpha)
        return Rect(x, y - size * LINE_SPACING / 2, length, size * LINE_SPACING)

    def paragraph_height(
        self, text: str, width: float, size: float = 20, font: Font = BODY
    ) -> float:
        pixels = self._sizes(size)[0]
        lines = lettering.wrapped(self._measure, text, font, pixels, round(width * self.scale))
        return len(lines) * pixels * LINE_SPACING / self.scale

    def paragraph(
        self,
        text: str,
        area: Area,
        size: float = 20,
        colour: Colour = CREAM,
        font: Font = BODY,
        *,
        align: Align = "left",
        valign: VerticalAlign = "top",
    ) -> Rect:
        """Wrap text in an area, smaller or cut short if it must be. Return the area taken."""
        area = Rect(area)
        room = round(area.width * self.scale)
        for pixels in self._sizes(size):
            lines = lettering.wrapped(self._measure, text, font, pixels, room)
            step = pixels * LINE_SPACING / self.scale
            fitting = max(1, int(area.height / step + 0.2))
            if len(lines) <= fitting and not lettering.breaks_a_word(text, lines):
                break
        if len(lines) > fitting:
            last = lettering.shortened(
                self._measure, " ".join(lines[fitting - 1 :]), font, pixels, room
            )
            lines = (*lines[: fitting - 1], last)
        top = area.top + (area.height - step * len(lines)) * SHARE_BEFORE[valign]
        for row, line in enumerate(lines):
            spare = area.width - lettering.width_of(self._measure, line, font, pixels) / self.scale
            at = area.left + spare * SHARE_BEFORE[align], top + step * (row + 0.5)
            self._draw(Text(lettering.printable(line), font, pixels, colour), at)
        return Rect(area.left, top, area.width, step * len(lines))

    def _sizes(self, size: float) -> range:
        """Return the sizes in pixels to try for a size of text, largest first."""
        smallest = self.layout.smallest_text
        if self.layout.compact:
            size = max(size, smallest)
        least = max(smallest, size * 0.6) if size > 20 else min(size, smallest, TIGHTEST_TEXT)
        if self.larger_text and size < LARGE_ALREADY:
            size = min(LARGE_ALREADY, size * LARGER_TEXT)
        return range(max(1, round(size * self.scale)), max(1, round(least * self.scale)) - 1, -1)
