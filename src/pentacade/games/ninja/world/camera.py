"""The camera. It is part of the world, because enemies attack only while they are on screen."""

from pentacade.games.ninja.world.figures import Foe, Ninja
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import ROWS, TILE, UNIT, VIEW_HEIGHT, VIEW_WIDTH, approach

LOOK_AHEAD = 56 * UNIT
LOOK_SPEED = UNIT  # a step
EASING = 8  # The camera closes one part in this many of its gap each step.
WINGS = 2 * TILE  # Enemies this far outside the view are moving already.

# How far down the view the hero's feet are kept. A jump fits between the first two, so only a
# climb or a fall moves the picture.
HIGHEST_FEET = 170 * UNIT
STANDING_FEET = 244 * UNIT
ARENA_FLOOR = 296 * UNIT


def follow(world: World) -> None:
    """Ease the camera towards the way that the hero faces, or on to the boss's arena."""
    world.look_ahead = approach(world.look_ahead, world.hero.facing * LOOK_AHEAD, LOOK_SPEED)
    left, top = world.camera, world.camera_y
    world.camera += (_left(world) - left) // EASING
    if world.stage.height > ROWS:
        world.camera_y += (_top(world, world.hero.grounded) - top) // EASING
    if world.camera // TILE != left // TILE or world.camera_y // TILE != top // TILE:
        _muster(world)


def cut(world: World) -> None:
    """Put the camera on the hero at once, with every enemy there starting afresh."""
    world.look_ahead = world.hero.facing * LOOK_AHEAD
    world.camera, world.camera_y = _left(world), _top(world, settled=True)
    world.ninjas, world.foes = [], []
    _muster(world)


def on_screen(world: World, x: int, half_width: int) -> bool:
    """Say whether the whole width of a figure lies between the sides of the view."""
    return half_width <= x - world.camera <= VIEW_WIDTH - half_width


def in_view(world: World, x: int, feet: int, half_width: int) -> bool:
    """Say whether a figure can be seen, across and down."""
    return (
        half_width <= x - world.camera <= VIEW_WIDTH - half_width
        and TILE <= feet - world.camera_y <= VIEW_HEIGHT
    )


def _left(world: World) -> int:
    if world.boss.awake:
        first, last, _ = world.boss.arena
        middle = approach(world.hero.x, (first + last) // 2, VIEW_WIDTH // 2 - TILE)
    else:
        middle = world.hero.x + world.look_ahead
    left, most = middle - VIEW_WIDTH // 2, world.stage.width * TILE - VIEW_WIDTH
    return 0 if left < 0 or most < 0 else most if left > most else left


def _top(world: World, settled: bool) -> int:
    feet = world.hero.y
    if world.boss.awake:
        top = min(world.boss.arena[2] - ARENA_FLOOR, feet - 4 * TILE)
    elif settled:
        top = feet - STANDING_FEET
    else:
        top = min(max(world.camera_y, feet - STANDING_FEET), feet - HIGHEST_FEET)
    return min(max(top, 0), (world.stage.height - ROWS) * TILE)


def _muster(world: World) -> None:
    """Keep just the enemies near the view, so that the rest cost nothing to step or to copy."""
    left, right = world.camera - WINGS, world.camera + VIEW_WIDTH + WINGS
    top, bottom = world.camera_y - WINGS, world.camera_y + VIEW_HEIGHT + 2 * WINGS
    level, interval = world.difficulty.level, world.difficulty.throw_interval
    ninjas = {ninja.post: ninja for ninja in world.ninjas}
    world.ninjas = [
        ninjas.get(post) or Ninja(post, post.x, post.feet(world.time), interval)
        for post in world.stage.posts
        if left <= post.x <= right and top <= post.y <= bottom
        if post.level <= level and post not in world.defeated
    ]
    foes = {foe.den: foe for foe in world.foes}
    at_home = [
        foes.pop(den) if den in foes else Foe(den, den.kind, den.x, den.y)
        for den in world.stage.dens
        if left <= den.x <= right and top <= den.y <= bottom
        if den.level <= level and den not in world.defeated
    ]
    strayed = [foe for foe in foes.values() if left <= foe.x <= right and top <= foe.y <= bottom]
    world.foes = at_home + strayed
