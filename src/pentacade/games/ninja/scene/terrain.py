"""Dress any grid of tiles: each takes its pieces from its neighbours."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import groupby
from math import ceil, sin, tau
from zlib import crc32

from pentacade.games.ninja.scene.artwork import colour_of, piece
from pentacade.games.ninja.scene.camera import CELL, Camera
from pentacade.games.ninja.world.stage import AIR, ICE, LEDGE, SOLID, SPIKES, WATER, Stage
from pentacade.games.ninja.world.state import ICE_HOLDS, ICE_RETURNS, World
from pentacade.games.ninja.world.units import ROWS
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import HEIGHT, WHITE, Rect

# A look's pieces, in the order in which they are painted.
PIECES = (
    *("tuft-1", "tuft-2", "ledge", "ledge-left", "ledge-right", "fill", "inset-1"),
    *("inset-2", "inset-3", "under", "side-left", "side-right", "below-top"),
    *("top", "top-left", "top-right"),
)
INSETS = ("inset-1", "inset-1", "inset-2", "inset-3", "inset-3")  # The commoner come twice.
STRIP = 8  # columns painted together and kept
OVERHANG = 2  # tiles; the most that a piece reaches beyond its own
INSET_SPACING = 3  # columns and rows
DIM_ROWS, DIMMEST = 5, "#6660A0"
DOOR = re.compile(rf"(?<={SOLID})[{AIR}]{{1,3}}(?={SOLID})")  # in a column: a low way under a wall
DOOR_SHADE = "#9090B090"  # The wall behind a door is darker, and half seen through.
TUFT_RARITY = 13  # One in this many tiles has each kind of tuft.

WAVE_LENGTH = 4 * CELL  # of the piece, which repeats
WAVE_SPEED = 22  # design units a second
BOB_HEIGHT, BOB_TIME = 3, 2.4  # design units, seconds
ICE_FADE = 16  # steps in which it falls away or forms again


def pictures(look: str) -> list[Art]:
    """List all that a look's terrain is drawn from."""
    return [
        *(piece(name, look) for name in (*PIECES, "waves")),
        piece("spikes"),
        piece("ice"),
    ]


def dress(stage: Stage, column: int, row: int) -> Iterator[str]:
    """Name the pieces of a look that belong on one tile."""
    tile = stage.tile(column, row)
    if tile == SOLID:
        yield from _dress_wall(stage, column, row)
    elif tile == LEDGE:
        yield "ledge"
        for side, step in (("left", -1), ("right", 1)):
            if stage.tile(column + step, row) not in (LEDGE, SOLID):
                yield f"ledge-{side}"


def _dress_wall(stage: Stage, column: int, row: int) -> Iterator[str]:
    def solid(across: int, down: int) -> bool:
        return _solid(stage, column + across, row + down)

    yield "fill"
    part = "side" if solid(0, -1) else "top"
    for side, step in (("left", -1), ("right", 1)):
        if _sunk(stage, column + step, row) < _sunk(stage, column, row):
            yield f"{part}-{side}"  # A taller wall keeps its edge all the way down.
    if not solid(0, 1):
        yield "under"
    if part == "top":
        yield "top"
        kind = _whim(column, row) % TUFT_RARITY
        if kind in (1, 2) and stage.tile(column, row - 1) == AIR and solid(-1, 0) and solid(1, 0):
            yield f"tuft-{kind}"
    elif not solid(0, -2):
        yield "below-top"


@lru_cache(maxsize=8)
def insets(stage: Stage) -> list[tuple[float, int]]:
    """Space windows and the like evenly along each stretch of wall. Each covers 2 × 2 tiles."""
    places: list[tuple[float, int]] = []
    for row, depths in enumerate(zip(*map(_depths, stage.columns), strict=True)):
        first = 0
        for depth, columns in groupby(depths):
            width = len(list(columns))
            if depth % INSET_SPACING == 2:
                count, spare = divmod(width + 1, INSET_SPACING)
                places += [(first + spare / 2 + n * INSET_SPACING, row) for n in range(count)]
            first += width
    return places


@lru_cache(maxsize=256)
def _depths(tiles: str) -> tuple[int, ...]:
    """Say how far down its wall each tile of a column is, or 0 if no more wall lies under it."""
    return tuple(_depth(tiles, row) * (tiles[row + 1 : row + 2] == SOLID) for row in range(ROWS))


def doorways(stage: Stage, columns: range) -> Iterator[tuple[int, int]]:
    """Yield the tiles of each low way under a wall. Without a back to it, the wall would float."""
    for column in columns:
        for door in DOOR.finditer(stage.columns[column]):
            yield from ((column, row) for row in range(*door.span()))


def _sunk(stage: Stage, column: int, row: int) -> int:
    """Count a column's wall from its top down to a row: 0 if that row is no wall."""
    return _depth(stage.columns[min(max(column, 0), stage.width - 1)], row)


def _depth(tiles: str, row: int) -> int:
    return row + 1 - len(tiles[: row + 1].rstrip(SOLID))


def _solid(stage: Stage, column: int, row: int) -> bool:
    """Carry the grid on past its edges, so that nothing is trimmed where the view ends."""
    return stage.tile(min(max(column, 0), stage.width - 1), min(max(row, 0), ROWS - 1)) == SOLID


def _whim(column: float, row: int) -> int:
    """Return a number that looks random, and is always the same for a tile."""
    return crc32(f"{column} {row}".encode())


def horizon(stage: Stage, camera: Camera) -> float:
    """Return a y below which ground or water hides all that is behind it."""
    columns = camera.columns()
    in_view = stage.columns[columns.start : columns.stop]
    if len(in_view) < len(columns):
        return HEIGHT
    return (max(len(tiles.rstrip(SOLID + WATER)) for tiles in in_view) + 1) * CELL + camera.drop


