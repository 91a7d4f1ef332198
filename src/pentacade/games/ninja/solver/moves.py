"""Moves in the real world. Each yields the buttons for one beat at a time, watching the hero."""

from collections.abc import Callable, Iterator

from pentacade.games.ninja.world.buttons import DOWN, JUMP, LEFT, RIGHT, ROLL, Buttons
from pentacade.games.ninja.world.jumping import GRACE, HOP_SPEED, JUMP_SPEED
from pentacade.games.ninja.world.movement import (
    AIR_ACCELERATION,
    CURRENTS,
    GROUND_ACCELERATION,
    RUN_SPEED,
)
from pentacade.games.ninja.world.stage import SLICK
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND, TILE, approach

BEAT = SECOND // 10  # Buttons change only on a beat, so at most ten times in any second.
LONGEST = 60  # beats of any one move
FULL_JUMP = 4  # beats of holding the button
NEARLY_AT_THE_TOP = HOP_SPEED // 2  # A hero who rises more slowly than this gains little more.
ARROWS = {-1: LEFT, 0: 0, 1: RIGHT}

Move = Iterator[Buttons]


def side_of(world: World, x: int) -> int:
    """Return 1 if a place is to the hero's right, and otherwise -1."""
    return 1 if x > world.hero.x else -1


def steer(world: World, x: int) -> Buttons:
    """Choose the arrow after whose beat the hero could stop nearest to a place."""
    hero = world.hero
    grip, drift = AIR_ACCELERATION, 0
    if hero.grounded:
        grip = world.difficulty.grip if hero.floor == SLICK else GROUND_ACCELERATION
        drift = CURRENTS.get(hero.floor, 0)

    def miss(way: int) -> int:
        speed = approach(hero.vx, way * RUN_SPEED, grip * BEAT)
        braking = speed * abs(speed) // (2 * grip)
        return abs(hero.x + ((hero.vx + speed) // 2 + drift) * BEAT + braking - x)

    return ARROWS[min((0, 1, -1), key=miss)]


def hold(buttons: Buttons, beats: int) -> Move:
    """Hold some buttons."""
    yield from [buttons] * beats


def stay(world: World, beats: int) -> Move:
    """Keep to one place: against a current or the wind, on a raft, or sliding down a wall."""
    hero, x = world.hero, world.hero.x
    for _ in range(beats):
        if hero.wall_grace and not hero.grounded:
            yield ARROWS[hero.last_wall]
        else:
            yield 0 if hero.raft else steer(world, x)


def run_to(world: World, x: int) -> Move:
    """Run into the tile of a place, without slowing, until something stops that."""
    hero, way = world.hero, side_of(world, x)
    for _ in range(LONGEST):
        before = hero.x
        yield ARROWS[way]
        if (x - hero.x) * way < TILE // 2 or hero.x == before or not hero.grounded:
            return


def stop_at(world: World, x: int) -> Move:
    """Go to a place, and come to rest there."""
    for _ in range(LONGEST):
        before, buttons = world.hero.x, steer(world, x)
        if abs(x - before) < TILE // 2 and (not buttons or world.hero.floor in CURRENTS):
            return
        yield buttons
        if world.hero.x == before:
            return


def roll(world: World, way: int) -> Move:
    """Roll, as soon as that is possible."""
    hero = world.hero
    while (hero.roll_cooldown and not hero.rolling) or world.held & ROLL:
        yield 0
    yield ARROWS[way] | ROLL
    for _ in range(LONGEST):
        if hero.rolling:
            yield ARROWS[way]


def fly(world: World, aim: Callable[[], int], jump: int = 0, cling: int = 0) -> Move:
    """Steer towards a place until the next perch.

    It begins with a jump of so many beats, if any, and may end on a wall on the side `cling`.
    """
    hero = world.hero
    if jump and world.held & JUMP:
        yield steer(world, aim())
    for beat in range(LONGEST):
        speed = hero.vy
        # Letting go early costs no height now, and leaves the button free for a kick.
        pressed = beat < jump and (not beat or speed < -HOP_SPEED)
        yield steer(world, aim()) | (JUMP if pressed else 0)
        bounced = hero.vy < -JUMP_SPEED and hero.vy < speed
        on_a_wall = hero.wall_grace == GRACE and hero.last_wall == cling
        on_a_geyser = hero.grace == GRACE and beat >= bool(jump)
        if hero.grounded or bounced or on_a_geyser or (on_a_wall and hero.vy > -NEARLY_AT_THE_TOP):
            return


def come_down(world: World) -> Move:
    """End a move that has left the hero in the air."""
    hero, x = world.hero, world.hero.x + world.hero.facing * TILE
    if not (hero.grounded or hero.wall_grace or hero.grace == GRACE or hero.vy < -JUMP_SPEED):
        yield from fly(world, lambda: x, cling=hero.facing)


def duck(beats: int) -> Move:
    """Crouch, or drop through a ledge."""
    return hold(DOWN, beats)
