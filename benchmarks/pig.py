"""Pig: solving, hints, exact results, and simulation beside OpenSpiel where that is installed."""

import importlib.util
import random
import sys
import time

import numpy as np

from benchmarks.figure import Figure, cost_of
from pentacade.core.progress import unwatched
from pentacade.games.pig.game import GAME
from pentacade.games.pig.rules import View

OPTIONS = {"goal": "100"}
STRATEGIES = ("random", "hold-at:20", "optimal")
BATCH, BATCHES = 10_000, 20
PEER_GAMES = 5_000
PEER_ROLL, PEER_HOLD = 0, 1


def cpu_seconds(work, *arguments):
    """Time one call."""
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def solving(goal):
    """Time `solve` from start to exit."""
    command = ["solve", "pig", "--fresh", "--goal", str(goal)]
    return cost_of([sys.executable, "-m", "pentacade", *command]).cpu_seconds


def slowest_hint():
    """Time hints in turns that the coach has not seen before."""
    GAME.prepare(OPTIONS, unwatched)
    views = [View(score, 99 - score, 2, 100) for score in range(0, 98, 2)]
    return max(cpu_seconds(GAME.coach(OPTIONS).advise, view) for view in views)


def games_a_second(name):
    """Play a strategy against itself, in batches of a size that the lab uses."""
    trials = GAME.trials(OPTIONS)
    batches = np.arange(BATCH * BATCHES, dtype=np.uint64).reshape(BATCHES, BATCH)
    return batches.size / sum(cpu_seconds(trials.batch, [name, name], seeds) for seeds in batches)


def peer_games_a_second():
    """Drive OpenSpiel's Pig with the leanest loop possible: random moves, which read no state."""
    import pyspiel

    game, chance = pyspiel.load_game("pig"), random.Random(0).random

    def play():
        for _ in range(PEER_GAMES):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(PEER_ROLL)
                face = int(chance() * 6)
                state.apply_action(face)
                if face and (chance() < 0.5 or PEER_ROLL not in state.legal_actions()):
                    state.apply_action(PEER_HOLD)

    return PEER_GAMES / cpu_seconds(play)


def measure():
    """Return Pig's figures."""
    trials = GAME.trials(OPTIONS)
    pair = [trials.known_policy(name) for name in ("optimal", "hold-at:20")]
    speeds = {name: games_a_second(name) for name in STRATEGIES}
    figures = [
        Figure("Pig: solve goal 100, whole process", solving(100), "CPU s", at_most=2),
        Figure("Pig: solve goal 200, whole process", solving(200), "CPU s"),
        Figure("Pig: slowest hint", slowest_hint() * 1000, "ms", at_most=50),
        Figure("Pig: exact result of two policies", cpu_seconds(trials.exact, pair) * 1000, "ms"),
        *(Figure(f"Pig: {name} in a batch", n, "games/CPU s") for name, n in speeds.items()),
    ]
    if importlib.util.find_spec("pyspiel"):
        peer = peer_games_a_second()
        ratio = min(speeds.values()) / peer
        figures += [
            Figure("Pig: random in open_spiel", peer, "games/CPU s"),
            Figure("Pig: slowest of those against open_spiel", ratio, "times", at_least=10),
        ]
    return figures
