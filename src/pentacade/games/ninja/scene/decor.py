"""Scenery that a stage gets by itself: props on its floors, things that hang, and a lair."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.camera import ZOOM, Camera
from pentacade.games.ninja.scene.dressing import WALLED, whim
from pentacade.games.ninja.world.bosses.arena import survey
from pentacade.games.ninja.world.figures import BOSS_HEIGHT
from pentacade.games.ninja.world.stage import AIR, LEDGE, SLICK, SOLID, Stage
from pentacade.games.ninja.world.things import Hammer
from pentacade.games.ninja.world.units import TILE, UNIT
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, bounds

Place = tuple[int, int]

PROPS = ("prop-1", "prop-2", "prop-3", "prop-4")
HANGINGS = ("hanging-1", "hanging-2")
PROP_PLOT, HANGING_PLOT = 11, 8  # Each stretch of so many columns has at most one in a row.
HEADROOM = 4  # rows of air that either needs
ARENA_REACH = 26 * TILE  # The boss's floor is kept bare, for its signals.
LAIR_REACH = 10 * TILE
LEDGE_DEPTH = 6 * UNIT


class Ornament(NamedTuple):
    """A piece of a look, and where it is."""

    name: str
    x: int
    y: int


def pictures(look: str) -> list[Art]:
    """List all that a look's ornaments are drawn from."""
    return [piece(name, look) for name in (*PROPS, *HANGINGS)] + [piece(look, "lairs")]


def draw(canvas: Canvas, look: str, some: Mapping[str, list[Place]], camera: Camera) -> None:
    """Draw the ornaments at some places, which are listed by name."""
    for name, places in some.items():
        canvas.stamp(piece(name, look), camera.pixels(canvas, places), sparse=True)


def draw_lair(canvas: Canvas, stage: Stage, camera: Camera) -> None:
    """Draw the landmark behind the boss's floor."""
    if (place := lair_site(stage)) and camera.shows(*place, LAIR_REACH):
        canvas.stamp(piece(stage.look, "lairs"), camera.pixels(canvas, [place]), sparse=True)


@lru_cache(maxsize=4)
def lair_site(stage: Stage) -> Place | None:
    """Find the middle of the boss's floor, if the landmark has wall to stand on and room above."""
    (left, right, floor), room = survey(stage)
    width, height = (side / ZOOM for side in bounds(piece(stage.look, "lairs"))[2:])
    x, half = (left + right) // 2, round(width / 2)
    under = range((x - half) // TILE, (x + half) // TILE + 1)
    firm = all(stage.tile(column, floor // TILE) in WALLED for column in under)
    fits = width <= right - left and height <= room.headroom + BOSS_HEIGHT
    return (x, floor) if firm and fits else None


def ornaments(stage: Stage, across: range, down: range) -> dict[str, list[Place]]:
    """Find those of a part of a stage. None stands in the way of something that counts."""
    found = defaultdict(list)
    for size, find in ((PROP_PLOT, _props), (HANGING_PLOT, _hangings)):
        for plot in range(across.start // size, across.stop // size + 1):
            for name, x, y in find(stage, plot):
                if y // TILE in down:
                    found[name].append((x, y))
    return found


@lru_cache(maxsize=32)
def _props(stage: Stage, plot: int) -> list[Ornament]:
    floors = tuple(AIR * HEADROOM + floor for floor in (SOLID, SLICK))
    sites = _sites(stage, plot * PROP_PLOT + 2, PROP_PLOT - 4, floors, -HEADROOM)
    return [
        Ornament(PROPS[(plot + row) % len(PROPS)], column * TILE + TILE // 2, row * TILE)
        for row, column in sites.items()
        if row * TILE != stage.lair.y or abs(column * TILE - stage.lair.x) > ARENA_REACH
    ]


@lru_cache(maxsize=64)
def _hangings(stage: Stage, plot: int) -> list[Ornament]:
    ceilings = tuple(ceiling + AIR * HEADROOM for ceiling in (SOLID, LEDGE))
    found = []
    for row, column in _sites(stage, plot * HANGING_PLOT + 1, HANGING_PLOT - 2, ceilings).items():
        y = row * TILE + (LEDGE_DEPTH if stage.tile(column, row) == LEDGE else TILE)
        name = HANGINGS[whim(plot, row) % len(HANGINGS)]
        found.append(Ornament(name, column * TILE + TILE // 2, y))
    return found


def _sites(
    stage: Stage, first: int, count: int, patterns: tuple[str, ...], start: int = 0
) -> dict[int, int]:
    """Choose a column for each row in which three side by side fit a pattern, and are free."""

    def rows(column: int) -> set[int]:
        tiles = stage.columns[column] if 0 <= column < stage.width else ""
        return {top - start for pattern in patterns for top in _found(pattern, tiles)}

    fitting = {column: rows(column) for column in range(first - 1, first + count + 1)}
    busy, chosen = _busy(stage), {}
    for column in sorted(range(first, first + count), key=lambda column: whim(column, 0)):
        for row in fitting[column - 1] & fitting[column] & fitting[column + 1]:
            if not any((column, row + start + down) in busy for down in range(HEADROOM + 1)):
                chosen[row] = column
    return chosen


def _found(pattern: str, tiles: str) -> Iterator[int]:
    place = -1
    while (place := tiles.find(pattern, place + 1)) >= 0:
        yield place


@lru_cache(maxsize=4)
def _busy(stage: Stage) -> set[tuple[int, int]]:
    """Return the cells at and beside whatever has to be noticed."""
    prizes = (pickup for pickup in stage.pickups if pickup.kind != "coin")
    things = *stage.checkpoints, *stage.signs, *stage.springs, *stage.hammers, *stage.geysers
    return {
        (thing.x // TILE + step, (thing.y - 1) // TILE)
        for thing in (*things, *prizes, *stage.icicles, *stage.posts, *stage.dens)
        for step in (range(-4, 5) if isinstance(thing, Hammer) else range(-2, 3))
    }
