"""The review's graph, its cards of costly moves, and its bar of what decided the game."""

from collections.abc import Callable, Sequence

from pentacade.core.coach import Scale
from pentacade.core.review import Review, Split, Verdict
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import (
    BOLD,
    CORAL,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    MINT,
    PANEL_RADIUS,
    SLATE,
    WHITE,
    Colour,
    Point,
    Rect,
    mix,
)
from pentacade.kit.widgets import Callback, Hotspot
from pentacade.pages.parts.chart import Chart, round_levels

COSTLIEST = 3
FLAG_HEIGHT = 44
RED_ON_CREAM, GREEN_ON_CREAM = "#B5294A", "#1B6B5A"
PART_COLOURS = (LANTERN, CORAL, MINT)
NARROWEST_PART = 170  # Leaves room for the label of a part that came to almost nothing.


def draw_flag(canvas: Canvas, centre: Point, label: str, radius: float = 17) -> None:
    """Draw the diamond that marks a costly move."""
    x, y = centre
    corners = [(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)]
    canvas.polygon(corners, CORAL, rounding=3)
    canvas.text(label, centre, 20, INK, HEADING, align="centre")


class Graph(Hotspot):
    """The course of the game. Its cursor picks a position, which a press opens."""

    def __init__(
        self,
        area: Rect,
        review: Review,
        split: Split,
        accent: Colour,
        open_at: Callable[[int], None],
    ) -> None:
        super().__init__(area, lambda: open_at(self.steps[self.cursor]), radius=PANEL_RADIUS)
        self.scale, self.moves = review.scale, review.story(split.seat)
        self.flags = [self.moves.index(v) + 1 for v in review.slips(split.seat)[:COSTLIEST]]
        # Point n is the position in which decision n was made.
        self.steps = [0, *(verdict.step for verdict in self.moves), len(split.values) - 1]
        values = [split.values[step] for step in self.steps]
        plot = Rect(area.left + 80, area.top + 68, area.width - 116, area.height - 118)
        if self.scale.is_chance:
            self.chart = Chart(plot, values, (0, 0.5, 1), "{:.0%}".format, accent)
        else:
            self.chart = Chart(plot, values, round_levels(values), "{:g}".format, accent)
        self.cursor = 0
        self.shown = 0.0

    @property
    def pointed_at(self) -> Verdict | None:
        """The decision under the cursor, while the cursor is in use."""
        inside = 0 < self.cursor <= len(self.moves)
        return self.moves[self.cursor - 1] if inside and (self.hovered or self.focused) else None

    def point_at(self, x: float) -> None:
        self.cursor = self.chart.index_at(x)

    def adjust(self, direction: int) -> bool:
        moved = 0 <= self.cursor + direction < len(self.steps)
        self.cursor += direction * moved
        return moved

    def draw(self, canvas: Canvas) -> None:
        area = self.rect
        canvas.panel(area)
        subject = self.scale.name if self.scale.is_chance else f"expected {self.scale.name}"
        title = f"{subject.capitalize()}, move by move"
        canvas.text(title, (area.left + 24, area.top + 30), 22, font=HEADING, width=560)
        if self.flags:
            legend = canvas.text(
                "Costly move", (area.right - 36, area.top + 31), 18, LILAC, align="right"
            )
            draw_flag(canvas, (legend.left - 16, legend.centery), "", 6)
        self.chart.draw(canvas, self.shown)
        self.chart.draw_numbers(canvas, "Start", "End")
        if self.shown < 1:
            return
        if self.hovered or self.focused:
            self._draw_cursor(canvas)
        self._draw_flags(canvas)
        canvas.circle(self.chart.point(len(self.steps) - 1), 8, LANTERN)

    def _draw_flags(self, canvas: Canvas) -> None:
        taken: list[Rect] = []
        for index in self.flags:
            x, y = self.chart.point(index)
            heights = (y + FLAG_HEIGHT * tier for tier in (-1, 1, -2, 2, -3, 3))
            spots = [Rect(x - 19, height - 19, 38, 38) for height in heights]
            room = self.chart.area.inflate(60, 30)
            free = (s for s in spots if room.contains(s) and s.collidelist(taken) < 0)
            taken.append(next(free, spots[0]))
            canvas.line([(x, y), taken[-1].center], CORAL, 3)
            canvas.circle((x, y), 6, CREAM)
        for rank, spot in enumerate(taken, start=1):
            draw_flag(canvas, spot.center, str(rank))

    def _draw_cursor(self, canvas: Canvas) -> None:
        plot, (x, y) = self.chart.area, self.chart.point(self.cursor)
        canvas.box((x - 1, plot.top, 2, plot.height), LILAC, 1)
        canvas.circle((x, y), 7, WHITE)
        canvas.pill(self.scale.show(self.chart.values[self.cursor]), (x, plot.bottom + 24), CREAM)


