"""Draw everything alive, and everything thrown."""

from collections.abc import Iterator
from math import sin

from pentacade.games.ninja.physics1.figures import StandingBoss
from pentacade.games.ninja.scene import artwork, poses
from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.camera import ZOOM, Camera
from pentacade.games.ninja.scene.poses import Pose
from pentacade.games.ninja.world.figures import Ninja, Shuriken
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE, UNIT
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art
from pentacade.kit.theme import Point

PROPS = (
    *("hero-shuriken", "enemy-shuriken", "shadow", "alarm", "target"),
    *("shock-wave", "icicle"),
)
FOLLOW_THROUGH = 12  # steps for which an enemy's arm stays out
FADE = 15  # steps in which a shuriken is seen to be spent
SPIN = 15  # degrees a step; a shuriken looks the same every 90
CALLS = {"wave": "Jump the wave!", "icicles": "Mind the ice!"}


def pictures(look: str) -> Iterator[Art]:
    """Yield every picture that the figures may need. Posing each takes a moment."""
    yield from (artwork.ninja("enemy", pose) for pose in poses.ENEMY)
    yield from (artwork.boss(look, pose) for pose in poses.BOSS)
    yield from (piece(name) for name in PROPS)


def draw_ninjas(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw the small ninjas. An alarm over one's hat is the twin of its wind-up sound."""
    for ninja in world.ninjas:
        y = camera.between(ninja.post.feet(world.time - 1), ninja.y)
        at = camera.at(ninja.x, y)
        canvas.art(piece("shadow"), camera.at(ninja.x, ninja.post.y), alpha=0.6)
        pose = _ninja_pose(ninja, world, camera)
        canvas.art(artwork.ninja("enemy", pose), at, flip=ninja.facing < 0)
        if ninja.winding_up:
            canvas.art(piece("enemy-shuriken"), (at[0] - 30 * ninja.facing, at[1] - 54))
            canvas.art(piece("alarm"), (at[0], at[1] - 110))


def _ninja_pose(ninja: Ninja, world: World, camera: Camera) -> Pose:
    if ninja.winding_up:
        return poses.WIND_UP
    if 0 < world.difficulty.throw_interval - ninja.timer < FOLLOW_THROUGH:
        return poses.RELEASE
    return poses.HOVER[(camera.beat(9) + ninja.x // TILE) % len(poses.HOVER)]


def _standing(world: World) -> StandingBoss:
    boss = world.boss
    if isinstance(boss, StandingBoss):
        return boss
    return StandingBoss(boss.x, boss.y, boss.health, boss.facing)


def draw_boss(canvas: Canvas, world: World, camera: Camera, gesture: Pose | None) -> None:
    """Draw the boss. A gesture is the pose that its last throw or blow left it in."""
    boss = _standing(world)
    if not camera.sees(boss.x):
        return
    x, y = camera.at(boss.x, boss.y)
    canvas.ground_shadow((x, y), 130)
    if boss.warning and not camera.calm:
        x += 2 * sin(boss.warning * 1.3)
    pose = _boss_pose(boss, camera, gesture)
    canvas.art(artwork.boss(world.stage.look, pose), (x, y), flip=boss.facing < 0)
    if pose == poses.BOSS_WIND_UP:
        canvas.art(piece("enemy-shuriken"), (x + 52 * boss.facing, y - 152))
    if boss.warning and boss.health:
        canvas.art(piece("alarm"), (x, y - 212), 1.6)
        with camera.writing(canvas, (x, y - 238), below=32):
            canvas.pill(CALLS[world.stage.lair.attack], (0, -16), size=22)
        if world.stage.lair.attack == "wave":
            for reach in range(100, 400, 80):
                _draw_target(canvas, (x + reach * boss.facing, y), camera)


def _boss_pose(boss: StandingBoss, camera: Camera, gesture: Pose | None) -> Pose:
    """A signal comes before a flinch, so that hitting the boss never hides what it will do."""
    if not boss.health:
        return poses.BOSS_DOWN
    if boss.warning:
        return poses.BOSS_REAR
    if boss.winding_up:
        return poses.BOSS_WIND_UP
    if boss.flinch:
        return poses.BOSS_HURT
    return gesture or poses.BOSS_IDLE[camera.beat(12) % len(poses.BOSS_IDLE)]


def draw_missiles(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw shurikens, waves and icicles."""
    for x, y, vx in _standing(world).waves:
        canvas.art(piece("shock-wave"), camera.at(camera.between(x - vx, x), y), flip=vx < 0)
    for x, y, floor, delay in _standing(world).icicles:
        _draw_target(canvas, camera.at(x, floor), camera)
        shiver = 0 if camera.calm or not delay else UNIT * sin(delay * 1.3)
        canvas.art(piece("icicle"), camera.at(x + shiver, y - 12 * UNIT))
    art, angle = piece("enemy-shuriken"), -world.time * SPIN
    _draw_shurikens(canvas, art, [s for s in world.shurikens if s.life > FADE], angle, camera)
    for spent in (shuriken for shuriken in world.shurikens if shuriken.life <= FADE):
        at, alpha = camera.at(spent.x, spent.y), 0.4 + 0.6 * spent.life / FADE
        canvas.art(art, at, angle=angle % 90, alpha=alpha)
    if own := world.shuriken:
        _draw_shurikens(canvas, piece("hero-shuriken"), [own], world.time * SPIN, camera)


def _draw_shurikens(
    canvas: Canvas, art: Art, shurikens: list[Shuriken], angle: int, camera: Camera
) -> None:
    """They all spin in step, so that any number of them is one picture and one call."""
    x, y = canvas.to_pixel(camera.at(0, 0))
    zoom, lag = ZOOM * canvas.scale, camera.lag
    places = ((x + (s.x - s.vx * lag) * zoom, y + (s.y - s.vy * lag) * zoom) for s in shurikens)
    canvas.stamp(art, places, angle % 90)


def _draw_target(canvas: Canvas, at: Point, camera: Camera) -> None:
    canvas.art(
        piece("target"), at, alpha=1 if camera.calm else 0.8 + 0.2 * sin(12 * camera.seconds)
    )
