"""Paint the tiles that never move, a square chunk at a time."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from pentacade.games.ninja.scene import waters
from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.camera import CELL, Camera
from pentacade.games.ninja.scene.dressing import (
    NEARBY,
    OWN,
    SHARED,
    WALLED,
    Dresser,
    Place,
    own_pieces,
)
from pentacade.games.ninja.world.stage import CRACKED, ICE, VEIL, WATER, Stage
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import HEIGHT, WHITE, WIDTH, Area

__all__ = ["NEARBY", "draw_ground", "draw_veils", "horizon", "paint_tiles", "pictures"]

Chunk = tuple[int, int]  # its first column and row
Pieces = Mapping[str, Sequence[Place]]  # where each goes, by its name

CHUNK = 8  # tiles each way
AHEAD = 6  # tiles beyond the view in which chunks are got ready
OVERHANG = 2  # tiles; the most that a piece reaches beyond its own
DIM_ROWS, DIMMEST = 5, "#6660A0"
RECESS_SHADE = "#7878A080"  # The wall behind a door is darker, and half seen through.


class Plan(NamedTuple):
    """What to paint on some tiles."""

    recesses: list[Place]
    pieces: Pieces


def pictures(look: str) -> list[Art]:
    """List all that a look's terrain is drawn from."""
    return [_art(name, look) for name in (*own_pieces(look), *SHARED, "ice", "cracked")]


def paint_tiles(
    canvas: Canvas, look: str, columns: Sequence[str], across: range, down: range
) -> None:
    """Paint a part of any grid on a clear layer, at rest, with its false walls marked."""
    dresser = Dresser(look, columns)
    _paint_walls(canvas, look, _plan(dresser, across, down))
    cells = list(dresser.cells(_widened(across), _widened(down)))
    for name, kind in (("ice", ICE), ("cracked", CRACKED), ("false-wall", VEIL)):
        _stamp(canvas, piece(name), [(column, row) for column, row, tile in cells if tile == kind])
    still = Camera(0, 0, 0, 0, calm=True)
    waters.draw_flows(canvas, waters.flows(cells), still)
    waters.draw_pools(canvas, look, waters.pools(cells), still)


def draw_ground(canvas: Canvas, stage: Stage, camera: Camera) -> None:
    """Draw the chunks in view, and plan or paint one of those around it, to spread that work."""
    seen, plans = _chunks(stage, camera), _plans(stage)
    around = [chunk for chunk in _chunks(stage, camera, AHEAD) if chunk not in seen]
    if around and camera.seconds:
        if (ahead := around[camera.beat(1) % len(around)]) in plans:
            seen += (ahead,)
        else:
            _plan_of(stage, ahead)
    origin = camera.at(0, 0)
    for chunk in seen:
        if any(_plan_of(stage, chunk)):
            paint = partial(_paint_chunk, stage, chunk)
            canvas.layer((stage, chunk), _area(chunk), paint, at=origin, sparse=True)


def draw_veils(canvas: Canvas, stage: Stage, camera: Camera, opacity: float) -> None:
    """Draw the false walls, over whatever they hide."""
    with canvas.faded(opacity):
        for chunk in _chunks(stage, camera):
            if _is_veiled(stage, chunk):
                paint = partial(_paint_veils, stage, chunk)
                canvas.layer((stage, chunk, VEIL), _area(chunk), paint, at=camera.at(0, 0))


def horizon(stage: Stage, camera: Camera) -> float:
    """Return a y below which ground or water hides all that is behind it."""
    columns = camera.columns()
    in_view = stage.columns[columns.start : columns.stop]
    if len(in_view) < len(columns):
        return HEIGHT
    lowest_gap = max(len(tiles.rstrip(WALLED.replace(VEIL, WATER))) for tiles in in_view)
    return min(HEIGHT, (lowest_gap + 1) * CELL - camera.top + camera.drop)


