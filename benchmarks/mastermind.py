"""The exact search, how long a hint and a review take, and how a long record scales."""

import json
import os
from collections.abc import Callable
from itertools import cycle, islice

from benchmarks.figure import PENTACADE, Figure, cost_of, cpu_seconds, installed
from pentacade.core.match import Match
from pentacade.core.options import Options
from pentacade.core.progress import unwatched
from pentacade.core.record import parse_record
from pentacade.core.review import review
from pentacade.games.mastermind.codes import Size, feedback
from pentacade.games.mastermind.game import GAME
from pentacade.games.mastermind.solver.best import valuation
from pentacade.games.mastermind.solver.search import search_of
from tests.conformance import play_out

GAMES = 12
SOLVE = [*PENTACADE, "solve", "mastermind", "--repeats", "--fresh", "--json"]
SIZES = {
    "360 codes": {},
    "1,296 codes": {"repeats": "yes"},
    "32,768 codes": {"pegs": "5", "colours": "8", "repeats": "yes"},
}


def search_seconds(fast: str) -> float:
    """Time a whole process that solves the 1,296-code game."""
    cost = cost_of(SOLVE, {**os.environ, "PENTACADE_FAST": fast})
    assert json.loads(cost.output)["total"] == 5625
    return cost.cpu_seconds


def seconds_from_nothing(work: Callable[..., object], *arguments: object) -> float:
    """Time some work with nothing remembered from earlier searches."""
    search_of.cache_clear()
    valuation.cache_clear()
    return cpu_seconds(work, *arguments)


def coach_figures(name: str, options: Options) -> list[Figure]:
    """Find the slowest hint and review. Wild guesses leave the most codes and least symmetry."""
    matches = [play_out(Match.new(GAME, options, seed=seed)) for seed in range(GAMES)]
    GAME.coaching.prepare(matches[0].options, unwatched)
    coach = GAME.coaching.coach(matches[0].options)
    views = [match.rules.view(step.before, 0) for match in matches for step in match.steps[1:9:2]]
    hint = max(seconds_from_nothing(coach.advise, view) for view in views)
    whole = max(seconds_from_nothing(review, match) for match in matches)
    return [
        Figure(f"Slowest hint, {name}", hint, "CPU-s", at_most=1),
        Figure(f"Slowest review, {name}", whole, "CPU-s", at_most=5),
    ]


def notepad_seconds(rows: int) -> float:
    """Time reading, reviewing and writing a notepad game in which every 20th row is corrected."""
    secret, *guesses = Size().codes
    lines = ["Game: mastermind", "Mode: notepad"]
    for number, guess in enumerate(islice(cycle(guesses), rows), 1):
        pair = "{} {}".format(*feedback(secret, guess))
        if number % 20:
            lines.append(f"guess {guess} {pair}")
        else:
            lines += [f"guess {guess} 4 0", f"correct {number} {pair}"]

    def work() -> None:
        match = Match.from_record(GAME, parse_record("\n".join(lines)))
        review(match)
        str(match.record())

    work()  # The first rows' search would hide how the rest scales.
    return cpu_seconds(work)


def measure() -> list[Figure]:
    """Measure the search on both paths, and the coach at three sizes."""
    name = "Exact search of 1,296 codes"
    figures = [Figure(name, search_seconds("0"), "CPU-s", at_most=10)]
    if installed("numba", "numba"):
        search_seconds("1")  # Compiles.
        figures.append(Figure(f"{name} with `fast`", search_seconds("1"), "CPU-s", at_most=10))
    for size, options in SIZES.items():
        figures += coach_figures(size, options)
    growth = notepad_seconds(2000) / notepad_seconds(200)
    return [*figures, Figure("Notepad record, 2,000 rows ÷ 200", growth, "×", at_most=20)]
