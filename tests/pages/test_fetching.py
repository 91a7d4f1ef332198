"""A browser shows the lobby before it has the games' screens."""

from unittest import mock

import pytest

from pentacade import catalog
from pentacade.browser.site.packs import pack_of
from pentacade.core.errors import PentacadeError
from pentacade.pages.lobby.page import Lobby
from pentacade.pages.parts.fetching import Fetching
from tests.pages.driver import ArcadeDriver


@pytest.fixture
def waiting():
    with ArcadeDriver() as driver:
        driver.platform.awaited.add("screens")
        driver.arcade.set_up(catalog.find("pig"))
        driver.advance(1)
        assert isinstance(driver.scene, Fetching)
        yield driver


def test_a_game_opens_by_itself_when_its_screens_have_come(waiting):
    waiting.platform.awaited.clear()
    waiting.advance()
    assert type(waiting.app.scenes[1]).__name__ == "SetUp"


def test_a_player_who_gives_up_waiting_stays_in_the_lobby(waiting):
    waiting.press("Esc")
    waiting.platform.awaited.clear()
    waiting.advance(1)
    assert isinstance(waiting.scene, Lobby)


def test_a_failed_download_is_told_in_the_lobby(waiting):
    waiting.platform.fetch = mock.Mock(side_effect=PentacadeError("No connection."))
    waiting.advance(0.5)
    assert isinstance(waiting.scene, Lobby)
    assert "No connection." in waiting.texts()


@pytest.mark.parametrize(
    ("path", "pack"),
    [
        ("games/ninja/scene/play.pyc", "screens"),
        ("games/ninja/art/hero.svg", "screens"),
        ("games/ninja/art/stall.svg", "arcade"),
        ("games/ninja/game.pyc", "arcade"),
        ("kit/scene.pyc", "arcade"),
    ],
)
def test_only_what_the_lobby_does_without_comes_later(path, pack):
    assert pack_of(path) == pack
