import json
from fractions import Fraction
from pathlib import Path

import pytest

from pentacade.core.errors import ImpossiblePosition
from pentacade.core.match import Match
from pentacade.core.progress import unwatched
from pentacade.core.review import review
from pentacade.games.highlow.cards import ALL_CARDS
from pentacade.games.highlow.coach import odds, percent
from pentacade.games.highlow.game import GAME
from pentacade.games.highlow.moves import HIGHER, LOWER
from tests.conformance import play_out
from tests.games.highlow.support import replayed

POSITIONS = json.loads(Path(__file__).with_name("positions.json").read_text())


def advise(card, seen="", deck="classic"):
    return GAME.advise(GAME.settle({"deck": deck}), {"card": card, "seen": seen}, unwatched).fields


def test_the_odds_with_only_the_eight_of_clubs_seen():
    advice = advise("8C")
    assert advice["options"] == [
        {"move": "lower", "value": 37 / 66},
        {"move": "higher", "value": 29 / 66},
    ]
    assert advice["exact"]
    assert advice["reason"] == (
        "28 of the 51 unseen cards are lower than the 8 of clubs. "
        "Heavy cards count extra, which makes it 37 in 66, or 56%."
    )


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position["left"])
def test_the_odds_match_the_reference(position):
    given = {"card": position["left"], "seen": ",".join(position["seen"])}
    view = GAME.coaching.view_of(GAME.settle({}), given)
    assert odds(view, HIGHER).chance == Fraction(position["fraction"])
    assert odds(view, LOWER).chance == 1 - Fraction(position["fraction"])


def test_one_heavy_card_can_outweigh_several_light_ones():
    advice = advise("5C", deck="2C 3C 4C 5C KS=7")
    assert advice["options"][0] == {"move": "higher", "value": 0.7}
    assert advice["reason"].startswith("1 of the 4 unseen cards is higher")


def test_a_certain_call_and_an_even_one_are_named_as_such():
    assert "cannot miss" in advise("KS")["reason"]
    assert "an even chance" in advise("3C", deck="2C 3C 4C")["reason"]


def test_a_doubtful_call_is_never_rounded_to_certainty():
    chances = Fraction(0), Fraction(1, 1000), Fraction(999, 1000), Fraction(1)
    assert list(map(percent, chances)) == ["0%", "1%", "99%", "100%"]


def test_seen_cards_can_be_listed_with_commas_or_spaces():
    assert advise("8c", "AS 10H") == advise("8 of clubs", "ace of spades, 10♥,") != advise("8C")


@pytest.mark.parametrize(
    ("card", "seen", "deck", "cause"),
    [
        ("8C", "AS,AS", "classic", "ace of spades cannot be seen twice"),
        ("8C", "8C,AS", "classic", "Leave the face-up card out"),
        ("8X", "", "classic", "'8X' is not a card"),
        ("8C", "", "2C 3C", "not in this deck"),
        ("KS", ",".join(map(str, ALL_CARDS[:-1])), "fair", "none is left"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(card, seen, deck, cause):
    with pytest.raises(ImpossiblePosition, match=cause):
        advise(card, seen, deck)


def test_a_review_starts_from_the_sum_of_the_best_calls_chances():
    match = play_out(Match.new(GAME, seed=4))
    views = [step.before for step in match.steps if step.move in ("higher", "lower")]
    best = sum(max(odds(view, HIGHER).chance, odds(view, LOWER).chance) for view in views)
    [split] = review(match).splits
    assert split.start == pytest.approx(float(best))
    assert split.result == match.scores[0]


def test_weights_go_unmentioned_where_they_change_nothing():
    assert advise("3C", deck="2C 3C 4C 5C")["reason"] == (
        "2 of the 3 unseen cards are higher than the 3 of clubs: that is 67%."
    )
    assert advise("3C", deck="2C 3C")["reason"].startswith("The last card is lower")


def test_the_worse_call_is_told_its_own_chance():
    coach, view = GAME.coaching.coach({}), replayed("deal 8C").view(0)
    assert coach.explain(view, HIGHER).endswith("or 56%. Higher has only 44%.")
    assert coach.explain(view, LOWER).endswith("or 56%.")


def test_a_position_and_its_calls_are_put_in_words():
    view = replayed("2C h 3C; deal 8C").view(0)
    assert GAME.coaching.describe(view) == "Round 2, 8 of clubs"
    assert GAME.coaching.phrase(view, LOWER) == "say lower"


def test_advise_prints_each_calls_chance_as_a_percentage():
    lines = GAME.advise(GAME.settle({}), {"card": "8C", "seen": ""}, unwatched).lines
    assert {"  lower   56.1%", "  higher  43.9%"} <= set(lines)


@pytest.mark.parametrize("card", ["5❤", "5❤\ufe0f", "five of hearts", "H5"])
def test_advise_reads_a_card_in_any_style(card):
    assert advise(card) == advise("5H")
