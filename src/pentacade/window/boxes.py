"""Rounded boxes as SVG. Each is drawn small once, then stretched, so that any size is cheap."""

import math

import pygame

from pentacade.kit.pictures import pixel_bounds, svg
from pentacade.kit.platform.drawing import Box
from pentacade.window.sprites import Sprite, sprite_of

BLUR_REACH = 2.6  # Standard deviations, past which a blur cannot be seen.
SOFT_PIXELS = 6  # The least blur that is left in a box that is rendered small.


def draw_box(box: Box) -> Sprite:
    """Draw a box afresh."""
    width, height = box.width, box.height
    box = box._replace(radius=min(box.radius, width / 2, height / 2))
    spill = math.ceil(box.blur * BLUR_REACH)
    end = math.ceil(max(box.radius, box.thickness)) + spill + 1
    narrow = min(width, 2 * end + 1)
    # Only a blur is slow enough to be worth shortening too, and a shading needs its whole height.
    low = min(height, 2 * end + 1) if box.blur and not box.lower else height
    sprite = _rendered(_box_svg(box, narrow, low, spill), int(box.blur // SOFT_PIXELS))
    tall = _lengthened(sprite.surface, end + spill, 0, height - low)
    return sprite._replace(surface=_lengthened(tall, end + spill, width - narrow, 0))


def _rendered(art: str, coarseness: int) -> Sprite:
    """Render a wide blur small and enlarge it: it is slow, and has no detail to lose."""
    if coarseness < 2:
        return sprite_of(art, 1)
    left, top, width, height = pixel_bounds(art, 1)
    size = width // coarseness, height // coarseness
    small = sprite_of(svg(_squeezed(art, size), 0, 0, *size), 1).surface
    return Sprite(pygame.transform.smoothscale(small, (width, height)), left, top)


def _squeezed(art: str, size: tuple[int, int]) -> str:
    fit = f'<svg width="{size[0]}" height="{size[1]}" preserveAspectRatio="none"'
    return art.replace("<svg", fit, 1)


def _lengthened(model: pygame.Surface, cut: int, across: int, down: int) -> pygame.Surface:
    """Repeat one column of a picture to make it so much wider, or one row to make it taller."""
    if not (across or down):
        return model
    width, height = model.size
    x, y = (cut, 0) if across else (0, cut)
    longer = pygame.Surface((width + across, height + down), pygame.SRCALPHA)
    gap = longer.subsurface(x, y, across or width, down or height)
    line = model.subsurface(x, y, 1 if across else width, 1 if down else height)
    pygame.transform.scale(line, gap.size, gap)
    copy = pygame.BLEND_RGBA_MAX
    longer.blit(model, (0, 0), (0, 0, x or width, y or height), copy)
    longer.blit(model, (x + across, y + down), (x, y, width, height), copy)
    return longer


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
