"""Dress any grid of tiles: each takes its pieces from its neighbours."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import groupby
from math import ceil, sin, tau
from zlib import crc32

import pygame

from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.lens import CELL, Lens
from pentacade.games.ninja.world.stage import AIR, ICE, LEDGE, SOLID, SPIKES, WATER, Stage
from pentacade.games.ninja.world.state import ICE_HOLDS, ICE_RETURNS, World
from pentacade.games.ninja.world.units import ROWS
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import SPRITES, Art, Sprite, sprite_of
from pentacade.kit.theme import HEIGHT, WHITE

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
        *(piece(name, look) for name in (*PIECES, "waves", "deep")),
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
    for row in range(ROWS):
        first = 0
        depths = (
            _sunk(stage, c, row) * (stage.tile(c, row + 1) == SOLID) for c in range(stage.width)
        )
        for depth, columns in groupby(depths):
            width = len(list(columns))
            if depth % INSET_SPACING == 2:
                count, spare = divmod(width + 1, INSET_SPACING)
                places += [(first + spare / 2 + n * INSET_SPACING, row) for n in range(count)]
            first += width
    return places


def doorways(stage: Stage, columns: range) -> Iterator[tuple[int, int]]:
    """Yield the tiles of each low way under a wall. Without a back to it, the wall would float."""
    for column in columns:
        for door in DOOR.finditer(stage.columns[column]):
            yield from ((column, row) for row in range(*door.span()))


def _sunk(stage: Stage, column: int, row: int) -> int:
    """Count a column's wall from its top down to a row: 0 if that row is no wall."""
    tiles = stage.columns[min(max(column, 0), stage.width - 1)]
    return row + 1 - len(tiles[: row + 1].rstrip(SOLID))


def _solid(stage: Stage, column: int, row: int) -> bool:
    """Carry the grid on past its edges, so that nothing is trimmed where the view ends."""
    return stage.tile(min(max(column, 0), stage.width - 1), min(max(row, 0), ROWS - 1)) == SOLID


def _whim(column: float, row: int) -> int:
    """Return a number that looks random, and is always the same for a tile."""
    return crc32(f"{column} {row}".encode())


def horizon(stage: Stage, lens: Lens) -> float:
    """Return a y below which ground or water hides all that is behind it."""
    columns = lens.columns()
    in_view = stage.columns[columns.start : columns.stop]
    if len(in_view) < len(columns):
        return HEIGHT
    return (max(len(tiles.rstrip(SOLID + WATER)) for tiles in in_view) + 1) * CELL + lens.drop


