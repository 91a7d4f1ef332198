"""The camera. It is part of the world, because enemies throw only while they are on screen."""

from pentacade.games.ninja.world.figures import Ninja
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE, UNIT, VIEW_WIDTH, approach

LOOK_AHEAD = 56 * UNIT
LOOK_SPEED = UNIT  # a step
EASING = 8  # The camera closes one part in this many of its gap each step.
DUEL_RANGE = 360 * UNIT  # Nearer the boss than this, the view holds both fighters.
WINGS = 2 * TILE  # Ninjas this far outside the view are bobbing already.


def follow(world: World) -> None:
    """Ease the camera towards the way that the hero faces."""
    world.look_ahead = approach(world.look_ahead, world.hero.facing * LOOK_AHEAD, LOOK_SPEED)
    before = world.camera
    world.camera += (_target(world) - before) // EASING
    if world.camera // TILE != before // TILE:
        _muster(world)


def cut(world: World) -> None:
    """Put the camera on the hero at once, with every ninja there starting afresh."""
    world.look_ahead = world.hero.facing * LOOK_AHEAD
    world.camera = _target(world)
    world.ninjas = []
    _muster(world)


def on_screen(world: World, x: int, half_width: int) -> bool:
    """Say whether the whole width of a figure is in view."""
    return half_width <= x - world.camera <= VIEW_WIDTH - half_width


def _target(world: World) -> int:
    x, boss = world.hero.x, world.boss.x
    middle = (x + boss) // 2 if abs(boss - x) < DUEL_RANGE else x + world.look_ahead
    left, last = middle - VIEW_WIDTH // 2, world.stage.width * TILE - VIEW_WIDTH
    return 0 if left < 0 or last < 0 else last if left > last else left


def _muster(world: World) -> None:
    """Keep just the ninjas near the view, so that the rest cost nothing to step or to copy."""
    left, right = world.camera - WINGS, world.camera + VIEW_WIDTH + WINGS
    present = {ninja.post: ninja for ninja in world.ninjas}
    level, interval = world.difficulty.level, world.difficulty.throw_interval
    world.ninjas = [
        present.get(post) or Ninja(post, post.x, post.feet(world.time), interval)
        for post in world.stage.posts
        if left <= post.x <= right and post.level <= level and post not in world.defeated
    ]
