"""Mastermind by touch, and by a screen reader."""

from contextlib import contextmanager

import pytest

from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.games.mastermind.game import GAME
from pentacade.games.mastermind.scene import open_scene
from pentacade.kit import access
from tests.games.mastermind.boards import typed
from tests.kit.table.support import table_of

PHONE, TURNED = (360, 640), (844, 390)
NOTEPAD = "Mode: notepad/Player: Ada/Player: Ben"


@contextmanager
def phone(match):
    with table_of(open_scene, match) as driver:
        driver.turn(PHONE, touch=True)
        yield driver


def tap(driver, *names):
    for name in names:
        driver.click(name)
        driver.settle()


def heard(driver):
    return " ".join([*driver.app.announcements, access.describe(driver.app)])


def test_turning_the_phone_keeps_the_pegs_the_chosen_one_and_the_notes():
    with phone(typed("secret royg")) as driver:
        tap(driver, "Cross out", "Blue", "Done", "Red", "Violet", "Peg 2, violet")
        driver.turn(TURNED, touch=True)
        tap(driver, "Orange", "Yellow", "Green")
        assert "Your pegs: red, orange, yellow, green. Crossed out: blue." in heard(driver)
        tap(driver, "Okay")
        assert driver.host.finished.scores == (1,)


def test_a_listener_hears_each_guess_and_its_feedback_in_words():
    with phone(typed("secret royg")) as driver:
        tap(driver, "Green", "Orange", "Blue", "Yellow", "Okay")
        assert list(driver.app.announcements)[-1] == "1 in place, 2 misplaced."
        assert "Row 1: green, orange, blue, yellow. 1 in place, 2 misplaced." in heard(driver)


def test_a_junior_row_tells_each_pegs_mark():
    with phone(typed("Junior: yes/secret royg/guess goby")) as driver:
        told = "Green wrong place, orange right place, blue not there, yellow wrong place."
        assert told in heard(driver)


def test_a_secret_is_never_spoken():
    with phone(Match.new(GAME, {"mode": "duel"}, [Player("Ada"), Player("Ben")])) as driver:
        tap(driver, "Violet", "Blue", "Green", "Yellow")
        assert driver.widget("Peg 1, hidden").visible
        tap(driver, "Okay")
        assert "4 of 4 pegs placed." in heard(driver)
        assert "violet" not in heard(driver).lower()


def test_a_keeper_hears_of_a_conflict_and_mends_it_by_touch():
    with phone(typed(f"{NOTEPAD}/guess royg 3 0/guess royb ?")) as driver:
        tap(driver, "In the right place: 0", "Right colour, wrong place: 2", "Okay")
        assert "Rows 1 and 2 conflict" in " ".join(driver.app.announcements)
        tap(driver, "Change row 2", "In the right place: 4", "Right colour, wrong place: 0", "Okay")
        assert driver.host.finished.winners == (1,)


def test_a_duels_rows_become_large_enough_to_tap_when_a_secret_goes_on_paper():
    with phone(Match.new(GAME, {"mode": "duel"}, [Player("Ada"), Player("Ben")])) as driver:
        tap(driver, "Keep on paper")
        assert driver.table.panels[1].slots[0].rect.height >= 44


@pytest.mark.parametrize("size", [PHONE, PHONE[::-1], (1280, 720)])
def test_a_duel_shows_all_of_ten_guesses_without_scrolling(size):
    moves = "/secret royg" * 2 + "/guess vbgy 0 2" * 19
    with phone(typed(f"Mode: duel/Player: Ada/Player: Ben{moves}")) as driver:
        driver.turn(size, touch=size != (1280, 720))
        assert driver.texts().count("10") >= 2
        assert [(p.first, p.up.visible) for p in driver.table.panels] == [(0, False)] * 2


def test_rows_too_low_to_tap_are_one_target_that_steps_up_through_them():
    with phone(typed(NOTEPAD + "/guess royg 3 0" * 9)) as driver:
        for number in 9, 8:
            (target,) = (c for c in access.controls(driver.app) if c.name.endswith("Change it"))
            assert target.name.startswith(f"Row {number}:")
            assert min(target.area[2:]) >= 44
            tap(driver, target.name)
            assert driver.table.editor.entry.correcting == number
