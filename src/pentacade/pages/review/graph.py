"""The course of a game, with its costliest moves flagged."""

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
    PANEL_RADIUS,
    WHITE,
    Colour,
    Point,
    Rect,
)
from pentacade.kit.widgets import Hotspot
from pentacade.pages.parts.chart import Chart, round_levels
from pentacade.pages.review.account import Account

FLAG, SMALL_FLAG = 17, 10  # radii
TIERS = (-1, 1, -2, 2, -3, 3)


def draw_flag(
    canvas: Canvas, centre: Point, label: str, radius: float = FLAG, colour: Colour = CORAL
) -> None:
    """Draw the diamond that marks a costly move."""
    x, y = centre
    corners = [(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)]
    canvas.polygon(corners, colour, rounding=3)
    canvas.text(label, centre, min(20, radius * 1.5), INK, HEADING, align="centre")


class Graph(Hotspot):
    """Its cursor picks a position, which a press opens."""

    def __init__(self, account: Account, open_at: Callable[[int], object]) -> None:
        super().__init__(Rect(), lambda: open_at(self.steps[self.cursor]), radius=PANEL_RADIUS)
        self.account, values = account, account.split.values
        self.description = f"{account.subject}, move by move. Open the move"
        # Point n is the position in which decision n was made.
        self.steps = [0, *(verdict.step for verdict in account.moves), len(values) - 1]
        self._values = [values[step] for step in self.steps]
        self.cursor = 0
        self.shown = 0.0
        self.lit: int | None = None  # The rank of the one flag that stands out, if any does.

    def place(self, area: Rect) -> None:
        self.rect, values, accent = area, self._values, self.account.match.game.accent
        if self.compact:
            plot = Rect(area.left + 10, area.top + 34, area.width - 24, area.height - 42)
        else:
            plot = Rect(area.left + 80, area.top + 68, area.width - 116, area.height - 118)
        if self.account.scale.is_chance:
            self.chart = Chart(plot, values, (0, 0.5, 1), "{:.0%}".format, accent)
        else:
            self.chart = Chart(plot, values, round_levels(values), "{:g}".format, accent)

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
            self.scene.app.announce(f"Move {self.cursor}: {verdict.played}. {value}.")
        return moved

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
        self._draw_flags(canvas)

    def _draw_frame(self, canvas: Canvas) -> None:
        area, title = self.rect, f"{self.account.subject}, move by move"
        canvas.panel(area)
        canvas.text(title, (area.left + 24, area.top + 30), 22, font=HEADING, width=560)
        if self.account.slips:
            at = area.right - 36, area.top + 31
            legend = canvas.text("Costly move", at, 18, LILAC, align="right")
            draw_flag(canvas, (legend.left - 16, legend.centery), "", 6)
        self.chart.draw_grid(canvas)
        self.chart.draw_numbers(canvas, "Start", "End")

    def _draw_flags(self, canvas: Canvas) -> None:
        radius = SMALL_FLAG if self.compact else FLAG
        reach, room = radius + 2, self.chart.area.inflate(60, 22 if self.compact else 30)
        flags: list[tuple[Rect, str, Colour]] = []
        for slip in self.account.slips:
            x, y = self.chart.point(slip.number)
            heights = (y + radius * 2.6 * tier for tier in TIERS)
            spots = [Rect(x - reach, height - reach, 2 * reach, 2 * reach) for height in heights]
            aside = [s.move(way * 2 * reach, 0).clamp(room) for way in (1, -1, 2) for s in spots]
            taken = [spot for spot, _, _ in flags]
            free = (s for s in (*spots, *aside) if room.contains(s) and s.collidelist(taken) < 0)
            spot, colour = next(free, spots[0]), CORAL if self.lit in (None, slip.rank) else LILAC
            flags.append((spot, str(slip.rank), colour))
            canvas.line([(x, y), spot.center], colour, 2 if self.compact else 3)
            canvas.circle((x, y), 4 if self.compact else 6, CREAM)
        for spot, label, colour in flags:
            draw_flag(canvas, spot.center, label, radius, colour)

    def _draw_cursor(self, canvas: Canvas) -> None:
        plot, (x, y) = self.chart.area, self.chart.point(self.cursor)
        canvas.box((x - 1, plot.top, 2, plot.height), LILAC, 1)
        canvas.circle((x, y), 7, WHITE)
        if not self.compact:
            value = self.account.scale.show(self._values[self.cursor])
            canvas.pill(value, (x, plot.bottom + 24), CREAM)
