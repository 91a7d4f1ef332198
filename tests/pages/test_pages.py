import logging
from random import Random

import pytest

from pentacade import catalog
from pentacade.career.codes import Challenge, read_code
from pentacade.career.levels import Recommendation
from pentacade.core.match import Match
from pentacade.core.players import Player
from pentacade.core.record import parse_record
from pentacade.core.rules import Chance
from pentacade.kit.actions import DIRECTIONS, HINT
from pentacade.kit.focus import nearest
from pentacade.kit.platform import events
from pentacade.kit.text_field import TextField
from pentacade.kit.widgets import Chooser
from pentacade.pages import game_scenes
from pentacade.pages.game_host import GameHost
from pentacade.pages.navigator import Place
from pentacade.pages.setup import page
from pentacade.window.launch import notices_in
from tests.pages.driver import ArcadeDriver

PIG, YAHTZEE, MASTERMIND, HIGHLOW = map(catalog.find, ("pig", "yahtzee", "mastermind", "highlow"))
PAIR = Player("Ada"), Player("Ben")
every_game = pytest.mark.parametrize("game", catalog.GAMES, ids=lambda game: game.id)


@pytest.fixture
def driver():
    with ArcadeDriver() as driver:
        yield driver


def stored(driver, game=PIG, players=PAIR, steps=1000, seed=1, assisted=False):
    """Store a game of random moves, and return its match and its host."""
    match, random = Match.new(game, {}, players, seed), Random(seed)
    match.helped = set(range(len(match.players))) if assisted else set()
    while (chance := isinstance(match.pending, Chance)) or (
        not match.finished and len(match.steps) < steps
    ):
        match.draw() if chance else match.play(random.choice(match.pending.moves))
    save = driver.arcade.store.save()
    save.write(match.record(), match.summary())
    return match, GameHost(driver.arcade, game, save)


def widgets(driver, kind):
    return [widget for widget in driver.scene.widgets if isinstance(widget, kind)]


def choose(driver, chooser, caption):
    """Step a chooser on to a caption. The page may make it afresh at each step."""
    driver.scene.focus = chooser
    for _ in chooser.choices:
        if driver.scene.focus.choices[driver.scene.focus.value] != caption:
            driver.press("Right")
    assert caption in driver.texts()


def said(driver):
    return " ".join([*driver.texts(), *driver.app.toasts.waiting])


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


def test_a_new_player_is_remembered_and_takes_the_first_seat():
    with ArcadeDriver() as driver:
        driver.press("N")
        driver.type("Zoë")
        driver.press("Enter")
    with ArcadeDriver() as driver:
        driver.press("1", "Enter")
        assert driver.scene.match.players[0] == Player("Zoë")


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


# Setting up


def test_a_fresh_install_seats_the_default_opponent(driver):
    driver.press("Enter", "Enter")
    assert driver.scene.match.players == PIG.seat(PIG.settle({}), [])


def test_the_last_choices_are_remembered():
    with ArcadeDriver() as driver:
        driver.arcade.set_up(YAHTZEE)
        driver.click("Add")
        choose(driver, widgets(driver, Chooser)[1], "Easy")
        choose(driver, driver.widget("Rules"), "Official")
        driver.click("Play")
        first = driver.scene.match
    with ArcadeDriver() as driver:
        driver.arcade.set_up(YAHTZEE)
        driver.press("Enter")
        assert driver.scene.match.options == {"rules": "official"}
        assert driver.scene.match.players == first.players
        assert first.players[1].strategy == "easy"


@pytest.mark.parametrize("text", ["{", "[]", '{"options": {"goal": "9999"}}', '{"options": 3}'])
def test_damaged_last_choices_give_way_to_the_defaults(driver, text):
    driver.arcade.store.remember("set-up pig", text)
    driver.press("1", "Enter")
    assert driver.scene.match.options == {"goal": "100"}


