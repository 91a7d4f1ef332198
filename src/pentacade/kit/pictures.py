"""Pictures as SVG text."""

import math
import re
from functools import lru_cache
from pathlib import Path

Art = Path | str  # An SVG file, or the text of one.

ROOT_TAG = re.compile(r"<svg\b[^>]*>")
VIEW_BOX = re.compile(r'viewBox="([^"]*)"')
SIZE_ATTRIBUTES = re.compile(r'\s(?:width|height|viewBox)="[^"]*"')


def svg(body: str, left: float, top: float, width: float, height: float) -> str:
    """Wrap SVG elements in a document that shows the given part of them."""
    view = f"{left:g} {top:g} {width:g} {height:g}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{body}</svg>'


@lru_cache(maxsize=256)
def source(art: Art) -> str:
    """Return a picture's SVG text."""
    return art.read_text(encoding="utf-8") if isinstance(art, Path) else art


def elements(art: Art) -> str:
    """Return what is inside a picture's root tag, for use in another picture."""
    return ROOT_TAG.split(source(art), maxsplit=1)[1].rpartition("</svg>")[0]


@lru_cache(maxsize=256)
def bounds(art: Art) -> tuple[float, float, float, float]:
    """Return a picture's view box: left, top, width and height around its origin."""
    found = VIEW_BOX.search(source(art))
    if found is None:
        raise ValueError(f"This picture has no viewBox: {str(art)[:80]}")
    left, top, width, height = map(float, found[1].replace(",", " ").split())
    return left, top, width, height


def pixel_bounds(art: Art, scale: float) -> tuple[int, int, int, int]:
    """Widen the view box to whole pixels, so that the origin falls exactly on one."""
    (x, y, width, height), scale = bounds(art), max(0.001, round(scale, 4))
    left, top = math.floor(x * scale), math.floor(y * scale)
    across = max(1, math.ceil((x + width) * scale) - left)
    down = max(1, math.ceil((y + height) * scale) - top)
    return left, top, across, down


def sized(art: Art, scale: float) -> str:
    """Return a document that a renderer draws to fill `pixel_bounds` exactly."""
    _, _, across, down = pixels = pixel_bounds(art, scale)
    view = " ".join(f"{length / scale:.4f}" for length in pixels)
    size = f'<svg width="{across}" height="{down}" viewBox="{view}"'
    return ROOT_TAG.sub(lambda tag: size + SIZE_ATTRIBUTES.sub("", tag[0])[4:], source(art), 1)


def covering(art: Art, size: tuple[int, int], focus: tuple[float, float]) -> str:
    """Crop a picture to fill a size. `focus` is the part to keep, as shares across and down."""
    left, top, width, height = bounds(art)
    scale = max(size[0] / width, size[1] / height)
    x = left * scale + (width * scale - size[0]) * focus[0]
    y = top * scale + (height * scale - size[1]) * focus[1]
    return cropped(art, size, scale, (-x, -y))


@lru_cache(maxsize=32)
def cropped(art: Art, size: tuple[int, int], scale: float, origin: tuple[float, float]) -> str:
    """Return a picture of a size, in which another has a scale and its origin at a point."""
    placing = f"translate({origin[0]:.2f} {origin[1]:.2f}) scale({scale:.5f})"
    return svg(f'<g transform="{placing}">{elements(art)}</g>', 0, 0, *size)
