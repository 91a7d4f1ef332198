from collections import Counter

import pytest

from pentacade.core.errors import BadFile, BadMove, IllegalMove
from pentacade.core.match import Match
from pentacade.core.record import parse_record
from pentacade.games.yahtzee.game import GAME
from pentacade.games.yahtzee.rules import Throws
from pentacade.games.yahtzee.scoring import BOXES, LOWER, UPPER, Box
from tests.conformance import Conformance
from tests.games.yahtzee.playing import played, turns

HELD = turns(yahtzee=11111)
ZEROED = turns(yahtzee=12345)


class TestConformance(Conformance):
    game = GAME


def test_the_first_yahtzee_earns_no_bonus():
    assert played(*HELD).scores == (50,)
    assert played(*turns(threes=33333)).scores == (15,)


def test_a_second_yahtzee_earns_100_and_still_fills_a_box():
    assert played(*HELD, *turns(threes=33333)).scores == (50 + 115,)


def test_a_zeroed_yahtzee_box_earns_no_bonus():
    assert played(*ZEROED, *turns(threes=33333)).scores == (15,)


def test_classic_rules_put_an_extra_yahtzee_anywhere_at_its_ordinary_score():
    possible = played(*HELD, "roll 44444").view(0).possible
    assert len(possible) == 12
    assert possible["full-house"] == possible["large-straight"] == 0


def test_official_rules_force_an_extra_yahtzee_into_its_free_upper_box():
    match = played(*HELD, "roll 44444", rules="official")
    assert match.view(0).possible == {"fours": 20}
    with pytest.raises(IllegalMove, match="must go in Fours"):
        match.play("score large-straight")
    match.play("score fours")
    assert match.scores == (50 + 20 + 100,)


@pytest.mark.parametrize(("start", "total"), [(HELD, 50 + 40 + 100), (ZEROED, 40)])
def test_official_rules_make_it_a_joker_once_that_box_is_used(start, total):
    match = played(*start, *turns(fours=11223), "roll 44444", rules="official")
    with pytest.raises(IllegalMove, match="a lower box"):
        match.play("score ones")
    match.play("score large-straight")
    assert match.scores == (total,)


def test_official_rules_zero_an_upper_box_when_no_lower_one_is_free():
    filled = turns(**{box.word: 11223 for box in (*LOWER, Box.FOURS)})
    possible = played(*filled, "roll 44444", rules="official").view(0).possible
    assert possible == {box.word: 0 for box in UPPER if box is not Box.FOURS}


@pytest.mark.parametrize(("rules", "highest"), [("classic", 1480), ("official", 1575)])
def test_thirteen_yahtzees_make_the_highest_game(rules, highest):
    rest = {b.word: str(b.face if b in UPPER else 6) * 5 for b in BOXES if b is not Box.YAHTZEE}
    match = played(*HELD, *turns(**rest), rules=rules)
    assert match.finished
    assert match.scores == (highest,)
    assert match.remark == "A full card, with the upper bonus and 13 Yahtzees."


def test_equal_totals_share_the_win():
    moves = [move for box in BOXES for move in turns(**{box.word: 12345}) * 2]
    assert played(*moves, names=("Ada", "Ben")).winners == (0, 1)


@pytest.mark.parametrize(
    ("before", "move", "cause"),
    [
        ([], "keep 6", "rolled first"),
        ([], "roll 1234", "all five"),
        ([], "roll 12347", "1 to 6, not '7'"),
        (["roll 11666"], "roll 11666", "which dice were kept"),
        (["roll 11666"], "keep 6666", "cannot be kept"),
        (["roll 11666"], "keep 11666", "Score a box"),
        (["roll 11666"], "score sevens", "no box 'sevens'"),
        (["roll 11666", "keep 666"], "roll 12566", "include the kept 6 6 6"),
        (["roll 11666", "keep", "roll 11666", "keep", "roll 11666"], "keep 6", "no rolls left"),
        (["roll 11666", *["keep", "roll 11666"] * 2], "roll 11666", "no rolls left"),
        ([*turns(sixes=11666), "roll 11666"], "score sixes", "already used, for 18"),
    ],
)
def test_a_refused_move_names_its_cause(before, move, cause):
    with pytest.raises(BadMove, match=cause):
        played(*before).play(move)


def test_a_record_typed_at_a_table_is_read_and_checked():
    text = "Game: yahtzee\nRules: official\n\nroll 16166\nkeep 666\nroll 6 2 6 5 6\nscore sixes\n"
    assert Match.from_record(GAME, parse_record(text)).scores == (18,)
    with pytest.raises(BadFile, match="Line 6: The roll"):
        Match.from_record(GAME, parse_record(text.replace("6 2 6", "1 2 6")))


def test_every_throw_of_the_loose_dice_is_listed_once():
    throws = Counter(move.dice for move in Throws((2, 2, 5)))
    assert len(throws) == 36
    assert {dice[:3] for dice in throws} == {(2, 2, 5)}


@pytest.mark.parametrize("seed", range(20))
def test_different_keeps_meet_the_same_stream_of_dice(seed):
    stream = played("roll 12345", "keep", seed=seed).draw().move.dice
    for kept in ("1", "25", "234", "1245"):
        thrown = GAME.results.faces(played("roll 12345", f"keep {kept}", seed=seed).draw())
        assert thrown == stream[: 5 - len(kept)]


def test_a_seats_dice_do_not_depend_on_how_the_others_play():
    quick = played(*turns(ones=12345), names=("Ada", "Ben"))
    slow = played("roll 12345", "keep", *turns(chance=66666), names=("Ada", "Ben"))
    assert quick.draw().move == slow.draw().move


def test_face_counts_hold_only_the_dice_that_were_thrown():
    assert played("roll 11666", "keep 666", "roll 25666").summary().faces == ((2, 1, 0, 0, 1, 3),)


def test_turns_go_round_in_the_order_of_the_seats():
    match = played(*turns(ones=12345, twos=12345, threes=12345, fours=12345), names="ABC")
    assert [step.seat for step in match.steps[::2]] == [0, 1, 2, 0]


def test_every_seat_round_and_roll_has_luck_of_its_own():
    turn = ["roll 12345", "keep", "roll 12345", "keep", "roll 12345"]
    match = played(*[*turn, "score ones"] * 2, *turn, names=("Ada", "Ben"))
    assert [step.pending.key for step in match.steps[::2]] == [
        (seat, round_number, roll)
        for seat, round_number in [(0, 0), (1, 0), (0, 1)]
        for roll in range(3)
    ]


def test_a_view_has_the_seats_own_card_and_the_dice_only_on_its_turn():
    match = played(*turns(chance=12345, yahtzee=11223), "roll 11666", names=("Ada", "Ben"))
    ada, ben = match.view(0), match.view(1)
    assert (ada.card, ada.opponents) == ({"chance": 15}, (0,))
    assert (ben.card, ben.opponents) == ({"yahtzee": 0}, (15,))
    assert (ada.dice, ada.rolls_left) == ((1, 1, 6, 6, 6), 2)
    assert (ben.dice, ben.rolls_left, ben.possible) == ((), 3, {})


def test_a_views_total_has_the_upper_bonus_and_its_upper_total_has_not():
    view = played(*turns(sixes=66666, fives=55555, twos=12222)).view(0)
    assert (view.upper_total, view.total) == (63, 98)
