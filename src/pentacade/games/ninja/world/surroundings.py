"""What the stage does to a hero who touches it."""

from pentacade.games.ninja.world import checkpoints, health, icicles
from pentacade.games.ninja.world.difficulty import HEART
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH
from pentacade.games.ninja.world.jumping import GRACE, launch
from pentacade.games.ninja.world.stage import SPIKES, WATER
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import (
    HAMMER_RADIUS,
    Checkpoint,
    Geyser,
    Hammer,
    Icicle,
    Pickup,
    Spring,
)
from pentacade.games.ninja.world.units import TILE, UNIT, UNITS_A_SECOND

SPIKE_HEIGHT = 9 * UNIT
WADING_DEPTH = 8 * UNIT
PIT_DEPTH = 2 * TILE  # below the last row
SPRING_HALF_WIDTH = 8 * UNIT
SPRING_HEIGHT = 8 * UNIT
SPRING_SPEED = 470 * UNITS_A_SECOND
GEYSER_HALF_WIDTH = TILE + HERO_HALF_WIDTH // 2
GEYSER_SPEED = 280 * UNITS_A_SECOND
GEYSER_CREST = 6 * UNIT  # above its height, so that a floor at that height can be stepped on to
GEYSER_EASING = 8
PICKUP_EVENTS = {"coin": Kind.COIN, "scroll": Kind.SCROLL}


def touch(world: World) -> None:
    """Apply the things and the tiles that the hero overlaps. Checkpoints come first."""
    hero = world.hero
    world.sheltered = False
    for thing in world.stage.fixtures_at(hero.x, hero.y):
        match thing:
            case Pickup():
                _take(world, thing)
            case Checkpoint():
                checkpoints.meet(world, thing)
            case Hammer():
                _meet_hammer(world, thing)
            case Spring():
                _bounce(world, thing)
            case Geyser():
                _lift(world, thing)
            case Icicle():
                icicles.pass_below(world, thing)
    if not hero.down:
        _touch_tiles(world)


def _touch_tiles(world: World) -> None:
    """Judge water and spikes by the hero's middle, so that a toe over the edge is forgiven."""
    hero = world.hero
    row = (hero.y - 1) // TILE
    if not 0 <= row < world.stage.height:
        if hero.y > world.stage.height * TILE + PIT_DEPTH:
            health.sink(world)
        return
    tile, depth = world.stage.columns[hero.x // TILE][row], hero.y - row * TILE
    if tile == WATER and depth > WADING_DEPTH:
        world.report(Kind.SPLASH, hero.x, hero.y)
        health.sink(world)
    elif tile == SPIKES and depth > TILE - SPIKE_HEIGHT:
        health.prick(world)


def _meet_hammer(world: World, hammer: Hammer) -> None:
    hero = world.hero
    if hammer.level > world.difficulty.level:
        return
    x, y = hammer.head(world.time, world.difficulty.hammer_speed)
    across = abs(x - hero.x) - HERO_HALF_WIDTH
    if across < HAMMER_RADIUS:
        up = max(hero.y - hero.height - y, y - hero.y, 0)
        if max(across, 0) ** 2 + up**2 < HAMMER_RADIUS**2:
            health.hurt(world)


def _lift(world: World, geyser: Geyser) -> None:
    """Carry the hero up, ever more gently, to a crest that can be jumped from."""
    hero = world.hero
    depth = hero.y - (geyser.y - geyser.height - GEYSER_CREST)
    inside = abs(hero.x - geyser.x) < GEYSER_HALF_WIDTH and depth > 0 and hero.y <= geyser.y
    keeps_low = hero.crouching or (hero.rolling and hero.grounded)
    speed = min(depth // GEYSER_EASING, GEYSER_SPEED)
    if inside and not keeps_low and hero.vy > -speed and geyser.spouting(world.time):
        buffered = hero.jump_buffer
        launch(hero, speed)
        hero.jump_buffer, hero.grace = buffered, GRACE if depth < TILE else 0


def _bounce(world: World, spring: Spring) -> None:
    hero = world.hero
    if hero.vy >= 0 and hero.touches(spring.x, spring.y, SPRING_HALF_WIDTH, SPRING_HEIGHT):
        launch(hero, SPRING_SPEED)
        world.report(Kind.SPRING, spring.x, spring.y)


def _take(world: World, pickup: Pickup) -> None:
    hero = world.hero
    if hero.down or not hero.touches(pickup.x, pickup.y, TILE // 2, TILE) or pickup in world.taken:
        return
    world.taken |= {pickup}
    match pickup.kind:
        case "heart":
            world.add_hearts(1)
        case "rice":
            world.health = world.hearts * HEART
        case "coin":
            world.coins += 1
    world.report(PICKUP_EVENTS.get(pickup.kind, Kind.PICKUP), pickup.x, pickup.y - TILE // 2)
