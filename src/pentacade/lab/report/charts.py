"""The report's charts, as inline SVG. The style sheet gives them their colours."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import Self

from pentacade.core.markup import Content, Markup, tag
from pentacade.core.trials import Boundary
from pentacade.lab.results import Standing

WIDTH, HEIGHT = 320, 220
LEFT, RIGHT, TOP, BOTTOM = 54, 14, 10, 46  # The margins that hold the axes' labels.
STRIP_WIDTH, STRIP_HEIGHT, STRIP_MARGIN = 360, 30, 26
MOST_TICKS = 5
MOST_BARS = 36
UNSEEN = 0.001  # of the highest bar


def round_step(span: float, most: int) -> float:
    """Return the smallest of 1, 2, 5, 10 and so on that cuts a span into `most` parts or fewer."""
    power = 10.0 ** math.floor(math.log10(span / most))
    return next(step * power for step in (1, 2, 5, 10) if span / (step * power) <= most)


@dataclass(frozen=True)
class Axis:
    """A range of values."""

    low: float
    high: float

    @classmethod
    def around(cls, values: Iterable[float]) -> Self:
        """Span some values, out to round numbers."""
        known = [value for value in values if not math.isnan(value)] or [0]
        low, high = min(known), max(known)
        step = round_step(max(high - low, abs(high) / 100) or 1, MOST_TICKS)
        low = math.floor(low / step) * step
        return cls(low, max(math.ceil(high / step) * step, low + step))

    def place(self, value: float, start: float, end: float) -> float:
        return start + (end - start) * (value - self.low) / (self.high - self.low)

    def ticks(self, smallest_step: float = 0) -> list[float]:
        step = max(round_step(self.high - self.low, MOST_TICKS), smallest_step)
        first, last = (round(end / step, 6) for end in (self.low, self.high))
        return [n * step for n in range(math.ceil(first), math.floor(last) + 1)]


def _svg(label: str, width: int, height: int, *content: Content) -> Markup:
    return tag("svg", content, viewBox=f"0 0 {width} {height}", role="img", aria_label=label)


def _along_strip(axis: Axis, value: float) -> float:
    return axis.place(value, STRIP_MARGIN, STRIP_WIDTH - STRIP_MARGIN)


def interval_strip(axis: Axis, standing: Standing, label: str) -> Markup:
    """Draw a mean as a dot, on a bar that spans its interval."""
    low, mean, high = (_along_strip(axis, v) for v in (standing.low, standing.mean, standing.high))
    middle = STRIP_HEIGHT / 2
    ticks = [_along_strip(axis, tick) for tick in axis.ticks()]
    grid = [tag("line", x1=x, x2=x, y1=0, y2=STRIP_HEIGHT, class_="grid") for x in ticks]
    bar = (
        []
        if math.isnan(low)
        else [tag("line", x1=low, x2=high, y1=middle, y2=middle, class_="span")]
    )
    dot = tag("circle", cx=mean, cy=middle, r=6, class_="dot")
    return _svg(label, STRIP_WIDTH, STRIP_HEIGHT, grid, bar, dot)


def strip_scale(axis: Axis, write: Callable[[float], str]) -> Markup:
    """Label the grid lines of the strips below."""
    labels = [tag("text", write(t), x=_along_strip(axis, t), y=22) for t in axis.ticks()]
    return _svg("Scale", STRIP_WIDTH, STRIP_HEIGHT, labels)


@dataclass(frozen=True)
class Plot:
    """A pair of axes, in a chart of the usual size."""

    across: Axis
    up: Axis

    def x(self, value: float) -> float:
        return self.across.place(value, LEFT, WIDTH - RIGHT)

    def y(self, value: float) -> float:
        return self.up.place(value, HEIGHT - BOTTOM, TOP)

    def frame(self, x_label: str, y_label: str) -> Iterator[Markup]:
        for tick in self.up.ticks():
            y = self.y(tick)
            yield tag("line", x1=LEFT, x2=WIDTH - RIGHT, y1=y, y2=y, class_="grid")
            yield tag("text", f"{tick:g}", x=LEFT - 8, y=y + 4, class_="end")
        for tick in self.across.ticks(smallest_step=1):
            yield tag("text", f"{tick:g}", x=self.x(tick), y=HEIGHT - BOTTOM + 18)
        yield tag("text", x_label, x=(LEFT + WIDTH - RIGHT) / 2, y=HEIGHT - 6)
        yield tag("text", y_label, x=-(TOP + HEIGHT - BOTTOM) / 2, y=14, transform="rotate(-90)")


def histograms(spreads: Sequence[Mapping[float, float]], measure: str) -> list[Markup]:
    """Draw how often each score came up. The charts share their axes, so they can be compared."""
    scores = [score for spread in spreads for score in spread]
    width = max(round_step(max(scores) - min(scores) + 1, MOST_BARS), 1)
    shares = [_per_cent_by_bar(spread, width) for spread in spreads]
    starts = [start for bars in shares for start in bars]
    plot = Plot(
        Axis(min(starts) - 0.5, max(starts) + width - 0.5),
        Axis.around([0, *(share for bars in shares for share in bars.values())]),
    )
    return [
        _svg(
            f"How often each {measure.lower()} came up",
            WIDTH,
            HEIGHT,
            plot.frame(measure, "Per cent of games"),
            [_bar(plot, start, width, share) for start, share in sorted(bars.items())],
        )
        for bars in shares
    ]


def turn_histograms(spreads: Sequence[Sequence[float]]) -> list[Markup]:
    """Draw the share of games of each length, leaving out bars too low to see."""
    seen = [{float(n): s for n, s in enumerate(one) if s > max(one) * UNSEEN} for one in spreads]
    return histograms(seen, "Number of turns") if seen else []


def _per_cent_by_bar(spread: Mapping[float, float], width: float) -> dict[float, float]:
    counts, total = defaultdict[float, float](float), sum(spread.values())
    for score, count in spread.items():
        counts[score // width * width] += count
    return {start: 100 * count / total for start, count in counts.items()}


def _bar(plot: Plot, start: float, width: float, share: float) -> Markup:
    left, right, top = plot.x(start - 0.5), plot.x(start + width - 0.5), plot.y(share)
    scores = f"{start:g}" if width == 1 else f"{start:g} to {start + width - 1:g}"
    gap = (right - left) / 12
    size = {"width": right - left - 2 * gap, "height": plot.y(0) - top}
    tip = tag("title", f"{scores}: {share:.1f}%")
    return tag("rect", tip, x=left + gap, y=top, rx=2, class_="bar", **size)


def boundary_chart(own: Boundary, perfect: Boundary) -> Markup:
    """Draw a strategy's boundary beside the perfect one, and shade the gap between them."""
    plot = Plot(Axis.around([*own.x, *perfect.x]), Axis.around([0, *own.y, *perfect.y]))
    mine, best = (
        [f"{plot.x(x):.1f},{plot.y(y):.1f}" for x, y in zip(curve.x, curve.y, strict=True)]
        for curve in (own, perfect)
    )
    return _svg(
        f"{own.y_label}, beside that of perfect play",
        WIDTH,
        HEIGHT,
        plot.frame(own.x_label, own.y_label),
        tag("polygon", points=" ".join([*mine, *reversed(best)]), class_="gap"),
        tag("polyline", points=" ".join(mine), class_="own"),
        tag("polyline", points=" ".join(best), class_="perfect"),
    )


