"""Where design units fall on a surface of any size, and drawing within a part of it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Self

from pentacade.kit.geometry import Area, Point, Rect
from pentacade.kit.layout import WIDE, Layout
from pentacade.kit.platform.drawing import Layer, Pixel, Pixels, Surface

Kept = tuple[Layer, int, int]  # With the pixels from its origin to its left and its top.


class Viewport:
    """Puts a design in the middle of a surface, or of its safe part, as large as it fits."""

    def __init__(
        self,
        surface: Surface,
        larger_text: bool = False,
        layout: Layout = WIDE,
        safe: Pixels | None = None,
    ) -> None:
        self.surface, self.larger_text = surface, larger_text
        self.layout, self.design = layout, Rect((0, 0), layout.size)
        self.pixels: Pixels = (0, 0, *surface.size)  # The part of the surface that is its own.
        self._measure = surface.measure
        self._clip = self.pixels
        self._alpha = 1.0
        self._fit(safe or self.pixels)

    def _fit(self, room: Pixels) -> None:
        left, top, width, height = room
        self.scale = min(width / self.design.width, height / self.design.height)
        self._left = left + round((width - self.design.width * self.scale) / 2)
        self._top = top + round((height - self.design.height * self.scale) / 2)

    @property
    def visible(self) -> Rect:
        """All that can be seen, in design units: more than the design, unless it has that shape."""
        return self.in_design(self.pixels)

    def to_design(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def in_design(self, pixels: Area) -> Rect:
        x, y, width, height = pixels
        return Rect(self.to_design((x, y)), (width / self.scale, height / self.scale))

    def to_pixel(self, point: Point) -> Pixel:
        return round(self._left + point[0] * self.scale), round(self._top + point[1] * self.scale)

    def to_pixels(self, area: Area) -> Pixels:
        x, y, width, height = area
        across, down, scale = self._left, self._top, self.scale
        left, right = round(across + x * scale), round(across + (x + width) * scale)
        top, bottom = round(down + y * scale), round(down + (y + height) * scale)
        return left, top, right - left, bottom - top

    @contextmanager
    def clipped(self, area: Area) -> Iterator[None]:
        """Draw only inside an area."""
        before, self._clip = self._clip, _overlap(self._clip, self.to_pixels(area))
        self.surface.clip(self._clip)
        try:
            yield
        finally:
            self._clip = before
            self.surface.clip(before)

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

    @contextmanager
    def inset(
        self, area: Area, larger_text: bool = False, layout: Layout | None = None
    ) -> Iterator[Self]:
        """Give a canvas to which an area is the whole screen, perhaps in another layout."""
        inner = type(self)(self.surface, larger_text, layout or self.layout)
        inner.pixels = self.to_pixels(area)
        inner._fit(inner.pixels)
        with self.clipped(area):
            inner._clip, inner._alpha = self._clip, self._alpha
            yield inner

    def layer(
        self,
        key: Hashable,
        area: Area,
        paint: Callable[[Self], object],
        *,
        at: Point = (0, 0),
        radius: float = 0,
        sparse: bool = False,
    ) -> None:
        """Keep what `paint` draws inside an area as one image, and draw that with its origin `at`.

        The key must stand for all that the painting depends on. `Layer` explains the rest.
        """
        self.lay([self.kept(key, area, paint, radius, sparse)], at)

    def kept(
        self,
        key: Hashable,
        area: Area,
        paint: Callable[[Self], object],
        radius: float = 0,
        sparse: bool = False,
    ) -> Kept:
        """Describe a layer without drawing it. It suits any canvas of this scale and layout."""
        left, top, width, height = self.to_pixels(area)
        left, top = left - self._left, top - self._top
        kind, scale, larger_text, layout = type(self), self.scale, self.larger_text, self.layout

        def paint_on(surface: Surface) -> None:
            inner = kind(surface, larger_text, layout)
            inner.scale, inner._left, inner._top = scale, -left, -top
            paint(inner)

        key = key, scale, larger_text, left, top
        return Layer(key, (width, height), paint_on, radius * scale, sparse), left, top

    def lay(self, layers: Iterable[Kept], at: Point = (0, 0)) -> None:
        """Draw layers that share an origin."""
        x, y = self.to_pixel(at)
        for layer, left, top in layers:
            if layer.size[0] > 0 and layer.size[1] > 0:
                self.surface.draw(layer, (x + left, y + top), self._alpha)


def _overlap(one: Pixels, other: Pixels) -> Pixels:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right = min(one[0] + one[2], other[0] + other[2])
    bottom = min(one[1] + one[3], other[1] + other[3])
    return left, top, max(0, right - left), max(0, bottom - top)
