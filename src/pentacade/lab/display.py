"""The results that callers get, which print as a table and draw themselves in a notebook."""

from collections.abc import Iterator

from pentacade.core.markup import Markup, tag
from pentacade.core.sketch import DUSK, LANTERN, LILAC, MARGIN, PLUM, TOP, WIDTH, Sketch, data_url
from pentacade.lab import results
from pentacade.lab.lines import lines, notes
from pentacade.lab.report import charts
from pentacade.lab.wording import Wording

ROW = 28
FIGURES, STRIP_START, STRIP_END = 290, 330, WIDTH - 2 * MARGIN
CHART_WIDTH, CHART_HEIGHT = WIDTH / 2 - MARGIN, 204
MOST_CHARTS = 4


class Results(results.Results):
    """The outcome of `run`. Look a strategy up by name or by place: `results["optimal"].mean`."""

    def __str__(self) -> str:
        return "\n".join(lines(self))

    def _repr_html_(self) -> str:
        words = Wording(self)
        if not words.started:
            return tag("p", str(self))
        # As an image, the picture is out of reach of the notebook's style sheet.
        ranks = ", ".join(f"{name} {words.figure(self[name].mean)}" for name in self.ranking)
        image = tag("img", src=data_url(_picture(words)), alt=ranks, style="max-width: 100%")
        faults = "\n".join(notes(words)).strip() if not isinstance(self, Tuning) else ""
        return tag(
            "div",
            Markup(image.removesuffix("</img>")),
            [tag("p", sentence) for sentence in self._findings(words)],
            tag("pre", faults, style="white-space: pre-wrap") if faults else "",
        )

    def _findings(self, words: Wording) -> Iterator[str]:
        yield from (text for _, text in words.verdicts())
        yield from (*words.first_player(), *words.length())


class Tuning(results.Tuning, Results):
    """The outcome of `tune`. Its strategies are the values that were tried."""

    def _findings(self, words: Wording) -> Iterator[str]:
        yield from words.choice(self)


def _picture(words: Wording) -> str:
    sketch = Sketch()
    sketch.text(words.title, MARGIN, 28, words.game.accent, size=20, room=WIDTH)
    sketch.text(words.method, MARGIN, 52, LILAC, size=13)
    _rankings(sketch, words)
    if not isinstance(words.results, Tuning):
        _turns(sketch, words)
    return sketch.svg(words.title)


def _rankings(sketch: Sketch, words: Wording) -> None:
    """Draw each mean as a dot, on a bar that spans its interval."""
    found = words.results
    shown = found.strategies if isinstance(found, Tuning) else [found[n] for n in found.ranking]
    axis, y = charts.Axis.around(v for s in shown for v in (s.low, s.mean, s.high)), TOP + ROW
    sketch.text(words.measure, FIGURES, y, LILAC, size=13, anchor="end")
    sketch.box(MARGIN, y + ROW / 2, WIDTH - 2 * MARGIN, ROW * len(shown), DUSK, radius=10)
    for tick in axis.ticks():
        x = axis.place(tick, STRIP_START, STRIP_END)
        sketch.text(words.tick(tick), x, y, LILAC, size=13, anchor="middle")
        sketch.box(x - 0.5, y + ROW / 2, 1, ROW * len(shown), PLUM)
    for s in shown:
        y += ROW
        sketch.text(s.name, MARGIN + 10, y, room=FIGURES - MARGIN - 70)
        sketch.text(words.figure(s.mean), FIGURES, y, anchor="end")
        low, mean, high = (axis.place(v, STRIP_START, STRIP_END) for v in (s.low, s.mean, s.high))
        if low < high:
            sketch.box(low, y - 4, high - low, 8, words.game.accent)
        sketch.box(mean - 6, y - 6, 12, 12, LANTERN)


def _turns(sketch: Sketch, words: Wording) -> None:
    spreads, top = dict(list(words.turn_spreads().items())[:MOST_CHARTS]), sketch.bottom
    style = (
        f".chart text {{fill: {LILAC}; font-size: 13px; text-anchor: middle}} "
        f".chart .end {{text-anchor: end}} .grid {{stroke: {PLUM}}} "
        f".bar {{fill: {words.game.accent}}}"
    )
    sketch.add(tag("style", style), top)
    drawn = zip(spreads, charts.turn_histograms(list(spreads.values())), strict=True)
    for number, (name, chart) in enumerate(drawn):
        row, column = divmod(number, 2)
        x, y = MARGIN + column * CHART_WIDTH, top + ROW + row * (CHART_HEIGHT + ROW)
        sketch.text(name, x + 10, y, size=14, room=CHART_WIDTH)
        size = {"width": CHART_WIDTH, "height": CHART_HEIGHT}
        sketch.add(tag("svg", chart, x=x, y=y + 10, class_="chart", **size), y + CHART_HEIGHT)