class CostCard(Hotspot):
    """One of the costliest moves. A press opens its position."""

    def __init__(
        self, area: Rect, rank: int, number: int, verdict: Verdict, scale: Scale, press: Callback
    ) -> None:
        super().__init__(area, press, shortcut=str(rank), sound="press", radius=PANEL_RADIUS)
        self.rank, self.number, self.verdict = rank, number, verdict
        self.cost = scale.show(scale.cost_of(verdict.loss), signed=True).replace("-", "−")

    def draw(self, canvas: Canvas) -> None:
        area, verdict = self.rect.move(0, -3 * self.hover), self.verdict
        left, right, top = area.left + 16, area.right - 16, area.top
        canvas.card(area, mix(CREAM, WHITE, self.hover))
        draw_flag(canvas, (left + 13, top + 25), str(self.rank), 13)
        cost = canvas.text(self.cost, (right, top + 25), 20, RED_ON_CREAM, HEADING, align="right")
        room = cost.left - left - 42
        canvas.text(f"Move {self.number}", (left + 36, top + 25), 20, INK, HEADING, width=room)
        room = right - left + 6
        canvas.text(verdict.position, (left, top + 55), 18, SLATE, width=room)
        canvas.text(f"Played: {verdict.played}", (left, top + 81), 19, INK, width=room)
        canvas.icon("ok", (left + 9, top + 108), 22, GREEN_ON_CREAM)
        better = f"Better: {verdict.better}"
        canvas.text(better, (left + 24, top + 108), 19, GREEN_ON_CREAM, BOLD, width=room - 22)


def draw_parts(
    canvas: Canvas, area: Rect, scale: Scale, split: Split, labels: Sequence[str]
) -> None:
    """Draw luck, decisions and, if it has a label, the opponents' part. Harm is striped."""
    canvas.panel(area)
    canvas.text("What decided the game", (area.left + 24, area.top + 27), 22, font=HEADING)
    start, *shown, result = scale.show_sum(split.start, split.parts[: len(labels)])
    course = f"Expected {start}, ended on {result}"
    canvas.text(course, (area.right - 24, area.top + 28), 18, LILAC, align="right", width=440)
    parts = [round(part, scale.digits) for part in split.parts[: len(labels)]]
    spare = area.width - 44 - NARROWEST_PART * len(parts)
    whole = sum(map(abs, parts))
    left = area.left + 24
    for part, number, label, colour in zip(parts, shown, labels, PART_COLOURS, strict=False):
        width = NARROWEST_PART + spare * (abs(part) / whole if whole else 1 / len(parts))
        bar = Rect(left, area.top + 46, width - 4, 28)
        if scale.gain(part) < 0:
            canvas.stripes(bar, colour, mix(colour, WHITE, 0.45), 10)
        else:
            canvas.box(bar, colour if part else LILAC, 10)
        canvas.text(number.replace("-", "−"), bar.center, 19, INK, HEADING, align="centre")
        at = bar.centerx, bar.bottom + 18
        canvas.text(label, at, 18, font=BOLD, align="centre", width=bar.width)
        left += width
