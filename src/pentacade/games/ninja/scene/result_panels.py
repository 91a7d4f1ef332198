"""The panels of a run's results: where they lie, the picture, and the figures."""

from typing import NamedTuple

from pentacade.core.saves import HighScore
from pentacade.games.ninja.scene import artwork, bosses, hud, poses
from pentacade.games.ninja.scene.choices import COMPACT_PANEL
from pentacade.games.ninja.world.state import World
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import ACTION_HEIGHT, Layout, across, down
from pentacade.kit.theme import CORAL, CREAM, HEADING, LANTERN, LILAC, MINT, Colour, Rect

SCENE_SIZE = 400, 290  # of the hero and the boss, in the wide layout
COMPACT_FIGURES, COMPACT_MEDALS, COMPACT_ROW = 88, 56, 46


class Parts(NamedTuple):
    """Where the page's panels and buttons lie."""

    portrait: Rect
    figures: Rect
    medals: Rect
    next: Rect
    buttons: list[Rect]


def parts_for(layout: Layout, buttons: int, medals: bool) -> Parts:
    """Lay out the page, with room for medals or without."""
    if layout.compact:
        return _compact(layout, buttons, COMPACT_MEDALS * medals)
    row = across((24, 630, 1232, 68), buttons, gap=20)
    portrait, onward = Rect(24, 86, 400, 528), Rect(440, 340, 816, 274)
    if medals:
        return Parts(portrait, Rect(440, 86, 816, 146), Rect(440, 242, 816, 88), onward, row)
    return Parts(portrait, Rect(440, 86, 816, 238), Rect(), onward, row)


def _compact(layout: Layout, buttons: int, medals: float) -> Parts:
    body, gap = layout.body, 6
    if layout.upright:
        heights = medals, COMPACT_FIGURES, COMPACT_PANEL, COMPACT_ROW, ACTION_HEIGHT
        spare = body.height - sum(heights) - 5 * gap
        portrait, earned, figures, onward, minor, main = down(body, (spare, *heights), gap)
        row = [*across(minor, 2), *across(main, buttons - 2)]
    else:
        top, foot = down(body, (body.height - ACTION_HEIGHT - gap, ACTION_HEIGHT), gap)
        left, right = across(top, (9, 10), gap)
        portrait, earned = down(left, (left.height - medals - gap, medals), gap)
        figures, onward = down(right, (COMPACT_FIGURES, COMPACT_PANEL), gap)
        row = across(foot, buttons)
    return Parts(portrait if medals else portrait.union(earned), figures, earned, onward, row)


def draw_portrait(
    canvas: Canvas, area: Rect, world: World, headline: tuple[str, str], code: str | None
) -> None:
    """Draw the hero and the boss, with a title, a sentence and the game's code."""
    (title, line), colour = headline, LANTERN if world.outcome == "won" else CORAL
    canvas.panel(area)
    if not canvas.layout.compact:
        words, scene = Rect(area.left + 24, area.top + 26, 352, 140), Rect((24, 250), SCENE_SIZE)
        foot, (large, medium, small) = area.bottom - 40, (52, 22, 20)
    elif area.width > 1.4 * area.height:
        scene, words = across(area.inflate(-12, -12), (3, 5), gap=0)
        words = words.inflate(0, min(0, 112 - words.height))
        foot, (large, medium, small) = words.bottom - 10, (26, 15, 14)
        words.height -= 20
    else:
        words = Rect(area.left + 8, area.top + 10, area.width - 16, 78)
        scene = Rect(area.left, area.top + 76, area.width, area.height - 104)
        foot, (large, medium, small) = area.bottom - 18, (30, 16, 14)
    place = Rect((0, 0), SCENE_SIZE).fit(scene)
    with canvas.moved(*place.midbottom, place.width / SCENE_SIZE[0]):
        _draw_fighters(canvas, world, colour)
    (x, top), width = words.midtop, words.width
    at = x, top + large * 0.62
    canvas.text(title, at, large, colour, HEADING, align="centre", width=width, shadow=True)
    under = words.left, top + large * 1.25, width, words.height - large * 1.25
    canvas.paragraph(line, under, medium, align="centre")
    if code:
        label = "" if canvas.layout.compact else "Game code "
        canvas.text(label + code, (x, foot), small, LILAC, HEADING, align="centre", width=width)


def _draw_fighters(canvas: Canvas, world: World, colour: Colour) -> None:
    """Draw the hero and the boss, standing just above the origin."""
    kind = world.stage.lair.kind
    canvas.glow((0, -140), 190, colour, 0.5)
    canvas.ground_shadow((0, -24), 330)
    if world.outcome == "won":
        canvas.art(bosses.portrait(kind, "down"), (76, -36), 1.1, flip=True)
        canvas.art(artwork.ninja("hero", poses.CHEER[1]), (-62, -24), 2.0)
    else:
        canvas.art(bosses.portrait(kind, "gloat"), (56, -30), 1.2, flip=True)
        canvas.art(artwork.ninja("hero", poses.HURT), (-84, -24), 1.6)


def draw_figures(
    canvas: Canvas, area: Rect, world: World, seconds: float, best: HighScore | None, new: bool
) -> None:
    """Draw the time, the hearts, any coins, and the best time of the house."""
    compact, coins = canvas.layout.compact, len(world.stage.coins)
    canvas.panel(area)
    inside = area.inflate(-12, -12) if compact else area.inflate(-28, -26)
    shares = (11, 10, 7, 11) if coins else (1, 1, 1)
    time, hearts, *purse, record = across(inside.move(0, 1), shares, gap=4 if compact else 12)
    elapsed = hud.clock_face(seconds, hundredths=True)
    _draw_figure(canvas, time, "Time", elapsed, f"Par {hud.clock_face(world.stage.par)}")
    _draw_figure(canvas, hearts, "Hearts", "", f"{world.hearts} of {world.most_hearts} left")
    spacing = min(26 if compact else 50, (hearts.width - 16) // world.most_hearts)
    hud.draw_hearts(canvas, hearts.center, world.health, world.most_hearts, spacing)
    for cell in purse:
        _draw_figure(canvas, cell, "Coins", str(world.coins), f"of {coins}")
    if best is None:
        _draw_figure(canvas, record, "Best time", "–", "None yet")
        return
    holder = "" if new else best.player
    _draw_figure(canvas, record, "Best time", hud.clock_face(best.value, True), holder)
    if new:
        at = record.centerx, record.bottom - (13 if compact else 20)
        canvas.pill("New best!", at, MINT, size=canvas.layout.smallest_text)


def _draw_figure(canvas: Canvas, area: Rect, caption: str, value: str, remark: str) -> None:
    large, small, edge = (22, 14, 13) if canvas.layout.compact else (40, 20, 20)
    x, room = area.centerx, area.width - edge / 2
    canvas.well(area)
    canvas.text(caption, (x, area.top + edge), small, LILAC, align="centre")
    canvas.text(value, area.center, large, LANTERN, HEADING, align="centre", width=room)
    canvas.text(remark, (x, area.bottom - edge), small, CREAM, align="centre", width=room)
