"""Shurikens: the hero's one, and the enemies' many."""

from math import isqrt

from pentacade.games.ninja.physics1 import health
from pentacade.games.ninja.physics1.figures import StandingBoss, boss_of
from pentacade.games.ninja.world.buttons import THROW, Buttons
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import (
    BOSS_HALF_WIDTH,
    BOSS_HEIGHT,
    HAND_HEIGHT,
    HERO_HALF_WIDTH,
    NINJA_HALF_WIDTH,
    NINJA_HEIGHT,
    Ninja,
    Shuriken,
)
from pentacade.games.ninja.world.stage import SOLID
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import ROWS, TILE, UNIT, UNITS_A_SECOND, VIEW_WIDTH

THROW_RANGE = 127 * UNIT
THROW_SPEED = 360 * UNITS_A_SECOND
THROW_STEPS = 10  # of the arm's swing, and the least between throws
LOW_HAND_HEIGHT = 10 * UNIT
# Near misses go the player's way: the hero's shuriken is larger than it looks, an enemy's smaller.
HERO_SHURIKEN_RADIUS = 6 * UNIT
ENEMY_SHURIKEN_RADIUS = 2 * UNIT
STRIKE_STOP = 3  # steps
FLINCH = 8  # steps


def throw(world: World, buttons: Buttons) -> None:
    """Throw the hero's shuriken, if it is not in flight already."""
    hero = world.hero
    if buttons & THROW and not (world.shuriken or hero.throwing or hero.rolling):
        y = hero.y - (LOW_HAND_HEIGHT if hero.crouching else HAND_HEIGHT)
        world.shuriken = Shuriken(hero.x, y, hero.facing * THROW_SPEED, 0, THROW_RANGE)
        hero.throwing = THROW_STEPS
        world.report(Kind.THROW, hero.x, y)


def fly_own(world: World, shuriken: Shuriken) -> None:
    """Move the hero's shuriken until it strikes something or has flown its range."""
    distance = min(THROW_SPEED, shuriken.reach)
    shuriken.x += distance if shuriken.vx > 0 else -distance
    shuriken.reach -= distance
    if _strike(world, shuriken) or not shuriken.reach:
        world.shuriken = None


def _strike(world: World, shuriken: Shuriken) -> bool:
    if world.stage.tile(shuriken.x // TILE, shuriken.y // TILE) == SOLID:
        world.report(Kind.HIT, shuriken.x, shuriken.y)
        return True
    for ninja in world.ninjas:
        if _meets(shuriken, ninja, NINJA_HALF_WIDTH, NINJA_HEIGHT):
            world.ninjas.remove(ninja)
            world.defeated |= {ninja.post}
            world.freeze = STRIKE_STOP
            world.report(Kind.ENEMY_DOWN, ninja.x, ninja.y)
            return True
    boss = boss_of(world)
    if not _meets(shuriken, boss, BOSS_HALF_WIDTH, BOSS_HEIGHT):
        return False
    boss.health -= 1
    boss.flinch, world.freeze = FLINCH, STRIKE_STOP
    world.report(Kind.BOSS_HIT, shuriken.x, shuriken.y)
    if not boss.health:
        world.outcome = "won"
        world.shurikens, boss.waves, boss.icicles = [], (), ()
        world.report(Kind.BOSS_DOWN, boss.x, boss.y)
    return True


def _meets(shuriken: Shuriken, enemy: Ninja | StandingBoss, half_width: int, height: int) -> bool:
    return (
        abs(shuriken.x - enemy.x) < half_width + HERO_SHURIKEN_RADIUS
        and -HERO_SHURIKEN_RADIUS < enemy.y - shuriken.y < height + HERO_SHURIKEN_RADIUS
    )


def throw_at_hero(world: World, x: int, y: int) -> None:
    """Throw an enemy's shuriken straight at where the hero is now."""
    hero, speed = world.hero, world.difficulty.shuriken_speed
    across, down = hero.x - x, hero.y - hero.height * 2 // 3 - y
    distance = isqrt(across * across + down * down)
    vx, vy = (speed * across // distance, speed * down // distance) if distance else (0, speed)
    world.shurikens.append(Shuriken(x, y, vx, vy))
    world.report(Kind.ENEMY_THROW, x, y)


def fly_enemies(world: World) -> None:
    """Move the enemies' shurikens until they strike or leave the view. They pass over a roll."""
    hero, columns = world.hero, world.stage.columns
    left = max(world.camera - TILE, 0)
    right = min(world.camera + VIEW_WIDTH + TILE, world.stage.width * TILE)
    reach = 0 if hero.rolling or hero.down else HERO_HALF_WIDTH + ENEMY_SHURIKEN_RADIUS
    top, bottom = hero.y - hero.height - ENEMY_SHURIKEN_RADIUS, hero.y + ENEMY_SHURIKEN_RADIUS
    flying = []
    for shuriken in world.shurikens:
        x = shuriken.x = shuriken.x + shuriken.vx
        y = shuriken.y = shuriken.y + shuriken.vy
        if not (left <= x < right and 0 <= y < ROWS * TILE):
            continue
        if columns[x // TILE][y // TILE] == SOLID:
            world.report(Kind.HIT, x, y)
        elif -reach < x - hero.x < reach and top < y < bottom:
            health.hurt(world)
        else:
            flying.append(shuriken)
    world.shurikens = flying
