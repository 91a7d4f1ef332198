"""Pictures that are written as SVG on the spot."""

from pentacade.kit.pictures import svg
from pentacade.kit.theme import SHADOW, Colour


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
