import os
import subprocess
import sys

import pygame
import pytest

from pentacade import catalog
from pentacade.core.errors import BadFile, BadOption, PentacadeError
from pentacade.core.players import Player
from pentacade.core.record import parse_record
from pentacade.window import launch
from pentacade.window.desktop import Desktop
from tests.pages.driver import ArcadeDriver

PIG = catalog.find("pig")


@pytest.fixture
def opened(monkeypatch):
    """Stand in for the loop, noting the top scene and the notices that it would begin with."""
    seen = []
    monkeypatch.setattr(launch, "run", lambda app: seen.extend([app.scene, *app.toasts.waiting]))
    return seen


def test_with_no_players_named_the_set_up_page_opens(opened):
    launch.open_play(PIG, {}, [], None)
    assert type(opened[0]).__name__ == "SetUp"


def test_with_players_named_the_game_starts_at_once(opened):
    launch.open_play(PIG, {"goal": "30"}, [Player("Ada")], 7)
    assert (opened[0].match.seed, opened[0].match.players[0].name) == (7, "Ada")


def test_a_mistake_is_refused_before_any_window_opens(opened):
    with pytest.raises(BadOption):
        launch.open_play(PIG, {}, [Player("", "genius")], None)
    with pytest.raises(BadFile, match="Line 2"):
        launch.open_watch(parse_record("Game: pig\nhold\n"))
    assert opened == []


def test_a_damaged_database_is_mentioned_in_the_lobby(opened, home):
    home.mkdir()
    (home / "pentacade.db").write_bytes(b"not a database" * 100)
    launch.open_lobby()
    assert "damaged" in opened[1]


def test_a_launch_loads_nothing_slow_that_the_lobby_can_do_without():
    script = """
import sys, pentacade.cli, pentacade.window.launch as launch
launch.run = lambda app: print(*sys.modules)
pentacade.cli.main()
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    ours = ("core.options", "core.record", "core.thinking", "storage.archive", "storage.people")
    assert "pentacade.pages.lobby.page" in loaded
    assert loaded & {"click", "uuid", *(f"pentacade.{name}" for name in ours)} == set()


def test_with_no_display_it_points_to_the_terminal():
    env = os.environ | {"SDL_VIDEODRIVER": "none-such"}
    done = subprocess.run([sys.executable, "-m", "pentacade"], env=env, capture_output=True)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"--terminal" in done.stderr


def test_a_driver_that_shows_nothing_counts_as_no_display(monkeypatch, opened):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(PentacadeError, match="--terminal"):
        launch.open_lobby()


def test_with_no_audio_device_or_system_fonts_a_game_plays(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    monkeypatch.delattr(pygame.font, "SysFont")
    with ArcadeDriver(platform=Desktop()) as driver:
        driver.press("1", "Enter")
        driver.advance(1)
        driver.press("Space")
        driver.draw()
        assert pygame.mixer.get_init() is None
        assert driver.scene.match.steps


def test_no_picture_needs_a_font():
    art = list(PIG.folder.parent.parent.rglob("*.svg"))
    assert art
    assert [path for path in art if "<text" in path.read_text(encoding="utf-8")] == []


def test_the_lobby_loads_no_other_page_no_game_screen_and_no_solver():
    script = (
        "import sys; from tests.pages.driver import ArcadeDriver; ArcadeDriver().draw();"
        "print(*(name for name in sys.modules if name.startswith('pentacade.')))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [name for name in loaded if name.endswith(".page")] == ["pentacade.pages.lobby.page"]
    assert [n for n in loaded if "solver" in n or ("games" in n and "scene" in n)] == []
