"""The exact search, and how long a hint and a review take."""

import os
import sys
import time
from importlib.util import find_spec
from random import Random

from benchmarks.figure import Figure, cost_of
from pentacade.core.match import Match
from pentacade.core.progress import unwatched
from pentacade.core.review import review
from pentacade.games.mastermind.game import GAME
from pentacade.games.mastermind.solver.best import valuation
from pentacade.games.mastermind.solver.search import search_of

GAMES = 12
SOLVE = (
    "from pentacade.games.mastermind.game import GAME;"
    "print(GAME.solve(GAME.settle({'repeats': 'yes'}), 0, True, lambda *_: None).fields['total'])"
)
SIZES = {
    "360 codes": {},
    "1,296 codes": {"repeats": "yes"},
    "32,768 codes": {"pegs": "5", "colours": "8", "repeats": "yes"},
}


def search_seconds(fast):
    """Time a whole process that solves the 1,296-code game."""
    cost = cost_of([sys.executable, "-c", SOLVE], {**os.environ, "PENTACADE_FAST": fast})
    assert cost.output.strip() == "5625"
    return cost.cpu_seconds


def careless_game(options, seed):
    """Guess at random, which leaves the coach more codes and less symmetry than good play does."""
    match, rng = Match.new(GAME, options, seed=seed), Random(seed)
    match.draw()
    while not match.finished:
        match.play(rng.choice(match.pending.moves))
        match.draw()
    return match


def seconds_from_nothing(work, *arguments):
    """Time some work with nothing remembered from earlier searches."""
    search_of.cache_clear()
    valuation.cache_clear()
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def coach_figures(name, options):
    """Find the slowest hint and review at one size."""
    matches = [careless_game(options, seed) for seed in range(GAMES)]
    GAME.prepare(matches[0].options, unwatched)
    coach = GAME.coach(matches[0].options)
    views = [match.rules.view(step.before, 0) for match in matches for step in match.steps[1:9:2]]
    hint = max(seconds_from_nothing(coach.advise, view) for view in views)
    whole = max(seconds_from_nothing(review, match) for match in matches)
    return [
        Figure(f"Mastermind, slowest hint, {name}", hint, "CPU s", at_most=1),
        Figure(f"Mastermind, slowest review, {name}", whole, "CPU s", at_most=5),
    ]


def measure() -> list[Figure]:
    """Measure the search on both paths, and the coach at three sizes."""
    name = "Mastermind, exact search of 1,296 codes, whole process"
    figures = [Figure(name, search_seconds("0"), "CPU s")]
    if find_spec("numba"):
        search_seconds("1")  # Compiles.
        figures.append(Figure(f"{name}, with fast", search_seconds("1"), "CPU s", at_most=10))
    for size, options in SIZES.items():
        figures += coach_figures(size, options)
    return figures
