"""Draw the boss itself."""

from math import cos, sin, tau

from pentacade.games.ninja.scene import artwork
from pentacade.games.ninja.scene.bosses import poses
from pentacade.games.ninja.scene.camera import ZOOM, Camera
from pentacade.games.ninja.world.boss import STILL, Boss
from pentacade.games.ninja.world.bosses import hits_left
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import Point

PROPS = ("star", "ward", "aim", "rage")
SIZE = 0.76  # design units to one of the drawing's
WAIST = -44
BOX = (-190, -262, 380, 292)
PORTRAIT_BOX = (-135, -204, 270, 212)
FRAME_STEPS = {"walk": 7, "fly": 8, "puffed": 7, "gloat": 6, "roar": 4}
SLOW_FRAME = 20  # steps
FOLLOW_THROUGH = 12  # steps for which the arm stays out after a throw


def prop(name: str) -> Art:
    """Return a hazard or a mark."""
    return artwork.piece(name, "boss-props")


def posed(kind: str, pose: poses.BossPose) -> Art:
    """Return a boss in a pose, facing right, with its feet at the origin."""
    return artwork.figure(f"boss-{kind}", pose, SIZE, WAIST, BOX)


def portrait(kind: str, pose: str = "idle") -> Art:
    """Return a boss facing right, with its feet at the origin. At rest, its box fits it closely."""
    if pose == "idle":
        return artwork.figure(f"boss-{kind}", poses.STAND, SIZE, WAIST, PORTRAIT_BOX)
    return posed(kind, poses.of(kind, pose)[0])


def draw_at(canvas: Canvas, kind: str, name: str, at: Point, facing: int, camera: Camera) -> None:
    """Draw the frame of a pose that is due, with any shuriken in the hand."""
    frames = poses.of(kind, name)
    steps = SLOW_FRAME if camera.calm else FRAME_STEPS.get(name, SLOW_FRAME)
    canvas.art(posed(kind, frames[camera.beat(steps) % len(frames)]), at, flip=facing < 0)
    if name == "wind-up":
        canvas.art(artwork.piece("enemy-shuriken"), (at[0] - 66 * facing, at[1] - 146))


def feet(world: World, camera: Camera) -> Point:
    """Return where the boss stands, between two steps."""
    boss = world.boss
    if boss.act is STILL:
        return camera.at(boss.x, boss.y if boss.health else boss.arena.floor)
    x, y = boss.act.at(max(world.time - 1, boss.act.starts))
    return camera.at(camera.between(x, boss.x), camera.between(y, boss.y))


def pose_name(boss: Boss, time: int) -> str:
    """Choose the pose. No flinch or parry ever hides a signal."""
    name = boss.act.pose
    if not boss.health:
        return "down"
    if name == "release" and time - boss.act.starts > FOLLOW_THROUGH:
        name = "idle"
    if boss.flinch and name in ("dizzy", "guard", "roar"):
        return "hurt"
    return "guard" if boss.parry and name == "idle" else name


def draw(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw the boss, with whatever shows that it is guarded, open or enraged."""
    boss, name = world.boss, pose_name(world.boss, world.time)
    if not camera.sees(boss.x, 8 * TILE):
        return
    x, y = feet(world, camera)
    if name == "fin":
        canvas.art(prop("fin"), (x, y), flip=boss.facing < 0)
        return
    canvas.ground_shadow((x, camera.at(0, boss.arena.floor)[1]), 130)
    if boss.act.event == Kind.BOSS_WARNING and not camera.calm:
        x += 2 * sin(world.time * 1.3)
    if name == "roar":
        canvas.art(prop("rage"), (x, y - 96))
    turned = name == "spin" and camera.beat(20 if camera.calm else 4) % 2 == 1
    draw_at(canvas, world.stage.lair.kind, name, (x, y), boss.facing * (1 - 2 * turned), camera)
    if boss.parry:
        canvas.art(prop("ward"), (x + 50 * (1 if world.hero.x > boss.x else -1), y - 52))
    if boss.open:
        _draw_opening(canvas, world, (x, y), camera)


def _draw_opening(canvas: Canvas, world: World, at: Point, camera: Camera) -> None:
    """A star circles its head for each hit still to be had, and a sight shows where to throw."""
    boss, (x, y), stars = world.boss, at, hits_left(world)
    head = y - (176 if boss.act.pose == "dizzy" else 200)
    for star in range(stars):
        turn = tau * (star + 0.5) / stars + (0 if camera.calm else 4 * camera.seconds)
        canvas.art(prop("star"), (x + 52 * cos(turn), head + 12 * sin(turn)))
    side = -boss.facing if boss.act.guard == "back" else 1 if world.hero.x > boss.x else -1
    canvas.art(prop("aim"), (x + side * 2 * TILE * ZOOM, y - 44))
