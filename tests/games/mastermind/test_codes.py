import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.core.errors import BadOption
from pentacade.games.mastermind.codes import Size, feedback

codes = st.text("roygbv", min_size=4, max_size=4)


@pytest.mark.parametrize(
    ("secret", "guess", "pair"),
    [
        ("royg", "goby", (1, 2)),
        ("royg", "grob", (0, 3)),
        ("royg", "rroo", (1, 1)),
        ("rroo", "oorr", (0, 4)),
        ("royg", "gggg", (1, 0)),
    ],
)
def test_each_secret_peg_counts_at_most_once(secret, guess, pair):
    assert feedback(secret, guess) == pair


@given(codes, codes)
def test_feedback_is_the_same_either_way_round(one, other):
    assert feedback(one, other) == feedback(other, one)


@pytest.mark.parametrize(
    ("size", "count"), [(Size(), 360), (Size(repeats=True), 1296), (Size(5, 8, True), 32768)]
)
def test_the_number_of_codes(size, count):
    assert len(set(size.codes)) == count


def test_five_different_pegs_need_five_colours():
    with pytest.raises(BadOption, match="allow repeats"):
        Size(5, 4)
    assert len(Size(5, 5).codes) == 120
