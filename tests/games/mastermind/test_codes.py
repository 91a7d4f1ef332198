import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.core.errors import BadMove, BadOption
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


@pytest.mark.parametrize("text", ["goby", "GOBY", "g o b y", "g-o-b-y", "green, Orange, b, yellow"])
def test_a_code_is_typed_as_letters_or_names(text):
    assert Size().read(text) == "goby"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("gobb", "Blue is there more"),
        ("gob", "4 pegs, such as royg, but that has 3"),
        ("", r"such as royg\.$"),
        ("gobp", "Pink is not"),
        ("gobx", "'x'"),
        ("red purple green blue", "'purple' is not"),
    ],
)
def test_a_bad_code_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadMove, match=cause):
        Size().read(text)


def test_five_different_pegs_need_five_colours():
    with pytest.raises(BadOption, match="allow repeats"):
        Size(5, 4)
