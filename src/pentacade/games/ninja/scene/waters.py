"""Draw water: pools, currents and geysers."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil, sin, tau
from typing import NamedTuple

from pentacade.games.ninja.scene.artwork import colour_of, facing, piece
from pentacade.games.ninja.scene.camera import CELL, ZOOM, Camera
from pentacade.games.ninja.world.stage import CURRENT_LEFT, CURRENT_RIGHT, WATER
from pentacade.games.ninja.world.things import Geyser
from pentacade.games.ninja.world.units import TILE
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art

Cells = Iterable[tuple[int, int, str]]  # Each one's column, row and tile, column by column.

WAVE_LENGTH = 4 * CELL  # of the piece, which repeats
JET_LENGTH = 2 * CELL
BOB_HEIGHT, BOB_TIME = 3, 2.4  # design units, seconds
WAVE_SPEED, FLOW_SPEED, JET_SPEED = 22, 150, 420  # design units a second
SURGE = 6  # steps in which a geyser rises, and falls back
BUBBLES = 6
FISH_GAP, FISH_SPEED = 150, 30  # design units, and those a second


class Pool(NamedTuple):
    """A box of water."""

    columns: range
    row: int
    depth: int


class Flow(NamedTuple):
    """A stretch of floor that carries the hero along."""

    columns: range
    row: int
    direction: int


def pictures(look: str) -> list[Art]:
    """List all that water is drawn from."""
    shared = map(piece, ("flow", "jet", "spout", "vent", "bubble"))
    return [piece("waves", look), facing(piece("flow"), -1), piece("fish"), *shared]


def pools(cells: Cells) -> list[Pool]:
    """Gather some tiles' water into boxes."""
    depths: dict[tuple[int, int], int] = {}  # of each column's water, by its lowest tile
    for column, row, tile in cells:
        if tile == WATER:
            depths[column, row] = depths.pop((column, row - 1), 0) + 1
    tops = ((row + 1 - depth, depth, column) for (column, row), depth in depths.items())
    return [Pool(*run) for run in _runs(tops)]


def flows(cells: Cells) -> list[Flow]:
    """Gather some tiles' currents into stretches."""
    ways = {CURRENT_LEFT: -1, CURRENT_RIGHT: 1}
    found = ((row, ways[tile], column) for column, row, tile in cells if tile in ways)
    return [Flow(*run) for run in _runs(found)]


def _runs(tiles: Iterable[tuple[int, int, int]]) -> Iterable[tuple[range, int, int]]:
    """Join neighbours that are alike. Each is a row, a kind and a column."""
    numbered = enumerate(sorted(tiles))
    for (row, kind, _), run in groupby(numbered, lambda each: (*each[1][:2], each[1][2] - each[0])):
        columns = [tile[2] for _, tile in run]
        yield range(columns[0], columns[-1] + 1), row, kind


def draw_pools(canvas: Canvas, look: str, some: Sequence[Pool], camera: Camera) -> None:
    """Draw each pool, its surface bobbing and flowing between its banks."""
    if not some:
        return
    seconds = 0 if camera.calm else camera.seconds
    bob = BOB_HEIGHT * sin(tau * seconds / BOB_TIME)
    waves, deep = piece("waves", look), colour_of("deep", look)
    for columns, row, depth in some:
        x, y = camera.at(columns.start * TILE, row * TILE)
        width = len(columns) * CELL
        with canvas.clipped((x, y - CELL, width, (depth + 1) * CELL)):
            canvas.fill((x, y + CELL, width, depth * CELL), deep)
            passed = (columns.start * CELL + seconds * WAVE_SPEED) % WAVE_LENGTH
            left, top = canvas.to_pixel((x - passed, y + BOB_HEIGHT * 2 + bob))
            length, count = WAVE_LENGTH * canvas.scale, ceil((width + passed) / WAVE_LENGTH)
            canvas.stamp(waves, [(left + round(n * length), top) for n in range(count)])
            if not camera.calm:
                _draw_fish(canvas, columns, row, camera)


def _draw_fish(canvas: Canvas, columns: range, row: int, camera: Camera) -> None:
    """One endless file of them swims through every pool."""
    swum, (x, y) = camera.seconds * FISH_SPEED, camera.at(0, row * TILE)
    first, last = (int((end * CELL - swum) // FISH_GAP) for end in (columns.start, columns.stop))
    places = (
        (x + swum + n * FISH_GAP, y + 52 + n * 29 % 48 + 4 * sin(camera.seconds + n))
        for n in range(first, last + 2)
    )
    canvas.stamp(piece("fish"), map(canvas.to_pixel, places))


def draw_flows(canvas: Canvas, some: Sequence[Flow], camera: Camera) -> None:
    """Draw arrows that run along each current at its own speed."""
    passed = 0 if camera.calm else camera.seconds * FLOW_SPEED % CELL
    for columns, row, direction in some:
        x, y = camera.at(columns.start * TILE, row * TILE)
        with canvas.clipped((x, y, len(columns) * CELL, CELL)):
            first = x - CELL / 2 + direction * passed
            arrows = [canvas.to_pixel((first + n * CELL, y)) for n in range(len(columns) + 2)]
            canvas.stamp(facing(piece("flow"), direction), arrows)


def draw_geyser(canvas: Canvas, geyser: Geyser, time: int, camera: Camera) -> None:
    """Draw its vent, which bubbles before it spouts, and its jet."""
    x, y = camera.at(geyser.x, geyser.y)
    seconds = 0 if camera.calm else camera.seconds
    risen = sum(geyser.spouting(time - ago) for ago in range(SURGE)) / SURGE
    if height := geyser.height * ZOOM * risen:
        with canvas.clipped((x - CELL, y - height, 2 * CELL, height)):
            left, foot = canvas.to_pixel((x, y - seconds * JET_SPEED % JET_LENGTH))
            length = JET_LENGTH * canvas.scale
            lengths = range(ceil(height / JET_LENGTH) + 1)
            canvas.stamp(piece("jet"), [(left, foot - round(n * length)) for n in lengths])
        canvas.art(piece("spout"), (x, y - height + 8 + 3 * sin(22 * seconds)))
    elif geyser.warning(time):
        for bubble in range(BUBBLES):
            share = (2.2 * seconds + bubble / BUBBLES) % 1
            at = x + (bubble * 23 % 44 - 22) * (0.6 + share), y - 12 - 56 * share
            canvas.art(piece("bubble"), at, alpha=min(1, 3 - 3 * share))
        x += 1.5 * sin(50 * seconds)
    canvas.art(piece("vent"), (x, y))
