import os
from statistics import fmean, stdev

import pytest

from pentacade import catalog
from pentacade.core.match import Match
from pentacade.core.record import parse_record
from pentacade.core.review import review
from tests.conformance import play_out


def reviewed(text):
    return review(catalog.match_of(parse_record(text)))


def test_one_players_mistake_is_the_others_gain_in_pig():
    ada, ben = reviewed("Game: pig\nroll 2\nhold\nroll 1").splits
    assert ada.start == pytest.approx(0.530592725)
    assert ada.decisions < -0.01
    assert ben.opponents == pytest.approx(-ada.decisions)
    assert ben.luck == pytest.approx(-ada.luck)
    assert (ada.opponents, ben.decisions) == (0, 0)


def test_each_yahtzee_card_is_reviewed_by_its_own_score():
    text = "Game: yahtzee\nPlayer: A\nPlayer: B\nroll 66666\nscore ones\nroll 66666\nscore yahtzee"
    careless, careful = reviewed(text).splits
    assert careless.decisions < -50
    assert (careful.decisions, careful.opponents) == (0, 0)
    assert careful.luck == pytest.approx(careless.luck)


def test_a_mastermind_mistake_adds_guesses():
    text = "Game: mastermind\nsecret royg\nguess goby 1 2\nguess goby 1 2\nguess royg 4 0"
    (split,) = reviewed(text).splits
    assert split.start == pytest.approx(1446 / 360)
    assert split.decisions >= 1
    assert split.result == 3


def test_higher_or_lower_starts_from_the_sum_of_the_best_calls_chances():
    (split,) = reviewed("Game: highlow\ndeal 8C\nhigher KH").splits
    parts = (split.start, split.decisions, split.luck, split.result)
    assert parts == pytest.approx((37 / 66, -8 / 66, 37 / 66, 1))


@pytest.mark.parametrize(
    ("game", "options", "strategy", "games"),
    [
        ("pig", {"goal": "25"}, "hold-at:8", 300),
        ("yahtzee", {}, "greedy", 25),
        ("mastermind", {"pegs": "3", "colours": "5"}, "random", 100),
        ("highlow", {}, "midpoint", 80),
    ],
)
def test_luck_averages_zero_over_many_games(game, options, strategy, games):
    games //= 1 if os.environ.get("CI") else 2
    matches = (Match.new(catalog.table_game(game), options, seed=seed) for seed in range(games))
    luck = [review(play_out(match, strategy)).splits[0].luck for match in matches]
    assert abs(fmean(luck)) < 3 * stdev(luck) / games**0.5
