"""Walls as they stand in a run, where cracked ones can be broken."""

from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH
from pentacade.games.ninja.world.stage import AIR, CRACKED, SOLID, blocked
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE

DEBRIS_RANGE = 12  # tiles; a patch may be as large as a stage


def ground_at(world: World, column: int, row: int) -> str:
    """Return a tile as a body meets it. There is air all round the stage."""
    inside = 0 <= column < world.stage.width and 0 <= row < world.stage.height
    return world.ground[column][row] if inside else AIR


def stands(world: World, column: int, row: int) -> bool:
    """Say whether a cell holds a wall."""
    return ground_at(world, column, row) == SOLID


def fits(world: World, x: int, y: int, height: int) -> bool:
    """Say whether the hero, at some height, has room at a place."""
    return not blocked(world.ground, x - HERO_HALF_WIDTH, y - height, x + HERO_HALF_WIDTH, y)


def smash(world: World, column: int, row: int) -> bool:
    """Break a cracked wall and every one that touches it. Say whether there was one."""
    patch, waiting = set(), [(column, row)]
    while waiting:
        x, y = cell = waiting.pop()
        if world.stage.tile(x, y) == CRACKED and cell not in patch and cell not in world.broken:
            patch.add(cell)
            waiting += (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
    if not patch:
        return False
    ground = list(world.ground)
    for x, y in sorted(patch):
        ground[x] = ground[x][:y] + AIR + ground[x][y + 1 :]
        if abs(x - column) + abs(y - row) <= DEBRIS_RANGE:
            world.report(Kind.BREAK, x * TILE + TILE // 2, y * TILE + TILE // 2)
    world.ground, world.broken = tuple(ground), world.broken | patch
    return True
