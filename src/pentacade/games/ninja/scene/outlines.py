"""Outlines round a drawing: its own shapes again behind it, in one colour and with fat strokes."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, tostring

from pentacade.kit.theme import Colour

Outline = tuple[Colour, float]  # and its width

SHAPES = ("path", "rect", "circle", "ellipse", "polygon")
PAINT = ("fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "id")
SEEN_THROUGH = ("opacity", "fill-opacity", "stroke-opacity")  # A glow or a blush has no outline.


def outlines(drawing: Element, wanted: Sequence[Outline]) -> str:
    """Return what to put behind a drawing. The outlines are given from the inside outwards."""
    rings, reach = [], 0.0
    for colour, width in wanted:
        reach += width
        paint = f'fill="{colour}" stroke="{colour}" stroke-linejoin="round" stroke-linecap="round"'
        rings.append(f"<g {paint}>{_swollen(drawing, drawing, reach)}</g>")
    return "".join(reversed(rings))


def _swollen(drawing: Element, group: Element, reach: float) -> str:
    parts = []
    for part in group:
        if part.get("display") == "none" or any(name in part.attrib for name in SEEN_THROUGH):
            continue
        if part.tag in SHAPES:
            parts.append(_swollen_shape(part, reach))
        elif part.tag == "g":
            inside = _swollen(drawing, _clip_of(drawing, part), reach)
            move = part.get("transform")
            parts.append(f'<g transform="{move}">{inside}</g>' if move else inside)
    return "".join(parts)


def _clip_of(drawing: Element, group: Element) -> Element:
    """A clipped group has its clip's shape."""
    name = group.get("clip-path", "").removeprefix("url(#").removesuffix(")")
    return next(drawing.iterfind(f".//clipPath[@id='{name}']"), group)


def _swollen_shape(shape: Element, reach: float) -> str:
    own = float(shape.get("stroke-width", 1)) if shape.get("stroke", "none") != "none" else 0
    form = {name: value for name, value in shape.items() if name not in PAINT}
    hollow = {"fill": "none"} if shape.get("fill") == "none" else {}
    swollen = Element(shape.tag, form | hollow | {"stroke-width": f"{own + 2 * reach:.1f}"})
    return tostring(swollen, encoding="unicode")
