"""What the editor draws over a stage: trails, the jump arc, frames and pins."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from math import ceil

from pentacade.games.ninja.scene.camera import CELL
from pentacade.games.ninja.scene.editor.lens import Lens
from pentacade.games.ninja.workshop.cells import Block, Cell
from pentacade.games.ninja.workshop.trails import Spot, Trail
from pentacade.games.ninja.world import stage
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, svg
from pentacade.kit.platform.drawing import Box
from pentacade.kit.theme import CORAL, CREAM, INK, Colour, Point, Rect

WAIST = 0.9  # cells above the feet, where a trail is drawn
MOST_GHOSTS, GHOST_ALPHA = 12, 0.3  # in view at once
PIN_HEIGHT = 46
WALL = "#8A4A86"
TILE_COLOURS = {
    stage.LEDGE: "#E0A068",
    stage.ICE: "#BFE8FF",
    stage.WATER: "#3A86C8",
    stage.SPIKES: CREAM,
    stage.VEIL: "#553060",
}
ALARM = svg(
    f'<circle r="10" fill="{CORAL}" stroke="{INK}" stroke-width="1.5"/>'
    f'<path d="M0-5V1M0 5V5.1" stroke="{INK}" stroke-width="3" stroke-linecap="round"/>',
    *(-11, -11, 22, 22),
)
PIN = svg(
    f'<path d="M0 0-13-22A15.5 15.5 0 1 1 13-22Z" fill="{CORAL}" stroke="{INK}" '
    'stroke-width="2" stroke-linejoin="round"/>'
    f'<path d="M0-37V-29M0-22V-21.9" stroke="{INK}" stroke-width="4" stroke-linecap="round"/>',
    *(-18, -48, 36, 50),
)
CROSS = svg(
    f'<g stroke-linecap="round"><path d="M-6-6 6 6M6-6-6 6" stroke="{INK}" stroke-width="8"/>'
    f'<path d="M-6-6 6 6M6-6-6 6" stroke="{CORAL}" stroke-width="4"/></g>',
    *(-11, -11, 22, 22),
)


@cache
def dot(colour: Colour, radius: float, rim: float = 0) -> Art:
    """Return a disc, with a dark rim if it must show on any picture."""
    reach = radius + rim + 1
    dark = f'<circle r="{radius + rim}" fill="{INK}"/>' if rim else ""
    return svg(f'{dark}<circle r="{radius}" fill="{colour}"/>', -reach, -reach, *[2 * reach] * 2)


def stamp(canvas: Canvas, lens: Lens, art: Art, spots: Iterable[Spot], lift: float = 0) -> None:
    """Draw a picture at each spot that is in view, so many cells above it."""
    (left, top), (width, height) = lens.corner, lens.span
    (x0, y0), size, top = canvas.to_pixel(lens.area.topleft), lens.cell * canvas.scale, top + lift
    seen = (
        (x - left, y - top) for x, y in spots if 0 <= x - left <= width and 0 <= y - top <= height
    )
    canvas.stamp(art, [(x0 + x * size, y0 + y * size) for x, y in seen])


def draw_flat(canvas: Canvas, area: Rect, rows: Sequence[str]) -> None:
    """Fill an area with some tiles, each as a square of one colour."""
    (left, top), scale = canvas.to_pixel(area.topleft), canvas.scale
    width, height = area.width * scale / len(rows[0]), area.height * scale / len(rows)
    lefts = [left + round(column * width) for column in range(len(rows[0]))]
    corners: defaultdict[str, list[Point]] = defaultdict(list)
    for row, tiles in enumerate(rows):
        y = top + round(row * height)
        for x, tile in zip(lefts, tiles, strict=True):
            if tile != stage.AIR:
                corners[tile].append((x, y))
    for tile, places in corners.items():
        canvas.surface.stamp(
            Box(ceil(width), ceil(height), TILE_COLOURS.get(tile, WALL), 0), places
        )


def draw_dots(canvas: Canvas, lens: Lens, spots: Iterable[Spot], colour: Colour) -> None:
    """Draw a dotted path."""
    stamp(canvas, lens, dot(colour, 1.2 + lens.cell / 14, 1), spots)


def draw_trail(canvas: Canvas, lens: Lens, trail: Trail, colour: Colour, hero: Art) -> None:
    """Draw where a hero went, with a cross wherever it was hurt."""
    seen = (
        each for each in reversed(trail.ghosts) if lens.area.collidepoint(lens.point_at(each[0]))
    )
    for spot, facing in islice(seen, MOST_GHOSTS):
        canvas.art(hero, lens.point_at(spot), lens.cell / CELL, flip=facing < 0, alpha=GHOST_ALPHA)
    stamp(canvas, lens, dot(colour, 1 + lens.cell / 12, 1.2), trail.dots, WAIST)
    stamp(canvas, lens, CROSS, trail.mishaps, WAIST)


def draw_frame(canvas: Canvas, area: Rect, colour: Colour, thickness: float = 3) -> None:
    """Outline an area. `Canvas.box` would keep a picture of every size that it is dragged to."""
    for ink, width, (x, y, across, down) in (
        (INK, thickness + 2, area.inflate(thickness + 2, thickness + 2)),
        (colour, thickness, area.inflate(thickness, thickness)),
    ):
        for side in (x, y, across, width), (x, y + down - width, across, width):
            canvas.fill(side, ink)
        for side in (x, y, width, down), (x + across - width, y, width, down):
            canvas.fill(side, ink)


def draw_alarm(canvas: Canvas, centre: Point, radius: float) -> None:
    """Draw a problem's mark, in small."""
    canvas.art(ALARM, centre, radius / 10)


def draw_pin(canvas: Canvas, lens: Lens, cell: Cell) -> None:
    """Mark a cell at which something is wrong."""
    area = lens.rect(Block(*cell))
    canvas.stripes(area, CORAL, "#5A2440", radius=lens.cell / 5)
    canvas.art(PIN, area.midtop)
