"""Drawing in design units on a surface of any size: pictures, shapes and text, always sharp."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import pygame

from pentacade.kit import lettering
from pentacade.kit.pictures import SPRITES, Art, Sprite, bounds, sprite_of, svg, transformed
from pentacade.kit.shapes import Box, box_sprite
from pentacade.kit.theme import (
    BODY,
    CREAM,
    HEIGHT,
    SHADOW,
    SMALLEST_TEXT,
    WIDTH,
    Area,
    Colour,
    Font,
    Point,
    Rect,
)

Align = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]

SHARE_BEFORE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
LINE_SPACING = 1.32  # Of the font size.
LARGER_TEXT = 1.18  # What the larger-text setting multiplies small sizes by.
LARGE_ALREADY = 28  # The size that it stops at.
TIGHTEST_TEXT = 16  # The size at which small text is cut short sooner than squeezed further.


class Painter:
    """Maps the 1280×720 design onto the middle of a surface, as large as it fits."""

    def __init__(self, surface: pygame.Surface, larger_text: bool = False) -> None:
        self.surface = surface
        self.larger_text = larger_text
        self.scale = min(surface.width / WIDTH, surface.height / HEIGHT)
        self._left: float = round((surface.width - WIDTH * self.scale) / 2)
        self._top: float = round((surface.height - HEIGHT * self.scale) / 2)
        self._alpha = 1.0

    @property
    def visible(self) -> Rect:
        """The whole surface in design units: more than the design, unless it is 16:9."""
        size = self.surface.width / self.scale, self.surface.height / self.scale
        return Rect(self.to_design((0, 0)), size)

    def to_design(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round(self._left + point[0] * self.scale), round(self._top + point[1] * self.scale)

    def to_pixels(self, area: Area) -> pygame.Rect:
        x, y, width, height = area
        (left, top), (right, bottom) = self.to_pixel((x, y)), self.to_pixel((x + width, y + height))
        return pygame.Rect(left, top, right - left, bottom - top)

    @contextmanager
    def clipped(self, area: Area) -> Iterator[None]:
        """Draw only inside an area."""
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.to_pixels(area)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextmanager
    def faded(self, alpha: float) -> Iterator[None]:
        """Draw everything more faintly."""
        before = self._alpha
        self._alpha *= min(1.0, max(0.0, alpha))
        try:
            yield
        finally:
            self._alpha = before

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1.0) -> Iterator[None]:
        """Draw with the origin at another point. Each new scale is rendered afresh."""
        before = self._left, self._top, self.scale
        self._left, self._top = self.to_pixel((x, y))
        self.scale *= scale
        try:
            yield
        finally:
            self._left, self._top, self.scale = before

    def blit(self, sprite: Sprite, pixel: tuple[int, int], alpha: float = 1.0) -> None:
        """Put a sprite's origin on a pixel."""
        opacity = min(255, round(255 * alpha * self._alpha))
        corner = pixel[0] + sprite.left, pixel[1] + sprite.top
        if opacity == 255:
            self.surface.blit(sprite.surface, corner)
        elif opacity > 0:
            sprite.surface.set_alpha(opacity)
            self.surface.blit(sprite.surface, corner)
            sprite.surface.set_alpha(255)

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
        if alpha * self._alpha <= 0:
            return
        scale *= self.scale
        turn = round(angle) % 360
        factors = round(stretch[0], 2) * (-1 if flip else 1), round(stretch[1], 2)
        if turn or factors != (1, 1):
            key = art, scale, turn, factors
            sprite = SPRITES.get(key, lambda: transformed(sprite_of(art, scale), turn, factors))
        else:
            sprite = sprite_of(art, scale)
        self.blit(sprite, self.to_pixel(at), alpha)

    def art_in(self, art: Art, area: Area, alpha: float = 1.0) -> None:
        """Draw a picture in the middle of an area, as large as fits."""
        area, picture = Rect(area), Rect(bounds(art))
        scale = min(area.width / picture.width, area.height / picture.height)
        at = area.centerx - picture.centerx * scale, area.centery - picture.centery * scale
        self.art(art, at, scale, alpha=alpha)

    def fill(self, area: Area, colour: Colour) -> None:
        """Fill an area with square corners."""
        pixels, paint = self.to_pixels(area).clip(self.surface.get_clip()), pygame.Color(colour)
        opacity = round(paint.a * self._alpha)
        if opacity == 255:
            self.surface.fill(paint, pixels)
        elif pixels and opacity:
            veil = pygame.Surface(pixels.size, pygame.SRCALPHA)
            veil.fill((paint.r, paint.g, paint.b, opacity))
            self.surface.blit(veil, pixels)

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
            look = Box(fill, radius * scale, lower, outline, thickness * scale, blur * scale)
            self.blit(box_sprite(look, across, down), self.to_pixel((x, y)), alpha)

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
        return lettering.width_of(text, font, self._sizes(size)[0]) / self.scale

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
                (s for s in sizes if lettering.width_of(text, font, s) <= room), sizes[-1]
            )
            text = lettering.shortened(text, font, pixels, room)
        length = lettering.width_of(text, font, pixels) / self.scale
        x, y = at[0] - length * SHARE_BEFORE[align], at[1]
        if shadow:
            below = self.to_pixel((x + size / 36, y + size / 18))
            self.blit(lettering.line_sprite(text, font, pixels, SHADOW), below, alpha * 0.6)
        self.blit(lettering.line_sprite(text, font, pixels, colour), self.to_pixel((x, y)), alpha)
        return Rect(x, y - size * LINE_SPACING / 2, length, size * LINE_SPACING)

    def paragraph_height(
        self, text: str, width: float, size: float = 20, font: Font = BODY
    ) -> float:
        pixels = self._sizes(size)[0]
        lines = lettering.wrapped(text, font, pixels, round(width * self.scale))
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
            lines = lettering.wrapped(text, font, pixels, room)
            step = pixels * LINE_SPACING / self.scale
            fitting = max(1, int(area.height / step + 0.2))
            if len(lines) <= fitting:
                break
        else:
            last = lettering.shortened(" ".join(lines[fitting - 1 :]), font, pixels, room)
            lines = (*lines[: fitting - 1], last)
        top = area.top + (area.height - step * len(lines)) * SHARE_BEFORE[valign]
        for row, line in enumerate(lines):
            spare = area.width - lettering.width_of(line, font, pixels) / self.scale
            at = area.left + spare * SHARE_BEFORE[align], top + step * (row + 0.5)
            self.blit(lettering.line_sprite(line, font, pixels, colour), self.to_pixel(at))
        return Rect(area.left, top, area.width, step * len(lines))

    def _sizes(self, size: float) -> range:
        """Return the sizes in pixels to try for a size of text, largest first."""
        least = max(SMALLEST_TEXT, size * 0.6) if size > 20 else min(size, TIGHTEST_TEXT)
        if self.larger_text and size < LARGE_ALREADY:
            size = min(LARGE_ALREADY, size * LARGER_TEXT)
        return range(max(1, round(size * self.scale)), max(1, round(least * self.scale)) - 1, -1)
