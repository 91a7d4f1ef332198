from itertools import product

import pytest

from pentacade.games.yahtzee.scoring import BOXES, FACES, Box, Card, chance_of, is_yahtzee, points


@pytest.mark.parametrize(
    ("dice", "box", "score"),
    [
        ((1, 2, 3, 3, 4), Box.SMALL_STRAIGHT, 30),
        ((3, 4, 4, 6, 6), Box.SMALL_STRAIGHT, 0),
        ((1, 3, 4, 5, 6), Box.SMALL_STRAIGHT, 30),
        ((1, 3, 4, 5, 6), Box.LARGE_STRAIGHT, 0),
        ((2, 3, 4, 5, 6), Box.LARGE_STRAIGHT, 40),
        ((3, 3, 3, 4, 5), Box.THREE_OF_A_KIND, 18),
        ((3, 3, 3, 4, 5), Box.FOUR_OF_A_KIND, 0),
        ((3, 3, 3, 3, 5), Box.FOUR_OF_A_KIND, 17),
        ((3, 3, 3, 4, 5), Box.THREES, 9),
        ((2, 2, 5, 5, 5), Box.FULL_HOUSE, 25),
        ((5, 5, 5, 5, 5), Box.FULL_HOUSE, 0),
        ((5, 5, 5, 5, 5), Box.YAHTZEE, 50),
        ((1, 2, 2, 5, 6), Box.CHANCE, 16),
    ],
)
def test_each_box_scores_as_the_card_says(dice, box, score):
    assert points(dice)[box] == score


def test_of_all_7776_rolls_1200_are_small_straights_and_240_large():
    scores = [points(tuple(sorted(dice))) for dice in product(FACES, repeat=5)]
    assert sum(row[Box.SMALL_STRAIGHT] == 30 for row in scores) == 1200
    assert sum(row[Box.LARGE_STRAIGHT] == 40 for row in scores) == 240


@pytest.mark.parametrize(("ones", "upper_total", "bonus"), [(2, 62, 0), (3, 63, 35)])
def test_the_upper_bonus_comes_as_soon_as_63_is_reached(ones, upper_total, bonus):
    card = Card().fill(Box.SIXES, 30).fill(Box.FIVES, 20).fill(Box.TWOS, 10).fill(Box.ONES, ones)
    assert (card.upper_total, card.upper_bonus) == (upper_total, bonus)
    assert card.total == upper_total + bonus


def test_the_boxes_are_lettered_n_to_z():
    assert "".join(box.letter for box in BOXES) == "NOPQRSTUVWXYZ"


def test_fewer_than_five_alike_are_no_yahtzee():
    assert not is_yahtzee((4, 4, 4, 4))


@pytest.mark.parametrize(("twos", "needed"), [(8, 5), (6, 0)])
def test_the_upper_bonus_is_in_reach_while_five_of_each_free_face_would_win_it(twos, needed):
    assert Card((None, twos, 0, 0, 20, 30, *[None] * 7)).upper_needed == needed


def test_two_pairs_become_a_full_house_one_time_in_three():
    assert chance_of(Box.FULL_HOUSE, (2, 2, 5, 5)) == pytest.approx(1 / 3)
