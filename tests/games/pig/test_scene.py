import pytest

from pentacade.games.pig.scene import HOW_TO, open_scene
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
    [("66h 2", ["hold"]), ("66666", ["hold", "big-turn"]), ("6" * 14, ["hold", "big-turn"])],
)
def test_holding_has_its_own_sounds(events, sounds):
    with table_of(open_scene, played(events)) as driver:
        played_sounds = heard(driver)
        driver.press("H")
        assert played_sounds == sounds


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
        driver.press("F1")
        assert sum(text.endswith("%") for text in driver.texts()) == 2
        driver.pad("A")
        assert driver.table.match.scores == (30, 0)


def test_a_person_keeps_the_pink_pig_when_the_computer_starts():
    with table_of(open_scene, played("1 66", goal=10, players=("bot:easy", "Ada"))) as driver:
        assert driver.table.winner_art().name == "pig-cheering.svg"
        assert driver.table.match.game.avatars(driver.table.match.players) == (1, 0)


def test_every_page_of_how_to_play_has_its_own_picture():
    pictures = {painted(page.picture).get_buffer().raw for page in HOW_TO}
    assert len(pictures) == len(HOW_TO)