def _chunks(stage: Stage, camera: Camera, margin: int = 0) -> tuple[Chunk, ...]:
    """Rows are counted off from the foot, so that the dimming there falls in one chunk."""
    left, top = int(camera.left // CELL), int((camera.top - camera.drop) // CELL)
    right, bottom = int((camera.left + WIDTH - 1) // CELL), int((camera.top + HEIGHT) // CELL)
    left, top = max(0, left - margin), max(0, top - margin)
    columns = range(left - left % CHUNK, min(right + margin + 1, stage.width), CHUNK)
    rows = range(top - (top - stage.height) % CHUNK, min(bottom + margin + 1, stage.height), CHUNK)
    return tuple(product(columns, rows))


def _area(chunk: Chunk) -> Area:
    return chunk[0] * CELL, chunk[1] * CELL, CHUNK * CELL, CHUNK * CELL


def _spans(chunk: Chunk) -> tuple[range, range]:
    return range(chunk[0], chunk[0] + CHUNK), range(chunk[1], chunk[1] + CHUNK)


def _widened(span: range) -> range:
    """Add the tiles whose pieces may hang into a span."""
    return range(max(0, span.start - OVERHANG), span.stop + OVERHANG)


@lru_cache(maxsize=256)
def _is_veiled(stage: Stage, chunk: Chunk) -> bool:
    across, down = map(_widened, _spans(chunk))
    columns = stage.columns[across.start : across.stop]
    return any(VEIL in tiles[down.start : down.stop] for tiles in columns)


@lru_cache(maxsize=2)
def _plans(stage: Stage) -> dict[Chunk, Plan]:
    """Return the plans that have been made for a stage so far."""
    return {}


def _plan_of(stage: Stage, chunk: Chunk) -> Plan:
    if chunk not in (plans := _plans(stage)):
        plans[chunk] = _plan(Dresser(stage.look, stage.columns, storeys=True), *_spans(chunk))
    return plans[chunk]


def _paint_chunk(stage: Stage, chunk: Chunk, canvas: Canvas) -> None:
    _paint_walls(canvas, stage.look, _plan_of(stage, chunk))
    _dim(canvas, stage, chunk)


def _paint_veils(stage: Stage, chunk: Chunk, canvas: Canvas) -> None:
    dresser = Dresser(stage.look, stage.columns, storeys=True)
    cells = dresser.cells(*map(_widened, _spans(chunk)))
    _paint_pieces(canvas, stage.look, _pieces(dresser, (cell for cell in cells if cell[2] == VEIL)))
    _dim(canvas, stage, chunk)


def _dim(canvas: Canvas, stage: Stage, chunk: Chunk) -> None:
    """The ground darkens towards the bottom, which keeps the eye up where the play is."""
    if chunk[1] + CHUNK == stage.height:
        x, _, width, _ = _area(chunk)
        canvas.tint((x, (stage.height - DIM_ROWS) * CELL, width, DIM_ROWS * CELL), WHITE, DIMMEST)


def _plan(dresser: Dresser, across: range, down: range) -> Plan:
    cells = dresser.cells(_widened(across), _widened(down))
    pieces = _pieces(dresser, (cell for cell in cells if cell[2] != VEIL))
    return Plan(list(dresser.recesses(across, down)), pieces)


def _pieces(dresser: Dresser, cells: Iterable[tuple[int, int, str]]) -> Pieces:
    places: defaultdict[str, list[Place]] = defaultdict(list)
    for column, row, tile in cells:
        for name in dresser.pieces(column, row):
            places[name].append((column, row + (name == "spikes")))
        if tile in WALLED and (inset := dresser.inset(column, row)):
            places[inset[0]].append(inset[1])
    return places


def _paint_walls(canvas: Canvas, look: str, plan: Plan) -> None:
    if plan.recesses:
        _stamp(canvas, piece("fill", look), plan.recesses)
        canvas.tint(canvas.visible, RECESS_SHADE)
    _paint_pieces(canvas, look, plan.pieces)


def _paint_pieces(canvas: Canvas, look: str, pieces: Pieces) -> None:
    for name in (*own_pieces(look), *SHARED):
        _stamp(canvas, _art(name, look), pieces.get(name, ()))


def _art(name: str, look: str) -> Art:
    return piece(name, look) if name in OWN else piece(name)


def _stamp(canvas: Canvas, art: Art, places: Sequence[Place]) -> None:
    if places:
        (left, top), size = canvas.to_pixel((0, 0)), CELL * canvas.scale
        canvas.stamp(art, [(left + round(c * size), top + round(r * size)) for c, r in places])
