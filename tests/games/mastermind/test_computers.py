import os
from random import Random
from statistics import mean

import numpy as np
import pytest

from pentacade.core.match import Match
from pentacade.core.review import review
from pentacade.core.trials import trials_for
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import Size
from pentacade.games.mastermind.computers import COMPUTERS
from pentacade.games.mastermind.game import GAME
from pentacade.games.mastermind.lab import UNCRACKED, MastermindTrials
from pentacade.games.mastermind.moves import KEEP_ON_PAPER
from tests.conformance import play_out
from tests.games.mastermind.boards import rows

REVIEWED = 25 if os.environ.get("CI") else 12  # games


@pytest.mark.parametrize(
    ("name", "repeats", "total", "worst"),
    [
        ("knuth", False, 1490, 5),
        ("hard", False, 1490, 5),
        ("most-parts", False, 1457, 5),
        ("expert", False, 1446, 5),
        ("knuth", True, 5801, 5),
        ("most-parts", True, 5668, 6),
        ("optimal", True, 5625, 6),
    ],
)
def test_against_every_secret_a_strategy_needs_the_reference_total(name, repeats, total, worst):
    guesses = MastermindTrials(Size(repeats=repeats)).known_policy(name)
    assert (guesses.sum(), guesses.max()) == (total, worst)


def test_easy_forgets_clues_and_medium_never_does():
    view = View(Size(), rows("goby12 grob03"))

    def always_fits(name):
        return all(COMPUTERS[name].pick(view, Random(seed)) in view.possible for seed in range(30))

    assert always_fits("medium")
    assert not always_fits("easy")


@pytest.mark.parametrize(
    ("level", "loss"), list(zip(GAME.computers.levels, GAME.computers.level_losses, strict=True))
)
def test_each_level_gives_away_about_what_the_game_says(level, loss):
    games = REVIEWED if loss else 8  # Where nothing may be lost, there is no mean to settle.
    matches = [play_out(Match.new(GAME, seed=seed), level) for seed in range(games)]
    losses = [verdict.loss for match in matches for verdict in review(match).choices(0)]
    assert mean(losses) == pytest.approx(loss, rel=0.5)


def test_each_rung_of_the_ladder_needs_clearly_fewer_guesses_than_the_one_below():
    easy, steady, hard = (
        mean(play_out(Match.new(GAME, seed=seed), level).scores[0] for seed in range(300))
        for level in GAME.computers.levels[:3]
    )
    assert easy - 0.25 > steady > hard + 0.25


def test_the_expert_cracks_the_largest_code():
    match = Match.new(GAME, {"pegs": "5", "colours": "8", "repeats": "yes"}, seed=1)
    assert play_out(match, "expert").winners == (0,)


def test_a_batch_gives_the_results_of_ordinary_matches():
    trials = trials_for(GAME, GAME.settle({}))
    results = trials.batch(["knuth"], np.arange(40, dtype=np.uint64))
    matches = [play_out(Match.new(GAME, seed=seed), "knuth") for seed in range(40)]
    assert results.tolist() == [[trials.result(match.state, 0)] for match in matches]
    assert trials.batch(["random"], np.arange(3, dtype=np.uint64)) is None


def test_the_example_bot_has_an_exact_mean():
    trials, bot = trials_for(GAME, GAME.settle({})), {}
    exec(trials.example_bot, bot)
    rules = trials.rules
    state = rules.apply(rules.start(), KEEP_ON_PAPER)
    offered = rules.pending(state).spellings
    policy = trials.tabulate(
        lambda view, _, rng: rules.parse(state, bot["choose"](view, offered, rng))
    )
    (exact,) = trials.exact([policy])
    assert 1446 / 360 < exact < 4.3


def test_a_bot_that_never_learns_cracks_one_secret():
    guesses = MastermindTrials(Size()).tabulate(lambda view, moves, rng: moves[0])
    assert guesses.tolist() == [1] + [UNCRACKED] * 359


def test_the_lab_spells_a_position_as_advise_reads_it():
    options, view = GAME.settle({}), View(Size(), rows("goby12 grob03"))
    assert GAME.coaching.view_of(options, {"rows": trials_for(GAME, options).spell(view)}) == view
