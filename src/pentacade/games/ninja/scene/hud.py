"""What is drawn over the stage: hearts, clock, difficulty, the boss's bar, banners and keys."""

from collections.abc import Callable, Hashable, Mapping

from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.world.difficulty import HEART, LEVELS
from pentacade.games.ninja.world.figures import BOSS_HEALTH
from pentacade.games.ninja.world.state import FULL_SPEED, World
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import (
    BOLD,
    CORAL,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    MARGIN,
    MINT,
    PLUM,
    SHADOW,
    WIDTH,
    Colour,
    Point,
    Rect,
)

SKY = "#8AB8FF"
ROW_TOP, ROW_HEIGHT = 86, 56
HEART_SPACING = 46
CLOCK = Rect(442, ROW_TOP, 132, ROW_HEIGHT)
DIFFICULTY = Rect(588, ROW_TOP, 252, ROW_HEIGHT)
GOAL = Rect(956, ROW_TOP, 300, ROW_HEIGHT)
TRACK = Rect(GOAL.left + 32, GOAL.centery - 2, GOAL.width - 84, 6)
BANNER_MIDDLE = 270
LEGEND_TOP, LEGEND_MIDDLE = 667, 688
SHADOW_REACH = 64  # More than a panel's shadow adds to its width and height.
PANELS = Rect(MARGIN, ROW_TOP, DIFFICULTY.right - MARGIN, ROW_HEIGHT)
LEGEND_STRIP = Rect(0, LEGEND_TOP, WIDTH, 42)
LEGEND = {
    "Move": ("left", "right"),
    "Jump": ("jump",),
    "Crouch": ("down",),
    "Roll": ("roll",),
    "Throw": ("throw",),
    "Checkpoint": ("checkpoint",),
}


