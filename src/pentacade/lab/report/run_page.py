"""What the page of a run shows. Its layout is in `templates/run.html`."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pentacade.lab.chart_data import ChartData, perfect_boundaries
from pentacade.lab.conditions import Conditions
from pentacade.lab.report import charts
from pentacade.lab.report.rendering import render
from pentacade.lab.results import Results
from pentacade.lab.wording import Wording

NAMED_COLUMNS = 6  # A wider grid heads its columns with ranks, since names would not fit.
OPEN_STRATEGIES = 6  # With more than this, each strategy's details start folded away.


class Cell(NamedTuple):
    """One cell of the head-to-head grid."""

    text: str
    interval: str
    lead: float
    """Its colour is at full strength for 1 or -1."""
    real: bool

    @property
    def strength(self) -> str:
        return f"{self.real * min(abs(self.lead), 1) ** 0.5:.2f}"


def page(conditions: Conditions, results: Results, chart_data: Mapping[str, ChartData]) -> str:
    """Write the whole page."""
    words = Wording(results)
    ranked = [results[name] for name in results.ranking] if words.started else []
    roomy = len(ranked) <= NAMED_COLUMNS
    charted = (s.name for s in ranked if s.name in chart_data)
    return render(
        "run.html",
        words,
        ranked=ranked,
        sampled=not results.exact,
        axis=charts.Axis.around(value for s in ranked for value in (s.low, s.mean, s.high)),
        roomy=roomy,
        cells=dict(_wins(words, roomy) if words.face_to_face else _leads(words)),
        spreads={name: scores for name in charted if (scores := chart_data[name].scores)},
        chart_data=chart_data,
        perfect=perfect_boundaries(conditions) if chart_data else (),
        unfolded=len(ranked) <= OPEN_STRATEGIES,
    )


def _wins(words: Wording, roomy: bool) -> Iterator[tuple[tuple[str, str], Cell]]:
    for m in words.results.meetings:
        text = words.figure(m.mean) if roomy else f"{100 * m.mean:.0f}"
        lead = 4 * (m.mean - 0.5)  # Full at 75%.
        yield (m.name, m.opponent), Cell(text, words.interval(m.low, m.high), lead, m.real)


def _leads(words: Wording) -> Iterator[tuple[tuple[str, str], Cell]]:
    widest = max((c.difference for c in words.results.comparisons), default=0) or 1
    for c in words.results.comparisons:
        sides = {
            (c.better, c.worse): (c.difference, c.low, c.high),
            (c.worse, c.better): (-c.difference, -c.high, -c.low),
        }
        for pair, (lead, low, high) in sides.items():
            text = words.scale.show(lead, signed=True)
            yield pair, Cell(text, words.interval(low, high), lead / widest, c.real)
