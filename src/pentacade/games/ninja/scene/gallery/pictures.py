"""A stage's small card and its large poster."""

from pentacade.games.ninja.scene.editor.overview import draw_whole
from pentacade.games.ninja.scene.editor.pictures import draw_thumbnail
from pentacade.games.ninja.scene.gallery.entry import Entry
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import across, down
from pentacade.kit.theme import BOLD, CORAL, CREAM, HEADING, INK, LILAC, MINT, Colour, Rect


def draw_card(canvas: Canvas, area: Rect, entry: Entry, radius: float, version: str) -> None:
    """Draw its start, with which version it is or whom it is from, over its name and best time."""
    edge, large, small = (6, 16, 14) if canvas.layout.compact else (10, 22, 18)
    canvas.panel(area, radius)
    colour = CORAL if entry.fault else LILAC
    picture = _caption(canvas, area, edge, (entry.name, large), (entry.caption, small), colour)
    _draw_start(canvas, picture, entry)
    if version or entry.own.maker:
        words = version or f"From {entry.own.maker}"
        fits = canvas.text_width(words, small, BOLD) < picture.width - 32
        at = picture.left + 5, picture.top + small + 3
        canvas.pill(words if fits else "From a friend", at, MINT, size=small, align="left")


def draw_poster(canvas: Canvas, area: Rect, entry: Entry, facts: str) -> None:
    """Draw its start and the whole of it in small, over its name and some facts."""
    edge, large, small, strip = (8, 20, 14, 30) if canvas.layout.compact else (18, 34, 20, 64)
    canvas.panel(area)
    picture = _caption(canvas, area, edge, (entry.name, large), (facts, small), LILAC)
    if plan := entry.plan:
        cut, length = (
            (across, picture.width) if plan.height > plan.width else (down, picture.height)
        )
        picture, whole = cut(picture, (length - strip, strip), edge / 2)
        canvas.box(whole, INK, 10)
        draw_whole(canvas, whole.inflate(-10, -10), plan)
    _draw_start(canvas, picture, entry)


def _caption(
    canvas: Canvas,
    area: Rect,
    edge: float,
    name: tuple[str, float],
    facts: tuple[str, float],
    colour: Colour,
) -> Rect:
    """Write two lines, each with its size, at the foot of a panel. Return the room above them."""
    picture, large = area.inflate(-2 * edge, -2 * edge).move(0, 1), name[1]
    picture.height -= round(1.3 * (large + facts[1]))
    x, y, room = picture.left + 4, picture.bottom + 0.9 * large, picture.width - 8
    canvas.text(name[0], (x, y), large, CREAM, HEADING, width=room)
    canvas.text(facts[0], (x, y + 0.6 * (large + facts[1])), facts[1], colour, width=room)
    return picture


def _draw_start(canvas: Canvas, area: Rect, entry: Entry) -> None:
    canvas.well(area)
    if entry.plan:
        draw_thumbnail(canvas, area, entry.plan)
    else:
        canvas.icon("cross", area.center, area.height / 2, CORAL)
