from datetime import date

import pytest

from pentacade.career.codes import daily
from pentacade.kit.widgets import Button
from tests.pages.driver import ArcadeDriver
from tests.pages.support import MASTERMIND, PAIR, said, stored, widgets
from tools.screens.steps import Played


@pytest.fixture
def driver():
    with ArcadeDriver() as driver:
        yield driver


def test_the_results_name_the_winner_the_record_and_the_code(driver):
    match, host = stored(driver)
    host.results(match)
    driver.advance(1.1)
    shown = {match.headline, "New high score!", host.code(match.record())}
    assert shown | set(map(str, match.scores)) <= set(driver.texts())


def test_only_the_person_who_was_helped_is_marked(driver):
    match, host = stored(driver, helped=[1])
    host.results(match)
    assert driver.texts().count("Helped") == 1
    assert f"Ben: {match.scores[1]} points (with help)" in driver.scene.describe()


def test_the_key_of_a_last_move_starts_no_rematch_however_late(driver):
    match, host = stored(driver)
    host.results(match)
    driver.advance(5)
    driver.press("Space", "Space", "Enter", "Enter", "R")
    driver.pad("A", "A")
    assert driver.page == "Results"
    driver.press("M")
    assert driver.scene.match.players == PAIR[::-1]


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (390, 844), (844, 390), (1024, 768)])
@pytest.mark.parametrize("game", ["pig", "yahtzee", "mastermind", "highlow"])
def test_rematch_lies_clear_of_the_main_buttons_of_the_game(game, size):
    with ArcadeDriver(size, touch=size != (1280, 720)) as driver:
        played = Played(game, strategy="random" if game != "yahtzee" else "greedy")
        played.start(driver)
        main = [w for w in widgets(driver, Button) if w.visible and w.rect.height >= 56]
        played.resume(driver)
        driver.until(lambda: driver.page == "Results")
        (again,) = (w for w in driver.scene.widgets if w.shortcut == "M")
        assert main
        assert [button.label for button in main if button.rect.colliderect(again.rect)] == []


@pytest.mark.parametrize(
    ("address", "lead"), [(None, "game code "), ("https://fair.test/", "https://fair.test/#code=")]
)
def test_a_copied_result_has_the_code_but_not_the_secret(driver, address, lead):
    driver.platform.address = address
    match, host = stored(driver, MASTERMIND, PAIR[:1])
    host.results(match)
    driver.click("Copy result")
    assert driver.platform.clipboard.splitlines() == [
        "Pentacade: Mastermind, solo, 4 pegs, 6 colours",
        match.headline,
        f"Try the same luck: {lead}{host.code(match.record())}",
    ]


def test_the_daily_secret_is_told_only_once_everyone_has_played(driver):
    seed = daily(MASTERMIND, date.today()).seed
    for name in ("Ben", "Ada"):
        driver.arcade.switch_profile(name)
    for person, is_told in zip(PAIR, (False, True), strict=True):
        match, host = stored(driver, MASTERMIND, [person], seed=seed)
        host.results(match)
        assert (match.remark in said(driver)) == is_told
        assert (match.remark in driver.scene.describe()) == is_told


def test_the_review_leads_back_to_the_results(driver):
    match, host = stored(driver)
    host.results(match)
    driver.click("Review")
    assert driver.page != "Results"
    driver.press("Esc")
    assert driver.page == "Results"
