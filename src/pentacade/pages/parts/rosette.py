"""A ribbon's picture."""

from functools import lru_cache

from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, source
from pentacade.kit.theme import ART, CORAL, FADED, INK, LANTERN, PLUM, Colour, Point

PALE = "#6A5CA8"
FACE = "#FFFFFF", "#FBE8C4", "#FFF6E5"


@lru_cache(maxsize=16)
def ribbon_art(colour: Colour) -> Art:
    """Return the ribbon in a colour, with its origin in the middle of the rosette."""
    return source(ART / "ribbon.svg").replace(CORAL, colour)


@lru_cache(maxsize=1)
def _unearned_art() -> Art:
    art = source(ART / "ribbon.svg").replace(CORAL, PLUM).replace(LANTERN, PALE)
    for shade in FACE:
        art = art.replace(shade, INK)
    return art


def draw_rosette(
    canvas: Canvas, centre: Point, scale: float, icon: str, colour: Colour | None
) -> None:
    """Draw a ribbon with an icon on its face. With no colour it is one that is yet to be earned."""
    canvas.art(ribbon_art(colour) if colour else _unearned_art(), centre, scale)
    canvas.icon(icon, centre, 32 * scale, INK if colour else FADED)