def clock_face(seconds: float, hundredths: bool = False) -> str:
    """Write a time as `1:24`, or as `1:24.35`."""
    minutes, rest = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{rest // 100:02}" + (f".{rest % 100:02}" if hundredths else "")


def draw(canvas: Canvas, world: World) -> None:
    """Draw the row of panels under the top bar."""
    _draw_once(canvas, PANELS, _draw_panels, world.most_hearts, world.difficulty.level)
    middle = _hearts_panel(world.most_hearts).centerx, CLOCK.centery + 2
    draw_hearts(canvas, middle, world.health, world.most_hearts)
    at = CLOCK.left + 54, CLOCK.centery
    canvas.text(clock_face(world.seconds), at, 28, CREAM, HEADING, width=68)
    if world.boss.awake:
        _draw_boss_bar(canvas, world)
    else:
        _draw_route(canvas, world)
    _draw_assists(canvas, world)


def _draw_once(canvas: Canvas, area: Rect, draw: Callable[..., None], *details: Hashable) -> None:
    """Keep something of many parts as one picture, for as long as its details stay the same."""
    area = area.inflate(SHADOW_REACH, SHADOW_REACH)
    canvas.layer((draw, details), area, lambda layer: draw(layer, *details), sparse=True)


def draw_hearts(
    canvas: Canvas, centre: Point, health: int, slots: int, spacing: float = HEART_SPACING
) -> None:
    """Draw a row of hearts, each filled by thirds."""
    for slot in range(slots):
        thirds = min(max(health - slot * HEART, 0), HEART)
        x = centre[0] + (slot - (slots - 1) / 2) * spacing
        canvas.art(piece(f"heart-{thirds}"), (x, centre[1]), spacing / 30)


def _hearts_panel(slots: int) -> Rect:
    return Rect(MARGIN, ROW_TOP, slots * HEART_SPACING + 34, ROW_HEIGHT)


def _draw_panels(canvas: Canvas, slots: int, level: int) -> None:
    for panel in (_hearts_panel(slots), CLOCK, DIFFICULTY):
        canvas.panel(panel, ROW_HEIGHT / 2)
    canvas.icon("clock", (CLOCK.left + 32, CLOCK.centery), 32, SKY)
    at = DIFFICULTY.left + 24, DIFFICULTY.centery
    canvas.text(f"Difficulty {level}", at, 20, CREAM, HEADING, width=122)
    for step in LEVELS:
        height = 7 + 2 * step
        area = DIFFICULTY.left + 144 + 8 * step, DIFFICULTY.bottom - 14 - height, 5, height
        canvas.box(area, LANTERN if step <= level else "#6656AE", 2.5)


def _draw_boss_bar(canvas: Canvas, world: World) -> None:
    area, boss = Rect(GOAL.topleft, (GOAL.width, 78)), world.boss
    canvas.panel(area)
    y = area.top + 26
    canvas.text(world.stage.lair.name, (area.left + 20, y), 21, CREAM, HEADING, width=180)
    canvas.text(
        f"{boss.health} / {BOSS_HEALTH}", (area.right - 20, y), 20, font=BOLD, align="right"
    )
    for point in range(BOSS_HEALTH):
        struck = point == boss.health and boss.flinch and not world.outcome
        colour = CORAL if point < boss.health else CREAM if struck else SHADOW
        canvas.box((area.left + 20 + 13 * point, area.top + 46, 11, 17), colour, 3)


def _draw_route(canvas: Canvas, world: World) -> None:
    """Show the way to the boss, with the checkpoints on it and the hero's place."""

    def along(x: int) -> Point:
        return TRACK.left + TRACK.width * min(x / world.boss.x, 1), TRACK.centery

    _draw_once(canvas, GOAL, _draw_track)
    for checkpoint in world.stage.checkpoints[1:]:
        lit = checkpoint in world.reached
        canvas.circle(
            along(checkpoint.x), 6, LANTERN if lit else INK, outline=None if lit else PLUM
        )
    canvas.avatar(4, along(world.hero.x), 16)


def _draw_track(canvas: Canvas) -> None:
    canvas.panel(GOAL, ROW_HEIGHT / 2)
    canvas.box(TRACK, PLUM, 3)
    canvas.icon("flame", (GOAL.right - 32, GOAL.centery), 30, CORAL)


def _draw_assists(canvas: Canvas, world: World) -> None:
    assists, at = world.assists, (MARGIN, ROW_TOP + ROW_HEIGHT + 26)
    if assists.god:
        canvas.pill("God mode: you cannot die", at, LANTERN, size=22, align="left")
    elif world.assisted:
        slowed = f", {assists.speed}% speed" if assists.speed < FULL_SPEED else ""
        canvas.pill(f"Assisted{slowed}", at, MINT, align="left")


def draw_legend(canvas: Canvas, keys: Mapping[str, str]) -> None:
    """Draw the strip of controls along the bottom."""
    _draw_once(canvas, LEGEND_STRIP, _draw_keys, *keys.items())


def _draw_keys(canvas: Canvas, *named: tuple[str, str]) -> None:
    keys = dict(named)
    width = sum(
        canvas.text_width(label) + 34 + sum(canvas.key_width(keys[name]) + 5 for name in names)
        for label, names in LEGEND.items()
    )
    x = (WIDTH - width) / 2 + 14
    canvas.box((x - 20, LEGEND_TOP, width + 12, 42), f"{INK}E0", 21)
    for label, names in LEGEND.items():
        for name in names:
            x = canvas.key_cap(keys[name], (x, LEGEND_MIDDLE), align="left").right + 5
        x = canvas.text(label, (x + 5, LEGEND_MIDDLE)).right + 29


def draw_banner(canvas: Canvas, title: str, line: str, colour: Colour = LANTERN) -> None:
    """Draw a headline across the sky, with a smaller line beneath it."""
    width = max(canvas.text_width(title, 48, HEADING), canvas.text_width(line, 22)) + 96
    area = Rect(0, 0, min(width, WIDTH - 2 * MARGIN), 124)
    area.center = WIDTH / 2, BANNER_MIDDLE
    canvas.box(area, f"{INK}E0", 30)
    room = area.width - 48
    canvas.text(
        title, (area.centerx, area.top + 44), 48, colour, HEADING, align="centre", width=room
    )
    canvas.text(line, (area.centerx, area.top + 94), 22, align="centre", width=room)
