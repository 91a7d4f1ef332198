import re
from itertools import pairwise

import pytest

from pentacade.games.pig.text import LINES, Crowd, Event, events_of
from tests.games.pig.support import played


def every_line(step, goal=100):
    crowd = Crowd(goal, seed=0)
    return [str(cheer) for _ in range(40) for cheer in crowd.cheers(step, "Ada")]


@pytest.mark.parametrize(("rolls", "bold"), [("666", False), ("2222", True), ("6662", True)])
def test_rolling_again_after_four_good_rolls_is_bold(rolls, bold):
    step = played(rolls).play("roll")
    assert events_of(step, 100) == [Event.BOLD] * bold
    assert all("bold" in line for line in every_line(step))


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ("1", [Event.EARLY_BUST]),
        ("21", [Event.BUST]),
        ("2h", [Event.LEAD]),
        ("2h 2h", []),
        ("2h 1 6666h", []),
        ("2h 1 66652h", [Event.BIG_TURN]),
        ("2h 1" + "6" * 12 + "5h", [Event.BIG_TURN]),
        ("2h 1" + "6" * 13 + "h", [Event.BIG_TURN, Event.WARNING]),
        ("2h 1" + "6" * 13 + "h 1 2h", []),
        ("2h 1" + "6" * 13 + "h 1 6662", [Event.WIN]),
    ],
)
def test_each_event_is_noticed_just_when_it_happens(events, expected):
    assert events_of(played(events).steps[-1], 100) == expected


def test_every_consolation_says_how_much_was_lost():
    lines = set(every_line(played("66666h 1 561").steps[-1]))
    assert len(lines) == len(LINES[Event.BUST])
    assert all("11 points" in line and "lost" in line for line in lines)


def test_every_event_has_several_lines_and_none_comes_twice_running():
    assert all(len(LINES[event]) >= 3 for event in Event)
    assert all(one != other for one, other in pairwise(every_line(played("1").steps[-1])))


def test_one_point_is_singular():
    lines = every_line(played("2h 62h 52h", goal=10).steps[-1], goal=10)
    assert any("1 point ahead" in line for line in lines)
    assert not any(re.search(r"\b1 points", line) for line in lines)


def test_braces_in_a_name_stay_as_they_are():
    (cheer,) = Crowd(100, 0).cheers(played("1").steps[-1], "{points}")
    assert "{points}" in str(cheer)
