"""A line chart, for the course of a game and for a player's progress."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, floor

from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import svg
from pentacade.kit.theme import LILAC, Colour, Point, Rect

GRID = "#6A5CA8"
ROUND_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000)
MOST_X_LABELS = 10


def round_step(span: float, most_steps: int) -> int:
    """Pick the smallest round number that covers a span in so many steps."""
    return next((step for step in ROUND_STEPS if span <= step * most_steps), ROUND_STEPS[-1])


def round_levels(values: Sequence[float]) -> list[float]:
    """Pick a few round levels that enclose the values."""
    step = round_step(max(values) - min(values), 3)
    low, high = floor(min(values) / step), ceil(max(values) / step)
    return [level * step for level in range(low, max(high, low + 1) + 1)]


@dataclass(frozen=True)
class Chart:
    """Values at even steps from left to right, between the first and the last of the levels."""

    area: Rect
    values: Sequence[float]
    levels: Sequence[float]
    show_level: Callable[[float], str]
    colour: Colour

    def y_of(self, value: float) -> float:
        share = (value - self.levels[0]) / (self.levels[-1] - self.levels[0])
        return self.area.bottom - self.area.height * share

    def point(self, index: int) -> Point:
        share = index / (len(self.values) - 1) if len(self.values) > 1 else 0.5
        return self.area.left + self.area.width * share, self.y_of(self.values[index])

    def index_at(self, x: float) -> int:
        share = min(1.0, max(0.0, (x - self.area.left) / self.area.width))
        return round(share * (len(self.values) - 1))

    def draw_grid(self, canvas: Canvas) -> None:
        area, size = self.area, canvas.layout.smallest_text
        for level in self.levels:
            y, inner = self.y_of(level), level not in (self.levels[0], self.levels[-1])
            canvas.line([(area.left, y), (area.right, y)], GRID, 2, dash=4 if inner else 0)
            canvas.text(self.show_level(level), (area.left - 12, y), size, LILAC, align="right")

    def draw_line(self, canvas: Canvas, shown: float = 1.0) -> None:
        """Draw a share of the line, from the left."""
        reach = self.area.inflate(12, 12)
        reach.width *= shown
        with canvas.clipped(reach):
            canvas.art(self._picture(), (0, 0))

    def draw_numbers(
        self, canvas: Canvas, first: str, last: str, number: Callable[[int], int] = int
    ) -> None:
        """Number the steps under the chart, and name its two ends."""
        end, step = len(self.values) - 1, round_step(len(self.values), MOST_X_LABELS)
        numbers = {index: str(number(index)) for index in range(step, end - step // 2, step)}
        for index, label in {0: first, **numbers, end: last}.items():
            at = self.point(index)[0], self.area.bottom + 24
            canvas.text(label, at, 18, LILAC, align="centre")

    def _picture(self) -> str:
        points = [self.point(index) for index in range(len(self.values))]
        line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        ground = f"{points[-1][0]:.1f},{self.area.bottom} {points[0][0]:.1f},{self.area.bottom}"
        body = f"""
            <linearGradient id="fade" x2="0" y2="1">
              <stop stop-color="{self.colour}" stop-opacity=".45"/>
              <stop offset="1" stop-color="{self.colour}" stop-opacity=".04"/>
            </linearGradient>
            <polygon points="{line} {ground}" fill="url(#fade)"/>
            <polyline points="{line}" fill="none" stroke="{self.colour}" stroke-width="4"
                      stroke-linejoin="round" stroke-linecap="round"/>"""
        return svg(body, *self.area.inflate(12, 12))
