"""The kit's drawing calls, carried out on pygame's surfaces."""

from collections.abc import Hashable, Iterable, Sequence
from typing import TypeGuard

import pygame

from pentacade.kit.platform.drawing import (
    Backdrop,
    Box,
    Image,
    Layer,
    Picture,
    Pixel,
    Pixels,
    Size,
    Text,
)
from pentacade.kit.theme import INK, WHITE, Colour, Point
from pentacade.window.boxes import draw_box
from pentacade.window.fonts import draw_text, width_of
from pentacade.window.sprites import (
    SPRITES,
    Sprite,
    in_runs,
    key_of,
    sprite_of,
    transformed,
    trimmed,
)

NO_ALPHA = (0xFF0000, 0xFF00, 0xFF, 0)  # The masks of red, green, blue and alpha.
VEIL_ROWS = 16  # A see-through fill is one strip, repeated: new memory is slow to get.
EDGE_FADE = 48  # Design units for which a backdrop carries on past its sides.


class Sheet:
    """The desktop's `Surface`."""

    measure = staticmethod(width_of)

    def __init__(self, pixels: pygame.Surface) -> None:
        self.pixels = pixels

    @property
    def size(self) -> Size:
        return self.pixels.size

    def clip(self, area: Pixels) -> None:
        self.pixels.set_clip(area)

    def draw(self, image: Image, at: Pixel, opacity: float = 1.0) -> None:
        if not (sprite := SPRITES.find(_key(image)) or _made_in_time(image)):
            return
        surface, left, top = sprite
        alpha, corner = round(255 * opacity), (at[0] + left, at[1] + top)
        if alpha == 255:
            self.pixels.blit(surface, corner)
        elif alpha > 0:
            surface.set_alpha(alpha)
            self.pixels.blit(surface, corner)
            surface.set_alpha(255)

    def stamp(self, image: Image, places: Iterable[Point]) -> None:
        if not (sprite := SPRITES.find(_key(image)) or _made_in_time(image)):
            return
        surface, left, top = in_runs(sprite) if type(image) is Picture and image.sparse else sprite
        self.pixels.fblits([(surface, (x + left, y + top)) for x, y in places])

    def fill(self, area: Pixels, colour: Colour, opacity: float = 1.0) -> None:
        place, paint = self.pixels.get_clip().clip(area), pygame.Color(colour)
        alpha = round(paint.a * opacity)
        if alpha == 255:
            self.pixels.fill(paint, place)
        elif place and alpha:
            x, top, width, height = place
            veil, foot = pygame.Surface((width, VEIL_ROWS), pygame.SRCALPHA), top + height
            veil.fill((paint.r, paint.g, paint.b, alpha))
            strips = [(veil, (x, y), (0, 0, width, foot - y)) for y in range(top, foot, VEIL_ROWS)]
            self.pixels.blits(strips, doreturn=False)

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        pygame.draw.polygon(self.pixels, colour, corners)
        pygame.draw.aalines(self.pixels, colour, True, corners)

    def tint(self, area: Pixels, colour: Colour, lower: Colour | None = None) -> None:
        if lower is None:
            self.pixels.fill(colour, area, pygame.BLEND_RGBA_MULT)
            return
        ends = pygame.Surface((1, 2), pygame.SRCALPHA)
        ends.fill(colour)
        ends.set_at((0, 1), lower)
        shade = pygame.transform.smoothscale(ends, area[2:])
        self.pixels.blit(shade, area[:2], special_flags=pygame.BLEND_RGB_MULT)


def opaque(size: Size) -> pygame.Surface:
    """Return a surface with no alpha channel, whatever the window has."""
    return pygame.Surface(size, 0, 32, NO_ALPHA)


def sprite_for(image: Image) -> Sprite:
    """Return an image's pixels, from memory if they are there."""
    if _is_plain(image):
        return sprite_of(image.art, image.scale)
    return SPRITES.get(_key(image), lambda: _make(image))


def _key(image: Image) -> Hashable:
    """Return what an image's sprite is kept under: plain values, which are quick to compare."""
    if type(image) is Layer:
        return image.key, image.size, image.radius, image.sparse
    return key_of(image.art, image.scale) if _is_plain(image) else image


def _is_plain(image: Image) -> TypeGuard[Picture]:
    return type(image) is Picture and not image.angle and image.stretch == (1, 1)


def _made_in_time(image: Image) -> Sprite | None:
    return None if SPRITES.leaves_out() else sprite_for(image)


def _make(image: Image) -> Sprite:
    match image:
        case Picture(art, scale, angle, stretch):
            return transformed(sprite_of(art, scale), angle, stretch)
        case Box():
            return draw_box(image)
        case Text():
            return draw_text(image)
        case Backdrop():
            return _extended(image)
        case Layer():
            return _painted(image)


def _painted(layer: Layer) -> Sprite:
    pixels = pygame.Surface(layer.size, pygame.SRCALPHA)
    if layer.radius:
        layer.paint(Sheet(solid := opaque(layer.size)))
        pixels.blit(solid, (0, 0))
        corners, left, top = draw_box(Box(*layer.size, WHITE, layer.radius))
        pixels.blit(corners, (left, top), special_flags=pygame.BLEND_RGBA_MIN)
    else:
        layer.paint(Sheet(pixels))
    return in_runs(trimmed(Sprite(pixels))) if layer.sparse else Sprite(pixels)


def _extended(backdrop: Backdrop) -> Sprite:
    whole = opaque(backdrop.size)
    whole.fill(INK)
    inner = whole.get_rect().clip(backdrop.inner)
    whole.blit(sprite_of(backdrop.art, backdrop.scale).surface, inner)
    inner.inflate_ip(-2, -2)  # The outermost pixels may be half covered.
    if inner.left > 1:
        _extend_sideways(whole, inner, round(EDGE_FADE * backdrop.scale))
    if inner.top > 1:
        for row, top in ((inner.top, 0), (inner.bottom - 1, inner.bottom)):
            whole.fill(_average(whole, inner, row), (0, top, whole.width, inner.top + 1))
    return Sprite(whole)


def _average(whole: pygame.Surface, inner: pygame.Rect, y: int) -> tuple[int, ...]:
    return pygame.transform.average_color(whole, (inner.left, y, inner.width, 1))[:3]


def _extend_sideways(whole: pygame.Surface, inner: pygame.Rect, fade: int) -> None:
    """Mirror each side of a picture, fading into each row's average before a moon shows twice."""
    picture = whole.subsurface(inner).copy()
    for y in range(inner.top, inner.bottom):
        whole.fill(_average(whole, inner, y), (0, y, whole.width, 1))
    whole.blit(picture, inner)
    for step in range(fade):
        picture.set_alpha(round(255 * (1 - step / fade)))
        for column, x in (
            (step, inner.left - 1 - step),
            (inner.width - 1 - step, inner.right + step),
        ):
            whole.blit(picture, (x, inner.top), (column, 0, 1, inner.height))
