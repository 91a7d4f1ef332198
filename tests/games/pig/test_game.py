import pytest

from pentacade.core.errors import BadOption, ImpossiblePosition
from pentacade.core.match import Match
from pentacade.core.progress import unwatched
from pentacade.core.summary import Mark
from pentacade.games.pig.game import GAME
from pentacade.games.pig.moves import HOLD, ROLL
from tests.conformance import Conformance
from tests.games.pig.support import played


class TestConformance(Conformance):
    game = GAME


def advise(score, opponent, total, goal=100):
    position = {"score": score, "opponent": opponent, "turn-total": total}
    return GAME.advise({"goal": str(goal)}, {k: str(v) for k, v in position.items()}, unwatched)


@pytest.mark.parametrize("goal", ["9", "201", "ten"])
def test_the_goal_runs_from_10_to_200(goal):
    with pytest.raises(BadOption, match="10 to 200"):
        Match.new(GAME, {"goal": goal})


def test_a_rematch_swaps_the_starter():
    assert [player.name for player in played().rematch().players] == ["Ben", "Ada"]


def test_the_high_scores_are_the_fewest_turns_and_the_biggest_turn():
    match = played("66h 5h 1 1 44", goal=20)
    assert match.summary().marks == (
        Mark(0, 3, "turns to win", lower_is_better=True),
        Mark(0, 12, "biggest turn"),
        Mark(1, 5, "biggest turn"),
    )
    assert match.remark == "It took 3 turns, and the best of them banked 12 points."


def test_each_players_faces_are_counted():
    assert played("66h 21").summary().faces == ((0, 0, 0, 0, 0, 2), (1, 1, 0, 0, 0, 0))


def test_advise_ranks_both_moves():
    fields = advise(49, 42, 44).fields
    assert fields["options"] == [
        {"move": "hold", "value": pytest.approx(0.90166657358)},
        {"move": "roll", "value": pytest.approx(0.85214077781)},
    ]
    assert fields["exact"]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ((90, 0, 10), "already won"),
        ((0, 100, 0), "already won"),
        ((1, 0, 0), "score cannot be 1"),
        ((0, 1, 0), "opponent's score cannot be 1"),
        ((0, 0, 1), "turn total cannot be 1"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(position, cause):
    with pytest.raises(ImpossiblePosition, match=cause):
        advise(*position)


def test_solve_gives_the_first_players_chance_and_caches_the_table(empty_cache):
    answer = GAME.solve({"goal": "25"}, 0, True, unwatched)
    assert answer.fields["value"] == pytest.approx(0.588109237, abs=1e-9)
    assert [path.name for path in (empty_cache / "tables").iterdir()] == ["pig-25.v1.table"]


def test_a_win_in_one_turn_is_remarked_on_and_leaves_the_loser_no_mark():
    match = played("66", goal=10)
    assert match.remark == "All 12 points came in a single turn!"
    assert {mark.seat for mark in match.summary().marks} == {0}


def test_each_goal_has_its_own_high_scores():
    assert played(goal=30).summary().ruleset == "goal 30"


def test_advise_plays_to_the_goal_that_it_is_given():
    assert advise(0, 0, 0, goal=25).fields["options"][0]["value"] == pytest.approx(0.588109237)


def test_a_position_and_its_moves_are_put_in_words():
    coaching, view = GAME.coaching, played("66h 5h 43").view(0)
    assert coaching.describe(view) == "12 to 5, with 7 at risk"
    assert [coaching.phrase(view, move) for move in (ROLL, HOLD)] == ["roll again", "hold 7"]
    assert coaching.phrase(played().view(0), ROLL) == "roll"
