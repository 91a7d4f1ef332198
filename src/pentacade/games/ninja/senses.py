"""What an agent sees: the cells around the hero, and how the hero and the boss are doing."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from pentacade.games.ninja.world import icicles
from pentacade.games.ninja.world.buttons import JUMP, ROLL
from pentacade.games.ninja.world.difficulty import HEART, MOST_HEARTS
from pentacade.games.ninja.world.figures import (
    BOSS_HALF_WIDTH,
    BOSS_HEALTH,
    BOSS_HEIGHT,
    FOE_SIZES,
    NINJA_HEIGHT,
)
from pentacade.games.ninja.world.stage import AIR, ICE, SOLID, VEIL
from pentacade.games.ninja.world.state import ICE_HOLDS, World
from pentacade.games.ninja.world.units import TILE, UNIT

ACROSS, DOWN = 31, 17  # cells, with the hero's feet in the middle one
TILES = ".#=%~^X_<>"  # A tile's number is its place here. These must never change.
FASTEST = 8  # units a step


class Mark(IntEnum):
    """What fills a cell. Of two, the higher number shows. These must never change."""

    NOTHING = 0
    WIND = 1
    CHECKPOINT = 2
    PICKUP = 3
    LIFT = 4
    DECK = 5
    BOSS = 6
    OPEN_BOSS = 7
    ENEMY = 8
    WARNING = 9
    DANGER = 10


SIGNS = dict(zip(Mark, ' "C$*-BOE?!', strict=True))
HERO_HIGHS = (
    *(TILE // UNIT - 1, TILE // UNIT - 1, 2 * FASTEST, 2 * FASTEST),
    *[1] * 8,
    *(HEART * MOST_HEARTS, BOSS_HEALTH),
)
HIGHS = (*[len(TILES) - 1] * (ACROSS * DOWN), *[int(max(Mark))] * (ACROSS * DOWN), *HERO_HIGHS)


class Box(NamedTuple):
    """A thing's place, by the middle of its feet."""

    mark: Mark
    x: int
    y: int
    half_width: int = 1
    height: int = 1


def numbers(world: World) -> list[int]:
    """List the tiles and then the marks, each row by row, and then the state of the two."""
    hero, boss = world.hero, world.boss
    place = hero.x % TILE // UNIT, (hero.y - 1) % TILE // UNIT
    speeds = (FASTEST + max(-FASTEST, min(round(v / UNIT), FASTEST)) for v in (hero.vx, hero.vy))
    flags = (
        *(hero.facing > 0, hero.grounded, hero.wall, hero.rolling, hero.immune or hero.safe),
        *(hero.reload, world.held & JUMP, world.held & ROLL),
    )
    return [
        *map(TILES.index, _tiles(world)),
        *_marks(world),
        *place,
        *speeds,
        *map(bool, flags),
        *(max(world.health, 0), max(boss.health, 0)),
    ]


def lines(world: World) -> list[str]:
    """Write the same cells as text, with the hero as `@`."""
    cells = zip(_tiles(world), _marks(world), strict=True)
    signs = [SIGNS[mark] if mark else tile for tile, mark in cells]
    signs[len(signs) // 2] = "@"
    return ["".join(signs[row * ACROSS : (row + 1) * ACROSS]) for row in range(DOWN)]


def _corner(world: World) -> tuple[int, int]:
    return world.hero.x // TILE - ACROSS // 2, (world.hero.y - 1) // TILE - DOWN // 2


def _tiles(world: World) -> list[str]:
    """Show the tiles as a player sees them: a veil is a wall, and what has given way is air."""
    stage, (left, top) = world.stage, _corner(world)

    def seen(column: int, row: int) -> str:
        if not 0 <= column < stage.width:
            return SOLID
        tile = stage.tile(column, row)
        if tile == ICE and world.crumbling(column, row) > ICE_HOLDS:
            return AIR
        return SOLID if tile == VEIL else AIR if (column, row) in world.broken else tile

    return [seen(left + across, top + down) for down in range(DOWN) for across in range(ACROSS)]


def _marks(world: World) -> list[Mark]:
    marks, (left, top) = [Mark.NOTHING] * (ACROSS * DOWN), _corner(world)
    for mark, x, y, half_width, height in sorted([*_fixtures(world), *_figures(world)]):
        first, last = (x - half_width) // TILE - left, (x + half_width - 1) // TILE - left
        for row in range(max((y - height) // TILE - top, 0), min((y - 1) // TILE - top + 1, DOWN)):
            for column in range(max(first, 0), min(last + 1, ACROSS)):
                marks[row * ACROSS + column] = mark
    return marks


def _fixtures(world: World) -> Iterator[Box]:
    stage, time, difficulty = world.stage, world.time, world.difficulty
    yield from (Box(Mark.CHECKPOINT, each.x, each.y) for each in stage.checkpoints)
    yield from (Box(Mark.PICKUP, p.x, p.y) for p in stage.pickups if p not in world.taken)
    yield from (Box(Mark.LIFT, spring.x, spring.y) for spring in stage.springs)
    for geyser in stage.geysers:
        yield Box(
            Mark.LIFT, geyser.x, geyser.y, TILE, geyser.height if geyser.spouting(time) else 1
        )
    for gust in stage.gusts:
        if gust.blowing(time):
            y, half = gust.y if gust.height else stage.height * TILE, gust.width // 2
            yield Box(Mark.WIND, gust.x + half, y, half, gust.height or y)
    for raft in stage.rafts:
        yield Box(Mark.DECK, raft.middle(time), raft.deck(time) + 1, raft.width // 2)
    for hammer in stage.hammers:
        if hammer.level <= difficulty.level:
            yield Box(Mark.DANGER, *hammer.head(time, difficulty.hammer_speed))
    for icicle in stage.icicles:
        phase, y, _ = icicles.state(world, icicle)
        if phase == "floating":
            yield Box(Mark.DECK, icicle.x, y + 1, icicles.FLOE_HALF_WIDTH)
        elif phase != "gone" and icicle.level <= difficulty.level:
            yield Box(Mark.DANGER if phase == "falling" else Mark.WARNING, icicle.x, y)


def _figures(world: World) -> Iterator[Box]:
    boss, time = world.boss, world.time
    yield from (Box(Mark.DANGER, shuriken.x, shuriken.y) for shuriken in world.shurikens)
    for ninja in world.ninjas:
        mark = Mark.WARNING if ninja.winding_up else Mark.ENEMY
        yield Box(mark, ninja.x, ninja.y, height=NINJA_HEIGHT)
    for foe in world.foes:
        mark = {"warn": Mark.WARNING, "attack": Mark.DANGER}.get(foe.state, Mark.ENEMY)
        yield Box(mark, foe.x, foe.y, *FOE_SIZES[foe.kind])
    if boss.act.guard != "gone":
        mark = Mark.OPEN_BOSS if boss.open else Mark.BOSS
        yield Box(mark, boss.x, boss.y, BOSS_HALF_WIDTH, BOSS_HEIGHT)
    for hazard in boss.hazards:
        if hazard.born <= time < hazard.ends:
            mark = Mark.WARNING if time < hazard.starts else Mark.DANGER
            yield Box(mark, *hazard.at(time), hazard.half_width, hazard.height)
