from datetime import UTC, date, datetime

import time_machine

from pentacade import catalog
from pentacade.core.match import Match
from pentacade.core.players import Player
from tests.conformance import play_out


def keep(store, game, *players):
    match = play_out(Match.new(catalog.table_game(game), {}, players, seed=1))
    store.save().write(match.record(), match.summary())


def test_a_game_for_a_score_alone_is_neither_won_nor_lost(store):
    keep(store, "highlow", Player("Ada"))
    (totals,) = store.people.totals("Ada")
    assert (totals.played, totals.contests, totals.won) == (1, 0, 0)


def test_the_days_played_come_latest_first(store):
    for day in (3, 9, 5):
        with time_machine.travel(datetime(2026, 3, day, 12, tzinfo=UTC)):
            keep(store, "highlow", Player("Ada"))
    assert store.people.days("Ada") == [date(2026, 3, day) for day in (9, 5, 3)]


def test_a_computers_games_are_not_those_of_a_person_of_the_same_name(store):
    keep(store, "highlow", Player("Ada", "random"))
    assert (len(store.games()), len(store.games(player="Ada"))) == (1, 0)
