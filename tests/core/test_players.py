import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.core.errors import BadOption
from pentacade.core.players import NAME_LENGTH, Player, Seat, named_apart, seated
from pentacade.core.record import Record, parse_record


def names(*typed):
    return [player.name for player in named_apart([Player.read(text) for text in typed])]


def test_an_empty_name_gets_a_default():
    assert names("", "  ", "bot:hard") == ["Player 1", "Player 2", "Truffle"]


def test_equal_names_are_told_apart():
    assert names("Ada", "ada", "Ada") == ["Ada", "ada 2", "Ada 3"]


def test_very_long_names_are_shortened_and_still_differ():
    first, second = names("x" * 500, "x" * 500)
    assert first != second
    assert max(len(first), len(second)) <= NAME_LENGTH


@pytest.mark.parametrize("name", ["Zoë", "[bold]x", "<b>", "=1+1", "#1", "O'Neil, Jr."])
def test_an_unusual_name_is_kept_as_it_is(name):
    assert names(name) == [name]


def test_a_name_cannot_hold_a_line_break_or_an_escape():
    assert names("Ada\nGame: pig\x1b[31m") == ["Ada Game: pig [31m"]


def test_a_strategy_is_read_in_any_case_but_a_file_keeps_its_own():
    assert Player.read("Truffle (BOT:Hard)") == Player("Truffle", "hard")
    assert Player.read("bot:Bots/Mine.py:Bold").strategy == "Bots/Mine.py:Bold"


@given(st.lists(st.text() | st.sampled_from(["bot:x", "a (bot:x)", '"', "; a ;"]), max_size=4))
def test_any_names_come_back_from_a_record_as_the_same_people(typed):
    players = named_apart([Player(name) for name in typed])
    assert parse_record(str(Record("pig", players=players))).players == players


def test_empty_seats_get_their_default_and_optional_ones_stay_empty():
    seats = [Seat(), Seat(default="medium"), Seat(optional=True)]
    assert seated(seats, [Player("Ada")]) == (Player("Ada"), Player("Truffle", "medium"))


def test_too_many_players_or_the_wrong_kind_are_refused():
    with pytest.raises(BadOption, match="seats 1 player, but 2"):
        seated([Seat()], [Player(), Player()])
    with pytest.raises(BadOption, match=r"Seat 1 \(keeper\) must be a person"):
        seated([Seat("Keeper", computer=False)], [Player(strategy="hard")])
