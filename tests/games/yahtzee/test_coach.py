import json
from pathlib import Path

import pytest

from pentacade.games.yahtzee.coach import YahtzeeCoach, aim
from pentacade.games.yahtzee.game import GAME
from pentacade.games.yahtzee.handfuls import digits
from pentacade.games.yahtzee.moves import Keep, Score
from pentacade.games.yahtzee.scoring import Box
from pentacade.games.yahtzee.text import phrase
from tests.games.yahtzee.playing import all_but, played, position

SOLVED = json.loads(Path(__file__).with_name("positions.json").read_text())
COACH = YahtzeeCoach()


@pytest.mark.parametrize("rules", SOLVED)
def test_the_coach_agrees_with_positions_solved_separately(rules):
    for case in SOLVED[rules]:
        card = ",".join(f"{box}={score}" for box, score in case["card"].items())
        advice = COACH.advise(position(digits(case["dice"]), case["rolls_left"], card, rules))
        best = case["best"]
        assert str(advice.best) == (
            f"keep {digits(best['keep'])}".strip() if "keep" in best else f"score {best['score']}"
        )
        assert advice.options[0].value == pytest.approx(case["expected_final"], abs=1e-4)
        margin = advice.loss(advice.options[1].move) if advice.options[1:] else None
        assert margin == pytest.approx(case["margin"], abs=1e-4)


def test_advice_says_that_it_plays_for_the_score_and_not_to_win():
    assert "not the best chance of winning" in COACH.advise(position("11666")).objective


def test_a_reason_gives_the_gap_to_the_move_that_was_chosen():
    view = position("11666")
    gap = COACH.advise(view).loss(Score(Box.FULL_HOUSE))
    assert COACH.explain(view, Score(Box.FULL_HOUSE)).startswith(
        f"Keep the three 6s: that is worth {gap:.0f} points more by the end than "
        "taking 25 in Full house."
    )


@pytest.mark.parametrize(
    ("dice", "rolls_left", "card", "words"),
    [
        (
            "23455",
            1,
            all_but(Box.LARGE_STRAIGHT),
            "Large straight, which you will score about 1 time in 3",
        ),
        ("23455", 2, all_but(Box.LARGE_STRAIGHT), "about 6 times in 10"),
        ("12666", 2, all_but(Box.SIXES), "Aim for more 6s."),
        ("11245", 0, "small-straight=30", "is a better box to save"),
        ("12666", 0, "fours=20,fives=25", "wins the upper bonus"),
        (
            "12246",
            0,
            all_but(Box.YAHTZEE, Box.LARGE_STRAIGHT),
            "Large straight is a better box to save",
        ),
        ("15666", 1, "", "than taking 18 in Sixes. Aim for more 6s, to help with the upper bonus"),
        ("33566", 1, "sixes=18", "than keeping the two 3s"),
        ("23456", 0, "", "It scores 10 more now, and saves Small straight for later"),
        ("12345", 2, "", "Another roll would not pay"),
        ("12346", 0, all_but(Box.ONES), "the only move"),
        ("23456", 2, all_but(Box.ONES), "Roll all five again"),
    ],
)
def test_a_reason_comes_from_the_position(dice, rolls_left, card, words):
    assert words in COACH.advise(position(dice, rolls_left, card)).reason


@pytest.mark.parametrize(
    ("kept", "words"),
    [
        ((6, 6, 6), "keep the three 6s"),
        ((6, 6), "keep two of the 6s"),
        ((4,), "keep the 4"),
        ((1, 4), "keep a 1 and a 4"),
        ((4, 6, 6), "keep 4 6 6"),
    ],
)
def test_kept_dice_are_named_as_they_lie(kept, words):
    assert phrase(position("14666"), Keep(kept)) == words


def test_an_open_straight_with_two_rolls_left_is_filled_five_times_in_nine():
    target = aim(position("23455", 2, all_but(Box.LARGE_STRAIGHT)), (2, 3, 4, 5))
    assert (target.box, target.chance) == (Box.LARGE_STRAIGHT, pytest.approx(5 / 9))


def test_yahtzee_bonuses_already_earned_count_toward_the_final_score():
    plain = COACH.value(position("11666", card="Yahtzee = 50; threes=15"))
    bonus = COACH.value(position("11666", card="yahtzee=50 threes=15 yahtzee-bonus=100"))
    assert bonus == pytest.approx(plain + 100)


@pytest.mark.parametrize(("rules", "value"), [("classic", 253.9702), ("official", 254.5877)])
def test_a_new_game_is_worth_the_best_mean_of_its_rules(rules, value):
    assert COACH.value(played(rules=rules).view(0)) == pytest.approx(value, abs=1e-4)


def test_advice_has_its_action_and_its_aim_as_fields():
    advice = COACH.advise(position("23455", 1, all_but(Box.LARGE_STRAIGHT)))
    assert (advice.action, advice.details) == ("Keep 2 3 4 5", {"aim": "large-straight"})
    assert advice.reason.startswith("Keep 2 3 4 5: that is worth")


def test_a_position_is_described_by_its_round_roll_and_dice():
    assert GAME.coaching.describe(position("11666", 0, "ones=0")) == "Round 2, roll 3: 1 1 6 6 6"
