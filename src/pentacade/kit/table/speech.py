"""The owl and its speech bubble, in a strip of a compact layout."""

from pentacade.core.voices import say
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import COMPACT_TEXT
from pentacade.kit.pictures import Art
from pentacade.kit.table.saying import Said, draw_saying, saying_height
from pentacade.kit.theme import HEADING, INK, SLATE, Rect

OWL_HEIGHT, OWL_WIDTH = 156, 140  # Of its picture.
LARGEST_OWL = 0.46
HEADING_SIZE, HEADING_HEIGHT, TEXT_SIZE = 17, 20, 15


def draw_owl(canvas: Canvas, area: Rect, owl: Art | None) -> Rect:
    """Stand an owl, if any, at the left of an area, and return the room that is left."""
    if owl is None:
        return area
    scale = round(min((area.height + 4) / OWL_HEIGHT, LARGEST_OWL, area.width / 700), 2)
    width = OWL_WIDTH * scale
    canvas.art(owl, (area.left + width / 2, area.centery + OWL_HEIGHT * scale / 2), scale)
    return Rect(area.left + width + 12, area.top, area.width - width - 12, area.height)


def draw_speech(canvas: Canvas, area: Rect, owl: Art | None, heading: str, text: Said) -> None:
    """Draw a bubble as tall as its words need. A heading too long for a line runs into the text."""
    room = draw_owl(canvas, area, owl)
    width = room.width - 26
    if canvas.text_width(heading, canvas.layout.smallest_text, HEADING) > width - 2:
        stop = "" if heading[-1] in ".!?" else "."
        heading, text = "", say(f"{heading}{stop} ", text)
    above = HEADING_HEIGHT if heading else 0
    roomy = not heading and saying_height(canvas, text, width, HEADING_SIZE) <= room.height - 8
    size = HEADING_SIZE if roomy else TEXT_SIZE
    if not roomy and above + saying_height(canvas, text, width, size) > room.height - 10:
        size = COMPACT_TEXT
    needed = saying_height(canvas, text, width, size)
    bubble = room.inflate(0, min(0, above + needed + 14 - room.height))
    canvas.bubble(bubble, (bubble.left - 10, bubble.centery) if owl else None)
    inner = bubble.inflate(-26, -8)
    top = inner.top + max(0, (inner.height - above - needed) / 2)
    if heading:
        canvas.text(heading, (inner.left, top + above / 2), HEADING_SIZE, INK, HEADING, width=width)
    words = inner.left, top + above, width, inner.bottom - top - above
    draw_saying(canvas, text, words, size, SLATE if heading else INK)
