import numpy as np
import pytest

from pentacade.games.pig.policies import coin_toss, duel, hold_at, keep_pace, sloppy
from tests.games.pig.test_solver import solve


@pytest.mark.parametrize(
    ("rival", "first", "averaged"),
    [
        (hold_at(100, 10), 0.730377882, 0.701128266),
        (hold_at(100, 20), 0.571498430, 0.539920247),
        (hold_at(100, 25), 0.551273833, 0.521069279),
        (keep_pace(100), 0.535052737, 0.504609702),
    ],
)
def test_perfect_play_beats_the_rules_of_thumb_by_the_known_margins(rival, first, averaged):
    chances = duel(sloppy(solve(100), 0), rival)
    assert chances[0] == pytest.approx(first, abs=1e-9)
    assert sum(chances) / 2 == pytest.approx(averaged, abs=1e-9)


def test_two_players_who_never_hold_still_finish():
    unbroken = [1.0] * 6  # The chance of making the points still needed without a 1.
    for _ in range(100):
        unbroken.append(sum(unbroken[-6:-1]) / 6)
    never = hold_at(100, 100)
    assert duel(never, never)[0] == pytest.approx(1 / (2 - unbroken[-1]))


def test_no_policy_does_better_than_perfect_play():
    starts = solve(25)
    for policy in np.random.default_rng(0).random((10, 25, 25, 25), dtype=np.float32):
        first, second = duel(policy, sloppy(starts, 0))
        assert 0 < first < starts[0, 0]
        assert 0 < second < 1 - starts[0, 0]


def test_one_players_gain_is_the_others_loss():
    first, second = duel(coin_toss(30), keep_pace(30))
    assert duel(keep_pace(30), coin_toss(30)) == pytest.approx((1 - second, 1 - first))


@pytest.mark.parametrize(
    ("score", "opponent", "target"), [(0, 0, 21), (0, 4, 22), (4, 0, 21), (5, 0, 20), (70, 0, 12)]
)
def test_keep_pace_rounds_halves_up(score, opponent, target):
    assert keep_pace(100)[score, opponent].argmax() == target


def test_keep_pace_never_holds_once_anyone_has_71():
    assert not keep_pace(100)[71:].any()
    assert not keep_pace(100)[:, 71:].any()


def test_a_sloppy_player_errs_in_close_calls_and_hardly_in_plain_ones():
    holds = sloppy(solve(100), 30)[0, 0]
    assert holds[2] < 0.001
    assert 0.3 < holds[20] < 0.7
    assert holds[50] > 0.95
