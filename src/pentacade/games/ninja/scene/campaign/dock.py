"""The foot of the wide map: the chosen stage's medals, and the slider with its best times."""

from collections.abc import Callable

from pentacade.games.ninja.journey import Standing
from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.campaign.badges import medals_of
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.world.difficulty import LEVELS
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import across
from pentacade.kit.theme import BOLD, CREAM, FADED, HEADING, INK, LANTERN, LILAC, MINT, PLUM, Rect
from pentacade.kit.widgets import ROW, Slider

CELL_HEIGHT = 48
NO_MARKS = "Your best times go here, and after a run some advice."


class TimesSlider(Slider):
    """The difficulty, as a row of cells that each hold the best time made there."""

    def __init__(self, value: int, on_change: Callable[[int], object]) -> None:
        super().__init__(ROW, "", LEVELS, value, on_change)
        self.description = "Difficulty"
        self.standing: Standing | None = None

    @property
    def track(self) -> Rect:
        return self.rect.inflate(-self.rect.width / len(LEVELS), 0)

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.rect
        cells = across((x, y, width, CELL_HEIGHT), len(LEVELS), 3)
        for level, cell in zip(LEVELS, cells, strict=True):
            draw_time(canvas, cell, level, self.standing, level == self.value)
        if not self.marks:
            canvas.text(NO_MARKS, (x + width / 2, y + height - 11), 18, FADED, align="centre")
        for level, middle in self.caption_places(canvas).items():
            tip, foot = self.x_of(level), y + CELL_HEIGHT
            canvas.polygon([(tip, foot - 1), (tip - 5, foot + 5), (tip + 5, foot + 5)], MINT, 1)
            canvas.text(self.marks[level], (middle, y + height - 9), 18, MINT, BOLD, align="centre")

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.focus_ring(Rect(self.rect.topleft, (self.rect.width, CELL_HEIGHT)), 10, self.glow)


def draw_time(
    canvas: Canvas, cell: Rect, level: int, standing: Standing | None, chosen: bool
) -> None:
    """Draw a difficulty, and the medal won there, over its best time."""
    size, seconds = canvas.layout.smallest_text, standing.times.get(level) if standing else None
    canvas.box(cell, LANTERN if chosen else PLUM if seconds else INK, 10)
    (x, y), rise = cell.center, size * 0.6
    at = x, y - rise
    if standing and seconds and standing.stage.number:
        at, disc = (
            (x - size * 0.65, y - rise),
            Rect(x + 2, y - rise - size * 0.6, *[size * 1.2] * 2),
        )
        canvas.box(disc, INK, size * 0.6)  # Or gold is lost on the chosen cell.
        canvas.art_in(piece(standing.metals[level], "medals"), disc)
    canvas.text(str(level), at, size + 1, INK if chosen else CREAM, HEADING, align="centre")
    words, colour = clock_face(seconds) if seconds else "–", LANTERN if seconds else LILAC
    at = x, y + rise
    canvas.text(words, at, size, INK if chosen else colour, BOLD, align="centre", width=cell.width)


def draw_medal_row(canvas: Canvas, area: Rect, standing: Standing) -> None:
    """Draw a stage's three medals, each with what it takes. A player's own stage has none."""
    size, stage = canvas.layout.smallest_text, standing.stage
    if not stage.number:
        words = f"Your own stage. Par is {clock_face(stage.par)}."
        canvas.text(words, (area.left + 4, area.centery), size, LILAC, width=area.width)
        return
    for medal, cell in zip(medals_of(standing), across(area, (13, 10, 14), 2), strict=True):
        side = size * 2
        canvas.art_in(medal.art, (cell.left, cell.top, side, cell.height))
        left, room = cell.left + side + 4, cell.width - side - 4
        canvas.text(
            medal.title, (left, cell.centery - size * 0.6), size, CREAM, HEADING, width=room
        )
        canvas.text(medal.remark, (left, cell.centery + size * 0.6), size, LILAC, width=room)


def draw_coins(canvas: Canvas, right: float, y: float, standing: Standing) -> float:
    """Draw the most coins of one run, and return where that begins."""
    size, stage = canvas.layout.smallest_text, standing.stage
    if not stage.number:
        return right
    words = f"{standing.coins} of {len(stage.coins)}"
    left = canvas.text(words, (right, y), size, CREAM, BOLD, align="right").left - size * 1.5
    canvas.art_in(piece("coin-0"), (left, y - size * 0.7, size * 1.4, size * 1.4))
    return left


def draw_stage_panel(canvas: Canvas, area: Rect, standing: Standing) -> None:
    """Draw the chosen stage's name, coins and medals."""
    canvas.panel(area)
    inside, y = area.inflate(-32, -20), area.top + 30
    canvas.icon("right", (inside.right - 8, y), 24, LILAC)
    room = draw_coins(canvas, inside.right - 24, y, standing) - inside.left - 10
    canvas.text(standing.stage.name, (inside.left + 4, y), 24, LANTERN, HEADING, width=room)
    draw_medal_row(canvas, Rect(inside.left, area.top + 52, inside.width, 54), standing)
