"""The story's pictures. Each stands on its origin, and all that matters lies within `SAFE`."""

from collections.abc import Callable, Sequence
from functools import partial

from pentacade.games.ninja.game import ROAD
from pentacade.games.ninja.scene import artwork, bosses, poses, terrain
from pentacade.games.ninja.scene.camera import CELL
from pentacade.games.ninja.scene.campaign.lanterns import draw_lantern
from pentacade.games.ninja.scene.poses import Pose
from pentacade.games.ninja.scene.scenery import draw_still_backdrop
from pentacade.games.ninja.stages import built_in
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import INK, SHADOW, Point, Rect

Paint = Callable[[Canvas], object]

SAFE = 780, 450
HERO_SIZE, BOSS_SIZE = 2.0, 1.3
FLOOR = ("." * 12 + "#" * 20,) * 64  # columns of tiles, from the top
OFFERING = Pose((25, -35), (-85, -12), scarf=-30)
STARTLED = Pose((120, 30), (-125, -10), (22, 8), (-24, 12), lean=-8, nod=-16, scarf=20)
CORD = "#6B3F3F"


def draw_tableau(canvas: Canvas, area: Rect, stage: Rect, look: str, paint: Paint) -> None:
    """Fill an area with a picture whose figures stand at the foot of a part of it."""
    scale = min(stage.width / SAFE[0], stage.height / SAFE[1])
    sky = Rect(area.topleft, (area.width, min(area.height, stage.bottom - area.top + 90 * scale)))

    def paint_floor(layer: Canvas) -> None:
        with layer.moved(
            stage.centerx - 32 * CELL * scale, stage.bottom - 12 * CELL * scale, scale
        ):
            terrain.paint_tiles(layer, look, FLOOR, range(64), range(11, 32))

    with canvas.clipped(area):
        canvas.fill(area, INK)
        draw_still_backdrop(canvas, look, sky)
        floor = Rect(area.left, stage.bottom - CELL, area.width, area.bottom - stage.bottom + CELL)
        canvas.layer(("story floor", look, *floor, scale), floor, paint_floor)
        with canvas.moved(*stage.midbottom, scale):
            paint(canvas)


def _prop(canvas: Canvas, name: str, at: Point, size: float = 1, flip: bool = False) -> None:
    canvas.art(artwork.piece(name, "story"), at, size, flip=flip)


def _hero(canvas: Canvas, pose: Pose, at: Point, size: float = HERO_SIZE) -> None:
    canvas.ground_shadow((at[0], 0), 60 * size)
    canvas.art(artwork.ninja("hero", pose), (at[0], at[1] - 5 * size), size)


def _boss(canvas: Canvas, stage: int, pose: str, at: Point, size: float = BOSS_SIZE) -> None:
    """Draw a stage's boss, facing the middle."""
    canvas.art(bosses.portrait(built_in(stage).lair.kind, pose), at, size, flip=at[0] > 0)


def _fair(canvas: Canvas, lit: bool = True) -> None:
    """Draw the stalls, and the rope on which the lanterns hang."""
    for name, x, size in (
        ("sweet", -560, 0.9),
        ("dice", -270, 1),
        ("sweet", 270, 1),
        ("dice", 560, 0.9),
    ):
        _prop(canvas, f"{name}-stall", (x, 0), size)
    rope = [(x, -338 - x * x / 3400) for x in range(-375, 376, 25)]
    for x in -378, 378:
        _prop(canvas, "post", (x, 0), 1.02)
    canvas.line(rope, CORD, 5)
    for stage, hook in zip(ROAD, rope[3::5], strict=True) if lit else ():
        draw_lantern(canvas, stage, (hook[0] - 12, hook[1] - 4), 0.86)


def festival(canvas: Canvas) -> None:
    """The fair, with its six lanterns."""
    _fair(canvas)
    _hero(canvas, poses.CHEER[0], (0, 0))


