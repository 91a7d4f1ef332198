import pytest

from pentacade.core.errors import ImpossiblePosition
from tests.games.yahtzee.playing import all_but, position

UPPER_69 = "aces=2,twos=8,threes=9,fours=12,fives=20,sixes=18"


@pytest.mark.parametrize("dice", ["61616", "6 1 6 1 6", "[6, 1, 6, 1, 6]", "⚅⚀⚅⚀⚅"])
def test_the_dice_are_read_as_anywhere_else(dice):
    assert position(dice).dice == (1, 1, 6, 6, 6)


@pytest.mark.parametrize(
    "card",
    [
        "sixes=18,three-of-a-kind=20,small-straight=30",
        "6's = 18; 3 of a Kind: 20; sm. straight=30",
        "S=18 3 of a kind=20 W=30",
        "sixes 18, 3 of a kind 20, sm straight 30",
        "6s 18 3 of a kind 20 small straight 30",
        "{'sixes': 18, 'three-of-a-kind': 20, 'small-straight': 30}",
        "sixes=18\nbonus=0\n3k=20 / ss=30 / upper total=18 / total=68",
    ],
)
def test_a_card_is_the_same_however_it_is_written(card):
    expected = {"sixes": 18, "three-of-a-kind": 20, "small-straight": 30}
    assert position("11666", card=card).card == expected


@pytest.mark.parametrize("card", [f"{UPPER_69},bonus=35", f"Upper bonus=35,{UPPER_69},total=104"])
def test_an_upper_bonus_that_is_due_counts_once(card):
    view = position("11666", card=card)
    assert view == position("11666", card=UPPER_69)
    assert view.total == 69 + 35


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
        ("11666", "yahtzee=50,yahtzee-bonus=-100", "cannot be -100"),
        ("11666", "sixes=18,bonus=35", "is 0, not 35. Ones to Sixes come to 18"),
        ("11666", f"{UPPER_69},bonus=0", "is 35, not 0"),
        ("11666", "yahtzee=50,ones=5,bonus=100", "yahtzee-bonus=100"),
        ("11666", "sixes=18,total=19", "total of this card is 18, not 19"),
        ("11666", "straight=30", "Small straight or Large straight"),
        ("11666", "6=18", "Sixes, a slot or a score"),
        ("11666", "ones=3" + "," * 2000, "at most 2,000 characters"),
        ("11666", all_but(), "game is over"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(dice, card, cause):
    with pytest.raises(ImpossiblePosition, match=cause):
        position(dice, card=card)


def test_yahtzee_bonuses_may_be_listed_one_by_one():
    card = "yahtzee=50,ones=5,twos=10,yahtzee-bonus=100,yahtzee-bonus=100"
    assert position("11666", card=card).total == 265


def test_a_joker_can_have_earned_a_bonus_only_under_official_rules():
    card = "yahtzee=50,large-straight=40,yahtzee-bonus=100"
    assert position("11666", card=card, rules="official").total == 190
    with pytest.raises(ImpossiblePosition, match="fills another box"):
        position("11666", card=card)
