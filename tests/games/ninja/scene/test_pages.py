from dataclasses import replace

import pytest

from pentacade.career.codes import read_code
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.records import to_record
from pentacade.games.ninja.run import Run
from pentacade.games.ninja.scene import HOW_TO
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.world.buttons import RIGHT
from pentacade.kit.geometry import Rect
from pentacade.kit.widgets import Slider
from tests.games.ninja.scene.player import DUEL, POOL, solved
from tests.window.pixels import blank


def slider(player):
    return next(widget for widget in player.scene.widgets if isinstance(widget, Slider))


def test_options_from_the_command_line_come_before_those_remembered(player):
    player.drown()
    player.arcade.set_up(GAME, {"difficulty": "9"})
    assert slider(player).value == 9


@pytest.mark.parametrize("stored", ["", "[]", "{", '{"stage": "9"}', '{"stage": 1}'])
def test_notes_that_make_no_sense_give_the_defaults(player, stored):
    player.arcade.store.remember(f"ninja notes {player.arcade.profile}", stored)
    player.arcade.set_up(GAME)
    assert slider(player).value == 3


def test_a_loss_moves_the_slider_and_says_why_with_both_advisers_marked(player):
    player.drown(difficulty=7)
    for _ in ("on the results page", "on the map"):
        assert (slider(player).value, slider(player).marks) == (5, {5: "Adaptive", 1: "Classic"})
        assert any(text.endswith("of the way: go down to 5.") for text in player.texts())
        player.open_map()


def test_a_setting_picks_which_adviser_the_slider_follows(player):
    player.drown(difficulty=7)
    player.widget("The slider follows").adjust(1)
    assert slider(player).value == 1
    player.drown(difficulty=8)
    assert slider(player).value == 1


def test_the_player_can_overrule_the_advice(player):
    player.drown(difficulty=7)
    slider(player).adjust(1)
    player.click("Try again")
    assert player.world.difficulty.level == 6


def test_an_assisted_run_leaves_the_slider_where_it_was(player):
    player.start(POOL, difficulty=7)
    player.press("T", "Down", "T")
    player.key_down("Right")
    player.see_results()
    assert (slider(player).value, slider(player).marks) == (7, {})


def test_the_results_show_the_time_the_hearts_and_whether_it_is_a_best(player):
    player.win_duel()
    best = clock_face(player.saved()[0].scores[0], hundredths=True)
    assert player.texts().count(best) == 2
    assert "New best!" in player.texts()
    assert any(text.endswith("of 3 left") for text in player.texts())
    player.win_duel()
    assert "New best!" not in player.texts()


def test_the_results_give_a_code_for_the_same_run(player):
    player.start("1", difficulty=10, seed=77)
    player.world.health = 1
    player.world.hero.y *= 2  # Below the stage, as in a pit.
    player.press("Down")
    player.see_results()
    challenge = read_code(next(text.split()[-1] for text in player.texts() if "NIN-" in text))
    assert (challenge.seed, challenge.options["difficulty"]) == (77, "10")


def test_a_watched_run_ends_as_it_did_and_is_not_kept(player):
    run = solved(DUEL, 1)
    player.arcade.watch(to_record(run, "Ada"))
    player.wait_for_pictures()
    player.press("F", "F")
    player.advance(run.world.seconds / 4 + 3)
    assert player.world.stage.source == run.stage.source  # It may have been read afresh.
    assert player.world == replace(run.world, stage=player.world.stage)
    assert "Victory!" in player.texts()
    assert not player.scene.real_time
    assert not player.saved()


def test_a_watched_run_can_be_held_and_started_again(player):
    run = Run(built_in(1), 1, seed=4)
    for _ in range(30):
        run.step(RIGHT)
    player.arcade.watch(to_record(run, "Ada"))
    player.wait_for_pictures()
    player.steps(10)
    player.press("Space")
    player.advance(1)
    assert player.world.steps == 10
    player.press("R")
    assert player.world.steps == 2
    player.advance(1)
    assert "The record stops here" in player.texts()


@pytest.mark.parametrize("page", HOW_TO, ids=lambda page: page.title)
def test_each_how_to_picture_stays_in_its_frame(page):
    canvas = blank((640, 360))
    with canvas.moved(100, 100):
        page.picture(canvas)
        frame = Rect(canvas.to_pixels((0, 0, 560, 400)))
    drawn = canvas.surface.pixels.get_bounding_rect(min_alpha=32)
    assert drawn.width > frame.width / 2
    assert frame.contains(drawn)


def test_times_are_written_in_minutes_and_seconds():
    assert [clock_face(84.35), clock_face(59.999, True)] == ["1:24", "1:00.00"]
