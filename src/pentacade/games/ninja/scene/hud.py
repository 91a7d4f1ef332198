"""What is drawn over the stage: hearts, coins, clock, the boss's bar and banners."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial

from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.places import ROW_HEIGHT, Places
from pentacade.games.ninja.world.boss import PHASES
from pentacade.games.ninja.world.difficulty import HEART, LEVELS
from pentacade.games.ninja.world.figures import BOSS_HEALTH
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import FULL_SPEED, World
from pentacade.games.ninja.world.things import Checkpoint
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.theme import (
    BOLD,
    CORAL,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    MINT,
    PLUM,
    SHADOW,
    Area,
    Colour,
    Point,
    Rect,
)

SKY = "#8AB8FF"
NINJA = Look(4, SKY)
SHADOW_REACH = 44  # What a panel's shadow adds to its width and height, a little down and right.
SCROLL_SPACING = 33
PHASE_GAP = 6  # in the boss's health, where it changes its ways
TURN_HINT = "Turn sideways for a bigger picture"


def clock_face(seconds: float, hundredths: bool = False) -> str:
    """Write a time as `1:24`, or as `1:24.35`."""
    minutes, rest = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{rest // 100:02}" + (f".{rest % 100:02}" if hundredths else "")


def ending(world: World) -> str:
    """Name the way in which a run has ended."""
    if world.outcome == "won":
        return "Victory!"
    return "Out of time" if world.health else "Out of hearts"


def draw(canvas: Canvas, world: World, places: Places) -> None:
    """Draw the panels."""
    clock, hearts = places.clock, places.hearts
    with canvas.moved(0, 0, places.scale):
        row = hearts.union(places.difficulty or clock)
        draw_once(canvas, row, _draw_panels, places, world.difficulty.level)
        spacing = (hearts.width - 34) / world.most_hearts
        middle = hearts.centerx, hearts.centery + 2
        draw_hearts(canvas, middle, world.health, world.most_hearts, spacing)
        at = clock.left + 54, clock.centery
        canvas.text(clock_face(world.seconds), at, 28, CREAM, HEADING, width=68)
        crowded = world.boss.awake and places.purse.colliderect(places.goal)
        if (world.stage.coins or world.stage.scrolls) and not crowded:
            _draw_purse(canvas, world, places.purse)
        if world.boss.awake:
            _draw_boss_bar(canvas, world, places)
        elif places.route:
            _draw_route(canvas, world, places.route)
        _draw_assists(canvas, world, (hearts.left, hearts.bottom + 26))


def draw_once(canvas: Canvas, area: Rect, draw: Callable[..., None], *details: Hashable) -> None:
    """Keep something of many parts as one picture, for as long as its details stay the same."""
    area = area.inflate(SHADOW_REACH, SHADOW_REACH).move(4, 9)
    canvas.layer((draw, details), area, lambda layer: draw(layer, *details), sparse=True)


def draw_hearts(canvas: Canvas, centre: Point, health: int, slots: int, spacing: float) -> None:
    """Draw a row of hearts, each filled by thirds."""
    for slot in range(slots):
        thirds = min(max(health - slot * HEART, 0), HEART)
        x = centre[0] + (slot - (slots - 1) / 2) * spacing
        canvas.art(piece(f"heart-{thirds}"), (x, centre[1]), spacing / 30)


def _draw_panels(canvas: Canvas, places: Places, level: int) -> None:
    for panel in filter(None, (places.hearts, places.clock, places.difficulty)):
        canvas.panel(panel, ROW_HEIGHT / 2)
    canvas.icon("clock", (places.clock.left + 32, places.clock.centery), 32, SKY)
    if area := places.difficulty:
        at = area.left + 24, area.centery
        canvas.text(f"Difficulty {level}", at, 20, CREAM, HEADING, width=122)
        for step in LEVELS:
            height = 7 + 2 * step
            bar = area.left + 144 + 8 * step, area.bottom - 14 - height, 5, height
            canvas.box(bar, LANTERN if step <= level else "#6656AE", 2.5)


def _draw_purse(canvas: Canvas, world: World, area: Rect) -> None:
    found = tuple(scroll in world.taken for scroll in world.stage.scrolls)
    draw_once(canvas, area, _draw_scrolls, tuple(area), found)
    canvas.text(str(world.coins), (area.left + 48, area.centery), 24, CREAM, HEADING, width=44)


def _draw_scrolls(canvas: Canvas, place: Area, found: tuple[bool, ...]) -> None:
    area = Rect(place)
    area.width -= SCROLL_SPACING * (3 - len(found))
    canvas.panel(area, ROW_HEIGHT / 2)
    canvas.art(piece("coin-0"), (area.left + 28, area.centery + 1), 1.1)
    for slot, taken in enumerate(found):
        at = area.left + 110 + SCROLL_SPACING * slot, area.centery + 1
        canvas.art(piece("scroll-found" if taken else "scroll-missing"), at, 0.56)


def _draw_boss_bar(canvas: Canvas, world: World, places: Places) -> None:
    area, boss = places.goal, world.boss
    struck = bool(boss.flinch) and not world.outcome
    name = world.stage.lair.name
    draw_once(canvas, area, _draw_boss_panel, tuple(area), name)
    paint = partial(_draw_boss_health, area=area, health=boss.health, struck=struck)
    canvas.layer((_draw_boss_health, *area, boss.health, struck), area, paint)


def _draw_boss_panel(canvas: Canvas, place: Area, name: str) -> None:
    area = Rect(place)
    canvas.panel(area)
    canvas.text(name, (area.left + 20, area.top + 26), 21, CREAM, HEADING, width=area.width - 120)


def _draw_boss_health(canvas: Canvas, area: Rect, health: int, struck: bool) -> None:
    y, pitch = area.top + 26, (area.width - 40 - PHASE_GAP * (len(PHASES) - 1)) / BOSS_HEALTH
    canvas.text(f"{health} / {BOSS_HEALTH}", (area.right - 20, y), 20, font=BOLD, align="right")
    for point in range(BOSS_HEALTH):
        colour = CORAL if point < health else CREAM if struck and point == health else SHADOW
        x = area.left + 20 + pitch * point + PHASE_GAP * sum(point >= start for start in PHASES)
        canvas.box((x, area.top + 46, pitch - 2, 17), colour, 3)


def _draw_route(canvas: Canvas, world: World, area: Rect) -> None:
    """Show the way to the boss, with the checkpoints on it and the hero's place."""
    draw_once(canvas, area, _draw_track, tuple(area), _stops(world.stage, world.reached))
    canvas.face(NINJA, _along(area, _share(world.stage, world.hero.x, world.hero.y)), 16)


