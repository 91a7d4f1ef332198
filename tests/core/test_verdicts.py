from dataclasses import replace

import pytest

from pentacade import catalog
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.record import parse_record
from pentacade.core.review import review

# Ada holds at 18, a shade too early, and Ben at 4, far too early.
PIG = "Game: pig\nPlayer: Ada\nPlayer: Ben\nroll 6\nroll 6\nroll 4\nroll 2\nhold\nroll 4\nhold"


@pytest.fixture(scope="module")
def reviewed():
    return review(catalog.match_of(parse_record(PIG)))


def test_the_first_roll_of_a_turn_is_no_choice(reviewed):
    assert [verdict.step for verdict in reviewed.choices(0)] == [2, 4, 6, 8]


def test_a_slip_counts_though_it_is_too_small_for_the_tutor(reviewed):
    (slip,) = reviewed.slips(0)
    assert reviewed.scale.slip < slip.loss < reviewed.scale.mistake
    assert (slip.played, slip.better) == ("hold 18", "roll again")


def test_a_race_is_one_story_for_both_players(reviewed):
    assert [verdict.seat for verdict in reviewed.story(1)] == [0, 0, 0, 0, 0, 1, 1]


def test_one_estimate_makes_the_whole_review_an_estimate(reviewed):
    first, *rest = reviewed.verdicts
    assert reviewed.exact
    assert not replace(reviewed, verdicts=(replace(first, exact=False), *rest)).exact


def test_the_winner_is_ranked_first_from_any_seat():
    won = "Game: pig\nGoal: 10\nPlayer: Ada\nPlayer: Ben\nroll 1\nroll 6\nroll 6"
    assert catalog.match_of(parse_record(won)).ranking == [1, 0]


def test_a_computer_has_new_luck_at_each_step_and_the_same_after_an_undo():
    match = Match.new(catalog.table_game("pig"), {}, [Player(), Player()], seed=5)
    first = match.rng().random()
    match.play("roll")
    assert match.rng().random() != first == match.rewound(0).rng().random()
