import logging

import pytest

from pentacade import catalog
from pentacade.career.codes import Challenge, read_code
from pentacade.core.players import Player
from pentacade.core.record import parse_record
from pentacade.kit.actions import DIRECTIONS, HINT
from pentacade.kit.focus import nearest
from pentacade.kit.platform import events
from pentacade.kit.text_field import TextField
from pentacade.pages import game_scenes
from pentacade.pages.game_host import GameHost
from pentacade.pages.navigator import Place
from pentacade.window.launch import notices_in
from tests.pages.driver import ArcadeDriver
from tests.pages.support import (
    HIGHLOW,
    PIG,
    YAHTZEE,
    choose,
    said,
    stored,
)

every_game = pytest.mark.parametrize("game", catalog.GAMES, ids=lambda game: game.id)


@pytest.fixture
def driver():
    with ArcadeDriver() as driver:
        yield driver


# The navigator


@pytest.mark.parametrize("place", Place)
def test_back_closes_a_page_but_never_the_lobby(driver, place):
    driver.arcade.open(place)
    assert driver.page != "Lobby"
    for _ in range(2):
        driver.arcade.back()
        assert driver.page == "Lobby"


def test_a_game_code_leads_straight_to_its_game_and_later_continues_it(driver):
    challenge = read_code(Challenge(PIG, {"goal": "50"}, 77).code)
    driver.arcade.play_challenge(challenge)
    assert (driver.scene.match.seed, driver.scene.match.options) == (77, {"goal": "50"})
    driver.advance(1)
    driver.press("Space")
    steps = driver.scene.match.steps
    driver.arcade.back()
    driver.arcade.play_challenge(challenge)
    assert driver.scene.match.steps == steps != []


# The lobby


def test_a_stall_offers_continue_only_for_an_unfinished_game(driver):
    stored(driver)
    driver.arcade.lobby()
    assert "Continue" not in driver.texts()
    match, _ = stored(driver, steps=6)
    driver.arcade.lobby()
    driver.click("Continue")
    assert driver.scene.match.record() == match.record()


def test_a_new_game_leaves_the_old_one_to_be_continued(driver):
    old, _ = stored(driver, steps=6)
    stored(driver, players=(Player("Cy"), Player("Di")), steps=4, seed=2)
    driver.arcade.set_up(PIG)
    driver.click("Unfinished (2)")
    driver.press("Down", "Enter")
    assert driver.scene.match.record() == old.record()


def test_back_in_the_lobby_asks_before_quitting(driver):
    driver.press("Esc", "Esc")
    assert driver.page == "Lobby"
    driver.press("Esc", "Enter")
    assert driver.scene is None


def test_a_web_page_cannot_be_quit(driver):
    driver.platform.installed = False
    driver.scene.arrange(driver.app.layout)
    driver.press("Esc")
    assert (driver.page, "Quit" in driver.texts()) == ("Lobby", False)


def test_only_a_web_page_leads_to_the_lab_page(driver):
    driver.press("L")
    assert not driver.platform.in_the_lab
    driver.platform.installed = False
    driver.scene.arrange(driver.app.layout)
    driver.press("L")
    assert driver.platform.in_the_lab


@pytest.mark.parametrize("keys", ["", "1", "2", "3", "4", "5", "S", "N"])
def test_arrows_alone_reach_every_control(driver, keys):
    stored(driver, YAHTZEE, steps=3)
    driver.press(*keys)
    stops = driver.scene.stops
    reached = [driver.scene.focus]
    for widget in reached:
        keeps_sideways = type(widget).adjust is not TextField.adjust
        for across, down in DIRECTIONS.values():
            found = nearest(widget.rect, (across, down), stops)
            if found and found not in reached and not (across and keeps_sideways):
                reached.append(found)
    assert {getattr(w, "label", w) for w in stops if w not in reached} == set()


def test_a_warning_from_storage_shows_as_a_toast(driver):
    with notices_in(driver.app.toasts):
        logging.getLogger("pentacade.storage").warning("Games are not being saved.")
    driver.advance(0.5)
    assert "Games are not being saved." in driver.texts()


# Dropped files


def test_a_deck_dropped_on_the_lobby_sets_up_its_game(driver, tmp_path):
    (tmp_path / "deck.csv").write_text("card\nAS\n2H\n")
    driver.drop(tmp_path / "deck.csv")
    assert {HIGHLOW.title, "Your own"} <= set(driver.texts())


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [("deck.csv", "card\nAS\nAS\n", "Line 3"), ("game.txt", "Game: pig\nhold\n", "Line 2")],
)
def test_a_faulty_dropped_file_is_refused_with_its_line(driver, tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    driver.drop(tmp_path / name)
    assert driver.page == "Lobby"
    assert cause in said(driver)


def test_a_record_is_opened_with_a_button_and_the_devices_own_picker(driver, tmp_path):
    (tmp_path / "game.txt").write_text(str(stored(driver)[0].record()))
    driver.platform.files.has_picker = True
    driver.press("S")
    driver.click("Open a file")
    assert driver.page == "Settings"
    driver.drop(tmp_path / "game.txt")
    assert driver.page == "Watch"


def test_a_bot_file_named_in_a_record_is_never_seated(driver):
    driver.arcade.try_out(parse_record("Game: pig\nPlayer: Ada\nPlayer: Ben (bot:ben.py)\n"))
    assert driver.scene.match.players[1] == Player("Ben", "expert")


# Pause, How to Play and settings


@every_game
def test_losing_the_focus_or_pressing_pause_stops_every_game(driver, game):
    driver.arcade.play(game, {}, [Player("Ada")], seed=1)
    playing = driver.scene
    driver.press("F4")
    assert driver.page == "Pause"
    driver.press("F4")
    assert driver.scene is playing
    driver.send(events.PadRemoved())
    assert driver.page == "Pause"


@every_game
def test_every_page_of_how_to_play_is_shown_in_turn(driver, game):
    GameHost(driver.arcade, game).how_to()
    for lesson in game_scenes.how_to(game):
        assert {lesson.title, lesson.text} <= set(driver.texts())
        driver.press("Enter")
    assert driver.page == "Lobby"


def test_settings_and_bindings_are_remembered():
    with ArcadeDriver() as driver:
        driver.press("S", "Left")
        for label in ("Larger text", "Reduced motion", "Full screen", "Sound"):
            driver.click(label)
        choose(driver, driver.widget("Animation speed"), "2×")
        choose(driver, driver.widget("Owl"), "Tutor")
        for binding in driver.scene.widgets:
            if getattr(binding, "action", None) == HINT:
                driver.click(binding)
                driver.press("F9") if binding.device == "keys" else driver.pad("X")
    with ArcadeDriver() as driver:
        chosen = driver.app.preferences
        assert (chosen.music_volume, chosen.animation_speed) == (0.55, 2)
        assert driver.arcade.store.person(driver.arcade.profile).owl == "tutor"
        assert all((chosen.larger_text, chosen.reduced_motion, chosen.full_screen, chosen.muted))
        driver.press("F1")
        assert driver.page == "Lobby"
        driver.press("F9", "Esc")
        driver.pad("X")
        assert driver.page == "HowTo"


def test_a_gamepad_can_leave_the_page_that_waits_for_a_key(driver):
    driver.press("S")
    driver.click(next(w for w in driver.scene.widgets if getattr(w, "device", "") == "keys"))
    driver.pad("B")
    assert (driver.page, driver.app.preferences.bindings) == ("Settings", {})