def draw_ground(canvas: Canvas, stage: Stage, camera: Camera) -> None:
    """Draw the tiles that never change, a strip at a time."""
    columns = camera.columns()
    for first in range(columns.start // STRIP * STRIP, columns.stop, STRIP):
        paint = partial(_paint_strip, stage, first)
        canvas.layer((stage, first), _strip_area(stage, first), paint, at=camera.at(0, 0))


def _strip_columns(stage: Stage, first: int) -> range:
    """Return a strip's columns, and those whose pieces may hang into it."""
    return range(max(first - OVERHANG, 0), min(first + STRIP + 1, stage.width))


@lru_cache(maxsize=64)
def _strip_area(stage: Stage, first: int) -> Rect:
    """Return the part of the stage that a strip covers, which leaves out the empty sky."""
    columns = (stage.columns[column] for column in _strip_columns(stage, first))
    highest = min((ROWS - len(tiles.lstrip(AIR)) for tiles in columns), default=ROWS) - OVERHANG
    return Rect(first * CELL, highest * CELL, STRIP * CELL, (ROWS - highest) * CELL)


def _paint_strip(stage: Stage, first: int, canvas: Canvas) -> None:
    def stamp(picture: Art, tiles: Iterable[tuple[float, int]]) -> None:
        canvas.stamp(picture, [canvas.to_pixel((c * CELL, r * CELL)) for c, r in tiles])

    columns, area = _strip_columns(stage, first), _strip_area(stage, first)
    stamp(piece("fill", stage.look), doorways(stage, columns))
    canvas.tint(area, DOOR_SHADE)
    for name, tiles in _lay_out(stage, columns).items():
        stamp(piece(name, stage.look) if name in PIECES else piece(name), tiles)
    # The ground darkens towards the bottom, which keeps the eye up where the play is.
    foot = area.left, area.bottom - DIM_ROWS * CELL, area.width, DIM_ROWS * CELL
    canvas.tint(foot, WHITE, DIMMEST)


def _lay_out(stage: Stage, columns: range) -> dict[str, list[tuple[float, int]]]:
    """Say, piece by piece in painting order, which tiles of some columns it goes on."""
    places: dict[str, list[tuple[float, int]]] = {name: [] for name in (*PIECES, "spikes")}
    for column in columns:
        for row, tile in enumerate(stage.columns[column]):
            if tile == SPIKES:
                places["spikes"].append((column, row + 1))
            elif tile != AIR:
                for name in dress(stage, column, row):
                    places[name].append((column, row))
    for left, row in insets(stage):
        if columns.start <= left < columns.stop:
            places[INSETS[_whim(left, row) % len(INSETS)]].append((left, row))
    return places


def draw_ice(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw the ice, which shivers once it is trodden on, falls away, and forms again."""
    for column, row in _tiles(world.stage, camera, ICE):
        age = world.crumbling(column, row)
        x, y, alpha = column * CELL - camera.left, row * CELL + camera.drop, 1.0
        if age > ICE_RETURNS - ICE_FADE:
            alpha = 0.5 * (1 - (ICE_RETURNS - age) / ICE_FADE)
        elif age > ICE_HOLDS:
            alpha = 1 - (age - ICE_HOLDS) / ICE_FADE
            y += 0 if camera.calm else (age - ICE_HOLDS) ** 2 / 4
        elif age:
            alpha = 1 - 0.4 * age / ICE_HOLDS
            x += 0 if camera.calm else 2 * sin(age * 1.7)
        canvas.art(piece("ice"), (x, y), alpha=alpha)


def draw_water(canvas: Canvas, stage: Stage, camera: Camera) -> None:
    """Draw each pool, its surface bobbing and flowing between its banks."""
    seconds = 0 if camera.calm else camera.seconds
    bob = BOB_HEIGHT * sin(tau * seconds / BOB_TIME)
    waves, deep = piece("waves", stage.look), colour_of("deep", stage.look)
    for columns, row, depth in _pools(stage, camera):
        x, y = columns.start * CELL - camera.left, row * CELL + camera.drop
        width = len(columns) * CELL
        with canvas.clipped((x, y - CELL, width, (depth + 1) * CELL)):
            canvas.fill((x, y + CELL, width, HEIGHT), deep)
            passed = (columns.start * CELL + seconds * WAVE_SPEED) % WAVE_LENGTH
            left, top = canvas.to_pixel((x - passed, y + BOB_HEIGHT * 2 + bob))
            length, count = WAVE_LENGTH * canvas.scale, ceil((width + passed) / WAVE_LENGTH)
            canvas.stamp(waves, [(left + round(n * length), top) for n in range(count)])


def _pools(stage: Stage, camera: Camera) -> list[tuple[range, int, int]]:
    """Find the water in view as boxes: their columns, their top row, and their depth in rows."""
    pools: dict[tuple[int, int, int], int] = {}  # The first column, by the last, row and depth.
    for column, row in _tiles(stage, camera, WATER):
        if stage.tile(column, row - 1) != WATER:
            rest = stage.columns[column][row:]
            depth = len(rest) - len(rest.lstrip(WATER))
            pools[column, row, depth] = pools.pop((column - 1, row, depth), column)
    return [(range(first, last + 1), row, depth) for (last, row, depth), first in pools.items()]


def _tiles(stage: Stage, camera: Camera, kind: str) -> Iterator[tuple[int, int]]:
    for column in camera.columns():
        if 0 <= column < stage.width and kind in (tiles := stage.columns[column]):
            yield from ((column, row) for row, tile in enumerate(tiles) if tile == kind)
