import pytest

from pentacade.games.highlow import text
from pentacade.games.highlow.decks import read_deck
from tests.games.highlow.support import replayed


@pytest.mark.parametrize(
    ("events", "words"),
    [
        ("8C h KH", "The king of hearts is higher."),
        ("8C h 2D", "The 2 of diamonds is lower."),
        ("8C l 8D", "The 8 of diamonds is higher, by suit."),
    ],
)
def test_a_round_is_told_as_the_cards_fell_whatever_was_called(events, words):
    assert text.comparison(replayed(events).state) == words


@pytest.mark.parametrize(
    ("calls", "words"),
    [
        ("h", "Right!"),
        ("hhl", "Not this time."),
        ("hhhl", "Your streak of 3 ends."),
        ("hhhhh", "5 in a row!"),
    ],
)
def test_the_verdict_follows_the_streak(calls, words):
    rounds = (f"{rank}C {call} {rank}S" for rank, call in enumerate(calls, start=2))
    step = replayed("; ".join(rounds)).steps[-1]
    assert text.verdict(step.before, step.after) == words


@pytest.mark.parametrize(("score", "beat_it"), [(19, False), (20, False), (21, True)])
def test_only_a_higher_score_beats_the_expert(score, beat_it):
    assert ("you beat it" in text.beside_expert(score, 20, best_streak=5)) == beat_it


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        ("2C=5 3C=5", "Every card is as likely as any other."),
        ("2C 3C KH=4", "The king of hearts weighs 4 and every other card 1."),
        ("2C=2 3C=3 4C=4 5C=9", "The cards weigh from 2 to 9."),
    ],
)
def test_a_decks_weights_are_stated(deck, words):
    assert text.weights(read_deck(deck)) == words
