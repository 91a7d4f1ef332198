"""Pig: solving, hints, exact results, and simulation beside OpenSpiel where that is installed."""

import random
from statistics import fmean

import numpy as np

from benchmarks.figure import PENTACADE, Figure, cost_of, cpu_seconds, installed
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.progress import unwatched
from pentacade.core.review import review
from pentacade.core.rules import Chance, Decision
from pentacade.core.trials import trials_for
from pentacade.games.pig.estimate import turn_shares
from pentacade.games.pig.game import GAME
from pentacade.games.pig.handicap import even_starts
from pentacade.games.pig.options import HEAD_START
from pentacade.games.pig.rules import View
from pentacade.games.pig.solver import cache_for

OPTIONS = {"goal": "100"}
STRATEGIES = ("random", "hold-at:20", "optimal")
BATCH, BATCHES = 10_000, 20
CHILDREN = ("hold-at:4", "hold-at:8", "hold-at:50", "hold-at:100", "random", "easy")
PARENTS = ("medium", "hold-at:20", "expert")
GRADED_GAMES = 20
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


def estimate_figures() -> list[Figure]:
    """Put the estimate for several players to the one test that has an exact answer: two."""
    trials, exact = trials_for(GAME, OPTIONS), cache_for(100).load()["starts"]
    policy, errors = np.zeros((100,) * 3, np.float32), []
    for score, opponent in np.ndindex(exact.shape):
        shares = turn_shares(100, score, (opponent,))
        errors.append(abs(shares[0].roll[0] - exact[score, opponent]))
        policy[score, opponent, list(shares)] = [s.hold[0] > s.roll[0] for s in shares.values()]
    perfect = trials.known_policy("optimal")
    wins = trials.exact([policy, perfect])[0] + trials.exact([perfect, policy])[1]
    return [
        Figure("The estimate's mean error", fmean(errors) * 100, "% points", at_most=1),
        Figure("The estimate's largest error", max(errors) * 100, "% points"),
        Figure("Following it wins, against `optimal`", wins * 50, "%", at_least=49.5),
    ]


def mean_losses(styles: tuple[str, str], first_seed: int) -> list[float]:
    """Play two styles against each other, and review what each gives away in a game."""
    strategies, losses = [GAME.computers.strategy(style) for style in styles], [0.0, 0.0]
    for seed in range(first_seed, first_seed + GRADED_GAMES):
        match = Match.new(GAME, OPTIONS, [Player(), Player()], seed)
        while not match.finished:
            if isinstance(pending := match.pending, Chance):
                match.draw()
            elif isinstance(pending, Decision):
                view = match.view(pending.seat)
                match.play(strategies[pending.seat](view, pending.moves, match.rng()))
        for verdict in review(match).verdicts:
            losses[verdict.seat] += verdict.loss / GRADED_GAMES
    return losses


def childs_chance(styles: tuple[str, str], starts: tuple[int, ...]) -> float:
    """Return the second style's exact chance of winning, with the seats averaged."""
    chances = []
    for order in (1, -1):
        trials = trials_for(GAME, OPTIONS | {HEAD_START.name: HEAD_START.spell(starts[::order])})
        policies = [trials.known_policy(style) for style in styles[::order]]
        chances.append(trials.exact(policies)[::order][1])
    return fmean(chances)


def head_start_figures() -> list[Figure]:
    """Suggest a head start for each uneven pair, and see how even it makes them."""
    pairs = [(parent, child) for parent in PARENTS for child in CHILDREN]
    level = [childs_chance(pair, (0, 0)) * 100 for pair in pairs]
    # Each pair has its own dice, or one unusual run of games would sway them all.
    losses = [mean_losses(pair, 100 * number) for number, pair in enumerate(pairs, start=1)]
    starts = [even_starts(100, loss) for loss in losses]
    evened = [chance * 100 for chance in map(childs_chance, pairs, starts)]
    return [
        Figure("The weaker player's mean chance, with no head start", fmean(level), "%"),
        Figure("With the suggested one", fmean(evened), "%", at_least=45, at_most=55),
        Figure("The lowest of those chances", min(evened), "%"),
        Figure("The highest", max(evened), "%"),
    ]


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
        *estimate_figures(),
        *head_start_figures(),
    ]
    if installed("open_spiel", "pyspiel"):
        peer = peer_games_a_second()
        figures += [
            Figure("Random play in `open_spiel`", peer, "games/CPU-s"),
            Figure("Our slowest ÷ `open_spiel`", min(speeds.values()) / peer, "×", at_least=10),
        ]
    return figures
