"""Backups, and what the pages show when the database is busy or a game is damaged."""

import pytest

from pentacade.career.backups import make_backup
from pentacade.pages.settings import backups
from pentacade.storage import Store, backup_file, database
from tests.pages.driver import ArcadeDriver
from tests.storage.family import fill, locked, sql


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setattr(database, "PLAY_WAIT", 0.01)
    with ArcadeDriver() as opened:
        yield opened


@pytest.fixture
def backup(tmp_path):
    with Store(tmp_path / "other.db") as other:
        fill(other, range(6))
        (path := tmp_path / "gran's.pentacade").write_bytes(make_backup(other).content)
    return path


def says(driver, words):
    return words in " ".join(driver.texts())


def restored(driver):
    driver.until(lambda: says(driver, "Added"))
    return len(driver.arcade.store.games())


def test_settings_hands_the_player_a_backup(driver):
    fill(driver.arcade.store, range(3))
    driver.press("S")
    driver.click("Backups")
    driver.click("Make a backup")
    ((name, content),) = driver.platform.files.kept.items()
    assert len(backup_file.unpack(content, name).games) == 3
    assert says(driver, f"3 games and 2 profiles: Documents/{name}")


def test_a_backup_in_a_usual_folder_is_offered(driver, backup):
    driver.platform.files.lying_about = [backup]
    driver.press("S", "B")
    driver.click("Choose a file")
    driver.click(f"{backup.name}, in {backup.parent.name}")
    assert restored(driver) == 6


def test_the_path_of_a_backup_can_be_typed(driver, backup):
    driver.press("S", "B")
    driver.click("Choose a file")
    driver.type(f'"{backup}"')
    driver.click("Open")
    assert restored(driver) == 6


def test_a_device_with_a_picker_of_its_own_uses_that(driver, backup):
    driver.platform.files.has_picker = True
    driver.press("S", "B")
    driver.click("Choose a file")
    assert driver.page == "Backups"
    driver.drop(backup)
    assert restored(driver) == 6


@pytest.mark.parametrize("keys", ["", "5"], ids=["lobby", "a set-up page that takes decks"])
def test_a_backup_dropped_on_the_window_is_restored_whatever_its_name(keys, driver, backup):
    driver.press(*keys)
    driver.drop(backup.rename(backup.with_suffix(".bak")))
    assert restored(driver) == 6


def test_a_backup_that_is_cut_off_is_refused_with_the_cause(driver, backup):
    backup.write_bytes(backup.read_bytes()[:-9])
    driver.drop(backup)
    assert says(driver, "is cut off")
    assert not driver.arcade.store.games()


def test_going_back_during_a_restore_changes_nothing(driver, backup, monkeypatch):
    monkeypatch.setattr(backups, "CHECKING_TIME", 0)
    driver.drop(backup)
    assert says(driver, "Checking every game")
    driver.press("Esc")
    monkeypatch.setattr(backups, "CHECKING_TIME", 9)
    driver.advance(1)
    assert not driver.arcade.store.games()


def test_the_records_say_that_they_are_busy_and_then_fill_by_themselves(driver):
    fill(driver.arcade.store, [0])
    driver.arcade.switch_profile("Ada")
    with locked(driver.arcade.store.path):
        driver.press("P")
        assert says(driver, "busy")
        driver.press("Esc", "R")
        for tab in "1243":
            driver.press(tab)
            assert says(driver, "busy")
    driver.until(lambda: says(driver, "Watch"))


def test_a_move_made_under_a_lock_is_saved_while_the_player_does_nothing(driver, monkeypatch):
    monkeypatch.setattr(database, "RETRY_PAUSE", 0)
    store = driver.arcade.store
    with locked(store.path):
        driver.arcade.switch_profile("Gran")
    driver.advance()
    assert sql(store.path, "SELECT name FROM profiles") == [("Gran",)]


@pytest.mark.parametrize(("number", "button"), [(0, "Watch"), (0, "Review"), (9, "Continue")])
def test_a_damaged_game_is_named_when_it_is_opened(number, button, driver):
    fill(driver.arcade.store, [number])
    sql(driver.arcade.store.path, "UPDATE games SET record = record || 'jump'")
    driver.arcade.switch_profile("Ada")
    driver.press("R", "3")
    driver.click(button)
    driver.until(lambda: says(driver, "Stored game 1 is damaged"))
