"""The small ninjas, the boss, and the later bosses' signalled attacks."""

from pentacade.games.ninja.physics1 import health
from pentacade.games.ninja.physics1.camera import on_screen
from pentacade.games.ninja.physics1.figures import Icicle, Wave, boss_of
from pentacade.games.ninja.physics1.shurikens import throw_at_hero
from pentacade.games.ninja.world.difficulty import SHORTEST_BOSS_WAIT
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import (
    BOSS_HALF_WIDTH,
    BOSS_HAND_HEIGHT,
    BOSS_HEIGHT,
    HAND_HEIGHT,
    NINJA_HALF_WIDTH,
    NINJA_HEIGHT,
    WIND_UP,
)
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT, UNITS_A_SECOND

FIRST_ATTACK = 2 * SECOND  # after the boss wakes
ATTACK_INTERVAL = 3 * SECOND
RECOVERY = SECOND // 2  # after an attack, so that the player dodges one thing at a time
WARNING = 54  # steps

WAVE_SPEED = 150 * UNITS_A_SECOND
WAVE_HALF_WIDTH = 6 * UNIT
WAVE_HEIGHT = 12 * UNIT

ICICLE_START = 7 * TILE  # the y of its tip, just below the hearts and the clock
ICICLE_SPEED = 400 * UNITS_A_SECOND
ICICLE_SPACING = 4 * TILE
ICICLE_HALF_WIDTH = 4 * UNIT
ICICLE_HEIGHT = 22 * UNIT


def move_ninjas(world: World) -> None:
    """Bob, face the hero, and throw."""
    hero = world.hero
    for ninja in world.ninjas:
        ninja.y = ninja.post.feet(world.time)
        ninja.facing = 1 if hero.x > ninja.x else -1
        if hero.down or not on_screen(world, ninja.x, NINJA_HALF_WIDTH):
            ninja.timer = max(ninja.timer, WIND_UP + 1)  # The whole wind-up has to be seen.
            continue
        ninja.timer -= 1
        if ninja.timer == WIND_UP:
            world.report(Kind.WIND_UP, ninja.x, ninja.y)
        elif not ninja.timer:
            throw_at_hero(world, ninja.x, ninja.y - HAND_HEIGHT)
            ninja.timer = world.difficulty.throw_interval
        if hero.touches(ninja.x, ninja.y, NINJA_HALF_WIDTH, NINJA_HEIGHT):
            health.hurt(world)


def move_boss(world: World) -> None:
    """Face the hero, and throw or attack."""
    boss, hero = boss_of(world), world.hero
    if not on_screen(world, boss.x, 0 if boss.awake else BOSS_HALF_WIDTH):
        boss.awake, boss.warning, boss.flinch = False, 0, 0
        return
    if not boss.awake:
        boss.awake, boss.timer, boss.attack_timer = True, SECOND + boss_wait(world), FIRST_ATTACK
        world.report(Kind.BOSS_AWAKE, boss.x, boss.y)
    boss.facing = 1 if hero.x > boss.x else -1
    boss.flinch = max(boss.flinch - 1, 0)
    if hero.down:
        return
    if not _attack(world):
        boss.timer -= 1
        if not boss.timer:
            throw_at_hero(world, boss.x + boss.facing * BOSS_HALF_WIDTH, boss.y - BOSS_HAND_HEIGHT)
            boss.timer = boss_wait(world)
    if hero.touches(boss.x, boss.y, BOSS_HALF_WIDTH, BOSS_HEIGHT):
        health.hurt(world)


def boss_wait(world: World) -> int:
    """Draw the steps until the boss's next throw."""
    return max(world.draw(world.difficulty.boss_waits), SHORTEST_BOSS_WAIT)


def _attack(world: World) -> bool:
    """Signal the boss's own attack and then make it. Say whether that keeps it from throwing."""
    boss, attack = boss_of(world), world.stage.lair.attack
    if attack == "none":
        return False
    if boss.warning:
        boss.warning -= 1
        if not boss.warning:
            boss.timer, boss.attack_timer = RECOVERY + boss_wait(world), ATTACK_INTERVAL
            world.report(Kind.BOSS_SLAM, boss.x, boss.y)
            if attack == "wave":
                boss.waves += tuple(Wave(boss.x, boss.y, way * WAVE_SPEED) for way in (-1, 1))
        return True
    boss.attack_timer -= 1
    if boss.attack_timer:
        return False
    boss.warning = WARNING
    world.report(Kind.BOSS_WARNING, boss.x, boss.y)
    if attack == "icicles":
        places = (world.hero.x + side * ICICLE_SPACING for side in (-1, 0, 1))
        start = min(ICICLE_START, boss.y - BOSS_HEIGHT)
        boss.icicles += tuple(Icicle(x, start, boss.y, WARNING) for x in places)
    return True


def move_waves(world: World) -> None:
    """Run the waves along the floor and off the screen. No wall stops them."""
    boss = boss_of(world)
    moved = (Wave(x + vx, y, vx) for x, y, vx in boss.waves)
    boss.waves = tuple(wave for wave in moved if on_screen(world, wave.x, -TILE))
    if any(world.hero.touches(x, y, WAVE_HALF_WIDTH, WAVE_HEIGHT) for x, y, _ in boss.waves):
        health.hurt(world)


def move_icicles(world: World) -> None:
    """Let the icicles hang, then fall to the boss's floor. No roof stops them."""
    boss, left = boss_of(world), []
    for x, y, floor, delay in boss.icicles:
        if delay:
            left.append(Icicle(x, y, floor, delay - 1))
        elif y + ICICLE_SPEED >= floor:
            world.report(Kind.HIT, x, floor)
        else:
            left.append(Icicle(x, y + ICICLE_SPEED, floor, 0))
            if world.hero.touches(x, y + ICICLE_SPEED, ICICLE_HALF_WIDTH, ICICLE_HEIGHT):
                health.hurt(world)
    boss.icicles = tuple(left)
