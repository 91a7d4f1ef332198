from dataclasses import replace
from datetime import date, timedelta

import pytest

from pentacade import catalog
from pentacade.career.levels import recommend
from pentacade.career.reviews import note_review, praise
from pentacade.career.stats import Dice, day_streak
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.review import review
from tests.conformance import play_out


def ada_plays(store, game, strategy, seed, assisted=False):
    match = play_out(Match.new(catalog.table_game(game), {}, [Player("Ada")], seed), strategy)
    match.helped = set(range(len(match.players))) if assisted else set()
    save = store.save()
    save.write(match.record(), match.summary())
    note_review(store, save.id, match, review(match))
    return match


@pytest.mark.parametrize("game", ["pig", "yahtzee", "mastermind"])
@pytest.mark.parametrize("level", ["easy", "expert"])
def test_a_person_who_plays_like_a_level_is_recommended_it(store, game, level):
    assert recommend(store, catalog.find(game), "Ada") is None
    for seed in range(5):
        ada_plays(store, game, level, seed)
    assert recommend(store, catalog.find(game), "Ada").level == level


def test_perfect_play_is_recommended_the_expert_even_after_losing(store):
    games = (ada_plays(store, "pig", "optimal", seed) for seed in range(20))
    assert any(match.winners == (1,) for match in games)
    assert recommend(store, catalog.find("pig"), "Ada").level == "expert"


def test_an_assisted_game_earns_no_grade(store):
    ada_plays(store, "pig", "optimal", 1, assisted=True)
    assert recommend(store, catalog.find("pig"), "Ada") is None


def test_a_mistake_comes_back_until_it_is_answered_rightly(store):
    played = ada_plays(store, "yahtzee", "random", 1)
    first, *rest = store.people.puzzles("Ada", 10)
    position = catalog.match_of(first.record)
    mistake = played.steps[len(position.steps)]
    advice = played.game.coaching.coach(played.options).advise(position.view(0))
    assert advice.loss(mistake.move) >= played.game.scale.mistake
    store.people.answer_puzzle(first.id, right=False)
    assert store.people.puzzles("Ada", 10) == [*rest, first]
    store.people.answer_puzzle(first.id, right=True)
    assert store.people.puzzles("Ada", 10) == rest


def test_a_day_streak_lasts_until_a_whole_day_is_missed(store):
    ada_plays(store, "highlow", "midpoint", 1)
    (today,) = store.people.days("Ada")
    assert [day_streak(store, "Ada", today + timedelta(days)) for days in (0, 1, 2)] == [1, 1, 0]
    assert day_streak(store, "Ben", date.today()) == 0


def test_the_fairness_test_matches_the_chi_squared_table():
    # These counts give 11.07, the table's figure for 5% at five degrees of freedom.
    dice = Dice((1074, 926, 1008, 992, 1000, 1000))
    assert dice.chance_of_as_uneven == pytest.approx(0.05, abs=0.001)
    assert "look fair" in dice.verdict
    assert "Unusual" in Dice((60, 10, 10, 10, 10, 10)).verdict
    assert "Too few" in Dice((6, 0, 0, 0, 0, 0)).verdict


def test_play_is_called_perfect_only_when_the_review_shows_no_loss():
    found = review(play_out(Match.new(catalog.table_game("mastermind"), seed=1), "optimal"))
    (split,) = found.splits
    assert praise(found, split) == "Perfect play"
    slight = tuple(replace(verdict, loss=0.012) for verdict in found.verdicts)
    assert praise(replace(found, verdicts=slight), split) == "Nicely played"
