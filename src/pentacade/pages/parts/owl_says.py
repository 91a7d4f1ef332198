"""The owl at the foot of a compact page, with what it has to say."""

from pentacade.kit.canvas import OWL, Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import HEADING, INK, Colour, Rect

OWL_HEIGHT, OWL_WIDTH = 156, 140  # At a scale of 1.
TEXT_SIZE = 15


def draw_owl_saying(
    canvas: Canvas, area: Rect, heading: str, words: str, pose: Art = OWL, colour: Colour = INK
) -> Rect:
    """Stand the owl at the left of an area and fill the rest with a bubble, which is returned."""
    scale = min(0.56, area.width / 640, area.height / OWL_HEIGHT)
    width = OWL_WIDTH * scale
    canvas.art(pose, (area.left + width / 2, area.bottom), scale)
    bubble = Rect(area.left + width + 10, area.top, area.width - width - 10, area.height)
    canvas.bubble(bubble, (bubble.left - 9, area.bottom - min(area.height / 2, 90 * scale)))
    draw_speech(canvas, bubble.inflate(-26, -10), heading, words, TEXT_SIZE, colour)
    return bubble


def draw_speech(
    canvas: Canvas, area: Rect, heading: str, words: str, size: float, colour: Colour = INK
) -> None:
    """Write a heading and some words on cream, halfway down an area."""
    above = size * 1.6 if heading else 0
    height = min(area.height - above, canvas.paragraph_height(words, area.width, size))
    top = area.centery - (above + height) / 2
    if heading:
        at = area.left, top + above / 2
        canvas.text(heading, at, size + 2, colour, HEADING, width=area.width)
    canvas.paragraph(words, (area.left, top + above, area.width, height), size, INK)
