"""Icicles. Each shakes, falls, floats if it lands in water, and grows back.

All of that follows from the time at which it came loose, which is its whole state.
"""

from typing import Literal, NamedTuple

from pentacade.games.ninja.world import foes, health, ninjas
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import (
    FOE_SIZES,
    HERO_HALF_WIDTH,
    NINJA_HALF_WIDTH,
    NINJA_HEIGHT,
)
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Icicle
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT, UNITS_A_SECOND

HALF_WIDTH = 4 * UNIT
HEIGHT = TILE
SPEED = 360 * UNITS_A_SECOND
REGROWING = SECOND
FLOE_HALF_WIDTH = 3 * TILE // 2
CRUSH_HALF_WIDTH = TILE // 2  # against enemies, so that near misses go the player's way


class State(NamedTuple):
    """What an icicle is doing."""

    phase: Literal["hanging", "shaking", "falling", "floating", "gone"]
    y: int  # of its tip, or of its floe's deck
    age: int  # steps in this phase


def floats_for(world: World) -> int:
    """Count the steps for which a floe holds: 5 seconds at difficulty 1, and 3.2 at 10."""
    return 2 * SECOND + 2 * world.difficulty.warning


def state(world: World, icicle: Icicle) -> State:
    """Say what an icicle is doing now."""
    if icicle not in world.loose:
        return State("hanging", icicle.y, 0)
    age = world.time - world.loose[icicle]
    if age < world.difficulty.warning:
        return State("shaking", icicle.y, age)
    age -= world.difficulty.warning
    if icicle.y + age * SPEED < icicle.floor:
        return State("falling", icicle.y + age * SPEED, age)
    age -= -((icicle.y - icicle.floor) // SPEED)
    afloat = floats_for(world) if icicle.floats else 0
    if age < afloat:
        return State("floating", icicle.floor, age)
    return State("gone", icicle.y, age - afloat)


def pass_below(world: World, icicle: Icicle) -> None:
    """Set off an icicle that the hero is below, and within the reach of."""
    hero = world.hero
    if abs(hero.x - icicle.x) <= icicle.reach and icicle.y < hero.y <= icicle.floor:
        loosen(world, icicle)


def loosen(world: World, icicle: Icicle) -> bool:
    """Set off an icicle, and say whether it was hanging there."""
    if icicle.level > world.difficulty.level or icicle in world.loose:
        return False
    world.loose = world.loose | {icicle: world.time}
    world.report(Kind.SHAKE, icicle.x, icicle.y)
    return True


def floe_holds(world: World, y: int) -> bool:
    """Say whether a floe is under the hero at some height."""
    return any(
        icicle.floor == y
        and abs(icicle.x - world.hero.x) < FLOE_HALF_WIDTH + HERO_HALF_WIDTH
        and state(world, icicle).phase == "floating"
        for icicle in world.loose
    )


def move(world: World) -> None:
    """Let the loose icicles strike whoever is below, land, and grow back."""
    for icicle in world.loose:
        phase, y, age = state(world, icicle)
        if phase == "falling":
            _strike(world, icicle.x, y)
        elif phase == "floating" and not age:
            world.report(Kind.SPLASH, icicle.x, y)
        elif phase == "gone" and not age:
            world.report(Kind.SHATTER, icicle.x, icicle.floor)
        elif phase == "gone" and age >= REGROWING:
            world.loose = {each: time for each, time in world.loose.items() if each != icicle}


def _strike(world: World, x: int, tip: int) -> None:
    def under(middle: int, feet: int, half_width: int, height: int) -> bool:
        return abs(middle - x) < half_width + CRUSH_HALF_WIDTH and feet - height < tip <= feet

    if world.hero.touches(x, tip, HALF_WIDTH, HEIGHT):
        health.hurt(world)
    for ninja in world.ninjas:
        if under(ninja.x, ninja.y, NINJA_HALF_WIDTH, NINJA_HEIGHT):
            ninjas.fell(world, ninja)
    for foe in world.foes:
        if under(foe.x, foe.y, *FOE_SIZES[foe.kind]):
            foes.fell(world, foe)
