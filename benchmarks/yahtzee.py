"""Yahtzee's table, hints and lab games, beside `yatzy-solver` where that is installed."""

import os
import sys
import tempfile
from collections.abc import Mapping, Sequence

import numpy as np

from benchmarks.figure import PENTACADE, Cost, Figure, cost_of, cpu_seconds, installed
from pentacade.core.match import Match
from pentacade.core.progress import unwatched
from pentacade.core.trials import trials_for
from pentacade.games.yahtzee.bots import plan_for
from pentacade.games.yahtzee.game import GAME
from pentacade.games.yahtzee.scoring import BOXES, Box

OPTIONS = {"rules": "official"}
REPEATS = 5
GAMES = 10_000
PAR = (3, 6, 9, 12, 15, 18, 20, 20, 25, 30, 40, 50, 20)
RACES = [(Box.FIVES, Box.SIXES, third) for third in (Box.FOURS, Box.THREE_OF_A_KIND, Box.CHANCE)]
SOLVE = [*PENTACADE, "solve", "yahtzee", "--rules", "official", "--fresh"]
PEER = "import yatzy_solver as y; solver = y.Solver.build(y.Variant('american+forced-joker'))"
PEER_GAMES = f"""{PEER}
import time
start = time.process_time()
solver.simulate({GAMES})
print({GAMES} / (time.process_time() - start))"""


def cheapest(commands: Mapping[str, Sequence[str]]) -> dict[str, Cost]:
    """Run the commands in turn a few times, since other work on the machine only adds to a cost."""
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    with tempfile.TemporaryDirectory() as cache:
        for _ in range(REPEATS):
            for name, command in commands.items():
                variables = {"PENTACADE_CACHE": cache, "PENTACADE_FAST": str(int(name == "fast"))}
                costs[name].append(cost_of(command, os.environ | variables))
    return {name: min(each, key=lambda cost: cost.cpu_seconds) for name, each in costs.items()}


def slowest_hint() -> float:
    """Time the coach at every decision of five games, in CPU milliseconds."""
    coach, times = GAME.coaching.coach(OPTIONS), []
    for seed in range(5):
        match = Match.new(GAME, OPTIONS, seed=seed)
        while not match.finished:
            match.draw()
            plan_for.cache_clear()
            times.append(cpu_seconds(coach.advise, match.view(0)))
            match.play(coach.advise(match.view(0)).best)
    return 1000 * max(times)


def dearest_race() -> Cost:
    """Run `advise` on the races with most positions: both bonuses open, and many scores."""
    costs = []
    for free in RACES:
        card = ",".join(f"{box.word}={PAR[box]}" for box in BOXES if box not in free)
        position = "--dice", "12456", "--card", card, "--opponent", card
        costs.append(cost_of([*PENTACADE, "advise", "yahtzee", "--rules", "official", *position]))
    return Cost(max(c.cpu_seconds for c in costs), max(c.peak_megabytes for c in costs), "")


def games_a_second() -> float:
    """Count the optimal games that the lab's fast path plays in a CPU-second."""
    seeds = np.arange(GAMES, dtype=np.uint64)
    return GAMES / cpu_seconds(trials_for(GAME, OPTIONS).batch, ["optimal"], seeds)


def measure() -> list[Figure]:
    """Measure the solver with and without Numba, the coach and the lab."""
    GAME.coaching.prepare(OPTIONS, unwatched)
    commands = {"plain": SOLVE}
    if installed("numba", "numba"):
        commands["fast"] = SOLVE
    if installed("yatzy-solver", "yatzy_solver"):
        commands["peer"] = [sys.executable, "-c", PEER]
    costs, rate, race = cheapest(commands), games_a_second(), dearest_race()
    plain, fast = costs["plain"], costs.get("fast")
    figures = [
        Figure("The table", plain.cpu_seconds, "CPU-s", at_most=5),
        Figure("The table, memory", plain.peak_megabytes, "MB", at_most=200),
        *([Figure("The table with `fast`", fast.cpu_seconds, "CPU-s")] if fast else []),
        Figure("Slowest hint", slowest_hint(), "ms", at_most=50),
        Figure("Slowest to-win hint, as a whole command", race.cpu_seconds, "CPU-s", at_most=2),
        Figure("Its memory", race.peak_megabytes, "MB", at_most=300),
        Figure("`optimal` in the lab", rate, "games/CPU-s"),
    ]
    if "peer" in costs:
        figures += beside_the_peer(plain, fast, costs["peer"].cpu_seconds, rate)
    return figures


def beside_the_peer(plain: Cost, fast: Cost | None, peer: float, rate: float) -> list[Figure]:
    """Give our figures as multiples of `yatzy-solver`'s."""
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
