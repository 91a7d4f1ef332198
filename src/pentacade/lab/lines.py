"""The lab's results as lines for a terminal."""

import math
from collections.abc import Iterator, Sequence

from pentacade.core.columns import columns
from pentacade.lab.results import Results, Standing, Tuning
from pentacade.lab.wording import Wording

PROBLEMS_SHOWN = 3
FEW_BOTS = 3  # With more than this, each is shown its one costliest position.
BAR_WIDTH = 24  # characters
TURN_COLUMNS = 10
RARE = 0.0001  # The table leaves out games so long or short that they have less than this share.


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
    yield from _course_of_play(words)
    yield from notes(words)


def notes(words: Wording) -> Iterator[str]:
    """Write what each bot's author should know."""
    ranked = [words.results[name] for name in words.results.ranking]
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


def _course_of_play(words: Wording) -> Iterator[str]:
    """Give the first player's advantage, and the share of games of each length."""
    facts, spreads = [*words.first_player(), *words.length()], words.turn_spreads()
    if facts or spreads:
        yield from ("", *facts)
    if not spreads:
        return
    seen = [n for shares in spreads.values() for n, share in enumerate(shares) if share >= RARE]
    first, last = min(seen, default=0), max(seen, default=max(map(len, spreads.values())))
    width = math.ceil((last + 1 - first) / TURN_COLUMNS)
    starts = range(first, last + 1, width)
    rows = [["Turns", *(f"{n}-{n + width - 1}" if width > 1 else str(n) for n in starts)]]
    for name, shares in spreads.items():
        rows.append([name, *(f"{sum(shares[n : n + width]):.1%}" for n in starts)])
    yield from columns(rows)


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