def points_histogram(points: Counter[float], most: float) -> Markup:
    """Draw how many students earned each tenth of the points."""
    tenths = Counter[int]()
    for earned, count in points.items():
        tenths[min(int(10 * earned / most), 9)] += count
    plot = Plot(Axis(0, most), Axis.around([0, MOST_TICKS, *tenths.values()]))
    bars = []
    for tenth, count in sorted(tenths.items()):
        left, right, top = plot.x(tenth * most / 10), plot.x((tenth + 1) * most / 10), plot.y(count)
        size = {"width": right - left - 4, "height": plot.y(0) - top}
        bars.append(tag("rect", tag("title", str(count)), x=left + 2, y=top, class_="bar", **size))
    return _svg("Students by their points", WIDTH, HEIGHT, plot.frame("Points", "Students"), bars)


def rule_chart(
    points: Callable[[float], float],
    corners: Sequence[float],
    own: float | None,
    most: float,
    measure: str,
) -> Markup:
    """Draw the points that each result earns, with a dot at a student's own."""
    plot = Plot(Axis.around([*corners, corners[0] if own is None else own]), Axis(0, most))
    nudge = (plot.across.high - plot.across.low) / 1000  # Shows a step from both of its sides.
    results = [x + side * nudge for x in corners for side in (-1, 0, 1)]
    line = [f"{plot.x(x):.1f},{plot.y(points(x)):.1f}" for x in sorted(results)]
    first, last = (f"{plot.x(x):.1f},{plot.y(points(x)):.1f}" for x in astuple(plot.across))
    dots = [] if own is None else [(plot.x(own), plot.y(points(own)))]
    return _svg(
        "The points for each result",
        WIDTH,
        HEIGHT,
        plot.frame(measure, "Points"),
        tag("polyline", points=" ".join([first, *line, last]), class_="own"),
        [tag("circle", cx=x, cy=y, r=7, class_="dot") for x, y in dots],
    )
