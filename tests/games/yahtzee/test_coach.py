import json
from pathlib import Path

import pytest

from pentacade.core.errors import ImpossiblePosition
from pentacade.games.yahtzee.coach import YahtzeeCoach, aim
from pentacade.games.yahtzee.notation import digits, keep_move
from pentacade.games.yahtzee.scoring import BOXES, Box
from pentacade.games.yahtzee.text import phrase
from tests.games.yahtzee.playing import position

SOLVED = json.loads(Path(__file__).with_name("positions.json").read_text())
COACH = YahtzeeCoach()


def all_but(*free):
    used = [box for box in BOXES if box not in free]
    return ",".join(f"{box.word}={5 if box is Box.CHANCE else 0}" for box in used)


@pytest.mark.parametrize("rules", SOLVED)
def test_the_coach_agrees_with_positions_solved_separately(rules):
    for case in SOLVED[rules]:
        card = ",".join(f"{box}={score}" for box, score in case["card"].items())
        advice = COACH.advise(position(digits(case["dice"]), case["rolls_left"], card, rules))
        best = case["best"]
        assert advice.best == (
            keep_move(best["keep"]) if "keep" in best else f"score {best['score']}"
        )
        assert advice.options[0].value == pytest.approx(case["expected_final"], abs=1e-4)
        margin = advice.loss(advice.options[1].move) if advice.options[1:] else None
        assert margin == pytest.approx(case["margin"], abs=1e-4)


def test_advice_says_that_it_plays_for_the_score_and_not_to_win():
    assert "not the best chance of winning" in COACH.advise(position("11666")).objective


def test_a_reason_gives_the_gap_to_the_move_that_was_chosen():
    view = position("11666")
    gap = COACH.advise(view).loss("score full-house")
    assert COACH.explain(view, "score full-house").startswith(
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
    ("move", "words"),
    [
        ("keep 666", "keep the three 6s"),
        ("keep 66", "keep two of the 6s"),
        ("keep 4", "keep the 4"),
        ("keep 14", "keep a 1 and a 4"),
        ("keep 466", "keep 4 6 6"),
    ],
)
def test_kept_dice_are_named_as_they_lie(move, words):
    assert phrase(position("14666"), move) == words


def test_an_open_straight_with_two_rolls_left_is_filled_five_times_in_nine():
    target = aim(position("23455", 2, all_but(Box.LARGE_STRAIGHT)), (2, 3, 4, 5))
    assert (target.box, target.chance) == (Box.LARGE_STRAIGHT, pytest.approx(5 / 9))


def test_yahtzee_bonuses_already_earned_count_toward_the_final_score():
    plain = COACH.value(position("11666", card="Yahtzee = 50; threes=15"))
    bonus = COACH.value(position("11666", card="yahtzee=50 threes=15 yahtzee-bonus=100"))
    assert bonus == pytest.approx(plain + 100)


@pytest.mark.parametrize(
    ("dice", "card", "cause"),
    [
        ("1166", "", "all five dice"),
        ("11667", "", "1 to 6"),
        ("11666", "twos=3", "No roll scores 3 in Twos"),
        ("11666", "sixes=36", "0, 6, 12, 18, 24 or 30"),
        ("11666", "full-house=20", "0 or 25"),
        ("11666", "chance=0", "5 to 30"),
        ("11666", "four-of-a-kind=4", "0, or 5 to 30"),
        ("11666", "ones=-1", "No roll scores -1"),
        ("11666", "ones=lots", "whole number"),
        ("11666", "ones", "a box and its score"),
        ("11666", "ones=1,n=2", "given twice"),
        ("11666", "sevens=7", "no box 'sevens'"),
        ("11666", "yahtzee=0,yahtzee-bonus=100", "needs 50"),
        ("11666", "yahtzee=50,ones=5,yahtzee-bonus=150", "hundreds"),
        ("11666", "yahtzee=50,ones=3,yahtzee-bonus=100", "fills another box"),
        ("11666", all_but(), "game is over"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(dice, card, cause):
    with pytest.raises(ImpossiblePosition, match=cause):
        position(dice, card=card)
