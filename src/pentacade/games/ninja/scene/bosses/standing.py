"""Draw the boss of physics 1, which never moves, and its waves and icicles."""

from math import sin

from pentacade.games.ninja.physics1.figures import StandingBoss
from pentacade.games.ninja.scene.bosses import figure
from pentacade.games.ninja.scene.bosses.figure import prop
from pentacade.games.ninja.scene.camera import Camera
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE, UNIT
from pentacade.kit.canvas import Canvas

CALLS = {"wave": "Jump the wave!", "icicles": "Mind the ice!"}


def _pose_name(boss: StandingBoss) -> str:
    """A signal comes before a flinch, so that hitting the boss never hides what it will do."""
    if not boss.health:
        return "down"
    if boss.warning:
        return "howl"
    if boss.winding_up:
        return "wind-up"
    if any(abs(wave.x - boss.x) < 2 * TILE for wave in boss.waves):
        return "slam"
    return "hurt" if boss.flinch else "idle"


def draw_boss(canvas: Canvas, world: World, boss: StandingBoss, camera: Camera) -> None:
    """Draw the boss, and its signal."""
    if not camera.sees(boss.x, 8 * TILE):
        return
    lair, name, (x, y) = world.stage.lair, _pose_name(boss), camera.at(boss.x, boss.y)
    canvas.ground_shadow((x, y), 130)
    figure.draw_at(canvas, lair.kind, name, (x, y), boss.facing, camera)
    if name == "howl":
        with camera.writing(canvas, (x, y - 238), below=32):
            canvas.pill(CALLS[lair.attack], (0, -16), size=22)
        for reach in range(100, 400, 60) if lair.attack == "wave" else ():
            canvas.art(prop("chevron"), (x + reach * boss.facing, y - 14), flip=boss.facing < 0)


def draw_attacks(canvas: Canvas, boss: StandingBoss, camera: Camera) -> None:
    """Draw waves and icicles."""
    for x, y, vx in boss.waves:
        canvas.art(prop("wave"), camera.at(camera.between(x - vx, x), y), flip=vx < 0)
    for x, y, floor, delay in boss.icicles:
        canvas.art(prop("warning"), camera.at(x, floor - 10 * UNIT))
        shiver = 0 if camera.calm or not delay else UNIT * sin(delay * 1.3)
        canvas.art(prop("icicle"), camera.at(x + shiver, y))
