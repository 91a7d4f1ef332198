"""A rough map for the search: how far each tile is from a clear throw at the boss."""

from collections import deque
from collections.abc import Iterator

from pentacade.games.ninja.world.figures import BOSS_HALF_WIDTH, BOSS_HEIGHT
from pentacade.games.ninja.world.stage import ICE, LEDGE, SOLID, WATER, Stage
from pentacade.games.ninja.world.throwing import THROW_RANGE
from pentacade.games.ninja.world.units import ROWS, TILE

Tile = tuple[int, int]
"""A column and a row."""

# These flatter the hero, so that the map leaves out no real way.
JUMP_REACH = (7, 5)  # tiles across, and up, while still rising
SPRING_REACH = (9, 10)


def distances(stage: Stage) -> dict[Tile, int]:
    """Flood the open tiles outwards from the boss. A way can lead up only near a foothold."""
    climbable = _climbable(stage)
    found = dict.fromkeys(_throwing_places(stage), 0)
    queue = deque(found)
    while queue:
        column, row = tile = queue.popleft()
        before = [(column - 1, row), (column + 1, row), (column, row - 1)]
        if tile in climbable:
            before.append((column, row + 1))
        for neighbour in before:
            if neighbour not in found and _is_open(stage, *neighbour):
                found[neighbour] = found[tile] + 1
                queue.append(neighbour)
    return found


def _is_open(stage: Stage, column: int, row: int) -> bool:
    inside = 0 <= column < stage.width and 0 <= row < ROWS
    return inside and stage.tile(column, row) not in (SOLID, WATER)


def _throwing_places(stage: Stage) -> Iterator[Tile]:
    """Yield the tiles for the hero's feet from which the boss is in range and in sight."""
    middle, floor = stage.lair.x // TILE, stage.lair.y // TILE
    for row in range(floor - BOSS_HEIGHT // TILE, floor + 1):
        for side in (-1, 1):
            for away in range((THROW_RANGE + BOSS_HALF_WIDTH) // TILE + 2):
                column = middle + side * away
                if stage.tile(column, row) == SOLID:
                    break
                yield from (
                    (column, feet) for feet in (row, row + 1) if _is_open(stage, column, feet)
                )


def _climbable(stage: Stage) -> set[Tile]:
    footholds = {
        (column, row, JUMP_REACH)
        for column, tiles in enumerate(stage.columns)
        for row in range(1, ROWS)
        if tiles[row] in (SOLID, LEDGE, ICE) and tiles[row - 1] != SOLID
    }
    footholds |= {(spring.x // TILE, spring.y // TILE, SPRING_REACH) for spring in stage.springs}
    for raft in stage.rafts:
        deck = range(raft.x - raft.width // 2, raft.x + raft.travel + raft.width // 2, TILE)
        footholds |= {(x // TILE, raft.y // TILE, JUMP_REACH) for x in deck}
    return {
        (column + across, row - up)
        for column, row, (wide, high) in footholds
        for across in range(-wide, wide + 1)
        for up in range(high + 1)
    }
