"""Rounded boxes as SVG. Each is drawn narrow once, then widened, so that any width is cheap."""

import math

import pygame

from pentacade.kit.pictures import svg
from pentacade.kit.platform.drawing import Box
from pentacade.window.sprites import Sprite, sprite_of

BLUR_REACH = 2.6  # Standard deviations, past which a blur cannot be seen.


def draw_box(box: Box) -> Sprite:
    """Draw a box afresh."""
    width, height = box.width, box.height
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
