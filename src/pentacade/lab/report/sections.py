"""The parts of the report, from top to bottom."""

from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from string import Template
from typing import TypeAlias

from pentacade.core.markup import Content, Markup, tag
from pentacade.core.trials import Boundary
from pentacade.core.words import plural
from pentacade.lab.chart_data import ChartData, perfect_boundaries
from pentacade.lab.conditions import Conditions
from pentacade.lab.report import charts
from pentacade.lab.results import Mistake, Problem, Results, Standing
from pentacade.lab.wording import Wording

Cell: TypeAlias = tuple[tuple[str, str], Markup]
"""A row and a column of the head-to-head grid, and what stands there."""

NAMED_COLUMNS = 6  # A wider grid heads its columns with ranks, since names would not fit.
OPEN_STRATEGIES = 6  # With more than this, each strategy's details start folded away.


def page(conditions: Conditions, results: Results, chart_data: Mapping[str, ChartData]) -> str:
    """Write the whole page."""
    words = Wording(results)
    ranked = [results[name] for name in results.ranking] if words.started else []
    perfect = perfect_boundaries(conditions) if chart_data else ()
    body = [
        _rankings(words, ranked),
        _head_to_head(words, ranked),
        _distributions(words, ranked, chart_data),
        _course_of_play(words),
        [_strategy(words, s, chart_data.get(s.name), perfect) for s in ranked],
    ]
    here = files(__package__)
    return Template(here.joinpath("page.html").read_text("utf-8")).substitute(
        title=tag("title", f"{words.title}: Pentacade lab"),
        style=here.joinpath("style.css").read_text("utf-8"),
        accent=words.game.accent,
        font=_encoded(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"),
        stall=_encoded(words.game.folder / "art" / "stall.svg"),
        heading=tag("h1", words.title) + tag("p", words.method),
        main=tag("main", body if ranked else ()),
    )


def _encoded(file: Traversable) -> str:
    return b64encode(file.read_bytes()).decode()


def _section(title: str, note: str, *content: Content) -> Markup:
    return tag("section", tag("h2", title), tag("p", note, class_="note"), content)


def _table(head: Content, rows: Sequence[Content], kind: str) -> Markup:
    body = tag("tbody", [tag("tr", row) for row in rows])
    table = tag("table", tag("thead", tag("tr", head)), body, class_=kind)
    return tag("div", table, class_="scroll")


def _rankings(words: Wording, ranked: Sequence[Standing]) -> Markup:
    sampled = not words.results.exact
    axis = charts.Axis.around(value for s in ranked for value in (s.low, s.mean, s.high))
    titles = ["", "Strategy", words.measure, *(["95% interval", "Forfeits"] * sampled)]
    head = [*titles, charts.strip_scale(axis, words.tick)]
    rows = [
        [
            tag("td", tag("span", str(rank), class_="rank")),
            tag("th", s.name, scope="row"),
            tag("td", words.figure(s.mean), class_="mean"),
            [tag("td", words.interval(s.low, s.high)), tag("td", f"{s.forfeits:,}")] * sampled,
            tag("td", charts.interval_strip(axis, s, words.figure(s.mean)), class_="strip"),
        ]
        for rank, s in enumerate(ranked, start=1)
    ]
    verdicts = [
        tag("li", text, class_="real" if real else "close") for real, text in words.verdicts()
    ]
    note = "Intervals made this way hold the true figure 19 times in 20." if sampled else ""
    table = _table([tag("th", title) for title in head], rows, "rankings")
    return _section("Rankings", note, table, tag("ul", verdicts, class_="verdicts"))


def _head_to_head(words: Wording, ranked: Sequence[Standing]) -> Content:
    if len(ranked) < 2:
        return ""
    named = len(ranked) <= NAMED_COLUMNS
    cells = dict(_wins(words, named) if words.face_to_face else _leads(words, named))
    columns = [s.name if named else str(rank) for rank, s in enumerate(ranked, start=1)]
    rows = [
        [
            tag("th", one.name if named else f"{rank}. {one.name}", scope="row"),
            [cells.get((one.name, other.name), tag("td", class_="self")) for other in ranked],
        ]
        for rank, one in enumerate(ranked, start=1)
    ]
    if words.face_to_face:
        note = "How often the row beat the column" + ("." if named else ", in per cent.")
    else:
        note = f"How many {words.scale.unit} the row is ahead of the column, on the same luck."
    note += "" if words.results.exact else " A ? marks a lead that may be luck."
    head = [tag("th", title, scope="col") for title in ["", *columns]]
    return _section("Head to head", note, _table(head, rows, "grid" if named else "grid dense"))


def _wins(words: Wording, roomy: bool) -> Iterator[Cell]:
    for m in words.results.meetings:
        text = words.figure(m.mean) if roomy else f"{100 * m.mean:.0f}"
        interval, lead = words.interval(m.low, m.high), 4 * (m.mean - 0.5)  # Full at 75%.
        yield (m.name, m.opponent), _cell(words, text, interval, lead, m.real, roomy)


def _leads(words: Wording, roomy: bool) -> Iterator[Cell]:
    widest = max(c.difference for c in words.results.comparisons) or 1
    for c in words.results.comparisons:
        sides = {
            (c.better, c.worse): (c.difference, c.low, c.high),
            (c.worse, c.better): (-c.difference, -c.high, -c.low),
        }
        for pair, (lead, low, high) in sides.items():
            text = words.scale.show(lead, signed=True)
            yield pair, _cell(words, text, words.interval(low, high), lead / widest, c.real, roomy)


def _cell(words: Wording, text: str, interval: str, lead: float, real: bool, roomy: bool) -> Markup:
    """Write a cell, whose colour is at full strength for a `lead` of 1 or -1."""
    exact = words.results.exact
    return tag(
        "td",
        text if real or exact else f"{text}?",
        tag("small", interval) if roomy and not exact else "",
        title="" if exact else interval,
        class_="won" if lead > 0 else "lost",
        style=f"--strength: {real * min(abs(lead), 1) ** 0.5:.2f}",
    )


def _distributions(
    words: Wording, ranked: Sequence[Standing], chart_data: Mapping[str, ChartData]
) -> Content:
    spreads = {s.name: chart_data[s.name].scores for s in ranked if s.name in chart_data}
    spreads = {name: spread for name, spread in spreads.items() if spread}
    if not spreads:
        return ""
    measure = "Final score" if words.face_to_face else words.scale.name.capitalize()
    figures = [
        tag("figure", tag("figcaption", name, tag("small", plural(spread.total(), "game"))), chart)
        for (name, spread), chart in zip(
            spreads.items(), charts.histograms(list(spreads.values()), measure), strict=True
        )
    ]
    note = "Each strategy's own score, in games against perfect play." * words.face_to_face
    return _section("Score distributions", note, tag("div", figures, class_="cards"))


def _course_of_play(words: Wording) -> Content:
    facts, spreads = " ".join([*words.first_player(), *words.length()]), words.turn_spreads()
    if not (facts or spreads):
        return ""
    drawn = zip(spreads, charts.turn_histograms(list(spreads.values())), strict=True)
    figures = [tag("figure", tag("figcaption", name), chart) for name, chart in drawn]
    title = "First player and turns" if words.face_to_face else "Turns"
    return _section(title, facts, tag("div", figures, class_="cards"))


def _strategy(
    words: Wording, standing: Standing, data: ChartData | None, perfect: Sequence[Boundary]
) -> Content:
    parts = [
        *(_problem(words, problem) for problem in standing.problems),
        *(tag("p", text, class_="note") for text in [words.retirement(standing)] if text),
        *_coaching(words, standing),
        *(_boundaries(standing, data, perfect) if data else ()),
    ]
    if not parts:
        return ""
    shown = {"open": ""} if len(words.results.strategies) <= OPEN_STRATEGIES else {}
    return tag("details", tag("summary", tag("h2", standing.name)), parts, **shown)


def _problem(words: Wording, problem: Problem) -> Markup:
    fault = problem.fault
    return tag(
        "div",
        tag("h4", f"Forfeited {words.cost(problem)}"),
        tag("p", fault.headline),
        tag("pre", fault.code) if fault.code else "",
        tag("p", f"Position: {fault.position}") if fault.position else "",
        class_="card problem",
    )


def _coaching(words: Wording, standing: Standing) -> Iterator[Markup]:
    if coaching := standing.coaching:
        yield tag("h3", "The costliest positions" if coaching.mistakes else "The coach")
        yield tag("p", words.accuracy(coaching), class_="note")
        yield tag("div", [_mistake(words, each) for each in coaching.mistakes], class_="cards")


def _mistake(words: Wording, mistake: Mistake) -> Markup:
    return tag(
        "div",
        tag("h4", mistake.position),
        tag("p", "Played ", tag("b", mistake.move), f": {words.price(mistake)}", class_="cost"),
        tag("p", f"Better: {mistake.best}", class_="better"),
        tag("p", mistake.reason),
        tag("pre", [[tag("span", word), " "] for word in mistake.advise.split()]),
        class_="card",
    )


def _boundaries(
    standing: Standing, data: ChartData, perfect: Sequence[Boundary]
) -> Iterator[Markup]:
    if data.no_boundary:
        yield tag("p", f"Its boundary cannot be drawn: {data.no_boundary}", class_="note")
    if not data.boundaries or list(data.boundaries) == list(perfect):
        return
    yield tag("h3", "Its boundary, beside that of perfect play")
    keys = [tag("span", standing.name, class_="own"), tag("span", "perfect play", class_="perfect")]
    yield tag("p", keys, class_="note legend")
    figures = [
        tag("figure", tag("figcaption", own.title), charts.boundary_chart(own, best))
        for own, best in zip(data.boundaries, perfect, strict=True)
    ]
    yield tag("div", figures, class_="cards")
