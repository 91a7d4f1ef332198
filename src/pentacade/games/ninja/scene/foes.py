"""Draw the guard, the boar and the crow. Each warning shows where the attack will go."""

from collections.abc import Iterable, Iterator
from math import cos, dist, sin, tau

from pentacade.games.ninja.scene import artwork
from pentacade.games.ninja.scene.artwork import INKED, piece
from pentacade.games.ninja.scene.camera import ZOOM, Camera, Moment
from pentacade.games.ninja.scene.foe_poses import FRAMES
from pentacade.games.ninja.scene.poses import Pose
from pentacade.games.ninja.world.events import Event
from pentacade.games.ninja.world.figures import FOE_SIZES, Foe
from pentacade.games.ninja.world.foes import boar, crow, guard
from pentacade.games.ninja.world.foes.senses import has_floor
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import FoeKind
from pentacade.games.ninja.world.units import TILE, UNIT
from pentacade.games.ninja.world.walls import stands
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import Point

PROPS = ("lane", "arrow", "aim", "dot", "dizzy", "puzzled")
SIZES = {"guard": 0.66, "boar": 0.56, "crow": 0.5}  # design units to one of the drawing's
WAISTS = {"guard": -24, "boar": -30, "crow": -28}
BOXES = {"guard": (-72, -112, 150, 128), "boar": (-70, -88, 140, 108), "crow": (-64, -84, 128, 128)}
HEADS = {"guard": (0, -116), "boar": (22, -90), "crow": (20, -62)}  # where a mark goes over each
MOONLIT = (*INKED, ("#B9ACF0", 1.5))  # A crow is as dark as the night behind it.
FRAME_STEPS = {"idle": 16, "turn": 14, "rest": 10}  # for each frame; any other doing is quick
QUICK = 4
STRIDE = 3 * UNIT
RUSHES = {"guard": guard.LUNGE_SPEED * guard.LUNGE_STEPS + TILE, "boar": boar.CHARGE}
LANE_LENGTH, ARROW_GAP, DOT_GAP = 256, 38, 22  # design units
MARCHING = 90  # design units a second, of the arrows and the dots


def figure(kind: FoeKind, pose: Pose) -> Art:
    """Return a foe, facing right, with its feet at the origin."""
    edges = MOONLIT if kind == "crow" else INKED
    return artwork.figure(kind, pose, SIZES[kind], WAISTS[kind], BOXES[kind], edges)


def pictures(stage: Stage) -> Iterator[Art]:
    """Yield every picture that a stage's foes may need."""
    yield from map(piece, PROPS)
    for kind in sorted({den.kind for den in stage.dens}):
        yield from (figure(kind, pose) for frames in FRAMES[kind].values() for pose in frames)


def kind_at(foes: Iterable[Foe], event: Event) -> FoeKind | None:
    """Say which kind of foe an event is about, if it is about one."""
    return next((foe.kind for foe in foes if (foe.x, foe.y) == (event.x, event.y)), None)


def pose_of(foe: Foe, moving: bool, camera: Camera) -> Pose:
    """Choose the frame that shows what a foe is doing."""
    doing: str = "idle" if foe.state == "return" else foe.state
    if foe.kind == "guard" and doing == "idle" and moving:
        march = FRAMES["guard"]["march"]
        return march[foe.x * foe.facing // STRIDE % len(march)]
    if foe.kind == "crow" and doing == "attack" and foe.y != foe.aim_y:
        doing = "dive"
    frames = FRAMES[foe.kind][doing]
    steps = QUICK + 2 * (doing != "warn") if foe.kind == "crow" else FRAME_STEPS.get(doing, QUICK)
    return frames[(camera.beat(steps) + foe.den.x // TILE) % len(frames)]


def draw(canvas: Canvas, world: World, camera: Camera, before: Moment) -> None:
    """Draw each foe, with a mark over it that says how things stand."""
    for foe in world.foes:
        old_x, old_y = before.foes.get(foe.den, (foe.x, foe.y))
        x, y = camera.at(camera.between(old_x, foe.x), camera.between(old_y, foe.y))
        if foe.kind != "crow":
            canvas.art(piece("shadow"), (x, y + 2), stretch=(1.5, 1))
        if foe.state == "warn":
            (_draw_aim if foe.kind == "crow" else _draw_lane)(canvas, world, foe, camera)
        shiver = 1.5 * sin(foe.timer * 1.3) if foe.state == "warn" and not camera.calm else 0
        pose = pose_of(foe, old_x != foe.x, camera)
        canvas.art(figure(foe.kind, pose), (x + shiver, y), flip=foe.facing < 0)
        across, up = HEADS[foe.kind]
        _draw_mark(canvas, foe, (x + across * foe.facing, y + up), camera)


def _draw_mark(canvas: Canvas, foe: Foe, at: Point, camera: Camera) -> None:
    if foe.state == "warn":
        canvas.art(piece("alarm"), at, 1.3)
    elif foe.state == "turn":
        canvas.art(piece("puzzled"), at)
    elif foe.state == "rest" and foe.kind != "guard":  # Stars mean that a throw will count.
        for star in range(3):
            angle = tau * star / 3 + (0 if camera.calm else 5 * camera.seconds)
            canvas.art(piece("dizzy"), (at[0] + 24 * cos(angle), at[1] + 12 + 7 * sin(angle)))


def rush(world: World, foe: Foe) -> int:
    """Measure how far a guard or a boar could rush before a wall or an edge."""
    row, most = foe.y // TILE, RUSHES[foe.kind]
    for reach in range(0, most, TILE // 2):
        x = foe.x + foe.facing * reach
        if stands(world, x // TILE, row - 1) or not has_floor(world, x, foe.y):
            return reach
    return most


def _draw_lane(canvas: Canvas, world: World, foe: Foe, camera: Camera) -> None:
    (x, y), length = camera.at(foe.x, foe.y), rush(world, foe) * ZOOM
    if length:
        canvas.art(piece("lane"), (x, y), flip=foe.facing < 0, stretch=(length / LANE_LENGTH, 1))
    passed = 0 if camera.calm else camera.seconds * MARCHING % ARROW_GAP
    for reach in range(ARROW_GAP, round(length - passed), ARROW_GAP):
        at, left = (x + foe.facing * (reach + passed), y - 20), 1 - (reach + passed) / length
        canvas.art(piece("arrow"), at, flip=foe.facing < 0, alpha=min(1, 3 * left))


def _draw_aim(canvas: Canvas, world: World, foe: Foe, camera: Camera) -> None:
    middle = FOE_SIZES["crow"][1] // 2
    start, aim = camera.at(foe.x, foe.y - middle), camera.at(foe.aim_x, foe.aim_y - middle)
    end = aim[0] + foe.facing * crow.SKIM * ZOOM, aim[1]
    passed = 0 if camera.calm else camera.seconds * MARCHING % DOT_GAP
    dots = [*_dots(start, aim, passed), *_dots(aim, end, passed)]
    canvas.stamp(piece("dot"), map(canvas.to_pixel, dots))
    canvas.art(piece("aim"), aim)


def _dots(start: Point, end: Point, passed: float) -> Iterator[Point]:
    length = dist(start, end)
    for reach in range(0, int(length - passed), DOT_GAP):
        share = (reach + passed) / length
        yield start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
