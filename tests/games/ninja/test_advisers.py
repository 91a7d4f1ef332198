from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.core.errors import ImpossiblePosition
from pentacade.core.options import with_defaults
from pentacade.core.progress import unwatched
from pentacade.games.ninja.advisers import Result, adaptive, recommend
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.world.buttons import RIGHT
from tests.games.ninja.yard import play, yard


def advise(difficulty, **position):
    given = with_defaults(GAME.position, {name: str(value) for name, value in position.items()})
    return GAME.advise(GAME.settle({"difficulty": str(difficulty)}), given, unwatched).fields


@pytest.mark.parametrize(
    ("difficulty", "minutes", "hearts", "expected"),
    [(5, 2.5, 2, 4), (3, 1.875, 3, 3), (5, 0.625, 3, 6), (1, 9, 1, 1), (10, 0.1, 7, 10)],
)
def test_classic_after_a_win_rounds_halves_up(difficulty, minutes, hearts, expected):
    assert advise(difficulty, won=True, minutes=minutes, hearts=hearts)["classic"] == expected


@pytest.mark.parametrize(
    ("difficulty", "minutes", "expected"), [(5, 2.5, 1), (2, 4.5, 3), (2, 4.49, 2), (1, 30, 10)]
)
def test_classic_after_a_loss_is_minutes_less_difficulty(difficulty, minutes, expected):
    assert advise(difficulty, lost=True, minutes=minutes)["classic"] == expected


@pytest.mark.parametrize(("minutes", "health", "expected"), [(2, 6, 7), (2, 4, 6), (9, 4, 5)])
def test_adaptive_rises_with_pace_and_health(minutes, health, expected):
    assert advise(5, won=True, minutes=minutes, hearts=2, health=health)["adaptive"] == expected


def test_adaptive_rises_by_two_only_for_a_run_without_a_hit():
    assert advise(5, won=True, minutes=2, hearts=2, damage=1)["adaptive"] == 6
    assert advise(5, won=True, minutes=2, hearts=2, damage=0)["adaptive"] == 7


def test_a_result_counts_the_hits_that_rice_made_good():
    world = yard("S..^..+....", "#" * 11)
    play(world, RIGHT, 70)
    assert (Result.of(world).health, Result.of(world).damage) == (9, 1)


@pytest.mark.parametrize(("progress", "expected"), [(0.1, 3), (0.5, 4), (0.99, 5)])
def test_adaptive_falls_less_the_further_the_run_got(progress, expected):
    assert advise(5, lost=True, minutes=2, progress=progress)["adaptive"] == expected


@given(st.integers(1, 10), st.booleans(), st.integers(0, 7200), st.integers(0, 21), st.floats(0, 1))
def test_advice_stays_in_range_and_gives_its_reason(level, won, seconds, health, progress):
    result = Result(level, won, Fraction(seconds, 60), health, progress, par=160)
    assert adaptive(result).difficulty - level in ((0, 1, 2) if won else (-2, -1, 0))
    for difficulty, reason in recommend(result).values():
        assert 1 <= difficulty <= 10
        assert reason.endswith(f" {difficulty}.")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"hearts": 1}, "either --won or --lost"),
        ({"hearts": 1, "won": True, "lost": True}, "either --won or --lost"),
        ({"won": True}, "at least one heart"),
        ({"won": True, "hearts": 1, "health": 5}, "2 hearts, not 1"),
    ],
)
def test_an_impossible_result_is_refused(position, cause):
    with pytest.raises(ImpossiblePosition, match=cause):
        advise(5, minutes=2, **position)
