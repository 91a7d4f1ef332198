"""Yahtzee's table, hints and lab games, beside `yatzy-solver` where that is installed."""

import os
import sys
import tempfile
from collections.abc import Sequence

import numpy as np

from benchmarks.figure import PENTACADE, Cost, Figure, cost_of, cpu_seconds, installed
from pentacade.core.match import Match
from pentacade.core.progress import unwatched
from pentacade.games.yahtzee.bots import plan_for
from pentacade.games.yahtzee.game import GAME

OPTIONS = {"rules": "official"}
REPEATS = 3
GAMES = 10_000
SOLVE = [*PENTACADE, "solve", "yahtzee", "--rules", "official", "--fresh"]
PEER = "import yatzy_solver as y; solver = y.Solver.build(y.Variant('american+forced-joker'))"
PEER_GAMES = f"""{PEER}
import time
start = time.process_time()
solver.simulate({GAMES})
print({GAMES} / (time.process_time() - start))"""


def cheapest(command: Sequence[str], **variables: str) -> Cost:
    """Run a command a few times, since other work on the machine only ever adds to its cost."""
    with tempfile.TemporaryDirectory() as cache:
        env = {**os.environ, "PENTACADE_CACHE": cache, **variables}
        return min((cost_of(command, env) for _ in range(REPEATS)), key=lambda c: c.cpu_seconds)


def slowest_hint() -> float:
    """Time the coach at every decision of five games, in CPU milliseconds."""
    coach, times = GAME.coach(OPTIONS), []
    for seed in range(5):
        match = Match.new(GAME, OPTIONS, seed=seed)
        while not match.finished:
            match.draw()
            plan_for.cache_clear()
            times.append(cpu_seconds(coach.advise, match.view(0)))
            match.play(coach.advise(match.view(0)).best)
    return 1000 * max(times)


def games_a_second() -> float:
    """Count the optimal games that the lab's fast path plays in a CPU-second."""
    seeds = np.arange(GAMES, dtype=np.uint64)
    return GAMES / cpu_seconds(GAME.trials(OPTIONS).batch, ["optimal"], seeds)


def measure() -> list[Figure]:
    """Measure the solver with and without Numba, the coach and the lab."""
    GAME.prepare(OPTIONS, unwatched)
    plain, rate = cheapest(SOLVE, PENTACADE_FAST="0"), games_a_second()
    fast = cheapest(SOLVE, PENTACADE_FAST="1") if installed("numba", "numba") else None
    figures = [
        Figure("The table", plain.cpu_seconds, "CPU-s", at_most=5),
        Figure("The table, memory", plain.peak_megabytes, "MB", at_most=200),
        *([Figure("The table with `fast`", fast.cpu_seconds, "CPU-s")] if fast else []),
        Figure("Slowest hint", slowest_hint(), "ms", at_most=50),
        Figure("`optimal` in the lab", rate, "games/CPU-s"),
    ]
    if installed("yatzy-solver", "yatzy_solver"):
        figures += beside_the_peer(plain, fast, rate)
    return figures


def beside_the_peer(plain: Cost, fast: Cost | None, rate: float) -> list[Figure]:
    """Measure `yatzy-solver`, and give our figures as multiples of its."""
    peer = cheapest([sys.executable, "-c", PEER]).cpu_seconds
    peer_rate = float(cost_of([sys.executable, "-c", PEER_GAMES]).output)
    paths = [
        ("Our table", plain, 1 / 2),
        *([("Our table with `fast`", fast, 1 / 8)] if fast else []),
    ]
    return [
        Figure("The table in `yatzy-solver`", peer, "CPU-s"),
        *(
            Figure(f"{name} ÷ `yatzy-solver`", cost.cpu_seconds / peer, "×", at_most=most)
            for name, cost, most in paths
        ),
        Figure("Optimal play in `yatzy-solver`", peer_rate, "games/CPU-s"),
        Figure("Our games ÷ `yatzy-solver`", rate / peer_rate, "×", at_least=1),
    ]
