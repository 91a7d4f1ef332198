"""Gymnasium's and PettingZoo's own checkers, with every warning an error."""

from random import Random

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

from pentacade import envs

STRICT = "error", "ignore::ResourceWarning"  # That one may be about an earlier test's garbage.


@pytest.fixture(autouse=True)
def fixed_luck(monkeypatch):
    """The checkers also reset and sample with no seed, for which NumPy would ask the system."""
    monkeypatch.setattr("numpy.random.bit_generator.randbits", Random(1).getrandbits)


@pytest.mark.filterwarnings(*STRICT)
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("Pig", {"regret": True}),
        ("Pig", {"players": 3, "opponent": "easy", "goal": 20}),
        ("Yahtzee", {"regret": True}),
        ("Mastermind", {"regret": True}),
        ("Mastermind", {"mode": "duel", "opponent": "random"}),
        ("HighLow", {"regret": True, "stakes": True}),
        ("Ninja", {}),
    ],
)
def test_gymnasiums_checker_passes(name, options):
    check_env(gymnasium.make(f"Pentacade/{name}-v0", **options).unwrapped)


# PettingZoo 1.25 warns of any observation that holds its mask, unless the game is one of its own.
@pytest.mark.filterwarnings(
    *STRICT,
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
)
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("pig", {"regret": True, "goal": 20}),
        ("pig", {"players": 6, "goal": 20}),
        ("yahtzee", {"rules": "official"}),
        ("mastermind", {"equal_turns": True, "pegs": 3, "colours": 4}),
        ("highlow", {"players": 3, "regret": True}),
    ],
)
def test_pettingzoos_checkers_pass(name, options):
    def make(render_mode=None):
        return envs.aec(name, render_mode=render_mode, **options)

    api_test(make())
    seed_test(make)
    if name == "pig" and "regret" in options:
        render_test(make)
