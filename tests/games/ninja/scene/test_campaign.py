import os
from dataclasses import replace

import pytest

from pentacade.core.record import Line
from pentacade.games.ninja.game import GAME, ROAD
from pentacade.games.ninja.records import summarise, to_record
from pentacade.games.ninja.scene.campaign.story import BEATS, BEGINNING, END
from pentacade.games.ninja.scene.hud import clock_face
from tests.cli.command import run
from tests.games.ninja.feats import keep_feat
from tests.games.ninja.scene.player import DUEL, solved, winning_run
from tests.games.ninja.yard import text_of


@pytest.fixture
def mia(player):
    player.arcade.switch_profile("Mia")
    return player


@pytest.fixture(scope="module")
def win():
    return winning_run(1, 1)


def visit(player):
    player.arcade.set_up(GAME)
    player.advance(1.5)


def read_story(player):
    titles = []
    while player.page == "Storybook":
        titles.append(player.scene.describe().partition(". ")[0])
        player.press("Enter")
    return titles


def titles_of(*pages):
    return [page[0].rstrip("!") for page in pages]


# The map


def test_any_stage_can_be_played_at_once_at_the_chosen_difficulty(mia):
    mia.arcade.set_up(GAME, seed=9)
    mia.click("Icicle Pass")
    slider = mia.widget("Difficulty")
    mia.click((slider.x_of(8), slider.track.centery))
    for label in ("Assists", "God mode", "Close"):
        mia.click(label)
    mia.click("Play")
    run = mia.scene.run
    assert (run.stage.number, run.difficulty, run.seed, run.world.assists.god) == (6, 8, 9, True)


@pytest.mark.parametrize(("device", "confirm"), [("press", "Enter"), ("pad", "A")])
def test_the_arrows_walk_the_road_and_reach_the_slider(mia, device, confirm):
    mia.open_map()
    getattr(mia, device)("Left", "Right", "Right", "Right", "Left", "Down", "Right", "Up", confirm)
    assert (mia.world.stage.number, mia.world.difficulty.level) == (ROAD[2], 4)


@pytest.mark.parametrize("size", [None, (360, 640), (844, 390)])
def test_the_arrows_reach_every_control_of_the_map(mia, size):
    keep_feat(mia.arcade.store, "Mia", 1, outcome=None)
    if size:
        mia.turn(size)
    mia.open_map()
    page = mia.scene
    reached = [page.focus]
    for widget in reached:
        adjusts = widget.role == "slider" or widget is reached[0]
        for arrow in ("Up", "Down") if adjusts else ("Up", "Down", "Left", "Right"):
            page.focus = widget
            mia.pad(arrow)
            if page.focus not in reached:
                reached.append(page.focus)
    assert {widget.spoken_name for widget in page.stops if widget not in reached} == set()
    assert mia.widget("Continue") in reached


def test_a_finger_chooses_a_stage_and_its_difficulty_on_an_upright_phone(mia):
    mia.turn((360, 640))
    mia.open_map()
    mia.click("Thunder Falls")
    mia.click("Difficulty 3")
    mia.widget("Difficulty").adjust(-1)
    mia.click("Close")
    mia.click("Thunder Falls")
    assert (mia.world.stage.number, mia.world.difficulty.level) == (5, 2)


def test_the_map_shows_the_present_persons_earnings_and_times(mia):
    store = mia.arcade.store
    keep_feat(store, "Mia", 1, 3, 111, coins=41, scrolls=[0, 1, 2])
    keep_feat(store, "Mia", 1, 9, 205)
    keep_feat(store, "Mia", 1, 3, 62, revision=1)
    mia.open_map()
    assert {"2 of 18", "3 of 18", "41", "1:51", "3:25", "Gold"} <= set(mia.texts())
    assert "gold at difficulty 3" in mia.widget("Moonlit Rooftops").spoken_name
    assert "1:02" not in mia.texts()
    mia.click("Medals and times")
    assert "1.0.0, by difficulty: 1:02 at 3." in mia.scene.describe()
    mia.arcade.switch_profile("Theo")
    mia.open_map()
    assert mia.texts().count("Not played yet") == 6


def test_a_stage_file_is_remembered_and_read_again_when_it_changes(mia, tmp_path):
    good, bad = tmp_path / "yard.toml", tmp_path / "bad.toml"
    good.write_text(text_of("..S", "###"))
    bad.write_text(text_of("..S", "#&#"))
    mia.open_map()
    mia.drop(bad)
    assert any("line 6, column 2" in text.lower() for text in mia.texts())
    mia.drop(good)
    mia.click("Thunder Falls")
    mia.open_map()
    mia.click("Yard")
    good.write_text(text_of("..S", "###").replace("Yard", "Garden"))
    os.utime(good, (1, 1))
    mia.click("Play")
    assert mia.world.stage.name == "Garden"


