"""Choosing words for the room that there is."""

from collections.abc import Sequence

from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BODY, Font


def fitting(canvas: Canvas, ways: Sequence[str], width: float, font: Font = BODY) -> str:
    """Return the first way to say something that can be read in a width, or else the last."""
    size = canvas.layout.smallest_text
    return next((way for way in ways if canvas.text_width(way, size, font) < width - 1), ways[-1])