def _share(stage: Stage, x: int, y: int) -> float:
    start, end = (stage.way(each.x, each.y) for each in (stage.checkpoints[0], stage.lair))
    return min(max((stage.way(x, y) - start) / max(end - start, 1), 0), 1)


@lru_cache(maxsize=2)
def _stops(stage: Stage, reached: frozenset[Checkpoint]) -> tuple[tuple[float, bool], ...]:
    return tuple((_share(stage, stop.x, stop.y), stop in reached) for stop in stage.checkpoints[1:])


def _along(area: Rect, share: float, beyond: float = 0) -> Point:
    reach = 30 + (max(area.size) - 86) * share + beyond
    if area.height > area.width:
        return area.centerx, area.bottom - reach
    return area.left + reach, area.centery + 1


def _draw_track(canvas: Canvas, place: Area, stops: tuple[tuple[float, bool], ...]) -> None:
    area = Rect(place)
    canvas.panel(area, ROW_HEIGHT / 2)
    first, last = (Rect(_along(area, end), (0, 0)).inflate(6, 6) for end in (0, 1))
    canvas.box(first.union(last), PLUM, 3)
    canvas.icon("flame", _along(area, 1, 26), 30, CORAL)
    size = min(6, max(area.size) / 40)
    for share, lit in stops:
        fill, outline = (LANTERN, None) if lit else (INK, PLUM)
        canvas.circle(_along(area, share), size, fill, outline=outline, thickness=size / 2)


def _draw_assists(canvas: Canvas, world: World, at: Point) -> None:
    assists = world.assists
    if assists.god:
        canvas.pill("God mode: you cannot die", at, LANTERN, size=22, align="left")
    elif world.assisted:
        slowed = f", {assists.speed}% speed" if assists.speed < FULL_SPEED else ""
        canvas.pill(f"Assisted{slowed}", at, MINT, align="left")


def draw_banner(
    canvas: Canvas, middle: Point, title: str, line: str, colour: Colour = LANTERN
) -> None:
    """Draw a headline across the sky, with a smaller line beneath it."""
    layout = canvas.layout
    large, small = (30, 16) if layout.compact else (48, 22)
    width = max(canvas.text_width(title, large, HEADING), canvas.text_width(line, small))
    area = Rect(0, 0, min(width + 2 * large, layout.body.width), large * 31 / 12)
    area.center = middle
    canvas.box(area, f"{INK}E0", large * 5 / 8)
    x, room = area.centerx, area.width - layout.margin * 2
    at = x, area.top + large * 11 / 12
    canvas.text(title, at, large, colour, HEADING, align="centre", width=room)
    canvas.text(line, (x, area.bottom - large * 5 / 8), small, align="centre", width=room)


def draw_turn_hint(canvas: Canvas, area: Rect) -> None:
    """Suggest holding a phone on its side."""
    width = canvas.text_width(TURN_HINT, 16) + 44
    left = area.centerx - width / 2
    canvas.box((left - 14, area.top, width + 28, area.height), f"{INK}B0", area.height / 2)
    canvas.box((left, area.centery - 10, 34, 20), None, 5, outline=LANTERN, thickness=2.5)
    canvas.circle((left + 27, area.centery), 2, LANTERN)
    canvas.text(TURN_HINT, (left + 44, area.centery), 16, LILAC)
