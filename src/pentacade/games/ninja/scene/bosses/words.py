"""Say what to do about the boss, in one place above the arena where the eye can find it."""

from pentacade.games.ninja.scene.camera import Camera
from pentacade.games.ninja.world.boss import Boss
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import CORAL, CREAM, INK, LANTERN, MINT, WIDTH, Colour

HEIGHT = 12 * TILE  # above the floor
PHASE_NAMES = ("", "Second phase", "Last phase")


def line(boss: Boss) -> tuple[str, Colour]:
    """Return what there is to say now, if anything, and its colour."""
    act = boss.act
    if act.call:
        return act.call, LANTERN
    if act.guard == "back":
        return "Throw from behind!", MINT
    if boss.open:
        return "Get up there and throw!" if boss.y < boss.arena.floor else "Throw now!", MINT
    if act.event == Kind.BOSS_GLOAT:
        return "No opening: dodge to earn one", CREAM
    return PHASE_NAMES[boss.phase] if act.event == Kind.BOSS_PHASE else "", CORAL


def draw(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw the line. Under a signal's or an opening's, a bar shows the time left."""
    boss, act = world.boss, world.boss.act
    text, colour = line(boss)
    if not text:
        return
    with camera.writing(canvas, (WIDTH / 2, camera.at(0, boss.arena.floor - HEIGHT)[1]), below=38):
        area = canvas.pill(text, (0, 0), colour, size=26)
        if act.event in (Kind.BOSS_WARNING, Kind.BOSS_OPEN):
            width = (area.width - 24) * max(act.ends - world.time, 0) / (act.ends - act.starts)
            canvas.fill((area.left + 10, area.bottom + 2, area.width - 20, 9), INK)
            canvas.fill((-width / 2, area.bottom + 4, width, 5), colour)
