"""The course of a game, with its costliest moves flagged."""

from bisect import bisect_right
from collections.abc import Callable

from pentacade.core.review import Verdict
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import (
    CORAL,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    MINT,
    PANEL_RADIUS,
    WHITE,
    Colour,
    Point,
    Rect,
)
from pentacade.kit.widgets import Hotspot
from pentacade.pages.parts.chart import Chart, round_levels
from pentacade.pages.review.account import Account, Moment

FLAG, SMALL_FLAG = 17, 10  # radii
HEADER = 56  # The wide frame's title and key, which are no part of the target.
TIERS = (-1, 1, -2, 2, -3, 3)


def draw_flag(
    canvas: Canvas, centre: Point, label: str, radius: float = FLAG, colour: Colour = CORAL
) -> None:
    """Draw the diamond that marks a costly move."""
    x, y = centre
    corners = [(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)]
    canvas.polygon(corners, colour, rounding=3)
    canvas.text(label, centre, min(20, radius * 1.5), INK, HEADING, align="centre")


def draw_mark(
    canvas: Canvas, centre: Point, moment: Moment, radius: float = FLAG, lit: bool = True
) -> None:
    """Draw a costly move's flag, or a good move's star."""
    if moment.is_good:
        canvas.circle(centre, radius, colour_of(moment, lit))
        canvas.icon("star", centre, radius * 1.5, INK)
    else:
        draw_flag(canvas, centre, str(moment.rank), radius, colour_of(moment, lit))


def colour_of(moment: Moment, lit: bool = True) -> Colour:
    """Give the colour of a moment's mark."""
    return (MINT if moment.is_good else CORAL) if lit else LILAC


class Graph(Hotspot):
    """Up is always better. Its cursor picks a position, which a press opens."""

    def __init__(self, account: Account, open_at: Callable[[int], object]) -> None:
        super().__init__(Rect(), lambda: open_at(self.steps[self.cursor]), radius=PANEL_RADIUS)
        self.account, values = account, account.values
        self.description = f"{account.subject}, move by move. Open the move"
        # Point n is the position in which decision n was made.
        self.steps = [0, *(verdict.step for verdict in account.moves), len(values) - 1]
        self._values = [values[step] for step in self.steps]
        self.cursor = 0
        self.shown = 0.0
        self.lit: int | None = None  # The rank of the one flag that stands out, if any does.

    def place(self, area: Rect) -> None:
        self._frame, values, accent = area, self._values, self.account.match.game.accent
        self.rect, way = area, -1 if self.account.scale.lower_is_better else 1
        if self.compact:
            plot = Rect(area.left + 10, area.top + 34, area.width - 24, area.height - 42)
        else:
            self.rect = Rect(area.left, area.top + HEADER, area.width, area.height - HEADER)
            plot = Rect(area.left + 80, area.top + 68, area.width - 116, area.height - 118)
        if self.account.scale.is_chance:
            self.chart = Chart(plot, values, (0, 0.5, 1), "{:.0%}".format, accent)
        else:
            self.chart = Chart(plot, values, round_levels(values)[::way], "{:g}".format, accent)

    @property
    def pointed_at(self) -> Verdict | None:
        """The decision under the cursor, while the cursor is in use."""
        moves = self.account.moves
        inside = 0 < self.cursor <= len(moves)
        return moves[self.cursor - 1] if inside and (self.hovered or self.focused) else None

    def point_at(self, x: float) -> None:
        self.cursor = self.chart.index_at(x)

    def adjust(self, direction: int) -> bool:
        moved = 0 <= self.cursor + direction < len(self.steps)
        self.cursor += direction * moved
        if moved and (verdict := self.pointed_at):
            value = self.account.scale.amount(self._values[self.cursor])
            number = self._number_at(self.cursor)
            self.scene.app.announce(f"Move {number}: {verdict.played}. {value}.")
        return moved

    def _number_at(self, point: int) -> int:
        return self.account.review.number(self.account.moves[point - 1])

    def draw(self, canvas: Canvas) -> None:
        if self.compact:
            at = self.rect.left + 8, self.rect.top + 11
            canvas.text(self.account.subject, at, 14, LILAC, width=self.rect.width - 12)
        else:
            self._draw_frame(canvas)
        self.chart.draw_line(canvas, self.shown)
        if self.shown < 1:
            return
        if self.hovered or (self.focused and self.scene.app.shows_focus):
            self._draw_cursor(canvas)
        canvas.circle(self.chart.point(len(self.steps) - 1), 5 if self.compact else 8, LANTERN)
        self._draw_turn(canvas)
        self._draw_flags(canvas)

    def _draw_frame(self, canvas: Canvas) -> None:
        area = self._frame
        canvas.panel(area)
        title = canvas.text(self.account.subject, (area.left + 24, area.top + 30), 22, font=HEADING)
        x, y = title.right + 28, area.top + 31
        if self.account.turning_point:
            canvas.box((x - 10, y - 3, 24, 7), WHITE, 3)
            x = canvas.text("Turning point", (x + 22, y), 18, LILAC).right + 28
        if self.account.slips:
            draw_flag(canvas, (x, y), "", 6)
            canvas.text("Costly move", (x + 16, y), 18, LILAC)
        self.chart.draw_grid(canvas)
        self.chart.draw_numbers(canvas, "Start", "End", self._number_at)

    def _draw_turn(self, canvas: Canvas) -> None:
        if turn := self.account.turning_point:
            after = bisect_right(self.steps, turn.step)
            ends = self.chart.point(after - 1), self.chart.point(after)
            canvas.rod(*ends, WHITE, 5 if self.compact else 7)

    def _draw_flags(self, canvas: Canvas) -> None:
        radius = SMALL_FLAG if self.compact else FLAG
        reach, room = radius + 2, self.chart.area.inflate(*((28, 22) if self.compact else (60, 30)))
        flags: list[tuple[Rect, Moment, bool]] = []
        for moment in self.account.moments:
            x, y = self.chart.point(self.account.moves.index(moment.verdict) + 1)
            heights = (y + radius * 2.6 * tier for tier in TIERS)
            spots = [Rect(x - reach, height - reach, 2 * reach, 2 * reach) for height in heights]
            aside = [s.move(way * 2 * reach, 0).clamp(room) for way in (1, -1, 2) for s in spots]
            taken = [spot for spot, _, _ in flags]
            free = (s for s in (*spots, *aside) if room.contains(s) and s.collidelist(taken) < 0)
            spot, lit = next(free, spots[0]), self.lit in (None, moment.rank)
            flags.append((spot, moment, lit))
            canvas.line([(x, y), spot.center], colour_of(moment, lit), 2 if self.compact else 3)
            canvas.circle((x, y), 4 if self.compact else 6, CREAM)
        for spot, moment, lit in flags:
            draw_mark(canvas, spot.center, moment, radius, lit)

    def _draw_cursor(self, canvas: Canvas) -> None:
        plot, (x, y) = self.chart.area, self.chart.point(self.cursor)
        canvas.box((x - 1, plot.top, 2, plot.height), LILAC, 1)
        canvas.circle((x, y), 7, WHITE)
        if not self.compact:
            value = self.account.scale.show(self._values[self.cursor])
            canvas.pill(value, (x, plot.bottom + 24), CREAM)
