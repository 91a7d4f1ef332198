"""The hero's one shuriken."""

from pentacade.games.ninja.world import bosses, foes, icicles, ninjas, walls
from pentacade.games.ninja.world.buttons import THROW, Buttons
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import (
    BOSS_HALF_WIDTH,
    BOSS_HEIGHT,
    FOE_SIZES,
    HAND_HEIGHT,
    NINJA_HALF_WIDTH,
    NINJA_HEIGHT,
    Shuriken,
)
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Icicle
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT, UNITS_A_SECOND

THROW_RANGE = 127 * UNIT
THROW_SPEED = 360 * UNITS_A_SECOND
THROW_STEPS = 10  # of the arm's swing
RELOAD = -(-THROW_RANGE // THROW_SPEED)  # a whole flight, so that standing close gains nothing
EXPOSURE = 2 * SECOND  # Nobody fights from a checkpoint's shelter.
LOW_HAND_HEIGHT = 10 * UNIT
HERO_SHURIKEN_RADIUS = 6 * UNIT  # larger than it looks, so that near misses go the player's way
STRIKE_STOP = 3  # steps


def throw(world: World, buttons: Buttons) -> None:
    """Throw, if the button is down and the next shuriken is ready."""
    hero = world.hero
    if hero.exposed:  # This outlasts the other two.
        hero.exposed -= 1
        hero.reload = max(hero.reload - 1, 0)
        hero.throwing = max(hero.throwing - 1, 0)
    if buttons & THROW and not (hero.reload or hero.rolling):
        y = hero.y - (LOW_HAND_HEIGHT if hero.crouching else HAND_HEIGHT)
        world.shuriken = Shuriken(hero.x, y, hero.facing * THROW_SPEED, 0, THROW_RANGE)
        hero.throwing, hero.reload, hero.exposed = THROW_STEPS, RELOAD, EXPOSURE
        world.report(Kind.THROW, hero.x, y)


def fly(world: World, shuriken: Shuriken) -> None:
    """Move the shuriken until it strikes something or has flown its range."""
    distance = min(THROW_SPEED, shuriken.reach)
    shuriken.x += distance if shuriken.vx > 0 else -distance
    shuriken.reach -= distance
    if (
        _strike_stage(world, shuriken)
        or _strike_enemy(world, shuriken)
        or _strike_boss(world, shuriken)
        or not shuriken.reach
    ):
        world.shuriken = None


def meets(shuriken: Shuriken, x: int, feet: int, half_width: int, height: int) -> bool:
    """Say whether the hero's shuriken overlaps a box."""
    return (
        abs(shuriken.x - x) < half_width + HERO_SHURIKEN_RADIUS
        and -HERO_SHURIKEN_RADIUS < feet - shuriken.y < height + HERO_SHURIKEN_RADIUS
    )


def _strike_stage(world: World, shuriken: Shuriken) -> bool:
    x, y = shuriken.x, shuriken.y
    if walls.stands(world, x // TILE, y // TILE):
        if not walls.smash(world, x // TILE, y // TILE):
            world.report(Kind.HIT, x, y)
        return True
    return any(
        isinstance(thing, Icicle)
        and meets(shuriken, thing.x, thing.y, icicles.HALF_WIDTH, icicles.HEIGHT)
        and icicles.loosen(world, thing)
        for thing in (world.stage.fixtures_at(x, y) if world.stage.icicles else ())
    )


def _strike_boss(world: World, shuriken: Shuriken) -> bool:
    boss, before = world.boss, world.boss.health
    near = meets(shuriken, boss.x, boss.y, BOSS_HALF_WIDTH, BOSS_HEIGHT)
    struck = near and bosses.strike(world, shuriken)
    if boss.health < before:
        world.freeze = STRIKE_STOP
    return struck


def _strike_enemy(world: World, shuriken: Shuriken) -> bool:
    for ninja in world.ninjas:
        if meets(shuriken, ninja.x, ninja.y, NINJA_HALF_WIDTH, NINJA_HEIGHT):
            ninjas.fell(world, ninja)
            world.freeze = STRIKE_STOP
            return True
    for foe in world.foes:
        if meets(shuriken, foe.x, foe.y, *FOE_SIZES[foe.kind]):
            if foes.blocks(foe, shuriken):
                world.report(Kind.BLOCK, shuriken.x, shuriken.y)
            else:
                foes.fell(world, foe)
                world.freeze = STRIKE_STOP
            return True
    return False
