"""Draw the small ninjas, and every shuriken."""

from collections.abc import Iterator

from pentacade.games.ninja.scene import artwork, poses
from pentacade.games.ninja.scene.artwork import faded, piece
from pentacade.games.ninja.scene.camera import ZOOM, Camera
from pentacade.games.ninja.scene.poses import Pose
from pentacade.games.ninja.world.figures import Ninja, Shuriken
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art

PROPS = ("hero-shuriken", "enemy-shuriken", "shadow", "alarm")
FOLLOW_THROUGH = 12  # steps for which an enemy's arm stays out
FADE, SPENT = 15, 0.55  # A shuriken's last steps, and its opacity in them.
SPIN = 15  # degrees a step; a shuriken looks the same every 90


def pictures() -> Iterator[Art]:
    """Yield every picture that the figures may need. Posing each takes a moment."""
    yield from (artwork.ninja("enemy", pose) for pose in poses.ENEMY)
    yield from (piece(name) for name in PROPS)
    yield faded(piece("enemy-shuriken"), SPENT)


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


def draw_shurikens(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw the enemies' shurikens, which fade as they are spent, and the hero's."""
    art, angle = piece("enemy-shuriken"), -world.time * SPIN
    if flying := [each for each in world.shurikens if each.life > FADE]:
        _stamp(canvas, art, flying, angle, camera)
    if spent := [each for each in world.shurikens if each.life <= FADE]:
        _stamp(canvas, faded(art, SPENT), spent, angle, camera)
    if own := world.shuriken:
        _stamp(canvas, piece("hero-shuriken"), [own], world.time * SPIN, camera)


def _stamp(canvas: Canvas, art: Art, shurikens: list[Shuriken], angle: int, camera: Camera) -> None:
    """They all spin in step, so that any number of them is one picture and one call."""
    x, y = canvas.to_pixel(camera.at(0, 0))
    zoom, lag = ZOOM * canvas.scale, camera.lag
    places = [(x + (s.x - s.vx * lag) * zoom, y + (s.y - s.vy * lag) * zoom) for s in shurikens]
    canvas.stamp(art, places, angle % 90)
