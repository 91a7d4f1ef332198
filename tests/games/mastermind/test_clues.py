import json
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.games.mastermind.clues import (
    conflict,
    first_against,
    possible_feedback,
    remaining,
    why_impossible,
)
from pentacade.games.mastermind.codes import Feedback, Row, Size, broken_rows, feedback
from pentacade.games.mastermind.solver.space import space_of
from tests.games.mastermind.boards import rows

POSITIONS = json.loads(Path(__file__).with_name("positions.json").read_text())


def test_two_rows_leave_72_codes_and_then_17():
    assert remaining(Size(), rows("goby12")) == 72
    assert remaining(Size(), rows("goby12 grob03")) == 17
    space = space_of(Size())
    assert "royg" in space.spell(space.possible(rows("goby12 grob03")))


def test_the_codes_left_match_the_reference_positions():
    for position in POSITIONS:
        size = Size(repeats=position["repeats"])
        played = [Row(guess, Feedback(*pair)) for guess, *pair in position["history"]]
        assert remaining(size, played) == position["remaining"]
        assert len(space_of(size).possible(played)) == position["remaining"]


@pytest.mark.parametrize(
    ("size", "guess"),
    [(Size(3, 4), "gor"), (Size(repeats=True), "bbrb"), (Size(5, 5, True), "rorob")],
)
def test_sets_and_arrays_agree_with_plain_feedback(size, guess):
    counts = Counter(feedback(secret, guess) for secret in size.codes)
    assert set(possible_feedback(size, guess)) == set(counts)
    for pair, count in counts.items():
        assert remaining(size, [Row(guess, pair)]) == count
        assert len(space_of(size).possible([Row(guess, pair)])) == count


@pytest.mark.parametrize(
    ("size", "row", "reason"),
    [
        (Size(), "royg31", "nowhere else to go"),
        (Size(), "royg23", "only 4"),
        (Size(), "royg01", "share at least 2"),
        (Size(repeats=True), "rrro04", "wrong places"),
        (Size(repeats=True), "rrrr01", "wrong places"),
    ],
)
def test_a_pair_that_no_secret_gives_has_a_reason(size, row, reason):
    assert reason in why_impossible(size, *rows(row))


def test_a_conflict_leaves_out_the_rows_that_play_no_part():
    assert conflict(Size(), rows("royg30")) == ()
    assert conflict(Size(), rows("royg30 royb02")) == (1, 2)
    assert conflict(Size(), rows("royg30 bvgy02 royb02")) == (1, 3)


@given(st.data())
def test_no_fewer_rows_conflict_than_those_named(data):
    size = Size(3, 4)
    guesses = data.draw(st.lists(st.sampled_from(size.codes), min_size=2, max_size=5))
    played = [Row(g, data.draw(st.sampled_from(possible_feedback(size, g)))) for g in guesses]

    def fit(chosen):
        return any(not broken_rows(code, chosen) for code in size.codes)

    named = [played[number - 1] for number in conflict(size, tuple(played))]
    assert fit(played) == (not named)
    if named:
        assert not fit(named)
        assert all(map(fit, combinations(played, len(named) - 1)))


def test_a_row_that_was_played_twice_is_named_where_it_first_stands():
    assert conflict(Size(), rows("royg30 royg30 royb02")) == (1, 3)


@pytest.mark.parametrize("lie", ["royb02", "royb21", "bvgy40"])
def test_a_conflict_among_hundreds_of_rows_has_none_to_spare(lie):
    size = Size()
    played = (*(Row(guess, feedback("royg", guess)) for guess in size.codes[1:]), *rows(lie))
    named = [played[number - 1] for number in conflict(size, played)]
    assert not remaining(size, named)
    assert len(named) == 2
    assert all(remaining(size, fewer) for fewer in combinations(named, len(named) - 1))


def test_the_start_of_a_guess_is_ruled_out_by_the_first_row_that_leaves_no_such_code():
    played = rows("goby12 grob03")
    assert [first_against(Size(), played, pegs) for pegs in ("go", "g", "ro")] == [1, 2, None]
