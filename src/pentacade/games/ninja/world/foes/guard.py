"""The guard: his shield stops every throw from the front, but he is slow to turn round."""

from pentacade.games.ninja.world.figures import Foe
from pentacade.games.ninja.world.foes.senses import (
    attack,
    sees_along_floor,
    side_of_hero,
    walk,
    warn,
)
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE, UNITS_A_SECOND

BEAT = 3 * TILE  # to each side of his den
SIGHT = 9 * TILE  # further than a throw, so that he turns to meet it
LUNGE_RANGE = 4 * TILE
PATROL_SPEED = 30 * UNITS_A_SECOND
LUNGE_SPEED = 180 * UNITS_A_SECOND
LUNGE_STEPS = 19


def move(world: World, guard: Foe) -> None:
    """Patrol, square up to the hero, and lunge."""
    if guard.state == "idle":
        _patrol(world, guard)
    elif guard.timer:
        if guard.state == "attack":
            walk(world, guard, LUNGE_SPEED)
    elif guard.state == "warn":
        attack(world, guard, LUNGE_STEPS)
    elif guard.state == "attack":
        guard.begin("rest", world.difficulty.warning)
    else:
        if guard.state == "turn":
            guard.facing = -guard.facing
        guard.begin("idle")


def _patrol(world: World, guard: Foe) -> None:
    on_his_beat = (guard.x - guard.den.x) * guard.facing < BEAT
    if not sees_along_floor(world, guard, SIGHT):
        if not (on_his_beat and walk(world, guard, PATROL_SPEED)):
            guard.begin("turn", world.difficulty.warning)
    elif side_of_hero(world, guard) != guard.facing:
        guard.begin("turn", world.difficulty.warning)
    elif abs(world.hero.x - guard.x) <= LUNGE_RANGE:
        if not guard.timer:
            warn(world, guard)
    elif on_his_beat:
        walk(world, guard, PATROL_SPEED)
