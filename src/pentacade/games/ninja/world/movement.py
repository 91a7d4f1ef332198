"""How the hero runs, crouches and rolls, and is moved through the stage.

No speed here reaches a tile a step, and floors are found by the line that the feet cross, so
nothing can pass through anything.
"""

from pentacade.games.ninja.world import footing, jumping
from pentacade.games.ninja.world.buttons import DOWN, LEFT, RIGHT, ROLL, Buttons
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH, HERO_HEIGHT, LOW_HEIGHT
from pentacade.games.ninja.world.stage import CURRENT_LEFT, CURRENT_RIGHT, SLICK
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Gust, Hammer
from pentacade.games.ninja.world.units import TILE, UNIT, UNITS_A_SECOND, approach
from pentacade.games.ninja.world.walls import fits

RUN_SPEED = 135 * UNITS_A_SECOND
ROLL_SPEED = 210 * UNITS_A_SECOND
WIND_SPEED = 65 * UNITS_A_SECOND
CURRENT_SPEED = 75 * UNITS_A_SECOND
CURRENTS = {CURRENT_LEFT: -CURRENT_SPEED, CURRENT_RIGHT: CURRENT_SPEED}

GROUND_ACCELERATION = 90  # subpixels a step, each step
AIR_ACCELERATION = 60

ROLL_STEPS = 20
ROLL_COOLDOWN = 18  # steps after a roll
HAMMER_SWEEP = 58 * UNIT  # Nearer a hammer's place than this, its head can meet a standing hero.
CORNER_NUDGE = 6 * UNIT


def move(world: World, held: Buttons, pressed: Buttons) -> None:
    """Take the hero through one step."""
    hero = world.hero
    direction = (1 if held & RIGHT else 0) - (1 if held & LEFT else 0)
    _roll(world, direction, pressed)
    hero.crouching = bool(held & DOWN) and hero.grounded
    _run(world, direction)
    jumping.jump(world, held, pressed)
    jumping.pull_down(world, direction)
    _move_across(world, hero.vx + _drift(world))
    if hero.vy < 0:
        _rise(world)
    else:
        footing.fall(world, dropping=bool(held & DOWN))


def _roll(world: World, direction: int, pressed: Buttons) -> None:
    hero = world.hero
    if hero.rolling == 1 and _must_stay_low(world):
        hero.facing = direction or hero.facing  # It can be steered out of a dead end.
    elif hero.rolling:
        hero.rolling -= 1
    elif hero.roll_cooldown:
        hero.roll_cooldown -= 1
    elif pressed & ROLL and hero.grounded:
        hero.facing = direction or hero.facing
        hero.rolling, hero.roll_cooldown = ROLL_STEPS, ROLL_COOLDOWN
        world.report(Kind.ROLL, hero.x, hero.y)


def _must_stay_low(world: World) -> bool:
    """A roll goes on while there is no room to stand, and until it is clear of a hammer."""
    hero = world.hero
    if not fits(world, hero.x, hero.y, HERO_HEIGHT):
        return True
    return bool(hero.vx) and any(
        isinstance(thing, Hammer)
        and thing.level <= world.difficulty.level
        and thing.y == hero.y
        and abs(thing.x - hero.x) < HAMMER_SWEEP
        for thing in world.stage.fixtures_at(hero.x, hero.y)
    )


def _run(world: World, direction: int) -> None:
    hero = world.hero
    if hero.rolling:
        hero.vx = hero.facing * ROLL_SPEED
        return
    if hero.kicking:
        hero.kicking = hero.kicking - 1 if hero.vx and not hero.grounded else 0
        return
    hero.facing = direction or hero.facing
    wanted = 0 if hero.crouching else direction * RUN_SPEED
    if hero.vx != wanted:
        hero.vx = approach(hero.vx, wanted, _acceleration(world))


def _acceleration(world: World) -> int:
    hero = world.hero
    if not hero.grounded:
        return AIR_ACCELERATION
    slipping = hero.floor == SLICK and not hero.crouching  # Crouching digs in.
    return world.difficulty.grip if slipping else GROUND_ACCELERATION


def _drift(world: World) -> int:
    """Return how far the floor and the wind carry the hero. Crouching holds against the wind."""
    hero, time = world.hero, world.time
    if hero.raft:
        drift = hero.raft.middle(time) - hero.raft.middle(time - 1)
    else:
        drift = CURRENTS.get(hero.floor, 0) if hero.grounded else 0
    if hero.crouching:
        return drift
    for gust in world.stage.carriers_near[hero.x // TILE]:
        if isinstance(gust, Gust) and gust.blowing(time) and gust.covers(hero.x, hero.y):
            return drift + gust.direction * WIND_SPEED + world.boss.wind
    return drift + world.boss.wind


def _move_across(world: World, distance: int) -> None:
    hero = world.hero
    if not distance:
        return
    x = hero.x + distance
    if not fits(world, x, hero.y, LOW_HEIGHT if hero.rolling else HERO_HEIGHT):
        if hero.vx * distance > 0:  # A hero who is carried into a wall may still run from it.
            hero.vx = 0
        if distance > 0:
            x = (x + HERO_HALF_WIDTH - 1) // TILE * TILE - HERO_HALF_WIDTH
        else:
            x = ((x - HERO_HALF_WIDTH) // TILE + 1) * TILE + HERO_HALF_WIDTH
    hero.x = x


def _rise(world: World) -> None:
    hero = world.hero
    y, height = hero.y + hero.vy, hero.height
    if fits(world, hero.x, y, height):
        hero.y = y
        return
    for nudge in range(UNIT, CORNER_NUDGE + 1, UNIT):
        for x in (hero.x + nudge, hero.x - nudge):
            if fits(world, x, y, height):
                hero.x, hero.y = x, y
                return
    hero.y, hero.vy = ((y - height) // TILE + 1) * TILE + height, 0
