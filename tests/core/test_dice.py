import pytest

from pentacade.core.dice import find_die, read_dice, read_die
from pentacade.core.errors import UnreadableMove


@pytest.mark.parametrize(
    "text",
    [
        "55251",
        " 5 5\t2 5 1 ",
        "5,5,2,5,1",
        "5; 5; 2; 5; 1.",
        "5-5-2-5-1",
        "5\u20135\u20132\u20135\u20131",
        "5/5/2/5/1",
        "5+5+2 | 5&1",
        "5, 5, 2, 5 AND 1",
        "[5, 5, 2, 5, 1]",
        "(5)(5)(2)(5)(1)",
        "['5', '5', '2', '5', '1']",
        "⚄⚄⚁⚄⚀",
        "⚄\ufe0f ⚄ 2 ⚄ 1\ufe0f\u20e3",
        "\uff15\uff15\uff12\uff15\uff11",
    ],
)
def test_dice_are_read_in_their_order_however_they_are_written(text):
    assert read_dice(text) == (5, 5, 2, 5, 1)


def test_each_picture_is_the_face_that_it_shows():
    assert read_dice("\u2680\u2681\u2682\u2683\u2684\u2685") == (1, 2, 3, 4, 5, 6)


@pytest.mark.parametrize(
    ("text", "fault"),
    [("1237", "7"), ("10", "0"), ("3x6", "x"), ("6 bananas", "bananas"), ("6!", "!")],
)
def test_what_is_no_die_is_named(text, fault):
    with pytest.raises(UnreadableMove, match=f"1 to 6, not '{fault}'"):
        read_dice(text)


@pytest.mark.parametrize("text", ["4", " 4. ", "4.0", "[4]", "⚃", "Four", "4\ufe0f\u20e3"])
def test_one_die_is_a_digit_a_picture_or_a_word(text):
    assert read_die(text) == 4


@pytest.mark.parametrize("text", ["", "0", "7", "-4", "44", "4 4", "4.5", "hold"])
def test_one_die_is_never_guessed_from_something_else(text):
    assert find_die(text) is None
    with pytest.raises(UnreadableMove, match=f"from 1 to 6, not '{text}'"):
        read_die(text)
