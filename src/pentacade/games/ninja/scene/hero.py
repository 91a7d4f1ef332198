"""Draw the hero, and the ghost of another run."""

from collections.abc import Iterator
from math import ceil, sin

from pentacade.games.ninja.scene import artwork, poses
from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.camera import ZOOM, Camera, Moment
from pentacade.games.ninja.scene.poses import Pose
from pentacade.games.ninja.world.figures import Hero
from pentacade.games.ninja.world.movement import ROLL_STEPS
from pentacade.games.ninja.world.stage import ICE, LEDGE, SLICK, SOLID
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE, UNIT
from pentacade.games.ninja.world.walls import ground_at
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import Point

PROPS = ("shadow", "shield", "halo", "shelter")
STRIDE = 7 * UNIT  # run for each frame, so that the feet keep pace with the ground
TUMBLE_TIME = 0.1  # seconds for each frame of a defeat
SHADOW_REACH = 7  # tiles
SINKING = 400 * UNIT  # after a second, of a hero whom the world no longer moves
GHOST_ALPHA = 0.42
DRAWN_HEIGHT = 40 * UNIT  # The picture is taller than the box that is hit and that fits in gaps.
STOOPED, SQUASHED, STRETCHED = (1.04, 0.8), (1.14, 0.86), (0.9, 1.1)
SQUASH_TIME = 0.09  # seconds after a landing
OFF_THE_WALL = 5 * UNIT  # by which a slide is drawn back, so that the hands are on the wall
LEAPING = 4 * UNIT  # a step, upwards


def pictures() -> Iterator[Art]:
    """Yield every picture that the hero may need. Posing each takes a moment."""
    yield from (artwork.ninja("hero", pose) for pose in poses.HERO)
    yield from map(piece, PROPS)


def pose_of(hero: Hero, camera: Camera, stopped_for: float = 0) -> Pose:
    """Choose the frame that shows what the hero is doing."""
    match hero.pose:
        case "defeat":
            return poses.DEFEAT[min(int(stopped_for / TUMBLE_TIME), len(poses.DEFEAT) - 1)]
        case "roll":
            return poses.ROLL[(ROLL_STEPS - hero.rolling) // 2 % len(poses.ROLL)]
        case "hurt":
            return poses.HURT
        case "slide":
            return poses.SLIDE[camera.beat(5) % len(poses.SLIDE)]
        case "run" if hero.floor == SLICK and hero.vx * hero.facing < 0:
            pose = poses.SKID
        case "run":
            pose = poses.RUN[hero.x * hero.facing // STRIDE % len(poses.RUN)]
        case "idle":
            pose = poses.IDLE[0 if hero.throwing else camera.beat(10) % len(poses.IDLE)]
        case "jump" if hero.kicking:
            pose = poses.KICK
        case other:
            pose = {"jump": poses.JUMP, "fall": poses.FALL, "crouch": poses.CROUCH}[other]
    return poses.throwing(pose) if hero.throwing else pose


def shape_of(world: World, camera: Camera, landed_for: float) -> Point:
    """Stretch the hero: low under a ceiling, flat on landing, and tall in a leap."""
    hero = world.hero
    if hero.pose not in ("idle", "run", "jump", "fall"):
        return 1, 1
    if ground_at(world, hero.x // TILE, (hero.y - DRAWN_HEIGHT + 3 * UNIT) // TILE) == SOLID:
        return STOOPED
    if not camera.calm and hero.grounded and landed_for < SQUASH_TIME:
        return SQUASHED
    return STRETCHED if hero.vy < -LEAPING and not camera.calm else (1, 1)


def draw(
    canvas: Canvas,
    world: World,
    camera: Camera,
    before: Moment,
    stopped_for: float,
    landed_for: float,
) -> None:
    """Draw the hero, who flickers after a hit, has a bubble after a respawn, and a god's halo."""
    hero = world.hero
    x, y = camera.between(before.x, hero.x), camera.between(before.y, hero.y)
    pose, alpha = pose_of(hero, camera, stopped_for), 1.0
    if world.outcome == "won":
        pose = poses.CHEER[camera.beat(16) % len(poses.CHEER)]
    elif hero.immune and not hero.down:
        alpha = 0.7 if camera.calm else 0.78 + 0.22 * sin(hero.immune / 3.5)
    floor = y if hero.grounded else _floor(world, x, y)
    if floor is not None:
        y = min(y + SINKING * stopped_for**2, floor)
        nearness = 1 - (floor - y) / (SHADOW_REACH * TILE)
        canvas.art(piece("shadow"), camera.at(x, floor + UNIT), alpha=nearness)
    elif hero.down:
        y += SINKING * stopped_for**2 / 4
    at, shape = camera.at(x - hero.wall * OFF_THE_WALL, y), shape_of(world, camera, landed_for)
    if world.sheltered and not hero.safe:
        canvas.art(piece("shelter"), at)
    canvas.art(artwork.ninja("hero", pose), at, flip=hero.facing < 0, alpha=alpha, stretch=shape)
    if hero.safe and not hero.down:
        canvas.art(piece("shield"), at, alpha=min(1, hero.safe / 30))
    if world.assists.god:
        canvas.art(piece("halo"), (at[0], at[1] - hero.height * ZOOM - 36))


def draw_ghost(canvas: Canvas, hero: Hero, camera: Camera, before: Moment, label: str) -> None:
    """Draw the hero of another run, faintly and with a label."""
    place = camera.between(before.x, hero.x), camera.between(before.y, hero.y)
    if not camera.shows(*place):
        return
    x, y = camera.at(*place)
    with canvas.faded(GHOST_ALPHA):
        canvas.art(artwork.ninja("hero", pose_of(hero, camera)), (x, y), flip=hero.facing < 0)
    with camera.writing(canvas, (x, y - 92)):
        canvas.text(label, (0, -12), 18, align="centre", shadow=True, alpha=0.8)


def _floor(world: World, x: float, y: float) -> int | None:
    """Return the y of the first thing to stand on, at or a little below a point."""
    rows, column = range(ceil(y / TILE), ceil(y / TILE) + SHADOW_REACH), int(x // TILE)
    floors = (row for row in rows if ground_at(world, column, row) in (SOLID, LEDGE, ICE))
    return next((row * TILE for row in floors), None)
