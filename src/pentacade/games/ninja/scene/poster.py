"""A stage's picture for its card: the hero, leaping at its boss."""

from functools import partial

from pentacade.games.ninja.scene.camera import ZOOM
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.world.figures import HAND_HEIGHT, Hero, Shuriken
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.step import start
from pentacade.games.ninja.world.units import UNIT
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import WIDE
from pentacade.kit.preferences import Preferences
from pentacade.kit.theme import HEIGHT, WIDTH, Rect

SHOWN, LOWEST, TALLEST = 520, 270, 360  # design units across, and the least and most down
BOSS_PLACE = {"rooftops": 640, "bamboo": 1040, "peak": 1150}  # beside the look's moon or sun
LEAP_ACROSS, LEAP_UP = 136 * UNIT, 46 * UNIT
FLOOR = 320 * UNIT  # down the view, at most
RADIUS = 14


def draw_poster(canvas: Canvas, stage: Stage, area: Rect) -> None:
    """Draw a stage's picture, which is painted once for each size."""
    whole = Rect((0, 0), area.size)
    paint = partial(_paint, stage, whole)
    canvas.layer(("poster", stage), whole, paint, at=area.topleft, radius=RADIUS)


def _paint(stage: Stage, area: Rect, canvas: Canvas) -> None:
    world, lair, place = start(stage, level=1, seed=0), stage.lair, BOSS_PLACE.get(stage.look, 800)
    world.camera, world.ninjas = lair.x - round(place / ZOOM), []
    world.camera_y, world.foes = max(0, lair.y - FLOOR), []
    world.hero = hero = Hero(
        lair.x - LEAP_ACROSS, lair.y - LEAP_UP, vy=-1, grounded=False, throwing=1
    )
    world.shuriken = Shuriken(hero.x + LEAP_ACROSS // 2, hero.y - HAND_HEIGHT, 0, 0)
    scale = min(max(area.width / SHOWN, area.height / TALLEST), area.height / LOWEST)
    whole = Rect(0, 0, round(WIDTH * scale), round(HEIGHT * scale))
    part = Rect(area)
    part.right, part.bottom = (
        round((place + 120) * scale),
        round(((lair.y - world.camera_y) * ZOOM + 56) * scale),
    )
    part = part.clamp(whole)
    with canvas.inset(whole.move(area.x - part.x, area.y - part.y), layout=WIDE) as stage_canvas:
        View(world, Preferences(reduced_motion=True)).draw(stage_canvas, 1)
