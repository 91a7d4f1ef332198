"""A stage's file is followed as it is edited by hand."""

import pytest

from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.scene.own_file import OwnFile
from pentacade.games.ninja.stages import stage_of
from pentacade.pages.game_host import GameHost
from tests.cli.command import run
from tests.games.ninja.scene.sender import MOON_RUN, my_stages


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "moon.toml").write_text(MOON_RUN)
    return path


def followed(player):
    return OwnFile(GameHost(player.arcade, GAME))


def rename(path, name):
    path.write_text(MOON_RUN.replace("Moon Run", name))


def test_a_change_is_read_once_and_play_again_gets_it(player, path):
    (file := followed(player)).take(path)
    played = file.value
    assert not file.poll(1)
    rename(path, "Sun Run")
    assert (file.poll(1), file.poll(1), stage_of(file.value).name) == (True, False, "Sun Run")
    rename(path, "Starlit Run")
    assert (stage_of(file.newest(played)).name, file.newest("2")) == ("Starlit Run", "2")


def test_the_last_good_reading_stands_through_a_mistake_and_a_missing_file(player, path):
    (file := followed(player)).take(path)
    for spoil in (
        lambda: path.write_text(MOON_RUN + "par ="),
        lambda: path.write_text(""),
        path.unlink,
    ):
        spoil()
        assert (file.poll(1), file.poll(1), stage_of(file.value).name) == (False, False, "Moon Run")
    assert sum("moon.toml has a mistake" in said for said in player.app.announcements) == 1
    rename(path, "Sun Run")
    assert file.poll(1)


def test_a_file_dropped_on_the_lobby_is_remembered_and_read_again_next_time(player, path):
    player.drop(path)
    player.arcade.lobby()
    rename(path, "Sun Run")
    (file := followed(player)).poll(0)
    assert stage_of(file.value).name == "Sun Run"


def test_a_file_named_on_the_command_line_is_remembered(player, path, monkeypatch):
    monkeypatch.setattr("pentacade.window.launch.open_play", lambda *_: None)
    monkeypatch.chdir(path.parent)
    assert run("play ninja --stage moon.toml").exit_code == 0
    assert followed(player).path == path


def test_the_set_up_page_offers_it_after_another_stage_and_plays_its_latest_text(player, path):
    player.drop(path)
    player.arcade.set_up(GAME, {"stage": "1"})
    rename(path, "Sun Run")
    player.advance(1)
    player.click("Stage file: Sun Run")
    rename(path, "Starlit Run")
    player.click("Play")
    assert player.world.stage.name == "Starlit Run"


def test_its_page_in_my_stages_follows_it(player, path):
    my_stages(player)
    player.drop(path)
    rename(path, "Sun Run")
    player.advance(1)
    player.click("Play")
    assert player.world.stage.name == "Sun Run"
