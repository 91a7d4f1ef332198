"""Draw what a boss attacks with."""

from math import sin

from pentacade.games.ninja.scene.bosses import figure
from pentacade.games.ninja.scene.bosses.figure import prop
from pentacade.games.ninja.scene.camera import CELL, ZOOM, Camera
from pentacade.games.ninja.world.boss import Hazard
from pentacade.games.ninja.world.state import World
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import INK, Point

PROPS = {
    "ember": ("blow", "hammer", "whirl", "flame", "ember"),
    "bullfrog": ("blow", "tongue-tip", "wave", "tide", "mud"),
    "frost": ("icicle", "spikes", "gust"),
    "tengu": ("blow", "feather", "tornado", "flame"),
    "catfish": ("fin", "spout", "jaws", "log", "bolt", "flood", "mud", "gust"),
    "kitsune": ("blow", "great-icicle", "icicle", "foxfire", "foxfire-pillar"),
}
CARPETS = {
    "fire": "flame",
    "spikes": "spikes",
    "frost": "spikes",
    "flood": "flood",
}  # and the tile that each repeats
SPINNING = {"hammer": 30, "log": 15}  # degrees a step
FLICKERING = ("flame", "foxfire", "foxfire-pillar", "tornado", "whirl", "spout", "bolt")
TONGUE = "#FF7F9E"
GUSTS = 9


def draw(canvas: Canvas, world: World, camera: Camera) -> None:
    """Draw the hazards that have started, and those that hang waiting to fall."""
    time = world.time
    for hazard in world.boss.hazards:
        (x, y), (was_x, was_y) = hazard.at(time), hazard.at(time - 1)
        at = camera.at(camera.between(was_x, x), camera.between(was_y, y))
        if time >= hazard.starts:
            _draw_live(canvas, world, hazard, at, camera)
        elif hazard.to_y > hazard.y:
            shiver = 0 if camera.calm else 2 * sin(time * 1.3)
            canvas.art(prop(hazard.name), (at[0] + shiver, at[1]))
    if world.boss.wind:
        _draw_wind(canvas, world, camera)


def _draw_live(canvas: Canvas, world: World, hazard: Hazard, at: Point, camera: Camera) -> None:
    name, (x, y) = hazard.name, at
    flicker = not camera.calm and camera.beat(5) % 2 == 1
    if name in CARPETS:
        tiles = round(2 * hazard.half_width * ZOOM / CELL)
        for tile in range(tiles):
            place = x + (tile - (tiles - 1) / 2) * CELL, y
            canvas.art(prop(CARPETS[name]), place, flip=name == "fire" and flicker == tile % 2)
    elif name in SPINNING:
        turn = SPINNING[name] * (world.time // 2 * 2) * (1 if hazard.to_x > hazard.x else -1)
        canvas.art(prop(name), (x, y - hazard.height * ZOOM / 2 - 2), angle=turn)
    elif name == "tongue":
        _draw_tongue(canvas, world, hazard, at, camera)
    elif name != "slide":  # That one is the boss itself.
        canvas.art(prop(name), at, flip=flicker if name in FLICKERING else hazard.to_x < hazard.x)


def _draw_tongue(canvas: Canvas, world: World, hazard: Hazard, at: Point, camera: Camera) -> None:
    (x, y), way = figure.feet(world, camera), world.boss.facing
    tip = at[0] + way * (hazard.half_width * ZOOM - 12), at[1] - 22
    mouth, bend = (x + 52 * way, y - 84), (x + 84 * way, tip[1])
    for colour, thickness in ((INK, 22), (TONGUE, 17)):
        canvas.rod(mouth, bend, colour, thickness)
        canvas.rod(bend, tip, colour, thickness)
        canvas.circle(bend, thickness / 2, colour)
    canvas.art(prop("tongue-tip"), tip)


def _draw_wind(canvas: Canvas, world: World, camera: Camera) -> None:
    left, right, floor = world.boss.arena
    travelled = 0 if camera.calm else 5 * world.boss.wind * world.time
    for gust in range(GUSTS):
        x, y = camera.at(
            left + (gust * (right - left) // GUSTS + travelled) % (right - left), floor
        )
        canvas.art(prop("gust"), (x, y - 20 - gust * 47 % 130), flip=world.boss.wind < 0, alpha=0.8)
