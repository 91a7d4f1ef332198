"""The guided first games: their scripts, their offer, and that nothing derails them."""

from random import Random

import pytest

from pentacade import catalog
from pentacade.games.mastermind.codes import Size, feedback
from pentacade.kit import access
from pentacade.kit.platform import events
from tests.pages.driver import ArcadeDriver
from tests.pages.support import HIGHLOW, MASTERMIND, PIG, YAHTZEE, stored
from tools.screens.guides import follow

WIDE, PHONE = (1280, 720), (360, 640)
KEYS = "Space", "Enter", "Up", "Down", "Left", "Bksp", "F1", "F2", "F4", *"HRLXSYVB126"
each_game = pytest.mark.parametrize("game", catalog.TABLE_GAMES, ids=lambda game: game.id)


@pytest.fixture
def driver():
    with ArcadeDriver() as driver:
        driver.app.preferences.animation_speed = 8
        driver.arcade.switch_profile("Ada")
        yield driver


def begin(driver, game):
    driver.arcade.set_up(game)
    driver.click("Show me")
    return driver.scene


def finish(driver):
    follow()(driver)
    driver.until(lambda: driver.page == "Prompt")


def is_offered(driver, game):
    driver.arcade.set_up(game)
    return any(control.name == "Show me how to play" for control in access.controls(driver.app))


def assert_won_as_written(guided):
    match = guided.table.match
    assert [match.players[seat].name for seat in match.winners] == ["Ada"]
    assert guided.done == len(guided.guide.beats)
    assert not guided.table.session.script


@each_game
@pytest.mark.parametrize("size", [WIDE, PHONE])
def test_pressing_what_is_pointed_at_wins_unrecorded_and_leads_to_a_real_game(driver, game, size):
    driver.turn(size, touch=size == PHONE)
    guided = begin(driver, game)
    finish(driver)
    assert_won_as_written(guided)
    assert not driver.arcade.store.games()
    driver.click("Play for real")
    assert type(driver.scene) is type(guided.table)
    assert driver.scene.match.options == game.settle({})
    assert len(driver.app.scenes) == 2


@each_game
def test_wrong_presses_and_turning_the_device_never_derail_it(driver, game):
    guided, random = begin(driver, game), Random(1)
    while not guided.table.match.finished:
        layout, roll = driver.app.layout, random.random()
        if roll < 0.35:
            driver.press(random.choice(KEYS))
        elif roll < 0.85:
            driver.click(
                random.choice([w for w in guided.table.widgets if _is_below_bar(w, layout)])
            )
        elif roll < 0.9:
            driver.turn(random.choice([PHONE, (1024, 768), WIDE]), touch=random.random() < 0.7)
        else:
            driver.send(events.FocusLost(), events.Resumed())
            driver.click(guided.pointed)
        assert driver.scene is guided
    assert_won_as_written(guided)


def _is_below_bar(widget, layout):
    return widget.rect.top >= layout.top_bar


def test_a_wrong_press_changes_nothing_and_the_line_is_spoken_again(driver):
    guided = begin(driver, HIGHLOW)
    line = driver.app.announcements[-1]
    assert line.startswith("the 2 of diamonds is low.")
    assert line.endswith("Press: Higher.")
    assert line in access.describe(driver.app)
    steps = len(guided.table.match.steps)
    driver.app.announcements.clear()
    driver.click(guided.table.buttons["lower"])
    assert (len(guided.table.match.steps), list(driver.app.announcements)) == (steps, [line])


@pytest.mark.parametrize(
    ("game", "keys"),
    [(PIG, ["Space", "R", "H"]), (YAHTZEE, ["Space", "1", "3"]), (MASTERMIND, [*"ROYG", "Enter"])],
)
def test_the_keys_that_the_table_shows_work(driver, game, keys):
    guided = begin(driver, game)
    for key in keys:
        driver.until(lambda: guided.pointing)
        driver.press(key)
    assert guided.done == len(keys)


def test_a_screen_reader_is_given_only_the_control_to_press_and_the_ways_out(driver):
    guided = begin(driver, MASTERMIND)
    controls = {control.name: control for control in access.controls(driver.app)}
    assert set(controls) == {"Back", "Sound", "Skip", "Red"}
    assert controls["Red"].focused
    driver.advance(1)
    access.activate(driver.app, controls["Red"].key)
    assert guided.done == 1
    assert driver.app.announcements[-1] == "Now orange. Press: Orange."


def test_masterminds_pins_are_true_and_prove_the_last_guess(driver):
    guided = begin(driver, MASTERMIND)
    finish(driver)
    *clues, last = guided.table.match.state.board.rows
    fitting = [c for c in Size().codes if all(feedback(c, r.guess) == r.feedback for r in clues)]
    assert fitting == [last.guess]


def test_it_is_offered_once_to_each_person_for_each_game(driver):
    begin(driver, PIG)
    driver.click("Skip")
    assert (driver.page, driver.scene.focus.label) == ("SetUp", "Play")
    assert "New here?" not in driver.texts()
    assert not is_offered(driver, PIG)
    assert is_offered(driver, YAHTZEE)
    driver.arcade.switch_profile("Ben")
    assert is_offered(driver, PIG)


def test_it_is_not_offered_to_someone_who_has_played(driver):
    stored(driver, PIG, steps=4)
    assert not is_offered(driver, PIG)
    driver.arcade.switch_profile("Cy")
    assert is_offered(driver, PIG)


def test_from_the_lobbys_how_to_play_it_leads_to_the_set_up_page(driver):
    driver.press("F1")
    driver.click("Show me")
    finish(driver)
    driver.click("Play for real")
    assert driver.page == "SetUp"


def test_from_a_paused_game_it_leads_back_to_that_game(driver):
    match, host = stored(driver, HIGHLOW, steps=7)
    driver.arcade.resume(host.save.id)
    table = driver.scene
    for label in ("Pause", "How to play", "Show me"):
        driver.click(label)
    finish(driver)
    driver.click("Done")
    driver.click("Resume")
    assert driver.scene is table
    assert table.match.steps == match.steps
