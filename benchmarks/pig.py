"""Pig: solving, hints, exact results, and simulation beside OpenSpiel where that is installed."""

import random

import numpy as np

from benchmarks.figure import PENTACADE, Figure, cost_of, cpu_seconds, installed
from pentacade.core.progress import unwatched
from pentacade.core.trials import trials_for
from pentacade.games.pig.game import GAME
from pentacade.games.pig.rules import View

OPTIONS = {"goal": "100"}
STRATEGIES = ("random", "hold-at:20", "optimal")
BATCH, BATCHES = 10_000, 20
PEER_GAMES = 5_000
PEER_ROLL, PEER_HOLD = 0, 1


def solving(goal: int) -> float:
    """Time `solve` from start to exit."""
    return cost_of([*PENTACADE, "solve", "pig", "--fresh", f"--goal={goal}"]).cpu_seconds


def slowest_hint() -> float:
    """Time hints in turns that the coach has not seen before."""
    views = [View(score, 99 - score, 2, 100) for score in range(0, 98, 2)]
    return max(cpu_seconds(GAME.coaching.coach(OPTIONS).advise, view) for view in views)


def games_a_second(name: str) -> float:
    """Play a strategy against itself, in batches of a size that the lab uses."""
    trials = trials_for(GAME, OPTIONS)
    batches = np.arange(BATCH * BATCHES, dtype=np.uint64).reshape(BATCHES, BATCH)
    return batches.size / sum(cpu_seconds(trials.batch, [name, name], seeds) for seeds in batches)


def peer_games_a_second() -> float:
    """Drive OpenSpiel's Pig with the leanest loop possible: random moves, which read no state."""
    import pyspiel

    game, chance = pyspiel.load_game("pig"), random.Random(0).random

    def play() -> None:
        for _ in range(PEER_GAMES):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(PEER_ROLL)
                face = int(chance() * 6)
                state.apply_action(face)
                if face and (chance() < 0.5 or PEER_ROLL not in state.legal_actions()):
                    state.apply_action(PEER_HOLD)

    return PEER_GAMES / cpu_seconds(play)


def measure() -> list[Figure]:
    """Return Pig's figures."""
    GAME.coaching.prepare(OPTIONS, unwatched)  # Or a first run would count solving as playing.
    speeds = {name: games_a_second(name) for name in STRATEGIES}
    figures = [
        Figure("Solving goal 100", solving(100), "CPU-s", at_most=2),
        Figure("Solving goal 200", solving(200), "CPU-s"),
        Figure("Slowest hint", slowest_hint() * 1000, "ms", at_most=50),
        *(Figure(f"`{name}` in the lab", rate, "games/CPU-s") for name, rate in speeds.items()),
    ]
    if installed("open_spiel", "pyspiel"):
        peer = peer_games_a_second()
        figures += [
            Figure("Random play in `open_spiel`", peer, "games/CPU-s"),
            Figure("Our slowest ÷ `open_spiel`", min(speeds.values()) / peer, "×", at_least=10),
        ]
    return figures
