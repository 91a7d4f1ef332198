import os
from statistics import fmean

import numpy as np
import pytest

from pentacade.core.review import review
from pentacade.core.trials import trials_for
from pentacade.games.yahtzee.bots import PLANNERS
from pentacade.games.yahtzee.game import GAME
from pentacade.games.yahtzee.moves import Score
from pentacade.games.yahtzee.scoring import Box
from tests.conformance import play_out
from tests.games.yahtzee.playing import played, position, turns

STRENGTHS = {"easy": (150, 180), "medium": (200, 220), "hard": (235, 245), "expert": (251, 258)}
GAMES, BATCHED, REVIEWED = (3000, 300, 12) if os.environ.get("CI") else (600, 150, 6)


def batch(name, games, rules="classic"):
    return trials_for(GAME, {"rules": rules}).batch([name], np.arange(games, dtype=np.uint64))


@pytest.mark.parametrize("rules", ["classic", "official"])
@pytest.mark.parametrize("name", STRENGTHS)
def test_each_level_plays_at_its_stated_strength(name, rules):
    low, high = STRENGTHS[name]
    assert low < batch(name, GAMES, rules).mean() < high


def test_the_default_opponent_is_one_of_the_levels():
    assert {seat.default for seat in GAME.seats({})[1:]} == {"medium"}


@pytest.mark.parametrize("rules", ["classic", "official"])
@pytest.mark.parametrize("name", [*PLANNERS, "champion"])
def test_a_batch_plays_the_same_games_as_the_ordinary_rules(name, rules):
    scores = batch(name, BATCHED, rules)[:, 0]
    # The highest scores hold the extra Yahtzees, where the rule sets differ.
    for seed in [0, BATCHED - 1, *map(int, scores.argsort()[-4:])]:
        assert play_out(played(rules=rules, seed=seed), name).scores == (scores[seed],)


def test_the_random_player_has_no_batch():
    assert batch("random", 1) is None


def test_greedy_takes_the_most_points_now_where_the_expert_looks_ahead():
    view = position("44456", 0)
    assert GAME.computers.strategy("greedy")(view, (), None) == Score(Box.THREE_OF_A_KIND)
    assert GAME.computers.strategy("expert")(position("11156", 0), (), None) == Score(Box.ONES)


@pytest.mark.parametrize(
    ("name", "stated"), list(zip(GAME.computers.levels, GAME.computers.level_losses, strict=True))
)
def test_each_level_gives_away_about_what_the_game_says(name, stated):
    games = REVIEWED if stated else 3  # Where nothing may be lost, there is no mean to settle.
    reviews = [review(play_out(played(seed=seed), name)) for seed in range(games)]
    losses = [verdict.loss for reviewed in reviews for verdict in reviewed.choices(0)]
    assert fmean(losses) == pytest.approx(stated, rel=0.25, abs=1e-6)


def test_the_example_bot_plays_whole_games_and_beats_random():
    module = {}
    exec(trials_for(GAME, {"rules": "official"}).example_bot, module)
    for seed in range(5):
        match = played(rules="official", seed=seed)
        while not match.finished:
            match.draw()
            match.play(module["choose"](match.view(0), match.pending.spellings, match.rng()))
        assert match.scores > play_out(played(seed=seed)).scores


def test_the_lab_spells_a_position_as_advise_reads_it():
    view = played(*turns(yahtzee=11111, twos=22222), "roll 11666").view(0)
    words = trials_for(GAME, {"rules": "classic"}).spell(view).split()
    given = {flag[2:]: value for flag, value in zip(words[::2], words[1::2], strict=True)}
    assert GAME.coaching.view_of({"rules": "classic"}, given) == view
