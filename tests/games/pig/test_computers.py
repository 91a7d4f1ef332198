from random import Random
from statistics import fmean

import pytest

from pentacade.core.errors import BadOption
from pentacade.core.match import Match
from pentacade.core.review import review
from pentacade.games.pig.computers import Computer, policy_of
from pentacade.games.pig.game import GAME
from pentacade.games.pig.policies import duel
from pentacade.games.pig.rules import View
from tests.conformance import play_out
from tests.games.pig.test_solver import POSITIONS

BOTH = ("roll", "hold")


def strength(name):
    return fmean(
        duel(policy_of(Computer.named(name), 100), policy_of(Computer.named("expert"), 100))
    )


@pytest.mark.parametrize(
    ("level", "least", "most"),
    [("easy", 0.20, 0.30), ("medium", 0.37, 0.43), ("hard", 0.46, 0.496)],
)
def test_each_level_has_its_stated_strength(level, least, most):
    assert least < strength(level) < most


def test_the_default_opponent_is_of_medium_strength():
    assert 0.37 < strength(Match.new(GAME).players[1].strategy) < 0.43


@pytest.mark.parametrize("name", ["expert", "optimal"])
def test_the_expert_makes_the_best_move(name):
    for row in POSITIONS:
        view = View(row["score"], row["opponent"], row["turn_total"], 100)
        assert Computer.named(name)(view, BOTH, Random(0)) == row["best"]


def test_hold_at_holds_from_its_number_up():
    moves = [
        Computer.named("hold-at:20")(View(0, 0, n, 100), BOTH, Random(0)) for n in (19, 20, 21)
    ]
    assert moves == ["roll", "hold", "hold"]


@pytest.mark.parametrize("name", ["random", "easy"])
def test_a_bot_holds_as_often_as_its_policy_says(name):
    bot, rng = Computer.named(name), Random(1)
    holds = fmean(bot(View(0, 0, 8, 100), BOTH, rng) == "hold" for _ in range(4000))
    assert holds == pytest.approx(policy_of(bot, 100)[0, 0, 8], abs=0.03)


@pytest.mark.parametrize("name", ["hold-at", "hold-at:0", "hold-at:n", "sloppy:-1", "sloppy:2.5"])
def test_a_family_needs_its_number(name):
    with pytest.raises(BadOption, match="whole number"):
        Computer.named(name)


def test_each_level_gives_away_about_what_the_game_says():
    for level, stated in zip(GAME.computers.levels, GAME.computers.level_losses, strict=True):
        reviews = [review(play_out(Match.new(GAME, seed=seed), level)) for seed in range(25)]
        losses = [v.loss for one in reviews for seat in (0, 1) for v in one.choices(seat)]
        assert fmean(losses) == pytest.approx(stated, rel=0.3)