def theft(canvas: Canvas) -> None:
    """The fair in the dark, and the thieves making off."""
    _fair(canvas, lit=False)
    canvas.fill(canvas.visible, f"{SHADOW}A0")
    thieves: Sequence[tuple[int, str, Point]] = (
        (1, "leap", (-300, -60)),
        (2, "leap", (-290, -280)),
        (4, "fly", (-90, -300)),
        (6, "leap", (110, -290)),
        (5, "leap", (300, -270)),
        (3, "leap", (290, -50)),
    )
    for stage, pose, (x, y) in thieves:
        side = 1 if x > 0 else -1
        canvas.art(bosses.portrait(built_in(stage).lair.kind, pose), (x, y), 0.68, flip=side < 0)
        draw_lantern(canvas, stage, (x + 58 * side, y - 112), 0.6)
    _hero(canvas, STARTLED, (0, 0))


def setting_out(canvas: Canvas) -> None:
    """The hero runs after six far lights."""
    for place, stage in enumerate(ROAD):
        hook = 30 + 64 * place, -190 - 44 * place + 26 * (place % 2)
        draw_lantern(canvas, stage, hook, 0.72 - 0.08 * place)
    for x, y, length in (-340, -170, 90), (-380, -120, 130), (-330, -70, 80):
        canvas.box((x, y, length, 7), "#FFF6E5", 4, alpha=0.55)
    _hero(canvas, poses.JUMP, (-130, -46), 2.7)


def _meeting(stage: int, pose: str, gift: str, things: Sequence[tuple[str, Point, float]]) -> Paint:
    """Make the picture of a beaten boss, with what the lantern was wanted for."""

    def paint(canvas: Canvas) -> None:
        for name, at, size in things:
            _prop(canvas, name, at, size)
        draw_lantern(canvas, stage, (-30, -420), 1.3)
        canvas.ground_shadow((150, 0), 260)
        _boss(canvas, stage, pose, (150, 0))
        _hero(canvas, OFFERING if gift else poses.CHEER[0], (-150, 0))
        if gift:
            _prop(canvas, gift, (-72, -92), 0.9)

    return paint


_SWARM = [("firefly", (150 + 47 * n % 230 - 60, -250 - 61 * n % 170), 1.2) for n in range(8)]
MEETINGS = {
    1: _meeting(1, "down", "candle", [("teddy", (320, 0), 1.15)]),
    4: _meeting(4, "down", "", [("books", (330, 0), 1), ("books", (-330, 0), 0.8)]),
    2: _meeting(2, "down", "dumplings", _SWARM),
    5: _meeting(
        5, "down", "", [("boat", (x, 0), s) for x, s in ((320, 1), (-30, 0.7), (-325, 0.9))]
    ),
    3: _meeting(3, "down", "", [("snowman", (320, 0), 1), ("snowman", (-320, 0), 0.8)]),
    6: _meeting(6, "idle", "ticket", [("tea-for-one", (-320, 0), 0.95)]),
}


def homecoming(canvas: Canvas) -> None:
    """The hero leads the way home, and each boss carries a lantern."""
    for place, stage in reversed(list(enumerate(ROAD))):
        x, y = 180 - 102 * place, -14 * (place % 2)
        canvas.line([(x + 16, y - 70), (x + 30, y - 290 - 40 * (place % 2))], CORD, 5)
        draw_lantern(canvas, stage, (x + 30, y - 330 - 40 * (place % 2)), 0.74)
        canvas.art(bosses.portrait(built_in(stage).lair.kind), (x, 0), 0.8)
    _hero(canvas, poses.RUN[2], (320, 0), 1.7)


def feast(canvas: Canvas, finale: bool = False) -> None:
    """The fair, lit again, with fireworks. Everyone is there, or at the last only two."""
    bursts = ("gold", -470, -400, 1.1), ("rose", -150, -430, 0.8), ("mint", 170, -440, 0.9)
    for colour, x, y, size in (*bursts, ("rose", 500, -380, 1.2)):
        _prop(canvas, f"firework-{colour}", (x, y), size)
    _fair(canvas)
    if finale:
        _boss(canvas, 6, "gloat", (110, 0), 1.1)
        _hero(canvas, OFFERING, (-120, 0))
        _prop(canvas, "dumplings", (-42, -92), 0.9)
        return
    for stage, x in (4, -320), (5, 320), (1, -215), (3, 220), (2, -112), (6, 118):
        _boss(canvas, stage, "gloat", (x, 0), 0.8)
    _hero(canvas, poses.CHEER[1], (0, 0), 1.6)


farewell = partial(feast, finale=True)