def test_options_and_a_seed_from_the_command_line_are_kept(driver):
    driver.arcade.set_up(PIG, {"goal": "37"}, seed=5)
    driver.press("Enter")
    assert (driver.scene.match.options, driver.scene.match.seed) == ({"goal": "37"}, 5)


def test_a_recommended_level_is_taken_with_its_reason_until_it_is_overruled(driver, monkeypatch):
    monkeypatch.setattr(page, "recommend", lambda *_: Recommendation("hard", "You play well."))
    driver.arcade.set_up(PIG)
    assert {"Hard", "You play well."} <= set(driver.texts())
    choose(driver, widgets(driver, Chooser)[1], "Easy")
    driver.click("Play")
    driver.arcade.set_up(PIG)
    driver.press("Enter")
    assert driver.scene.match.players[1].strategy == "easy"


def test_changing_a_rule_keeps_a_typed_name(driver):
    driver.arcade.set_up(PIG)
    driver.click(widgets(driver, TextField)[0])
    driver.type("Ada")
    choose(driver, driver.widget("Goal"), "110")
    driver.click("Play")
    assert driver.scene.match.players[0].name == driver.arcade.profile == "Ada"


def test_equal_names_are_told_apart(driver):
    driver.arcade.set_up(PIG)
    choose(driver, widgets(driver, Chooser)[1], "Person")
    for field in widgets(driver, TextField)[:2]:
        driver.click(field)
        driver.type("<b>")
    driver.click("Play")
    assert [player.name for player in driver.scene.match.players] == ["<b>", "<b> 2"]


def test_options_that_clash_are_refused_with_the_cause(driver):
    driver.arcade.set_up(MASTERMIND, {"pegs": "5", "colours": "4"})
    driver.click("Play")
    assert (driver.page, "That will not work" in driver.texts()) == ("SetUp", True)


def test_a_dropped_bot_takes_the_computers_seat(driver, tmp_path):
    bot = tmp_path / "bold.py"
    driver.arcade.set_up(PIG)
    driver.drop(bot)
    driver.click("Play")
    assert "There is no .py file" in said(driver)
    bot.write_text("def choose(view, moves, rng):\n    return 'roll'\n")
    driver.click("Play")
    assert driver.scene.match.players[1] == Player("bold", str(bot))


def test_a_deck_can_be_named_by_a_typed_path(driver, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text("card\nAS\n2H\n")
    driver.arcade.set_up(HIGHLOW)
    choose(driver, driver.widget("Deck"), "A file")
    driver.press("Down")
    driver.type('"a.csv"')
    driver.click("Play")
    assert driver.scene.match.options["deck"] == HIGHLOW.options[0].load(tmp_path / "a.csv")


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
        assert (chosen.music_volume, chosen.animation_speed, chosen.owl) == (0.55, 2, "tutor")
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


# Results


def test_the_results_name_the_winner_the_record_and_the_code(driver):
    match, host = stored(driver)
    host.results(match)
    driver.advance(1.1)
    shown = {match.headline, "New high score!", host.code(match.record())}
    assert shown | set(map(str, match.scores)) <= set(driver.texts())


def test_an_assisted_game_is_marked_and_sets_no_record(driver):
    match, host = stored(driver, assisted=True)
    host.results(match)
    assert "Assisted" in driver.texts()
    assert "New high score!" not in driver.texts()


def test_a_rematch_swaps_the_starter_but_not_on_a_press_meant_for_the_game(driver):
    match, host = stored(driver)
    host.results(match)
    driver.press("Space", "R")
    assert driver.page == "Results"
    driver.advance(1)
    driver.press("R")
    assert driver.scene.match.players == PAIR[::-1]


def test_the_review_leads_back_to_the_results(driver):
    match, host = stored(driver)
    host.results(match)
    driver.click("Review")
    assert driver.page != "Results"
    driver.press("Esc")
    assert driver.page == "Results"
