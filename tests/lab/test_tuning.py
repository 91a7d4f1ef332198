import pytest

from pentacade import lab
from pentacade.lab.tuning import read_range
from tests.lab.shorthand import SHORT, STEADY


def tune(*arguments, **settings):
    return lab.tune("pig", *arguments, **{"options": SHORT} | STEADY | settings)


@pytest.mark.parametrize(
    ("text", "step", "values"),
    [
        ("a:1..3", None, [1, 2, 3]),
        ("a:3..-3", 3.0, [-3, 0, 3]),
        ("a.py:f:RISK=0.1..0.3", None, [0.1, 0.2, 0.3]),
        ("a:0..1", 0.4, [0.0, 0.4, 0.8]),
    ],
)
def test_a_range_includes_its_ends_and_keeps_whole_numbers_whole(text, step, values):
    assert repr(read_range(text, step)[1]) == repr(values)


def test_25_is_the_best_total_to_hold_at_against_perfect_play():
    tuning = tune("hold-at:20..30", step=5, options={}, exact=True)
    assert (tuning.best, tuning.rivals, tuning.against) == (25, (), "optimal")
    assert tuning["hold-at:25"].mean == pytest.approx(1 - 0.521069279)


def test_a_target_picks_the_nearest_value_and_not_the_strongest():
    assert tune("hold-at", [4, 8, 16], against="hold-at:8", target=0.5, exact=True).best == 8


def test_values_that_play_alike_are_too_close_to_call():
    tuning = tune("hold-at", [2, 40, 50], games=2000)
    assert (tuning.best, tuning.rivals) == (40, (50,))


def test_a_students_constant_or_parameter_is_swept_like_a_built_in_one(bot):
    def hold(view, moves, rng, limit):
        return moves[view.turn_total >= limit]

    file = bot("return moves[view.turn_total >= LIMIT]", top="LIMIT = 99")
    sweeps = [(f"{file}:LIMIT=5..6",), (hold, range(5, 7)), ("hold-at:5..6",)]
    means = [[s.mean for s in tune(*sweep, games=100).strategies] for sweep in sweeps]
    assert means[0] == means[1] == means[2]
    with pytest.raises(lab.PentacadeError, match="no constant or parameter called CAP"):
        tune(f"{file}:CAP=5..6", games=2)


def test_a_game_for_one_is_tuned_with_no_opponent(bot):
    file = bot("return 'higher' if view.card.rank < CUT else 'lower'", top="CUT = 0")
    assert lab.tune("highlow", f"{file}:CUT=1..13", step=6, games=20, **STEADY).best == 7
    with pytest.raises(lab.PentacadeError, match="plays alone"):
        lab.tune("highlow", f"{file}:CUT=1..13", against="random")


@pytest.mark.parametrize(
    ("text", "settings", "message"),
    [
        ("hold-at:20", {}, "has no range"),
        ("hold-at:0..5", {}, "whole number from 1"),
        ("hold-at:1..1000", {}, "larger --step"),
        ("hold-at:1..5", {"step": 0}, "more than 0"),
        ("hold-at:1..5", {"target": 25}, "from 0 to 1"),
        ("hold-at:N=1..5", {}, "names no bot"),
    ],
)
def test_a_bad_sweep_is_refused_with_the_fix(text, settings, message):
    with pytest.raises(lab.PentacadeError, match=message):
        tune(text, **settings)
