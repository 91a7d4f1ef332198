import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pentacade.games.pig.coach import PigCoach, unbroken_run
from pentacade.games.pig.game import GAME
from pentacade.games.pig.moves import HOLD, ROLL
from pentacade.games.pig.rules import View
from tests.games.pig.support import played

COACH = PigCoach()


@pytest.mark.parametrize(
    ("score", "opponent", "total", "words"),
    [
        (0, 0, 0, "nothing to lose"),
        (0, 0, 8, "worth risking 8 points"),
        (0, 0, 20, "Roll once more, but it is a close call"),
        (41, 49, 22, "Hold, but it is a close call"),
        (74, 38, 25, "you need only 1 more point to win"),
        (28, 97, 30, "your opponent needs only 3 points"),
        (12, 54, 4, "leave you 38 points behind"),
        (70, 50, 10, "20 more points would win the game in this turn"),
        (49, 42, 44, "a safe 51 points ahead"),
        (0, 40, 40, "a 1 would cost you 40 points"),
    ],
)
def test_the_reason_comes_from_the_position(score, opponent, total, words):
    assert words in COACH.advise(View(score, opponent, total, 100)).reason


@given(st.integers(0, 99), st.integers(0, 99), st.integers(2, 60))
def test_the_reason_names_the_best_move_and_gives_the_chances_in_order(score, opponent, total):
    assume(score + total < 100)
    advice = COACH.advise(View(score, opponent, total, 100))
    better, worse = map(float, re.findall(r"([\d.]+)%", advice.reason))
    assert advice.reason.lower().startswith(advice.best)
    assert advice.figures.lower().startswith(advice.best)
    assert 100 > better >= worse
    assert better == pytest.approx(advice.options[0].value * 100, abs=0.051)


def test_the_two_players_chances_add_up_to_one_at_every_step():
    match = played("66h 5h 1 41 44", goal=20)
    for step in match.steps:
        values = [COACH.value(match.rules.view(step.after, seat)) for seat in (0, 1)]
        assert sum(values) == pytest.approx(1)
    assert values == [1, 0]


def test_an_unbroken_run_needs_every_roll_to_miss_the_1():
    assert unbroken_run(2) == pytest.approx(5 / 6)
    assert unbroken_run(3) == pytest.approx(4 / 6 + 1 / 6 * 5 / 6)


def test_advice_has_an_action_a_why_and_figures_which_make_up_its_reason():
    view = View(49, 42, 44, 100)
    advice = COACH.advise(view)
    assert (advice.action, advice.why) == ("Hold", "banking 44 puts you a safe 51 points ahead.")
    assert advice.figures == "Holding wins 90.2% of games, and rolling 85.2%."
    assert COACH.explain(view, ROLL) == f"Hold: {advice.why} {advice.figures}"


def test_two_close_chances_get_enough_decimals_to_differ():
    chances = [
        re.findall(r"[\d.]+%", COACH.advise(View(score, 0, 20, 100)).figures) for score in range(20)
    ]
    assert all(better != worse for better, worse in chances)
    assert any(len(better) > len("60.1%") for better, _ in chances)


def test_a_die_in_the_air_is_worth_the_roll_even_where_holding_was_better():
    assert COACH.value(View(49, 42, 44, 100)) == pytest.approx(0.90166657358)
    assert COACH.value(View(49, 42, 44, 100, rolling=True)) == pytest.approx(0.85214077781)


@pytest.mark.parametrize(("total", "is_mistake"), [(8, True), (20, False)])
def test_holding_far_too_soon_is_a_mistake_and_a_close_call_is_not(total, is_mistake):
    loss = COACH.advise(View(0, 0, total, 100)).loss(HOLD)
    assert (loss >= GAME.scale.mistake) == is_mistake
