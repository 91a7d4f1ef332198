import pytest

from pentacade.kit import access
from pentacade.kit.strays import DOUBLE_PRESS, LONGEST, LULL, SURPRISE
from pentacade.kit.widgets import Button
from tests.kit.conftest import Blank

HERE, ELSEWHERE = (100, 100, 200, 60), (600, 400, 200, 60)


@pytest.fixture
def results(driver, scene):
    """A page whose Rematch lies where Roll was, and has its key."""
    driver.hasty, page = True, Blank(driver.app)
    scene.add(Button(HERE, "Roll", lambda: driver.app.push(page), shortcut="R"))
    page.add(Button(HERE, "Rematch", page.noting("rematch"), shortcut="R"))
    page.add(Button(ELSEWHERE, "Lobby", page.noting("lobby"), shortcut="L"))
    page.add(Button((0, 0, 50, 50), "Back", page.noting("back"), shortcut="Esc"))
    return page


def by_key(driver, place=0):
    driver.press("RL"[place])


def by_mouse(driver, place=0):
    driver.click(driver.scene.widgets[place])


def by_screen_reader(driver, place=0):
    access.activate(driver.app, access.controls(driver.app)[place].key)


WAYS = pytest.mark.parametrize("press", [by_key, by_mouse, by_screen_reader])


@WAYS
def test_the_second_half_of_a_double_press_does_nothing_on_the_new_page(driver, results, press):
    press(driver)
    press(driver)
    assert (driver.scene, results.heard) == (results, [])
    driver.advance(DOUBLE_PRESS)
    press(driver)
    assert results.heard == ["rematch"]


@WAYS
def test_a_different_press_is_taken_at_once(driver, results, press):
    press(driver)
    press(driver, 1)
    assert results.heard == ["lobby"]


@WAYS
def test_a_page_that_opens_by_itself_waits_to_be_noticed(driver, results, press):
    driver.app.push(results)
    driver.advance(SURPRISE - 0.2)
    press(driver, 1)
    assert results.heard == []
    driver.advance(LULL + 0.1)
    press(driver, 1)
    assert results.heard == ["lobby"]


def test_someone_who_keeps_pressing_is_heard_only_after_a_good_look(driver, results):
    driver.app.push(results)
    started = results.seconds
    while not results.heard:
        by_key(driver)
        driver.advance(0.3)
    assert LONGEST <= results.seconds - started < LONGEST + 1


def test_back_is_always_heard(driver, results):
    driver.app.push(results)
    driver.press("Esc")
    assert results.heard == ["back"]


def test_a_game_in_real_time_loses_no_press(driver, results):
    results.real_time = True
    driver.press("R", "R")
    assert results.heard == ["rematch"]
