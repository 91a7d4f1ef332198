from random import Random

import numpy as np
import pytest

from pentacade.core.draws import scramble
from pentacade.core.match import Match
from pentacade.core.rules import Chance
from pentacade.core.trials import trials_for
from pentacade.games.pig.batch import WHIM_BITS
from pentacade.games.pig.game import GAME
from pentacade.games.pig.rules import View

TRIALS = trials_for(GAME, {"goal": "100"})


class Whim(Random):
    """The random number that the batch takes from the die just rolled."""

    def __init__(self, match):
        self.match = match

    def random(self):
        bits = scramble(self.match.seed, self.match.steps[-1].pending.key)
        return bits % 2**WHIM_BITS / 2**WHIM_BITS


def ordinary_game(names, seed, goal):
    match = Match.new(GAME, {"goal": goal}, seed=seed)
    bots = [GAME.computers.strategy(name) for name in names]
    while not match.finished:
        if isinstance(pending := match.pending, Chance):
            match.draw()
        else:
            match.play(bots[pending.seat](match.view(pending.seat), pending.moves, Whim(match)))
    return match.state


@pytest.mark.parametrize(
    ("names", "goal"),
    [
        (("optimal", "hold-at:20"), "100"),
        (("random", "easy"), "100"),
        (("keep-pace", "hard"), "50"),
        (("hold-at:1", "hold-at:99"), "10"),
    ],
)
def test_a_batch_ends_as_the_ordinary_rules_do_game_for_game(names, goal):
    trials, seeds = trials_for(GAME, {"goal": goal}), [*range(60), 2**64 - 1]
    states = [ordinary_game(names, seed, goal) for seed in seeds]
    expected = [[trials.result(state, seat) for seat in (0, 1)] for state in states]
    assert trials.batch(names, np.array(seeds, np.uint64)).tolist() == expected


@pytest.mark.parametrize("names", [("random", "hold-at:10"), ("medium", "optimal")])
def test_many_games_approach_the_exact_result(names):
    sampled = TRIALS.batch(names, np.arange(100_000, dtype=np.uint64)).mean(axis=0)
    exact = TRIALS.exact([TRIALS.known_policy(name) for name in names])
    assert sampled == pytest.approx(exact, abs=0.005)


def test_the_example_bot_is_tabulated_as_hold_at_20():
    bot = {}
    exec(TRIALS.example_bot, bot)
    policies = TRIALS.known_policy("optimal"), TRIALS.tabulate(bot["choose"])
    assert TRIALS.exact(policies)[0] == pytest.approx(0.571498430, abs=1e-9)


def test_a_strategy_is_asked_only_about_turn_totals_that_it_can_reach():
    asked = set()

    def hold_at_4(view, moves, rng):
        asked.add(view.turn_total)
        return "hold" if view.turn_total >= 4 else "roll"

    trials_for(GAME, {"goal": "20"}).tabulate(hold_at_4)
    assert asked == {0, *range(2, 10)}


def test_a_boundary_is_where_the_turn_stops_by_holding_or_by_winning():
    level, *_ = TRIALS.boundaries(TRIALS.known_policy("hold-at:20"))
    stops = dict(zip(level.x, level.y, strict=True))
    assert (stops[0], stops[79], stops[90]) == (20, 20, 10)
    assert TRIALS.boundaries(TRIALS.known_policy("optimal"))[0].y[0] == 21


def test_a_position_is_spelled_as_advise_takes_it():
    view = View(41, 49, 22, 100)
    words = TRIALS.spell(view).replace("--", "").split()
    assert (
        GAME.coaching.view_of({"goal": "100"}, dict(zip(words[::2], words[1::2], strict=True)))
        == view
    )