def draw_ground(canvas: Canvas, stage: Stage, lens: Lens) -> None:
    """Draw the tiles that never change, a strip at a time."""
    columns, scale = lens.columns(), canvas.scale
    left, top = canvas.to_pixel((-lens.left, lens.drop))
    for first in range(columns.start // STRIP * STRIP, columns.stop, STRIP):
        strip = SPRITES.get((stage, first, scale), partial(_paint_strip, stage, first, scale))
        canvas.blit(strip, (left, top))


def _paint_strip(stage: Stage, first: int, scale: float) -> Sprite:
    """Paint some columns, with what hangs into them. The origin is the stage's own."""
    size = CELL * scale
    columns = range(max(first - OVERHANG, 0), min(first + STRIP + 1, stage.width))
    places = _lay_out(stage, columns)
    highest = min((row for tiles in places.values() for _, row in tiles), default=ROWS)
    left, top = round(first * size), round((highest - OVERHANG) * size)
    width, height = round((first + STRIP) * size) - left, ceil(ROWS * size) - top
    surface = pygame.Surface((width, height), pygame.SRCALPHA)

    def stamp(picture: Art, tiles: Iterable[tuple[float, int]]) -> None:
        art, x, y = sprite_of(picture, scale)
        corners = ((round(c * size) + x - left, round(r * size) + y - top) for c, r in tiles)
        surface.fblits([(art, corner) for corner in corners])

    stamp(piece("fill", stage.look), doorways(stage, columns))
    surface.fill(DOOR_SHADE, special_flags=pygame.BLEND_RGBA_MULT)
    for name, tiles in places.items():
        stamp(piece(name, stage.look) if name in PIECES else piece(name), tiles)
    _dim_foot(surface, round(DIM_ROWS * size))
    return Sprite(surface, left, top)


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


def _dim_foot(surface: pygame.Surface, height: int) -> None:
    """Darken the ground towards the bottom, which keeps the eye up where the play is."""
    ends = pygame.Surface((1, 2), pygame.SRCALPHA)
    ends.fill(WHITE)
    ends.set_at((0, 1), DIMMEST)
    shade = pygame.transform.smoothscale(ends, (surface.width, height))
    surface.blit(shade, (0, surface.height - height), special_flags=pygame.BLEND_RGB_MULT)


def draw_ice(canvas: Canvas, world: World, lens: Lens) -> None:
    """Draw the ice, which shivers once it is trodden on, falls away, and forms again."""
    for column, row in _tiles(world.stage, lens, ICE):
        age = world.crumbling(column, row)
        x, y, alpha = column * CELL - lens.left, row * CELL + lens.drop, 1.0
        if age > ICE_RETURNS - ICE_FADE:
            alpha = 0.5 * (1 - (ICE_RETURNS - age) / ICE_FADE)
        elif age > ICE_HOLDS:
            alpha = 1 - (age - ICE_HOLDS) / ICE_FADE
            y += 0 if lens.calm else (age - ICE_HOLDS) ** 2 / 4
        elif age:
            alpha = 1 - 0.4 * age / ICE_HOLDS
            x += 0 if lens.calm else 2 * sin(age * 1.7)
        canvas.art(piece("ice"), (x, y), alpha=alpha)


def draw_water(canvas: Canvas, stage: Stage, lens: Lens) -> None:
    """Draw each pool, its surface bobbing and flowing between its banks."""
    seconds = 0 if lens.calm else lens.seconds
    bob = BOB_HEIGHT * sin(tau * seconds / BOB_TIME)
    waves, deep = (sprite_of(piece(name, stage.look), canvas.scale) for name in ("waves", "deep"))
    for columns, row, depth in _pools(stage, lens):
        x, y = columns.start * CELL - lens.left, row * CELL + lens.drop
        width = len(columns) * CELL
        with canvas.clipped((x, y - CELL, width, (depth + 1) * CELL)):
            below = canvas.to_pixels((x, y + CELL, width, HEIGHT)).clip(canvas.surface.get_clip())
            canvas.surface.fill(deep.surface.get_at((1, 1)), below)
            passed = (columns.start * CELL + seconds * WAVE_SPEED) % WAVE_LENGTH
            left, top = canvas.to_pixel((x - passed, y + BOB_HEIGHT * 2 + bob))
            for count in range(ceil((width + passed) / WAVE_LENGTH)):
                canvas.blit(waves, (left + round(count * WAVE_LENGTH * canvas.scale), top))


def _pools(stage: Stage, lens: Lens) -> list[tuple[range, int, int]]:
    """Find the water in view as boxes: their columns, their top row, and their depth in rows."""
    pools: dict[tuple[int, int, int], int] = {}  # The first column, by the last, row and depth.
    for column, row in _tiles(stage, lens, WATER):
        if stage.tile(column, row - 1) != WATER:
            rest = stage.columns[column][row:]
            depth = len(rest) - len(rest.lstrip(WATER))
            pools[column, row, depth] = pools.pop((column - 1, row, depth), column)
    return [(range(first, last + 1), row, depth) for (last, row, depth), first in pools.items()]


def _tiles(stage: Stage, lens: Lens, kind: str) -> Iterator[tuple[int, int]]:
    for column in lens.columns():
        if 0 <= column < stage.width and kind in (tiles := stage.columns[column]):
            yield from ((column, row) for row, tile in enumerate(tiles) if tile == kind)
