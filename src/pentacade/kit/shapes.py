"""Rounded boxes as SVG. Each is drawn narrow once, then widened, so that any width is cheap."""

import math
from typing import NamedTuple

import pygame

from pentacade.kit.pictures import SPRITES, Sprite, sprite_of, svg
from pentacade.kit.theme import SHADOW, Colour

BLUR_REACH = 2.6  # Standard deviations, past which a blur cannot be seen.


class Box(NamedTuple):
    """How a rounded box looks. Lengths are in pixels."""

    fill: Colour | None
    radius: float
    lower: Colour | None = None
    outline: Colour | None = None
    thickness: float = 0
    blur: float = 0


def box_sprite(box: Box, width: int, height: int) -> Sprite:
    """Return a box with its origin at its top left corner."""
    return SPRITES.get((box, width, height), lambda: _widened(box, width, height))


def _widened(box: Box, width: int, height: int) -> Sprite:
    box = box._replace(radius=min(box.radius, width / 2, height / 2))
    spill = math.ceil(box.blur * BLUR_REACH)
    end = math.ceil(max(box.radius, box.thickness)) + spill + 1
    narrow = min(width, 2 * end + 1)
    sprite = sprite_of(_box_svg(box, narrow, height, spill), 1)
    if narrow == width:
        return sprite
    model, cut, extra = sprite.surface, end + spill, width - narrow
    wide = pygame.Surface((model.width + extra, model.height), pygame.SRCALPHA)
    middle = pygame.transform.scale(model.subsurface(cut, 0, 1, model.height), (extra, wide.height))
    wide.blit(model, (0, 0), (0, 0, cut, model.height), pygame.BLEND_RGBA_MAX)
    wide.blit(middle, (cut, 0), None, pygame.BLEND_RGBA_MAX)
    wide.blit(model, (cut + extra, 0), (cut, 0, model.width, model.height), pygame.BLEND_RGBA_MAX)
    return sprite._replace(surface=wide)


def _box_svg(box: Box, width: int, height: int, spill: int) -> str:
    view = (-spill, -spill, width + 2 * spill, height + 2 * spill)
    inset = box.thickness / 2 if box.outline else 0
    definitions, paint = "", f'fill="{box.fill or "none"}"'
    if box.lower:
        definitions += (
            f'<linearGradient id="g" x2="0" y2="1"><stop stop-color="{box.fill}"/>'
            f'<stop offset="1" stop-color="{box.lower}"/></linearGradient>'
        )
        paint = 'fill="url(#g)"'
    if box.outline:
        paint += f' stroke="{box.outline}" stroke-width="{box.thickness:.2f}"'
    if box.blur:
        region = 'x="{}" y="{}" width="{}" height="{}"'.format(*view)
        definitions += (
            f'<filter id="b" filterUnits="userSpaceOnUse" {region} '
            f'color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="{box.blur:.2f}"/>'
            "</filter>"
        )
        paint += ' filter="url(#b)"'
    place = f'x="{inset:.2f}" y="{inset:.2f}" rx="{max(0, box.radius - inset):.2f}"'
    size = f'width="{max(0, width - 2 * inset):.2f}" height="{max(0, height - 2 * inset):.2f}"'
    return svg(f"{definitions}<rect {place} {size} {paint}/>", *view)


def glow_svg(colour: Colour = SHADOW) -> str:
    """Return a soft disc of radius 100 that fades to nothing at its rim."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 1), (0.33, 0.45), (0.67, 0.13), (1, 0))
    )
    disc = f'<radialGradient id="g">{stops}</radialGradient><circle r="100" fill="url(#g)"/>'
    return svg(disc, -100, -100, 200, 200)


def stripes_svg(width: int, height: int, radius: float, light: Colour, dark: Colour) -> str:
    """Return a rounded box of slanting stripes."""
    slants = "".join(
        f"M{x} {height + 4}l{height * 0.7:g} {-height - 8}" for x in _slants(width, height)
    )
    shape = f'<rect width="{width}" height="{height}" rx="{min(radius, height / 2):g}"'
    body = (
        f'<clipPath id="c">{shape}/></clipPath>{shape} fill="{light}"/>'
        f'<path d="{slants}" stroke="{dark}" stroke-width="7" clip-path="url(#c)"/>'
    )
    return svg(body, 0, 0, width, height)


def _slants(width: int, height: int) -> range:
    return range(-height, width + 18, 18)
