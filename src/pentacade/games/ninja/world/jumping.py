"""Jumps, from the ground and off walls, and gravity. Both jumps forgive a press early or late."""

from pentacade.games.ninja.world.buttons import JUMP, Buttons
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH, HERO_HEIGHT, Hero
from pentacade.games.ninja.world.stage import AIR, SOLID, SPIKES, WATER
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE, UNIT, UNITS_A_SECOND, approach
from pentacade.games.ninja.world.walls import fits, ground_at

JUMP_SPEED = 320 * UNITS_A_SECOND
HOP_SPEED = 140 * UNITS_A_SECOND  # what is left of a jump when the key is let go
FALL_SPEED = 420 * UNITS_A_SECOND
SLIDE_SPEED = 60 * UNITS_A_SECOND  # down a wall

RISING_GRAVITY = 56  # subpixels a step, each step
FALLING_GRAVITY = 72
SLIDE_BRAKE = 240

GRACE = 6  # steps after leaving a ledge or a wall in which a jump still works
JUMP_BUFFER = 5  # steps before reaching one in which a jump is remembered

WALL_REACH = 3 * UNIT  # A wall this near can be kicked off.
KICK_UP = 305 * UNITS_A_SECOND
KICK_AWAY = 135 * UNITS_A_SECOND
KICK_STEPS = 14  # without steering; enough that the way back to the same wall ends lower


def jump(world: World, held: Buttons, pressed: Buttons) -> None:
    """Jump, if the key was pressed lately and the ground or a wall was there lately."""
    hero = world.hero
    if pressed & JUMP:
        hero.jump_buffer = JUMP_BUFFER + 1
    if hero.grounded:
        hero.grace, hero.wall_grace = GRACE + 1, 0
    elif side := _wall_beside(world):
        hero.last_wall, hero.wall_grace = side, GRACE + 1
    if hero.jump_buffer and fits(world, hero.x, hero.y, HERO_HEIGHT):
        if hero.grace:
            launch(hero, JUMP_SPEED)
            hero.jumping = True
            world.report(Kind.JUMP, hero.x, hero.y)
        elif hero.wall_grace and not _about_to_land(world):
            _kick(world)
    _count_down(hero)
    if hero.jumping and not held & JUMP:
        hero.vy, hero.jumping = max(hero.vy, -HOP_SPEED), False


def _count_down(hero: Hero) -> None:
    if hero.jump_buffer:
        hero.jump_buffer -= 1
    if hero.grace:
        hero.grace -= 1
    if hero.wall_grace:
        hero.wall_grace -= 1


def pull_down(world: World, direction: int) -> None:
    """Apply gravity, which a hero who presses against a wall turns into a slow slide."""
    hero = world.hero
    at_wall = hero.wall_grace == GRACE and direction == hero.last_wall
    hero.wall = direction if at_wall and hero.vy >= 0 and not hero.rolling else 0
    if hero.wall:
        hero.vy = approach(hero.vy, SLIDE_SPEED, SLIDE_BRAKE)
    elif hero.vy < 0:
        hero.vy += RISING_GRAVITY
    else:
        hero.vy = min(hero.vy + FALLING_GRAVITY, FALL_SPEED)


def launch(hero: Hero, speed: int) -> None:
    """Send the hero upwards."""
    hero.vy = -speed
    hero.grounded = hero.crouching = hero.jumping = False
    hero.grace = hero.wall_grace = hero.jump_buffer = hero.wall = 0
    hero.raft = None
    hero.rolling = min(hero.rolling, 1)  # It ends on the next step with room to stand.


def _kick(world: World) -> None:
    """Leap away from the wall. A tap gives the whole height, so that a climb needs only rhythm."""
    hero = world.hero
    launch(hero, KICK_UP)
    hero.facing = -hero.last_wall
    hero.vx, hero.kicking = hero.facing * KICK_AWAY, KICK_STEPS
    world.report(Kind.WALL_JUMP, hero.x + hero.last_wall * HERO_HALF_WIDTH, hero.y)


def _wall_beside(world: World) -> int:
    """Return the side on which a wall is within reach, or 0. The stage's ends give no hold."""
    hero, ground = world.hero, world.ground
    if hero.y <= HERO_HEIGHT:
        return 0
    top, bottom = (hero.y - HERO_HEIGHT // 2) // TILE, (hero.y - 1) // TILE + 1
    for side in (hero.facing,) if hero.kicking else (hero.facing, -hero.facing):
        column = (hero.x + side * (HERO_HALF_WIDTH + WALL_REACH)) // TILE
        if 0 <= column < len(ground) and SOLID in ground[column][top:bottom]:
            return side
    return 0


def _about_to_land(world: World) -> bool:
    """A press just above a floor is meant for the jump from it, not for a wall beside it."""
    hero = world.hero
    rows = range(-(-hero.y // TILE), (hero.y + hero.vy * (hero.jump_buffer - 1)) // TILE + 1)
    return any(ground_at(world, hero.x // TILE, row) not in AIR + WATER + SPIKES for row in rows)
