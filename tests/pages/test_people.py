import pytest

from pentacade import catalog
from pentacade.core.players import Player
from pentacade.core.words import beside
from pentacade.kit import access
from pentacade.kit.faces import COLOUR_NAMES, COLOURS, FACE_NAMES, Look
from pentacade.pages.navigator import Place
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


def test_the_daily_page_says_whose_attempt_it_is_and_can_be_passed_on(driver):
    driver.arcade.lobby()
    driver.arcade.open(Place.CHALLENGES)
    assert any(text.startswith("For Ada") for text in driver.texts())
    names = [control.name for control in access.controls(driver.app)]
    driver.click("Switch player")
    driver.click("Ben")
    assert any(text.startswith("For Ben") for text in driver.texts())
    assert [control.name for control in access.controls(driver.app)] == names
    driver.click("Play: Mastermind")
    assert driver.scene.match.players[0].name == "Ben"


def test_the_stand_in_of_a_first_visit_is_not_offered_among_real_people():
    with ArcadeDriver() as driver:
        driver.arcade.store.add_profile("Mum")
        driver.arcade.open(Place.CUP)
        driver.click("Add a player")
        assert driver.scene.names == ["Mum"]


def test_a_name_that_ends_in_a_digit_is_kept_apart_from_its_score():
    assert beside("Player 1", "20 points") == "Player 1 with 20 points"
    assert beside("Ada", "20 points") == "Ada 20 points"
