import pytest

from pentacade.games.yahtzee import text
from pentacade.games.yahtzee.scoring import Box
from tests.games.yahtzee.playing import all_but, played, position, turns


def test_the_upper_bonus_is_cheered_only_by_the_box_that_wins_it():
    match = played(*turns(sixes=66666, fives=55555, twos=12222, ones=11112))
    assert [text.entry(step).upper_bonus for step in match.steps[1::2]] == [0, 0, 35, 0]


@pytest.mark.parametrize(
    ("card", "cheer"),
    [("", "Large straight!"), ("large-straight=0", "Small straight!"), ("w=0,x=0", "")],
)
def test_a_roll_is_cheered_by_the_best_box_that_is_still_free(card, cheer):
    view = position("12345", card=card)
    assert text.cheer(view.sheet, view.dice) == cheer


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("yahtzee=50", "must go in Fours"),
        ("yahtzee=50,fours=8", "It is a joker"),
        (all_but(Box.ONES), "an upper box takes a 0"),
    ],
)
def test_the_joker_rule_says_where_an_extra_yahtzee_may_go(card, words):
    view = position("44444", card=card)
    assert words in text.joker_rule(view.sheet, view.dice, jokers=True)
