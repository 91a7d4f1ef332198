from collections import Counter

import pytest

from pentacade.core.draws import outcome_of
from pentacade.core.match import Match
from pentacade.games.highlow.cards import ALL_CARDS
from pentacade.games.highlow.game import GAME
from tests.conformance import Conformance, play_out, reloaded
from tests.games.highlow.support import replayed


class TestConformance(Conformance):
    game = GAME


def test_the_67_tickets_of_the_classic_deck():
    chance = Match.new(GAME).pending
    assert sum(chance.weights) == 67
    tickets = Counter(str(outcome_of(chance, ticket).card) for ticket in range(67))
    assert tickets.pop("AS") == 3
    assert len(tickets) == 51
    assert all(count == (2 if card.endswith("H") else 1) for card, count in tickets.items())


def test_a_weight_leaves_with_its_own_card():
    assert sum(replayed("deal AS; higher 2H").pending.weights) == 67 - 3 - 2


def test_every_card_of_the_fair_deck_weighs_one():
    assert Match.new(GAME, {"deck": "fair"}).pending.weights == [1] * 52


def test_a_right_call_scores_and_a_wrong_one_resets_the_streak():
    two_right = "deal 8C; higher KH; deal 10S; lower 10H"
    state = replayed(two_right).view(0)
    assert (state.score, state.streak) == (2, 2)
    state = replayed(f"{two_right}; deal 2C; higher AS").view(0)
    assert (state.score, state.streak, state.best_streak) == (2, 0, 2)


def test_the_standard_deck_gives_26_rounds_and_shows_each_card_once():
    state = play_out(Match.new(GAME, seed=1)).state
    assert state.rounds_played == 26
    assert sorted(state.seen) == list(ALL_CARDS)


def test_the_game_ends_when_fewer_than_two_cards_remain():
    assert replayed("deal 2C; higher 4C", deck="2C 3C 4C").finished


def test_the_calls_do_not_change_the_cards():
    games = [play_out(Match.new(GAME, seed=5), name) for name in ("random", "expert")]
    assert games[0].state.seen == games[1].state.seen


def test_a_saved_game_carries_its_deck_after_the_file_has_gone(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("card,weight\nAS,9\n2C,\nKH,1000\n5D,2")
    match = play_out(Match.new(GAME, {"deck": GAME.options[0].enter(str(path))}, seed=2))
    path.unlink()
    assert "Deck: AS=9 2C 5D=2 KH=1000" in str(match.record())
    assert reloaded(match).state == match.state


def test_score_and_streak_are_marked_for_each_deck():
    summary = replayed("deal 2C; h 3C; deal 4C; l 5C; deal 6C; h 7C", "2C 3C 4C 5C 6C 7C").summary()
    assert {mark.name: mark.value for mark in summary.marks} == {"score": 2, "streak": 1}
    decks = ["classic", "fair", "2C 3C", "2C 3C=2", "3c, 2c"]
    names = [GAME.ruleset(GAME.settle({"deck": deck})) for deck in decks]
    assert names[:2] == ["classic", "fair"]
    assert names[2] == names[4] != names[3]


def test_the_result_says_what_expert_would_have_scored_on_the_same_cards():
    match = play_out(Match.new(GAME, seed=8), "random")
    expert = play_out(Match.new(GAME, seed=8), "expert")
    assert f"Expert would have scored {expert.scores[0]} on" in match.remark
    assert f"would also have scored {expert.scores[0]} on" in expert.remark


def test_the_player_sees_the_card_the_earlier_ones_the_score_and_the_streak():
    view = replayed("2C l 3C; 4C h 5C; deal 6C", "2C 3C 4C 5C 6C 7C=4").view(0)
    assert list(map(str, (*view.seen, view.card))) == ["2C", "3C", "4C", "5C", "6C"]
    assert (view.score, view.streak) == (1, 1)
    assert {str(card): weight for card, weight in view.remaining.items()} == {"7C": 4}


def test_a_lone_player_who_finishes_is_the_winner_whatever_the_score():
    assert replayed("2C l 3C", "2C 3C").winners == (0,)


def test_the_streak_that_is_marked_is_the_longest_and_not_the_last():
    match = replayed("2C h 3C; 4C h 5C; 6C l 7C", "2C 3C 4C 5C 6C 7C")
    assert {mark.name: mark.value for mark in match.summary().marks} == {"score": 2, "streak": 2}


@pytest.mark.parametrize(("call", "headline"), [("h", "All 2 right!"), ("l", "1 of 2 right")])
def test_only_a_perfect_game_is_all_right(call, headline):
    assert replayed(f"2C h 3C; 4C {call} 5C", "2C 3C 4C 5C").headline == headline
