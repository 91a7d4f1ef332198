"""Draw the tiles that never move, from square chunks that are painted once."""

from functools import lru_cache, partial
from itertools import product

from pentacade.games.ninja.scene import terrain
from pentacade.games.ninja.scene.camera import CELL, Camera
from pentacade.games.ninja.scene.dressing import WALLED, Dresser
from pentacade.games.ninja.world.stage import VEIL, WATER, Stage
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import HEIGHT, WHITE, WIDTH, Area
from pentacade.kit.viewport import Kept

Chunk = tuple[int, int]  # its first column and row

CHUNK = 8  # tiles each way
AHEAD = 6  # tiles beyond the view in which chunks are got ready
DIM_ROWS, DIMMEST = 5, "#6660A0"
OPAQUE = WALLED.replace(VEIL, WATER)


class Ground:
    """One stage's chunks, at one scale. A chunk with nothing to show has no layer."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._dresser = stage, Dresser(stage.look, stage.columns, storeys=True)
        self._walls: dict[Chunk, list[Kept]] = {}
        self._veils: dict[Chunk, list[Kept]] = {}

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        """Draw the chunks in view, and plan or paint one around it, to spread that work."""
        seen, around = self._chunks(camera)
        if around and camera.seconds:
            if (ahead := around[camera.beat(1) % len(around)]) in self._walls:
                seen += (ahead,)
            else:
                self._plan(canvas, ahead)
        for chunk in seen:
            if chunk not in self._walls:
                self._plan(canvas, chunk)
        canvas.lay([layer for chunk in seen for layer in self._walls[chunk]], camera.at(0, 0))

    def draw_veils(self, canvas: Canvas, camera: Camera, opacity: float) -> None:
        """Draw the false walls, over whatever they hide. Call it after `draw`."""
        if veils := [layer for chunk in self._chunks(camera)[0] for layer in self._veils[chunk]]:
            with canvas.faded(opacity):
                canvas.lay(veils, camera.at(0, 0))

    def _chunks(self, camera: Camera) -> tuple[tuple[Chunk, ...], tuple[Chunk, ...]]:
        return _chunks(self._stage, *_in_view(camera))

    def _plan(self, canvas: Canvas, chunk: Chunk) -> None:
        column, row = chunk
        spans = range(column, column + CHUNK), range(row, row + CHUNK)
        area = column * CELL, row * CELL, CHUNK * CELL, CHUNK * CELL
        for layers, planner in ((self._walls, terrain.walls), (self._veils, terrain.veils)):
            plan = planner(self._dresser, *spans)
            key, paint = (self._stage, chunk, planner), partial(self._paint, chunk, plan)
            sparse = layers is self._walls  # Veils fade, which a sparse picture is slow to do.
            layers[chunk] = [canvas.kept(key, area, paint, sparse=sparse)] if any(plan) else []

    def _paint(self, chunk: Chunk, plan: terrain.Plan, canvas: Canvas) -> None:
        """The ground darkens towards the bottom, which keeps the eye up where the play is."""
        terrain.paint(canvas, self._stage.look, plan)
        if (foot := chunk[1] + CHUNK) == self._stage.height:
            dim = chunk[0] * CELL, (foot - DIM_ROWS) * CELL, CHUNK * CELL, DIM_ROWS * CELL
            canvas.tint(dim, WHITE, DIMMEST)


@lru_cache(maxsize=4)
def ground_of(stage: Stage, _scale: float) -> Ground:
    """Return a stage's ground, for so many pixels to a design unit."""
    return Ground(stage)


def opening(stage: Stage, camera: Camera) -> Area:
    """Return the part of the view outside which ground or water hides all that is behind it."""
    left, top, right, bottom = _open_tiles(stage, *_in_view(camera))
    x, y = camera.at(0, 0)
    return x + left * CELL, y + top * CELL, (right - left) * CELL, (bottom - top) * CELL


def _in_view(camera: Camera) -> tuple[range, range]:
    top, bottom = (camera.top - camera.drop) // CELL, (camera.top + HEIGHT) // CELL
    left, right = camera.left // CELL, (camera.left + WIDTH - 1) // CELL
    return range(int(left), int(right) + 1), range(int(top), int(bottom) + 1)


@lru_cache(maxsize=8)
def _open_tiles(stage: Stage, across: range, down: range) -> tuple[int, int, int, int]:
    """Find the edges of the tiles that can be seen through, and of the ragged wall around them."""
    if across.start < 0 or across.stop > stage.width or down.start < 0:
        return across.start, down.start, across.stop + 1, down.stop
    beyond = " " if down.stop > stage.height + 1 else ""  # A short stage leaves the view open.
    gaps = [
        (column, down.start + len(tiles) - len(rest), down.start + len(tiles.rstrip(OPAQUE)))
        for column in across
        if (
            rest := (tiles := stage.columns[column][down.start : down.stop] + beyond).lstrip(OPAQUE)
        )
    ]
    columns, tops, feet = zip(*gaps or [(across.start, down.start, down.start)], strict=True)
    return columns[0] - 1, min(tops) - 1, columns[-1] + 2, down.stop if beyond else max(feet) + 1


@lru_cache(maxsize=8)
def _chunks(
    stage: Stage, across: range, down: range
) -> tuple[tuple[Chunk, ...], tuple[Chunk, ...]]:
    """List the chunks that hold some tiles, and the chunks around those."""

    def within(margin: int) -> tuple[Chunk, ...]:
        """Rows are counted off from the foot, so that the dimming there falls in one chunk."""
        left, top = max(0, across.start - margin), max(0, down.start - margin)
        columns = range(left - left % CHUNK, min(across.stop + margin, stage.width), CHUNK)
        first = top - (top - stage.height) % CHUNK
        return tuple(product(columns, range(first, min(down.stop + margin, stage.height), CHUNK)))

    seen = within(0)
    return seen, tuple(chunk for chunk in within(AHEAD) if chunk not in seen)
