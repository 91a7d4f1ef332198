"""Games that release 1.0.0 graded by points alone."""

import json
import sqlite3
from contextlib import closing
from functools import cache
from unittest import mock

import pytest
from click.testing import CliRunner

from pentacade.career import old_grades, reviews
from pentacade.career.old_grades import to_regrade
from pentacade.cli.stats import stats
from pentacade.core.progress import unwatched
from pentacade.core.review import review
from pentacade.storage import Store
from pentacade.storage.people import Grade
from tests.games.yahtzee.playing import gambled
from tests.pages.driver import ArcadeDriver


@cache
def reviewed():
    return review(gambled())


@pytest.fixture
def one_review():
    """Every game here is the same one, so it is worked out once."""
    with mock.patch.object(reviews, "review_of", return_value=reviewed()):
        yield


def keep_as_of_old(store):
    """Store Ben's game with his gamble held against him."""
    match, save, choices = gambled(), store.save(), reviewed().choices(1)
    gamble = max(choices, key=lambda verdict: verdict.on_scale.loss)
    save.write(match.record(), match.summary())
    grade = Grade(save.id, len(choices), len(choices) - 1, gamble.on_scale.loss)
    store.people.add_grade("Ben", "yahtzee", grade)
    store.people.add_puzzle("Ben", save.id, gamble.step, match.rewound(gamble.step).record())
    return save.id


def waiting(store):
    return [saved_id for saved_id, _, _ in to_regrade(store)]


@pytest.mark.usefixtures("one_review")
def test_stats_lifts_a_gamble_from_an_old_grade_and_keeps_its_puzzle_as_solved():
    with Store() as store:
        keep_as_of_old(store)
    (ben,) = json.loads(CliRunner().invoke(stats, ["--player=Ben", "--json"]).stdout)["players"]
    assert ben["games"][0]["quality"] == [1]
    with Store() as store:
        assert [place.solved for place in store.people.puzzle_places("Ben")] == [True]


def test_the_records_page_regrades_in_the_background_and_shows_it():
    with ArcadeDriver() as driver:
        keep_as_of_old(driver.arcade.store)
        driver.arcade.switch_profile("Ben")
        driver.press("R")
        driver.scene.tab.choose(gambled().game)
        driver.until(lambda: "oldest first: 100%" in driver.scene.describe())
        assert not driver.arcade.store.people.puzzles("Ben", 5)


@pytest.mark.usefixtures("one_review")
def test_a_game_with_real_mistakes_is_regraded_once_and_a_newer_review_skips_none(store):
    first, second = keep_as_of_old(store), keep_as_of_old(store)
    reviews.note_review(store, second, gambled(), reviewed())
    assert waiting(store) == [first]
    reviews.regrade(store, unwatched)
    store.people.add_grade("Ben", "yahtzee", Grade(first, 30, 20, 40.0))
    assert waiting(store) == []
    restored = keep_as_of_old(store)
    assert waiting(store) == [restored]


def test_a_long_search_that_finds_nothing_is_not_repeated(store, monkeypatch):
    monkeypatch.setattr(old_grades, "LONG_SEARCH", 0)
    old, save = keep_as_of_old(store), store.save()
    save.write(gambled().record(), gambled().summary())
    assert waiting(store) == waiting(store) == [old]
    old_grades.note_checked(store, "yahtzee", old)
    assert waiting(store) == []
    assert store.recall("graded to win: yahtzee") == str(save.id)


@pytest.mark.usefixtures("one_review")
def test_a_damaged_game_keeps_its_grade_and_holds_up_no_other(store):
    damaged, _ = keep_as_of_old(store), keep_as_of_old(store)
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE games SET record = 'torn' WHERE id = ?", (damaged,))
    reviews.regrade(store, unwatched)
    assert [grade.loss > 0 for grade in store.people.grades("Ben", "yahtzee", 5)] == [True, False]
