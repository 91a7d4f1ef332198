from dataclasses import replace

import pytest

from pentacade import catalog
from pentacade.career.cup import words
from pentacade.career.cup.standings import Cup, give_up, latest_cup, points_by_place
from pentacade.career.cup.terms import plan_cup
from pentacade.core.errors import BadOption
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.storage import Store
from tests.career.results import note
from tests.storage.family import ninja_run

FAMILY = ("Mia", "Joe", "Mum", "Leo")


def begin(store, games, people=FAMILY, gentle=False):
    plan = plan_cup(people, [catalog.find(game) for game in games.split()], gentle)
    store.keep_cup(plan)
    return plan


def play(store, scores, **more):
    """Give the next turn a result, and return the cup after it."""
    turn = latest_cup(store).next_turn
    ours = {name: scores[name] for name in turn.players}
    note(store, turn.event.game.id, ours, seed=turn.seed, **more)
    return latest_cup(store)


def totals(cup):
    return [(line.name, line.place, line.total) for line in cup.standings]


@pytest.mark.parametrize(
    ("people", "points"), [(2, (3, 1)), (4, (5, 3, 2, 1)), (6, (7, 5, 4, 3, 2, 1))]
)
def test_points_go_by_place(people, points):
    assert points_by_place(people) == points


def test_equal_results_share_the_better_place_and_the_last_then_starts(store):
    begin(store, "yahtzee pig")
    cup = play(store, {"Mia": 200, "Joe": 250, "Mum": 200, "Leo": 90})
    assert totals(cup) == [("Joe", 1, 5), ("Mia", 2, 3), ("Mum", 2, 3), ("Leo", 4, 1)]
    assert (cup.next_turn.players[0], cup.next_turn.players[-1]) == ("Leo", "Joe")
    assert words.headline(cup) == ("Joe leads", "by 2 points")
    cup = play(store, {"Mia": 100, "Joe": 10, "Mum": 20, "Leo": 30})
    assert [(line.name, line.climb) for line in cup.standings][:2] == [("Mia", 1), ("Joe", -1)]
    assert (cup.finished, cup.next_turn, cup.leaders) == (True, None, ["Mia"])


def test_equal_totals_go_to_most_events_won_and_are_otherwise_shared(store):
    begin(store, "pig pig")
    play(store, {"Mia": 100, "Joe": 50, "Mum": 40, "Leo": 30})
    cup = play(store, {"Mia": 0, "Joe": 50, "Mum": 40, "Leo": 100})
    assert totals(cup)[:3] == [("Mia", 1, 6), ("Leo", 1, 6), ("Joe", 3, 6)]
    assert words.headline(cup)[0] == "The cup is shared"


def test_a_result_made_with_help_comes_after_the_others(store):
    begin(store, "pig")
    cup = play(store, {"Mia": 100, "Joe": 50, "Mum": 40, "Leo": 30}, helped="Mia")
    assert totals(cup) == [("Joe", 1, 5), ("Mum", 2, 3), ("Leo", 3, 2), ("Mia", 4, 1)]


def test_in_a_gentle_cup_help_costs_no_place(store):
    begin(store, "pig", gentle=True)
    cup = play(store, {"Mia": 50, "Joe": 45, "Mum": 40, "Leo": 30}, helped="Mia")
    assert totals(cup)[:2] == [("Mia", 1, 5), ("Joe", 2, 3)]
    assert words.FREE_HELP in words.rules(cup)


def test_in_a_game_for_one_points_wait_for_everyone_and_giving_up_early_gains_nothing(store):
    begin(store, "mastermind")
    guesses = {"Mia": 6, "Joe": 4, "Mum": 1, "Leo": 10}
    for turns in range(1, 5):
        assert latest_cup(store).standings[0].total == 0
        (name,) = latest_cup(store).next_turn.players
        cup = play(store, guesses, winners=name if name in ("Mia", "Joe") else "")
        assert len(cup.events[0].results) == turns
    assert totals(cup) == [("Joe", 1, 5), ("Mia", 2, 3), ("Mum", 3, 1), ("Leo", 3, 1)]
    assert words.results(cup.latest).startswith(
        "Mastermind: Joe 4 guesses, Mia 6 guesses, Mum fell"
    )


@pytest.mark.parametrize("gentle", [False, True])
def test_each_has_a_secret_of_their_own_with_no_colour_twice_but_the_same_stage(store, gentle):
    secrets, run = begin(store, "mastermind ninja", gentle=gentle).events
    assert (len(set(secrets.seeds)), len(set(run.seeds))) == (4, 1)
    possible = Match.new(catalog.find("mastermind"), secrets.options).pending.outcomes
    codes = [str(secret).split()[1] for secret in possible]
    assert all(len(set(code)) == len(code) for code in codes)


def test_a_run_that_is_given_up_counts_as_far_as_it_came(store):
    plan = begin(store, "ninja", people=("Zoë", "Ada", "Ben"))
    seed = ninja_run()[0].seed
    store.keep_cup(replace(plan, events=(replace(plan.events[0], seeds=(seed,) * 3),)))
    for name, events in (("Zoë", None), ("Ada", 12)):
        record, summary = ninja_run(events)
        store.save().write(replace(record, players=(Player(name),)), summary)
    while turn := (cup := latest_cup(store)).next_turn:
        give_up(store, cup, turn)
    assert totals(cup) == [("Zoë", 1, 4), ("Ada", 2, 2), ("Ben", 3, 1)]
    assert words.result(cup.latest, "Ada") == f"{summary.progress:.0%} of the way"


def test_a_cup_goes_on_another_day_from_the_game_that_was_left(store):
    plan = begin(store, "pig highlow")
    play(store, dict.fromkeys(FAMILY, 1))
    play(store, dict.fromkeys(FAMILY, 1), finished=False)
    with Store() as later:
        turn = latest_cup(later).next_turn
    assert (turn.number, turn.saved_id, turn.seed) == (1, 2, plan.events[1].seeds[0])


def test_playing_an_events_code_again_changes_nothing(store):
    plan = begin(store, "pig", people=("Mia", "Joe"))
    before = totals(play(store, {"Mia": 100, "Joe": 0}))
    note(store, "pig", {"Mia": 0, "Joe": 100}, seed=plan.events[0].seeds[0])
    assert totals(Cup(store, plan)) == before


def test_a_cup_follows_a_rename_and_goes_on_without_someone_who_is_deleted(store):
    begin(store, "pig mastermind")
    play(store, {"Mia": 100, "Joe": 50, "Mum": 40, "Leo": 30})
    store.roster.rename("Joe", "Grandpa")
    store.roster.delete("Mum")
    assert totals(latest_cup(store)) == [("Mia", 1, 4), ("Grandpa", 2, 2), ("Leo", 3, 1)]
    store.roster.merge("Leo", "Mia")
    assert latest_cup(store).people == ("Mia", "Grandpa")
    store.roster.delete("Mia")
    assert latest_cup(store) is None


@pytest.mark.parametrize(
    ("people", "games", "cause"),
    [
        ("A", "pig", "2 to 6"),
        ("ABCDEFG", "pig", "2 to 6"),
        ("Aa", "pig", "twice"),
        ("AB", "", "one"),
    ],
)
def test_a_cup_that_cannot_be_played_is_refused(store, people, games, cause):
    with pytest.raises(BadOption, match=cause):
        begin(store, games, tuple(people))
