from random import Random

import pytest

from pentacade.core.errors import UnreadableMove
from pentacade.games.highlow.cards import ALL_CARDS, read_card, read_cards
from tests.games.highlow.support import in_any_style


def test_the_ace_is_low_and_suits_break_ties():
    rising = read_cards("AC AD AH AS 2C 10S JC QC KC KS")
    assert sorted(set(rising)) == rising


def test_every_card_reads_back_from_its_short_and_long_names():
    assert len(set(ALL_CARDS)) == 52
    assert all(read_card(str(card)) == card == read_card(card.name) for card in ALL_CARDS)


def test_aces_and_court_cards_are_named_in_words():
    names = [card.name for card in read_cards("AS 2D 10H JC")]
    assert names == ["ace of spades", "2 of diamonds", "10 of hearts", "jack of clubs"]


def test_hearts_and_diamonds_are_red():
    assert {card.suit for card in ALL_CARDS if card.is_red} == {"H", "D"}


@pytest.mark.parametrize(
    "text",
    ["10h", "TH", "10♥", "10❤", "10❤\ufe0f", "10 ♡", "The Ten of Hearts.", "10-H", "H10", "🂺"],
)
def test_a_card_can_be_written_in_many_ways(text):
    assert str(read_card(text)) == "10H"


def test_every_card_reads_back_from_any_style():
    rng = Random(1)
    for card in ALL_CARDS * 20:
        assert read_card(in_any_style(card, rng)) == card


@pytest.mark.parametrize("between", [",", ", ", ";", " ", "/", " and "])
def test_a_list_of_cards_reads_back_from_any_style(between):
    rng = Random(2)
    for _ in range(50):
        cards = rng.sample(ALL_CARDS, 6)
        assert read_cards(between.join(in_any_style(card, rng) for card in cards)) == cards


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "The card is missing"),
        ("A", "it has no suit"),
        ("hearts", "it has no rank"),
        *((text, "numbered differently") for text in ["1S", "11H", "14 of clubs"]),
        *((text, r"is not a card\. Write one like") for text in ["AX", "joker", "AS KH", "1.0H"]),
    ],
)
def test_what_is_no_card_is_refused_with_the_cause(text, cause):
    with pytest.raises(UnreadableMove, match=cause):
        read_card(text)


@pytest.mark.parametrize("text", ["AS 5", "AS 5 KH", "AS 5 KH 2C 3C 4C"])
def test_no_word_of_a_list_is_dropped(text):
    with pytest.raises(UnreadableMove, match="'5' is not a card"):
        read_cards(text)
