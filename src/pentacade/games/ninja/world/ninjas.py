"""The small ninjas."""

from pentacade.games.ninja.world import health
from pentacade.games.ninja.world.camera import in_view
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import (
    HAND_HEIGHT,
    NINJA_HALF_WIDTH,
    NINJA_HEIGHT,
    WIND_UP,
    Ninja,
)
from pentacade.games.ninja.world.shurikens import throw_at_hero
from pentacade.games.ninja.world.state import World


def move(world: World) -> None:
    """Bob, face the hero, and throw."""
    hero = world.hero
    truce = hero.down or world.sheltered
    for ninja in world.ninjas:
        ninja.y = ninja.post.feet(world.time)
        ninja.facing = 1 if hero.x > ninja.x else -1
        if truce or not in_view(world, ninja.x, ninja.y, NINJA_HALF_WIDTH):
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


def fell(world: World, ninja: Ninja) -> None:
    """Defeat a ninja for good."""
    world.ninjas = [other for other in world.ninjas if other is not ninja]
    world.defeated |= {ninja.post}
    world.report(Kind.ENEMY_DOWN, ninja.x, ninja.y)
