import pytest

from pentacade.career import fair_start
from pentacade.career.levels import Recommendation
from pentacade.core.players import Player
from pentacade.pages.setup import page
from pentacade.storage.people import Grade
from tests.pages.driver import ArcadeDriver
from tests.pages.support import HIGHLOW, MASTERMIND, PAIR, PIG, YAHTZEE, choose, said, stored


@pytest.fixture
def driver():
    with ArcadeDriver() as driver:
        yield driver


def seat(driver, number, *labels):
    driver.click(driver.scene.seats.banners[number - 1])
    for label in labels:
        driver.click(label)


def family(driver):
    for name in ("Ben", "Cy", "Ada"):
        driver.arcade.switch_profile(name)


def playing(driver):
    """Press Play, and return the names and the options of the game that starts."""
    driver.click("Play")
    return [player.name for player in driver.scene.match.players], driver.scene.match.options


def test_a_fresh_install_seats_the_default_opponent(driver):
    driver.press("Enter", "Enter")
    assert driver.scene.match.players == PIG.seat(PIG.settle({}), [])


def test_the_last_choices_are_remembered():
    with ArcadeDriver() as driver:
        driver.arcade.set_up(YAHTZEE)
        seat(driver, 2, "Computers", "Easy")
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
    seat(driver, 2, "Easy")
    driver.click("Play")
    driver.arcade.set_up(PIG)
    driver.press("Enter")
    assert driver.scene.match.players[1].strategy == "easy"


def test_seats_are_filled_by_picking_people_and_survive_a_turn_of_the_device(driver):
    family(driver)
    driver.arcade.set_up(HIGHLOW)
    seat(driver, 2, "Cy")
    driver.click("Stakes")
    driver.turn((360, 640), touch=True)
    seat(driver, 3, "Ben")
    driver.turn((844, 390), touch=True)
    assert playing(driver) == (["Ada", "Cy", "Ben"], {"deck": "classic", "stakes": "yes"})


@pytest.mark.parametrize("game", [PIG, YAHTZEE, HIGHLOW], ids=lambda game: game.id)
def test_six_can_sit_and_no_more(driver, game):
    driver.arcade.set_up(game)
    while "Add a player" in driver.texts():
        for label in ("Add a player", "Computers", "Expert"):
            driver.click(label)
    assert len(playing(driver)[0]) == 6


def test_picking_someone_who_has_a_seat_changes_places_with_their_head_start(driver):
    family(driver)
    driver.arcade.set_up(PIG)
    driver.click("Head start")
    choose(driver, driver.widget("Ada"), "+15")
    driver.click("Done")
    seat(driver, 2, "People", "Ada")
    assert playing(driver) == (["Truffle", "Ada"], {"goal": "100", "head-start": "0,15"})


def test_removing_a_seat_leaves_the_others_their_head_starts(driver):
    driver.arcade.set_up(PIG, {"head-start": "0,10,30"})
    seat(driver, 2, "Remove")
    assert playing(driver)[1]["head-start"] == "0,30"


def test_the_head_start_that_evens_a_pair_is_suggested_but_not_imposed(driver):
    family(driver)
    for name, loss in (("Ada", 0.02), ("Ben", 0.3)):
        _, host = stored(driver, players=(Player(name), Player("Di")))
        driver.arcade.store.people.add_grade(name, "pig", Grade(host.save.id, 40, 30, loss))
    fair = fair_start.suggest(driver.arcade.store, PIG, {"goal": "100"}, PAIR)
    driver.arcade.set_up(PIG)
    seat(driver, 2, "People", "Ben")
    assert fair.reason in driver.texts()
    assert not driver.scene.draft.options["head-start"]
    driver.click("Head start")
    driver.click("Make it even")
    assert playing(driver)[1]["head-start"] == fair.options["head-start"]


def test_equal_turns_come_first_for_two_people_until_they_are_turned_off(driver):
    family(driver)
    driver.arcade.set_up(MASTERMIND, {"mode": "duel"})
    assert not driver.widget("Equal turns").value
    seat(driver, 2, "People", "Ben")
    assert playing(driver)[1]["equal-turns"] == "yes"
    driver.arcade.set_up(MASTERMIND)
    driver.click("Equal turns")
    assert "equal-turns" not in playing(driver)[1]
    driver.arcade.set_up(MASTERMIND)
    assert not driver.widget("Equal turns").value


def test_an_option_of_another_mode_is_neither_shown_nor_played(driver):
    driver.arcade.set_up(MASTERMIND)
    driver.click("Junior")
    choose(driver, driver.widget("Mode"), "Duel")
    assert "Junior" not in driver.texts()
    assert "junior" not in playing(driver)[1]


def test_a_game_code_is_not_played_with_the_stakes_of_last_time(driver):
    driver.arcade.set_up(HIGHLOW, {"stakes": "yes"})
    driver.click("Play")
    driver.arcade.set_up(HIGHLOW, {"deck": "fair"}, seed=7)
    assert playing(driver)[1] == {"deck": "fair"}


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


def test_a_bot_file_takes_the_seat_that_it_was_chosen_for(driver, tmp_path):
    (bot := tmp_path / "bold.py").write_text("")
    driver.platform.files.lying_about = [bot]
    driver.arcade.set_up(PIG)
    seat(driver, 1, "Computers", "Bot file", "bold.py")
    assert driver.scene.draft.seated[0].name == "bold"


def test_a_web_page_offers_no_bot_file(driver, tmp_path):
    driver.platform.installed = False
    driver.arcade.set_up(PIG)
    driver.drop(tmp_path / "bold.py")
    assert "installed on a computer" in said(driver)
    with pytest.raises(AssertionError, match=r"No 'Bot file' among .*Expert"):
        seat(driver, 2, "Bot file")


def test_a_deck_is_opened_with_a_button_and_outlasts_its_file(driver, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (deck := tmp_path / "a.csv").write_text("card\nAS\n2H\n")
    cards = HIGHLOW.options[0].load(deck)
    driver.arcade.set_up(HIGHLOW)
    driver.click("Open a deck")
    driver.type('"a.csv"')
    driver.press("Enter")
    assert playing(driver)[1]["deck"] == cards
    deck.unlink()
    driver.arcade.set_up(HIGHLOW)
    assert playing(driver)[1]["deck"] == cards
