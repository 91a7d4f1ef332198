import pytest

from pentacade.core.errors import IllegalMove, UnreadableMove
from pentacade.core.rules import Decision
from pentacade.games.pig.rules import View
from tests.games.pig.support import played


def test_the_first_seat_starts_and_must_roll():
    match = played()
    assert match.pending == Decision(0, ("roll",))
    with pytest.raises(IllegalMove, match="Roll at least once"):
        match.play("hold")


def test_a_2_to_6_adds_to_the_turn_total_and_the_turn_goes_on():
    match = played("23456")
    assert match.view(0) == View(score=0, opponent=0, turn_total=20, goal=100)
    assert match.pending == Decision(0, ("roll", "hold"))


def test_holding_banks_the_turn_total_and_passes_the_turn():
    match = played("46h")
    assert match.scores == (10, 0)
    assert match.pending == Decision(1, ("roll",))


def test_a_1_loses_the_turn_total_but_not_the_banked_points():
    match = played("66666h 1 561")
    assert match.scores == (30, 0)
    assert match.view(1) == View(score=0, opponent=30, turn_total=0, goal=100)


@pytest.mark.parametrize(("events", "scores"), [("1 6h 1 4", (0, 10)), ("1 6h 1 6", (0, 12))])
def test_reaching_the_goal_banks_at_once_and_wins(events, scores):
    match = played(events, goal=10)
    assert (match.scores, match.winners) == (scores, (1,))


def test_one_point_short_of_the_goal_is_no_win():
    assert not played("63", goal=10).finished


@pytest.mark.parametrize("face", ["0", "7", "seven", "4 4", "44"])
def test_a_die_has_only_six_faces(face):
    match = played()
    match.play("R")
    with pytest.raises(UnreadableMove, match="1 to 6"):
        match.play(face)


def test_a_seat_meets_the_same_dice_however_its_opponent_plays():
    def second_seats_roll(first_turn, seed):
        match = played(first_turn, seed=seed)
        match.play("roll")
        return match.draw().move

    for seed in range(20):
        assert second_seats_roll("1", seed) == second_seats_roll("6543h", seed)


def test_both_seats_see_whose_turn_it_is_and_that_the_die_is_in_the_air():
    match = played("5h 4", goal=30)
    match.play("roll")
    assert match.view(0) == View(5, 0, 4, 30, my_turn=False, rolling=True)
    assert match.view(1) == View(0, 5, 4, 30, my_turn=True, rolling=True)
