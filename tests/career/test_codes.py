from datetime import date

import pytest

from pentacade import catalog
from pentacade.career.codes import DIGITS, Challenge, code_for, daily, read_code
from pentacade.core.errors import BadOption
from pentacade.core.match import Match
from pentacade.core.record import parse_record
from tests.conformance import play_out, variants

PIG = catalog.find("pig")
CODE = Challenge(PIG, {"goal": "100"}, 123_456_789).code


@pytest.mark.parametrize("game", catalog.GAMES, ids=lambda game: game.id)
def test_a_code_carries_the_game_its_options_and_its_seed(game):
    for seed, options in enumerate(variants(game)):
        challenge = Challenge(game, options, 2**30 - 1 - seed)
        assert read_code(challenge.code) == challenge


@pytest.mark.parametrize("seed", [2**30, 2**44 + 5, 2**59 - 1])
@pytest.mark.parametrize("goal", ["100", "50"])
def test_a_large_seed_has_a_longer_code(seed, goal):
    challenge = Challenge(PIG, {"goal": goal}, seed)
    assert read_code(challenge.code) == challenge
    assert len(challenge.code.replace("-", "")) == (17 if goal == "100" else 20)


def test_no_game_has_so_many_options_that_one_would_be_read_as_a_large_seed():
    assert max(len(game.options) for game in catalog.GAMES) <= len(DIGITS) // 2


def test_a_code_may_be_typed_carelessly():
    code = Challenge(PIG, {"goal": "100"}, 1).code
    careless = " " + code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    assert read_code(careless).seed == 1


def test_a_mistyped_character_is_noticed():
    for place in (4, 7, 9, 12):
        for digit in set(DIGITS) - {CODE[place]}:
            with pytest.raises(BadOption, match="mistake"):
                read_code(CODE[:place] + digit + CODE[place + 1 :])


@pytest.mark.parametrize("text", ["", "hello", "PIG", CODE[:-1], CODE + "0", "PIG-ÄÄÄÄ-ÄÄÄÄ"])
def test_what_is_no_code_is_refused(text):
    with pytest.raises(BadOption, match="code"):
        read_code(text)


def test_a_game_with_no_seed_or_a_huge_one_has_no_code():
    assert code_for(parse_record("Game: pig\nroll 4")) is None
    assert code_for(play_out(Match.new(PIG, seed=2**59)).record()) is None
    assert code_for(play_out(Match.new(PIG, seed=123_456_789)).record()) == CODE


def test_a_game_whose_secret_was_on_paper_has_no_code():
    assert code_for(parse_record("Game: mastermind\nSeed: 1\nguess royg 4 0")) is None


def test_each_day_and_game_has_its_own_challenge():
    days = [date(2027, 1, day) for day in range(1, 32)]
    seeds = {daily(game, day).seed for game in catalog.GAMES for day in days}
    assert len(seeds) == len(days) * len(catalog.GAMES)


def test_a_code_past_the_limit_is_refused():
    with pytest.raises(BadOption, match="at most 200 characters"):
        read_code(CODE + "-" * 200)