def test_the_workshop_is_reached_from_the_map_and_from_an_own_stages_results(mia):
    mia.open_map()
    mia.press("W")
    assert mia.page == "MyStages"
    mia.drown()
    mia.click("Workshop")
    assert mia.page == "MyStages"


# The story


def test_the_opening_comes_once_for_each_person_and_again_on_request(mia):
    visit(mia)
    assert read_story(mia) == titles_of(*BEGINNING)
    visit(mia)
    assert mia.page == "Map"
    mia.click("Story")
    assert read_story(mia) == titles_of(*BEGINNING)
    mia.arcade.switch_profile("Theo")
    visit(mia)
    mia.click("Skip")
    assert mia.page == "Map"
    visit(mia)
    assert mia.page == "Map"


@pytest.mark.parametrize(("options", "seed"), [({"stage": "2"}, None), ({}, 4)])
def test_the_story_does_not_hold_up_a_run_that_is_named(mia, options, seed):
    mia.arcade.set_up(GAME, options, seed)
    mia.advance(1)
    assert mia.page == "Map"


@pytest.mark.parametrize(("words", "page"), [("", "Storybook"), ("--stage 2", "Map")])
def test_the_command_that_names_no_run_opens_the_story(mia, monkeypatch, words, page):
    def open_play(game, options, _players, seed, _challenge):
        mia.arcade.set_up(game, options, seed)

    monkeypatch.setattr("pentacade.window.launch.open_play", open_play)
    assert run(f"play ninja {words}").exit_code == 0
    mia.advance(0.1)
    assert mia.page == page


def test_each_first_win_adds_a_beat_and_the_sixth_the_ending(mia):
    mia.open_map()
    for stage in 6, 3, 5, 2, 4:
        keep_feat(mia.arcade.store, "Mia", stage, assisted=stage == 3)
        visit(mia)
        assert read_story(mia) == titles_of(BEATS[stage])
    keep_feat(mia.arcade.store, "Mia", 1)
    visit(mia)
    assert read_story(mia) == titles_of(BEATS[1], *END)


# Results


def test_a_win_shows_its_medals_as_new_once_and_leads_through_its_beat_to_the_next_stage(mia, win):
    mia.open_map()
    mia.finish(win)
    assert "scrolls (new)" in mia.scene.describe()
    assert str(win.world.coins) in mia.texts()
    mia.click("Next stage")
    assert read_story(mia) == titles_of(BEATS[1])
    assert mia.world.stage.number == ROAD[1]
    mia.finish(win)
    assert "scrolls" in mia.scene.describe()
    assert "New!" not in mia.texts()


def test_the_last_win_offers_the_ending_and_with_assists_earns_no_medal(mia, win):
    for stage in ROAD[1:]:
        keep_feat(mia.arcade.store, "Mia", stage)
    mia.open_map()
    mia.finish(win, assisted=True)
    assert "Medals: none." in mia.scene.describe()
    mia.click("The ending")
    assert (read_story(mia), mia.page) == (titles_of(BEATS[1], *END), "Map")


# Time trials


def keep_ghost(player, person, difficulty, extra=()):
    run = solved(DUEL, difficulty)
    record = to_record(run, person)
    player.arcade.store.save().write(
        replace(record, events=(*extra, *record.events)), summarise(run)
    )
    return f"Race {person}, difficulty {difficulty}, {clock_face(run.world.seconds, True)}"


def test_a_time_trial_races_anyones_ghost_at_its_difficulty_and_gives_a_verdict(mia):
    keep_ghost(mia, "Ada", 2)
    label = keep_ghost(mia, "Theo", 1)
    mia.open_map(stage=DUEL)
    for pressed in "Assists", "Race the best run's ghost", "Close", "Time trial", label:
        mia.click(pressed)
    mia.wait_for_pictures()
    assert (mia.scene.view.ghost_label, mia.world.difficulty.level) == ("Theo", 1)
    assert mia.scene.view.ghost is not None
    mia.finish(solved(DUEL, 1, mia.scene.run.seed))
    assert "Theo's ghost" in mia.scene.describe()
    mia.click("Race again")
    assert (mia.scene.view.ghost_label, mia.world.difficulty.level) == ("Theo", 1)
    mia.start(DUEL, 1)
    assert mia.scene.view.ghost_label == "Best"


def test_hearts_that_were_no_help_do_not_spoil_a_ghost(mia):
    label = keep_ghost(mia, "Theo", 1, [Line("assists hearts 2 speed 100")])
    mia.open_map(stage=DUEL)
    mia.click("Time trial")
    mia.click(label)
    assert mia.scene.view.ghost_label == "Theo"


def test_a_damaged_run_costs_only_its_ghost(mia):
    label = keep_ghost(mia, "Theo", 1, [Line("5 sideways")])
    mia.open_map(stage=DUEL)
    mia.click("Time trial")
    mia.click(label)
    assert mia.page == "Trials"
    assert any("cannot be raced" in text for text in mia.texts())
