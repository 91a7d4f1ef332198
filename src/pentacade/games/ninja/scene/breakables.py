"""Draw what breaks: crumbling ice, cracked walls, and icicles with their floes."""

from math import sin

from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.camera import Camera
from pentacade.games.ninja.scene.nearby import Nearby
from pentacade.games.ninja.world import icicles
from pentacade.games.ninja.world.state import ICE_HOLDS, ICE_RETURNS, World
from pentacade.games.ninja.world.things import Icicle
from pentacade.games.ninja.world.units import SECOND, TILE
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art

ICE_FADE = 16  # steps in which it falls away or forms again
ICICLE_LENGTH = 48  # design units, of which its tile holds the lower 32
BLINK = 6  # steps, of a floe in its last second


def pictures() -> list[Art]:
    """List all that icicles are drawn from."""
    return [piece(name) for name in ("icicle", "floe", "target")]


def draw_tiles(canvas: Canvas, world: World, near: Nearby, camera: Camera) -> None:
    """Draw the cracked walls that stand, and the ice, which shivers, falls and forms again."""
    if not (near.cracked or near.ice):
        return
    standing = (cell for cell in near.cracked if cell not in world.broken)
    ages = {cell: world.crumbling(*cell) for cell in near.ice}
    for name, cells in (("cracked", standing), ("ice", (c for c in ages if not ages[c]))):
        places = [(column * TILE, row * TILE) for column, row in cells]
        canvas.stamp(piece(name), camera.pixels(canvas, places))
    for (column, row), age in ages.items():
        if not age:
            continue
        (x, y), alpha = camera.at(column * TILE, row * TILE), 1.0
        if age > ICE_RETURNS - ICE_FADE:
            alpha = 0.5 * (1 - (ICE_RETURNS - age) / ICE_FADE)
        elif age > ICE_HOLDS:
            alpha = 1 - (age - ICE_HOLDS) / ICE_FADE
            y += 0 if camera.calm else (age - ICE_HOLDS) ** 2 / 4
        else:
            alpha = 1 - 0.4 * age / ICE_HOLDS
            x += 0 if camera.calm else 2 * sin(age * 1.7)
        canvas.art(piece("ice"), (x, y), alpha=alpha)


def draw_icicles(canvas: Canvas, world: World, near: Nearby, camera: Camera) -> None:
    """Draw the icicles that hang, shake, fall or grow back."""
    for icicle in near.icicles:
        if icicle.level <= world.difficulty.level:
            _draw_icicle(canvas, world, icicle, camera)


def draw_floes(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw the icicles that float. Each blinks before it goes."""
    for icicle in world.loose:
        phase, deck, age = icicles.state(world, icicle)
        if phase == "floating":
            ending = icicles.floats_for(world) - age < SECOND
            faint = ending and (camera.calm or age // BLINK % 2)
            canvas.art(piece("floe"), camera.at(icicle.x, deck), alpha=0.55 if faint else 1)


def _draw_icicle(canvas: Canvas, world: World, icicle: Icicle, camera: Camera) -> None:
    """Once it is loose, a mark shows where it will land."""
    phase, tip, age = icicles.state(world, icicle)
    if phase == "floating":
        return
    x, y = camera.at(icicle.x, tip - icicles.SPEED * camera.lag * (phase == "falling" and age > 0))
    if phase in ("shaking", "falling"):
        canvas.art(piece("target"), camera.at(icicle.x, icicle.floor))
    if phase == "shaking" and not camera.calm:
        x += 2.5 * sin(age * 1.3)
    grown = round(min(1, age / icicles.REGROWING), 1) if phase == "gone" else 1
    if grown:
        at = x, y - (1 - grown) * ICICLE_LENGTH
        canvas.art(piece("icicle"), at, stretch=(grown, grown))
