"""Where a boss fights, worked out from the tiles round its lair, so that any room will do."""

from itertools import takewhile

from pentacade.games.ninja.world.boss import Arena, Room
from pentacade.games.ninja.world.figures import BOSS_HEIGHT
from pentacade.games.ninja.world.stage import ICE, LEDGE, WALLS, Stage
from pentacade.games.ninja.world.things import Thing
from pentacade.games.ninja.world.units import TILE

WIDEST = 36  # tiles, which the view holds with a little to spare
TALLEST = 12  # tiles
CLEARANCE = BOSS_HEIGHT // TILE
PERCH_ROWS = (2, 3)  # above the floor
WALL_ROWS = range(1, 7)

# The boss wakes for a hero in its arena or near its lair, and sleeps once they are well away.
WAKING_RANGE = 12 * TILE
SLEEPING_RANGE = 17 * TILE
WAKING_DEPTH = 5 * TILE
SLEEPING_DEPTH = 11 * TILE
TOWER_DEPTH = 2 * TILE  # In a tower, whatever is under the floor is another room.


def survey(stage: Stage) -> tuple[Arena, Room]:
    """Follow the lair's floor each way, to a wall, a step, a gap or a low roof."""
    home, row = stage.lair.x // TILE, stage.lair.y // TILE

    def height(column: int) -> int:
        rows = range(row - 1, row - 1 - TALLEST, -1)
        return len(list(takewhile(lambda up: stage.tile(column, up) not in WALLS, rows)))

    def standable(column: int) -> bool:
        return stage.tile(column, row) in WALLS + LEDGE + ICE and height(column) >= CLEARANCE

    run = [home]
    for way in (-1, 1):
        run += takewhile(standable, range(home + way, home + way * WIDEST, way))
    columns = sorted(sorted(run, key=lambda column: abs(column - home))[:WIDEST])
    first, last = columns[0], columns[-1]
    arena = Arena(first * TILE, (last + 1) * TILE, stage.lair.y)

    def inside(thing: Thing) -> bool:
        return arena.left < thing.x < arena.right and thing.y == arena.floor

    steady = (g for g in stage.geysers if g.spout == g.period and g.height > 2 * TILE)
    room = Room(
        headroom=max(min(map(height, columns)) - CLEARANCE, 0) * TILE,
        walled=all(
            stage.tile(end, row - up) in WALLS for end in (first - 1, last + 1) for up in WALL_ROWS
        ),
        perch=any(stage.tile(c, row - up) in LEDGE + ICE for c in columns for up in PERCH_ROWS),
        spring=any(map(inside, stage.springs)),
        geyser=any(map(inside, steady)),
    )
    return arena, room


def wakes(stage: Stage, arena: Arena, x: int, y: int) -> bool:
    """Say whether a hero here starts the fight."""
    near = arena.left + TILE < x < arena.right - TILE or abs(x - stage.lair.x) < WAKING_RANGE
    return near and -TALLEST * TILE < y - arena.floor <= (0 if stage.upward else WAKING_DEPTH)


def holds(stage: Stage, arena: Arena, x: int, y: int) -> bool:
    """Say whether a hero here is still in the fight."""
    near = arena.left <= x <= arena.right or abs(x - stage.lair.x) < SLEEPING_RANGE
    return near and y - arena.floor <= (TOWER_DEPTH if stage.upward else SLEEPING_DEPTH)
