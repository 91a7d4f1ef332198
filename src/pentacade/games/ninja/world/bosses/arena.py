"""Where a boss fights, worked out from the tiles round its lair, so that any room will do."""

from collections.abc import Iterable
from itertools import product, takewhile

from pentacade.games.ninja.world.boss import Arena, Room
from pentacade.games.ninja.world.figures import BOSS_HEIGHT
from pentacade.games.ninja.world.stage import ICE, LEDGE, WALLS, Stage
from pentacade.games.ninja.world.things import Thing
from pentacade.games.ninja.world.units import TILE

WIDEST = 36  # tiles, which the view holds with a little to spare
TALLEST = 12  # tiles
CLEARANCE = BOSS_HEIGHT // TILE
PERCH_ROWS = (2, 3)  # above the floor
WALL_ROWS = range(1, 8)
SPRING_ROWS = 10  # that a bounce needs

# The boss wakes for a hero in its arena or near its lair, and sleeps once they are well away.
WAKING_RANGE = 12 * TILE
SLEEPING_RANGE = 17 * TILE
WAKING_DEPTH = 5 * TILE
SLEEPING_DEPTH = 11 * TILE
TOWER_DEPTH = 2 * TILE  # In a tower, whatever is under the floor is another room.


def survey(stage: Stage) -> tuple[Arena, Room]:
    """Follow the lair's floor each way, to a wall, a step, a gap or a low roof."""
    home, row = stage.lair.x // TILE, stage.lair.y // TILE

    def standable(column: int) -> bool:
        firm = stage.tile(column, row) in WALLS + LEDGE + ICE
        return firm and _height(stage, column, row) >= CLEARANCE

    run = [home]
    for way in (-1, 1):
        run += takewhile(standable, range(home + way, home + way * WIDEST, way))
    nearest = sorted(run, key=lambda column: abs(column - home))[:WIDEST]
    arena = Arena(min(nearest) * TILE, (max(nearest) + 1) * TILE, stage.lair.y)
    return arena, _room(stage, arena)


def _height(stage: Stage, column: int, row: int) -> int:
    """Count the open tiles above a floor."""
    walls = (up for up in range(TALLEST) if stage.tile(column, row - 1 - up) in WALLS)
    return next(walls, TALLEST)


def _room(stage: Stage, arena: Arena) -> Room:
    left, right, floor = arena
    columns, row = range(left // TILE, right // TILE), floor // TILE

    def inside(things: Iterable[Thing]) -> tuple[int, ...]:
        return tuple(thing.x for thing in things if left < thing.x < right and thing.y == floor)

    height = min(_height(stage, column, row) for column in columns)
    ends = product((columns.start - 1, columns.stop), WALL_ROWS)
    walled = height >= len(WALL_ROWS) and all(stage.tile(c, row - up) in WALLS for c, up in ends)
    perches = (
        c for c, up in product(columns, PERCH_ROWS) if stage.tile(c, row - up) in LEDGE + ICE
    )
    return Room(
        headroom=max(height - CLEARANCE, 0) * TILE,
        walls=(left, right) if walled else (),
        perches=tuple(column * TILE + TILE // 2 for column in perches),
        springs=inside(stage.springs) if height >= SPRING_ROWS else (),
        geysers=inside(g for g in stage.geysers if g.spout == g.period and g.height > 2 * TILE),
    )


def wakes(stage: Stage, arena: Arena, x: int, y: int) -> bool:
    """Say whether a hero here starts the fight."""
    near = arena.left + TILE < x < arena.right - TILE or abs(x - stage.lair.x) < WAKING_RANGE
    return near and -TALLEST * TILE < y - arena.floor <= (0 if stage.upward else WAKING_DEPTH)


def holds(stage: Stage, arena: Arena, x: int, y: int) -> bool:
    """Say whether a hero here is still in the fight."""
    near = arena.left <= x <= arena.right or abs(x - stage.lair.x) < SLEEPING_RANGE
    return near and y - arena.floor <= (TOWER_DEPTH if stage.upward else SLEEPING_DEPTH)
