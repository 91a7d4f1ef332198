import pytest

from pentacade import catalog
from pentacade.core.players import Player
from pentacade.kit import access
from pentacade.kit.faces import COLOUR_NAMES, COLOURS, FACE_NAMES, Look
from tests.pages.driver import ArcadeDriver
from tests.pages.support import PAIR, PIG, said, stored


@pytest.fixture
def driver():
    """Ada is at the controls, has played Ben, and is looking at the list of players."""
    with ArcadeDriver((360, 640), touch=True) as driver:
        stored(driver)
        driver.arcade.switch_profile("Ada")
        driver.press("N")
        yield driver


def rename(driver, old, new):
    driver.click(f"Change {old}")
    driver.click("Name")
    driver.type(new)
    driver.click("Done")


def test_a_new_player_picks_a_look_which_follows_them_into_any_seat():
    with ArcadeDriver() as driver:
        driver.press("N")
        driver.type("Zoë")
        driver.press("Enter")
        for label in ("Fox face", "Green colour", "Done"):
            driver.click(label)
    with ArcadeDriver() as driver:
        fox = Look(FACE_NAMES.index("Fox"), COLOURS[COLOUR_NAMES.index("Green")])
        driver.press("1", "Enter")
        assert (driver.scene.match.players[0].name, driver.scene.looks[0]) == ("Zoë", fox)
        driver.arcade.play(catalog.find("yahtzee"), {}, [Player("Ada"), Player("Zoë")])
        assert driver.scene.looks[1] == fox


def test_typing_a_known_name_in_any_case_picks_that_person(driver):
    driver.type("BEN")
    driver.press("Enter")
    assert (driver.page, driver.arcade.profile) == ("Lobby", "Ben")


def test_a_new_name_reaches_old_games_and_the_lobby(driver):
    rename(driver, "Ada", "Adele")
    assert [player.name for player in driver.arcade.store.games()[0].players] == ["Adele", "Ben"]
    assert (driver.arcade.profile, driver.widget("Adele").checked) == ("Adele", True)


def test_a_name_that_is_taken_is_refused_with_the_cause(driver):
    rename(driver, "Ada", "ben")
    assert "already someone called Ben" in said(driver)
    assert sorted(driver.arcade.store.profiles()) == ["Ada", "Ben"]


@pytest.mark.parametrize("steps", [("Delete",), ("Merge", "Ada")])
def test_nobody_is_deleted_or_merged_without_a_confirmation(driver, steps):
    for label in ("Change Ben", *steps):
        driver.click(label)
    driver.press("Enter")
    assert "Ben" in driver.arcade.store.profiles()
    driver.click(steps[-1])
    driver.click(steps[0])
    assert driver.arcade.store.profiles() == ["Ada"]
    assert "Ben" not in [control.name for control in access.controls(driver.app)]


def test_someone_who_was_deleted_is_not_brought_back_by_the_last_set_up(driver):
    driver.arcade.set_up(PIG)
    driver.click("Add a player")
    driver.click("Ben")
    driver.click("Play")
    driver.arcade.lobby()
    driver.arcade.store.roster.delete("Ben")
    driver.arcade.set_up(PIG)
    assert "Ben" not in driver.texts()


def test_each_person_has_their_own_owl(driver):
    driver.click("Change Ben")
    driver.widget("Owl").adjust(1)
    driver.arcade.lobby()
    driver.press("S")
    assert driver.widget("Owl").value == "hints"
    driver.widget("Owl").adjust(-1)
    assert [driver.arcade.store.person(player.name).owl for player in PAIR] == ["off", "tutor"]
