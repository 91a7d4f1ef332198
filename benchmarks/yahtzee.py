"""Yahtzee's table, hints and lab games, beside `yatzy-solver` where that is installed."""

import os
import sys
import tempfile
import time
from importlib.util import find_spec

import numpy as np

from benchmarks.figure import Cost, Figure, cost_of
from pentacade.core.match import Match
from pentacade.core.progress import unwatched
from pentacade.games.yahtzee.bots import plan_for
from pentacade.games.yahtzee.game import GAME

OPTIONS = {"rules": "official"}
REPEATS = 3
GAMES = 10_000
SOLVE = [sys.executable, "-m", "pentacade", "solve", "yahtzee", "--rules", "official", "--fresh"]
PEER = "import yatzy_solver as y; solver = y.Solver.build(y.Variant('american+forced-joker'))"
PEER_GAMES = f"""{PEER}
import time
start = time.process_time()
solver.simulate({GAMES})
print({GAMES} / (time.process_time() - start))"""


def cheapest(command, **variables) -> Cost:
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
            start = time.process_time()
            advice = coach.advise(match.view(0))
            times.append(time.process_time() - start)
            match.play(advice.best)
    return 1000 * max(times)


def games_a_second() -> float:
    """Count the optimal games that the lab's fast path plays in a CPU-second."""
    start = time.process_time()
    GAME.trials(OPTIONS).batch(["optimal"], np.arange(GAMES, dtype=np.uint64))
    return GAMES / (time.process_time() - start)


def measure() -> list[Figure]:
    """Measure the solver with and without Numba, the coach and the lab."""
    GAME.prepare(OPTIONS, unwatched)
    plain, rate = cheapest(SOLVE, PENTACADE_FAST="0"), games_a_second()
    fast = cheapest(SOLVE, PENTACADE_FAST="1") if find_spec("numba") else None
    figures = [
        Figure("Yahtzee table, NumPy", plain.cpu_seconds, "CPU-s", at_most=5),
        Figure("Yahtzee table, NumPy, memory", plain.peak_megabytes, "MB", at_most=200),
        *([Figure("Yahtzee table, Numba", fast.cpu_seconds, "CPU-s")] if fast else []),
        Figure("Yahtzee hint, slowest", slowest_hint(), "ms", at_most=50),
        Figure("Optimal Yahtzee in the lab", rate, "games/CPU-s"),
    ]
    return figures + (beside_the_peer(plain, fast, rate) if find_spec("yatzy_solver") else [])


def beside_the_peer(plain: Cost, fast: Cost | None, rate: float) -> list[Figure]:
    """Measure `yatzy-solver`, and give our figures as multiples of its."""
    peer = cheapest([sys.executable, "-c", PEER]).cpu_seconds
    peer_rate = float(cost_of([sys.executable, "-c", PEER_GAMES]).output)
    paths = [("NumPy", plain, 1 / 2), *([("Numba", fast, 1 / 8)] if fast else [])]
    return [
        Figure("Yahtzee table, yatzy-solver", peer, "CPU-s"),
        *(
            Figure(f"Yahtzee table, {name} / yatzy-solver", cost.cpu_seconds / peer, "×", most)
            for name, cost, most in paths
        ),
        Figure("Optimal Yahtzee in yatzy-solver", peer_rate, "games/CPU-s"),
        Figure("Optimal Yahtzee, lab / yatzy-solver", rate / peer_rate, "×", at_least=1),
    ]
