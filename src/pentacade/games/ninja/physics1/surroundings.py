"""What the stage does to a hero who touches it."""

from pentacade.games.ninja.physics1 import health
from pentacade.games.ninja.physics1.movement import launch
from pentacade.games.ninja.world.difficulty import HEART
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH
from pentacade.games.ninja.world.stage import SPIKES, WATER
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import HAMMER_RADIUS, Checkpoint, Hammer, Pickup, Spring
from pentacade.games.ninja.world.units import ROWS, TILE, UNIT, UNITS_A_SECOND

SPIKE_HEIGHT = 9 * UNIT
WADING_DEPTH = 8 * UNIT
PIT_BOTTOM = (ROWS + 2) * TILE
SPRING_HALF_WIDTH = 8 * UNIT
SPRING_HEIGHT = 8 * UNIT
SPRING_SPEED = 470 * UNITS_A_SECOND
CHECKPOINT_HEIGHT = 6 * TILE  # too tall to jump over by accident


def touch(world: World) -> None:
    """Apply the things and the tiles that the hero overlaps."""
    for thing in world.stage.fixtures_near[world.hero.x // TILE]:
        match thing:
            case Hammer():
                _meet_hammer(world, thing)
            case Checkpoint():
                _light(world, thing)
            case Spring():
                _bounce(world, thing)
            case Pickup():
                _take(world, thing)
    if not world.hero.down:
        _touch_tiles(world)


def _touch_tiles(world: World) -> None:
    """Judge water and spikes by the hero's middle, so that a toe over the edge is forgiven."""
    hero = world.hero
    row = (hero.y - 1) // TILE
    if not 0 <= row < ROWS:
        if hero.y > PIT_BOTTOM:
            health.sink(world)
        return
    tile, depth = world.stage.columns[hero.x // TILE][row], hero.y - row * TILE
    if tile == WATER and depth > WADING_DEPTH:
        world.report(Kind.SPLASH, hero.x, hero.y)
        health.sink(world)
    elif tile == SPIKES and depth > TILE - SPIKE_HEIGHT:
        health.hurt(world)


def _meet_hammer(world: World, hammer: Hammer) -> None:
    hero = world.hero
    x, y = hammer.head(world.time, world.difficulty.hammer_speed)
    across = abs(x - hero.x) - HERO_HALF_WIDTH
    if across < HAMMER_RADIUS:
        up = max(hero.y - hero.height - y, y - hero.y, 0)
        if max(across, 0) ** 2 + up**2 < HAMMER_RADIUS**2:
            health.hurt(world)


def _light(world: World, checkpoint: Checkpoint) -> None:
    if world.hero.touches(checkpoint.x, checkpoint.y, TILE // 2, CHECKPOINT_HEIGHT):
        world.checkpoint = checkpoint
        if checkpoint not in world.reached:
            world.reached |= {checkpoint}
            world.report(Kind.CHECKPOINT, checkpoint.x, checkpoint.y)


def _bounce(world: World, spring: Spring) -> None:
    hero = world.hero
    if hero.vy >= 0 and hero.touches(spring.x, spring.y, SPRING_HALF_WIDTH, SPRING_HEIGHT):
        launch(hero, SPRING_SPEED)
        world.report(Kind.SPRING, spring.x, spring.y)


def _take(world: World, pickup: Pickup) -> None:
    hero = world.hero
    if hero.down or not hero.touches(pickup.x, pickup.y, TILE // 2, TILE) or pickup in world.taken:
        return
    if pickup.kind == "heart":
        world.add_hearts(1)
    else:
        world.health = world.hearts * HEART
    world.taken |= {pickup}
    world.report(Kind.PICKUP, pickup.x, pickup.y - TILE // 2)
