"""Show where each hazard will be, by shape: stripes to keep off, and arrows along a path."""

from pentacade.games.ninja.scene.bosses.figure import prop
from pentacade.games.ninja.scene.camera import CELL, ZOOM, Camera
from pentacade.games.ninja.world.boss import Hazard
from pentacade.games.ninja.world.bosses.kitsune import LURE_REACH
from pentacade.games.ninja.world.bosses.shapes import GREAT_ICICLE
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import CREAM, INK, MINT, Colour, Rect

PROPS = ("band", "warning", "chevron", "here")
DANGER = "#FF4D5E"  # Lighter than any red wall.
RIM = 3  # design units
BAND = 16  # design units to one stripe
ARROW_SPACING = 56  # design units
NEXT_UP = 34  # steps before it sets off that a follower's path is shown
LOW_LURE = 9 * TILE // 2  # above the floor
HERO_WIDTH = 2 * HERO_HALF_WIDTH


def draw(canvas: Canvas, world: World, camera: Camera) -> None:
    """Mark every hazard that is still to come."""
    boss, time = world.boss, world.time
    coming = [hazard for hazard in boss.hazards if time < hazard.starts or hazard.to_y > hazard.y]
    first = min((hazard.starts for hazard in boss.hazards if hazard.x != hazard.to_x), default=0)
    for hazard in _joined(coming):
        if hazard.x == hazard.to_x:
            _draw_place(canvas, hazard, time, camera)
        elif hazard.starts == first or hazard.starts - time < NEXT_UP:
            _draw_path(canvas, hazard, time, camera)
    if boss.lure is not None:
        _draw_lure(canvas, world, boss.lure, camera)


def _joined(hazards: list[Hazard]) -> list[Hazard]:
    """Make one mark of neighbours with no room to stand between them."""
    marks: list[Hazard] = []
    for hazard in sorted(hazards, key=lambda each: (each.starts, each.x)):
        last = marks[-1] if marks else hazard
        left, right = last.area[0], hazard.area[2]
        alike = last is not hazard and (last.name, last.starts) == (hazard.name, hazard.starts)
        if alike and hazard.x == hazard.to_x and hazard.area[0] - last.area[2] < HERO_WIDTH:
            middle = (left + right) // 2
            marks[-1] = last._replace(x=middle, to_x=middle, half_width=right - middle)
        else:
            marks.append(hazard)
    return marks


def _rect(area: tuple[int, int, int, int], camera: Camera) -> Rect:
    left, top, right, bottom = area
    return Rect(camera.at(left, top), ((right - left) * ZOOM, (bottom - top) * ZOOM))


def _wash(canvas: Canvas, area: Rect, colour: Colour, alpha: float) -> None:
    with canvas.faded(alpha):
        canvas.fill(area, colour)


def _draw_rim(canvas: Canvas, area: Rect) -> None:
    """Light inside dark shows on any background. Strips need no picture for each size."""
    for colour, (x, y, width, height) in ((INK, area.inflate(RIM, RIM)), (CREAM, area)):
        for left in (x, x + width - RIM):
            canvas.fill((left, y, RIM, height), colour)
        for top in (y, y + height - RIM):
            canvas.fill((x, top, width, RIM), colour)


def _nearness(hazard: Hazard, time: int) -> float:
    """Go from 0 at the signal to 1 as the hazard starts."""
    return min((time - hazard.born) / max(hazard.starts - hazard.born, 1), 1)


def _draw_place(canvas: Canvas, hazard: Hazard, time: int, camera: Camera) -> None:
    """The place fills up, and is full as the hazard starts."""
    area = _rect(hazard.area, camera)
    filled = area.height * _nearness(hazard, time)
    _wash(canvas, Rect(area.topleft, (area.width, area.height - filled)), INK, 0.5)
    _wash(canvas, Rect(area.left, area.bottom - filled, area.width, filled), DANGER, 0.65)
    _draw_rim(canvas, area)
    stripes = max(round(area.width / BAND), 2)
    left = area.centerx - stripes * BAND / 2
    places = ((left + BAND * stripe, area.bottom) for stripe in range(stripes))
    canvas.stamp(prop("band"), map(canvas.to_pixel, places))
    signs = max(int(area.width // 128), 1)
    for sign in range(signs):
        canvas.art(
            prop("warning"), (area.left + area.width * (sign + 0.5) / signs, area.bottom - 26)
        )


def _draw_path(canvas: Canvas, hazard: Hazard, time: int, camera: Camera) -> None:
    """The path is as high and as deep as the hazard, so that the way over or under it shows."""
    area, leftwards = _rect(hazard.area, camera), hazard.to_x < hazard.x
    _wash(canvas, area, DANGER, 0.4 + 0.25 * _nearness(hazard, time))
    _draw_rim(canvas, area)
    drift = 0 if camera.calm else time * 1.5 % ARROW_SPACING
    for arrow in range(int(area.width // ARROW_SPACING)):
        along = arrow * ARROW_SPACING + drift
        x = area.right - along if leftwards else area.left + along
        canvas.art(prop("chevron"), (x, area.centery), flip=leftwards)


def _draw_lure(canvas: Canvas, world: World, x: int, camera: Camera) -> None:
    """Show the great icicle, and the place under it to draw the boss to."""
    floor = world.boss.arena.floor
    tip = floor - min(world.boss.room.headroom + 2 * TILE, 9 * TILE)
    _wash(canvas, _rect((x - LURE_REACH, tip, x + LURE_REACH, floor), camera), MINT, 0.25)
    if camera.at(x, tip)[1] < camera.lettering.ceiling + CELL:  # A phone's panels would hide it.
        tip = max(tip, floor - LOW_LURE)
    canvas.art(prop(GREAT_ICICLE.name), camera.at(x, tip))
    canvas.art(prop("here"), camera.at(x, floor - 3 * TILE))
