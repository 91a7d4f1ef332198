import pytest

from pentacade.games.pig.scene import HOW_TO, open_scene
from pentacade.games.pig.scene.pigs import Breed, pig_art
from pentacade.games.pig.text import Cheer, Event
from pentacade.kit.faces import COLOURS
from pentacade.kit.pictures import source
from tests.games.pig.support import about_to_roll, played
from tests.kit.table.support import table_of
from tests.window.pixels import painted


def heard(driver):
    sounds = []
    driver.table.effect = sounds.append
    return sounds


@pytest.mark.parametrize("face", [1, 4])
def test_the_die_tumbles_through_faces_and_lands_on_the_true_one(face):
    with table_of(open_scene, about_to_roll(face, "6")) as driver:
        driver.press("Space")
        faces = []
        while driver.table.shown.rolls == (6,):
            faces.append(driver.table.tray.showing)
            driver.advance()
        assert len(set(faces)) >= 4
        assert driver.table.tray.showing == face


def test_nothing_gives_the_result_away_while_the_die_is_in_the_air():
    with table_of(open_scene, about_to_roll(1, "66")) as driver:
        driver.press("Space")
        assert driver.table.match.state.seat == 1
        assert {"Hold 12", "Ada to play", "+12 at risk"} <= set(driver.texts())


def test_banked_points_and_points_at_risk_are_labelled_apart():
    with table_of(open_scene, played("66666h 1 6663")) as driver:
        assert {"30 banked", "+21 at risk", "Hold 21"} <= set(driver.texts())


def test_a_bust_saddens_the_pig_and_its_rival_says_what_was_lost():
    with table_of(open_scene, about_to_roll(1, "66666h 1 56")) as driver:
        sounds = heard(driver)
        driver.click("Roll")
        driver.settle()
        assert sounds == ["roll", "bust"]
        assert driver.table.lanes[0].mood == "sad"
        assert driver.table.lanes[0].reach.shown == 30
        assert any("11 points" in text for text in driver.texts())


@pytest.mark.parametrize(
    ("events", "sounds"),
    [("66h 2", ["hold"]), ("66666", ["hold", "big-turn"])],
)
def test_holding_has_its_own_sounds(events, sounds):
    with table_of(open_scene, played(events)) as driver:
        played_sounds = heard(driver)
        driver.press("H")
        assert played_sounds == sounds


def test_a_bust_ends_the_warning_that_counted_the_lost_points():
    with table_of(open_scene, about_to_roll(1, "6" * 14)) as driver:
        lane = driver.table.lanes[0]
        lane.say(Cheer(Event.WARNING, "Ada needs only 16 points.", "The game is nearly over!"))
        driver.press("Space")
        driver.until(lambda: lane.mood == "sad")
        assert not lane.speech


def test_both_cheers_of_one_great_turn_are_shown_and_then_go():
    with table_of(open_scene, played("6" * 14)) as driver:
        driver.press("H")
        cheers = [cheer for lane in driver.table.lanes for cheer in lane.speech]
        assert len(cheers) == 2
        assert {cheer.flourish for cheer in cheers} <= set(driver.texts())
        driver.advance(4)
        assert not any(lane.speech for lane in driver.table.lanes)


@pytest.mark.parametrize(
    ("events", "moods"),
    [
        ("66", ["happy", "happy"]),
        ("6662", ["nervous", "happy"]),
        ("6h 66", ["nervous", "happy"]),
        ("6" * 14 + "h", ["happy", "nervous"]),
        ("6" * 17, ["cheering", "sad"]),
    ],
)
def test_the_pigs_moods_follow_the_game(events, moods):
    with table_of(open_scene, played(events)) as driver:
        assert [lane.mood for lane in driver.table.lanes] == moods


def test_r_rolls_too_and_an_early_h_is_explained():
    with table_of(open_scene, played()) as driver:
        driver.press("H")
        assert "nothing to hold" in driver.app.toasts.showing
        driver.press("R")
        assert len(driver.table.match.steps) == 2


def test_a_hint_shows_both_chances_and_moves_the_focus_to_the_best():
    with table_of(open_scene, played("66666")) as driver:
        driver.press("F1", "F1", "F1")
        assert sum(text.endswith("%") for text in driver.texts()) == 2
        driver.pad("A")
        assert driver.table.match.scores == (30, 0)


def test_each_pig_has_its_players_colour_and_a_computers_wears_a_cap():
    with table_of(open_scene, played(players=("Ada", "Ben", "bot:easy"))) as driver:
        breeds = [lane.breed for lane in driver.table.lanes]
        assert [breed.colour for breed in breeds] == [look.colour for look in driver.table.looks]
        assert [breed.capped for breed in breeds] == [False, False, True]


@pytest.mark.parametrize("capped", [False, True])
def test_every_colour_gives_a_pig_of_its_own(capped):
    pigs = {source(pig_art(Breed(colour, capped), "happy")) for colour in COLOURS}
    assert len(pigs) == len(COLOURS)


def test_a_roll_past_80_per_cent_warns_in_sound_and_words():
    with table_of(open_scene, about_to_roll(6, "6" * 12 + "5h 1")) as driver:
        sounds = heard(driver)
        driver.press("Space")
        driver.settle()
        assert sounds == ["roll", "warning"]
        assert "First to 100 · Nearly over!" in driver.texts()
        assert any("nearly over" in said for said in driver.app.announcements)


def test_a_screen_reader_is_told_each_roll_and_how_the_race_stands():
    with table_of(open_scene, about_to_roll(4, "66h 1", players="ABC")) as driver:
        driver.press("Space")
        driver.settle()
        assert "Banked: A 12, B 0 and C 0. C to play. Rolled so far: 4." in driver.table.describe()
        driver.press("H")
        assert list(driver.app.announcements)[-4:] == [
            "It is a 4.",
            "Turn total 4.",
            "C holds and banks 4.",
            "C has 4. A to play.",
        ]


@pytest.mark.parametrize(("players", "label"), [("AB", "% to win"), ("ABC", "About ")])
def test_on_a_phone_a_hint_puts_the_chances_on_the_buttons(players, label):
    with table_of(open_scene, played("66666", players=players)) as driver:
        driver.turn((360, 640), touch=True)
        roll, hold = driver.table.roll, driver.table.hold
        assert roll.detail == hold.detail == ""
        driver.press("F1", "F1", "F1")
        assert label in roll.detail
        assert label in hold.detail
        assert (roll.icon, hold.icon) == ("die", "star")


def test_on_a_phone_the_owl_speaks_for_the_pigs():
    with table_of(open_scene, about_to_roll(1, "56")) as driver:
        driver.turn((360, 640), touch=True)
        driver.click("Roll")
        driver.settle()
        assert any("11 points" in text for text in driver.texts())


def test_every_page_of_how_to_play_has_its_own_picture():
    pictures = {painted(page.picture).get_buffer().raw for page in HOW_TO}
    assert len(pictures) == len(HOW_TO)
