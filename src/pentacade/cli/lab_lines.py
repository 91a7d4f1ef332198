"""The lab's results as lines for a terminal."""

from collections.abc import Iterator, Sequence

from pentacade.lab.results import Results, Standing, Tuning
from pentacade.lab.wording import Wording
from pentacade.terminal.columns import columns

PROBLEMS_SHOWN = 3
FEW_BOTS = 3  # With more than this, each is shown its one costliest position.
BAR_WIDTH = 24  # characters


def lines(results: Results) -> Iterator[str]:
    """Write the table, what it shows, and what each bot's author should know."""
    words = Wording(results)
    yield f"{words.title}. {words.method}"
    if not words.started:
        return
    yield ""
    if isinstance(results, Tuning):
        yield from _table(words, results.strategies, [""] * len(results.values), _bars(results))
        yield from ("", *words.choice(results))
        for standing in [s for s in results.strategies if s.problems][:1]:
            yield from _problems(words, standing)
        return
    ranked = [results[name] for name in results.ranking]
    places = [str(place) for place in range(1, len(ranked) + 1)]
    yield from _table(words, ranked, places, [""] * len(ranked))
    if results.comparisons:
        yield from ("", *(text for _, text in words.verdicts()))
    many = sum(standing.coaching is not None for standing in ranked) > FEW_BOTS
    for standing in ranked:
        yield from _problems(words, standing)
        yield from _coaching(words, standing, 1 if many else None)


def _table(
    words: Wording, standings: Sequence[Standing], places: Sequence[str], bars: Sequence[str]
) -> list[str]:
    sampled = not words.results.exact
    rows = [["", "Strategy", words.measure, *(["95% interval", "Forfeits"] * sampled), ""]]
    for s, place, bar in zip(standings, places, bars, strict=True):
        doubt = [words.interval(s.low, s.high), f"{s.forfeits:,}"] * sampled
        rows.append([place, s.name, words.figure(s.mean), *doubt, bar])
    return columns(rows)


def _bars(tuning: Tuning) -> list[str]:
    """Draw each value's merit, from the worst to the best."""
    worst, best = tuning[tuning.ranking[-1]].mean, tuning[tuning.ranking[0]].mean
    span = best - worst or 1
    return ["#" * (1 + round((BAR_WIDTH - 1) * (s.mean - worst) / span)) for s in tuning.strategies]


def _problems(words: Wording, standing: Standing) -> Iterator[str]:
    for problem in standing.problems[:PROBLEMS_SHOWN]:
        fault = problem.fault
        yield from ("", f"{standing.name} forfeited {words.cost(problem)}:")
        yield f"  {fault.headline}"
        if fault.code:
            yield f"      {fault.code}"
        if fault.position:
            yield f"  Position: {fault.position}"
    if retirement := words.retirement(standing):
        yield f"  {retirement}"
    if standing.printed:
        yield from ("", f"{standing.name} printed this first. The rest is not shown.")
        yield from (f"  {line}" for line in standing.printed)


def _coaching(words: Wording, standing: Standing, most: int | None) -> Iterator[str]:
    if (coaching := standing.coaching) is None:
        return
    yield from ("", f"The coach on {standing.name}:", f"  {words.accuracy(coaching)}")
    if coaching.mistakes:
        yield "  Its costliest positions:"
    for m in coaching.mistakes[:most]:
        yield f"  - {m.position}: '{m.move}' {words.price(m)}. Better: '{m.best}'."
        yield f"      {m.advise}"
