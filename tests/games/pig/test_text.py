import re
from itertools import pairwise

import pytest

from pentacade.games.pig.text import LINES, Crowd, Event, events_of
from tests.games.pig.support import played


def every_line(match):
    crowd = Crowd(match)
    return [str(cheer) for _ in range(40) for cheer in crowd.cheers(match.steps[-1])]


def last_events(match):
    return events_of(match.steps[-1], match.steps, match.view(0).goal)


@pytest.mark.parametrize(("rolls", "bold"), [("666", False), ("2222", True), ("6662", True)])
def test_rolling_again_after_four_good_rolls_is_bold(rolls, bold):
    match = played(rolls)
    match.play("roll")
    assert last_events(match) == [Event.BOLD] * bold
    assert all("bold" in line for line in every_line(match))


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
        ("2h 1" + "6" * 13, [Event.WARNING]),
        ("2h 1" + "6" * 13 + "h", [Event.BIG_TURN]),
        ("2h 1" + "6" * 12 + "3h 1 6", [Event.WARNING]),
        ("2h 1" + "6" * 12 + "3h 1 62", []),
        ("2h 1" + "6" * 12 + "3h 1 61 1 6", []),
        ("2h 1" + "6" * 13 + "h" + "6" * 14, [Event.WARNING]),
        ("2h 1" + "6" * 13 + "h 1 2h", []),
        ("2h 1" + "6" * 13 + "h 1 6662", [Event.WIN]),
    ],
)
def test_each_event_is_noticed_just_when_it_happens(events, expected):
    assert last_events(played(events)) == expected


def test_every_consolation_says_how_much_was_lost():
    lines = set(every_line(played("66666h 1 561")))
    assert len(lines) == len(LINES[Event.BUST])
    assert all("11 points" in line and "lost" in line for line in lines)


def test_every_event_has_several_lines_and_none_comes_twice_running():
    assert all(len(LINES[event]) >= 3 for event in Event)
    assert all(one != other for one, other in pairwise(every_line(played("1"))))


def test_one_point_is_singular():
    lines = every_line(played("2h 62h 52h", goal=10))
    assert any("1 point ahead" in line for line in lines)
    assert not any(re.search(r"\b1 points", line) for line in lines)


def test_braces_in_a_name_stay_as_they_are():
    assert all("{points}" in line for line in every_line(played("1", players=("{points}", "Ben"))))


def test_the_warning_counts_the_points_at_risk():
    assert all("17 points" in line for line in every_line(played("6" * 12 + "5h 1 6")))


def test_a_player_who_starts_near_the_goal_is_announced_at_their_first_good_roll():
    assert last_events(played("1", head_start="85,0")) == [Event.EARLY_BUST]
    assert last_events(played("1 1 2", head_start="85,0")) == [Event.WARNING]


def test_the_lead_is_taken_only_from_the_best_of_several_rivals():
    assert last_events(played("66h 2h 6h", players="ABC")) == []
    assert last_events(played("66h 2h 662h", players="ABC")) == [Event.LEAD]
