"""The owl's bubble in a compact layout, where its words must make do with the room there is."""

from collections.abc import Sequence
from typing import NamedTuple

from pentacade.kit.canvas import Canvas
from pentacade.kit.painter import Align
from pentacade.kit.table.saying import Said, draw_saying, saying_height
from pentacade.kit.theme import BODY, CREAM, INK, Colour, Font, Rect

LEAST_HEIGHT, PADDING, RADIUS = 44, 7, 14


class Words(NamedTuple):
    """One paragraph of a bubble."""

    text: Said
    size: float = 14
    colour: Colour = INK
    font: Font = BODY


def draw_bubble(
    canvas: Canvas, room: Rect, wordings: Sequence[Sequence[Words]], over_owl: bool = False
) -> Rect:
    """Draw the first wording that fits at the foot of a room, and return the area taken.

    The owl is on its left, or else under it.
    """
    width, most = room.width - 2 * PADDING, room.height - 4
    for wording in wordings:
        parts = [part for part in wording if part.text]
        heights = [saying_height(canvas, p.text, width, p.size, p.font) for p in parts]
        if sum(heights) <= most:
            break
    height = min(most, sum(heights))
    area = Rect(
        room.topleft, (room.width, min(room.height, max(LEAST_HEIGHT, height + 2 * PADDING)))
    )
    area.bottom = room.bottom
    if over_owl:
        x, y = area.midbottom
        canvas.polygon([(x - 8, y - 2), (x + 8, y - 2), (x, y + 7)], CREAM, 1)
    else:
        x, y = area.left, area.bottom - LEAST_HEIGHT / 2
        canvas.polygon([(x + 2, y - 8), (x + 2, y + 8), (x - 7, y)], CREAM, 1)
    canvas.box(area, CREAM, RADIUS)
    top = area.centery - height / 2
    align: Align = "centre" if over_owl else "left"
    for part, tall in zip(parts, heights, strict=True):
        place = area.left + PADDING, top, width, min(tall, most)
        draw_saying(canvas, part.text, place, part.size, part.colour, part.font, align=align)
        top += tall
    return area
