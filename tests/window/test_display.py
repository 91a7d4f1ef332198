import pygame
import pytest

from pentacade import catalog
from pentacade.core.players import Player
from pentacade.core.thinking import InlineThinker
from pentacade.kit.widgets import Button
from pentacade.window import display, sprites
from pentacade.window.desktop import Desktop
from tests.pages.driver import ArcadeDriver

SMALL = (640, 360)


class WindowWithAlpha:
    """Stands in for a window such as macOS gives."""

    size = SMALL

    def __init__(self, real):
        self.flip, self.destroy = real.flip, real.destroy
        self._surface = pygame.Surface(SMALL, pygame.SRCALPHA)

    def get_surface(self):
        return self._surface


class Unanswering(InlineThinker):
    """A real one would put its progress on the screen whenever its process got to it."""

    def poll(self):
        return False


def shown(driver):
    driver.draw()
    return driver.platform.screen.window.get_surface()


def two_frames_of(game, alpha):
    """Return the pixels halfway through the fade into a game, and after it."""
    with ArcadeDriver(platform=Desktop(SMALL)) as driver:
        screen, frames = driver.platform.screen, []
        if alpha:
            screen.window = WindowWithAlpha(screen.window)
        driver.arcade.set_up(game)
        driver.draw()
        driver.arcade.play(game, {}, [Player("Mia")], seed=1)
        driver.draw()
        while game.id == "ninja" and not driver.scene.view.prepare(screen):
            pass
        for seconds in (0.1, 1):
            driver.advance(seconds)
            frames.append(pygame.image.tobytes(shown(driver), "RGBA"))
        return frames


@pytest.mark.parametrize("game", catalog.GAMES, ids=lambda game: game.id)
def test_a_window_with_an_alpha_channel_shows_the_same_solid_pixels(game, monkeypatch, tmp_path):
    monkeypatch.setattr(Desktop, "thinker", Unanswering)
    plain = two_frames_of(game, alpha=False)
    monkeypatch.setenv("PENTACADE_HOME", str(tmp_path / "another"))
    same = two_frames_of(game, alpha=True) == plain
    assert same


@pytest.mark.parametrize("desktop", [(1280, 720), (1366, 768), (1024, 600), (1920, 1080)])
def test_a_new_window_leaves_room_for_its_title_bar_and_a_taskbar(desktop):
    width, height = display.opening_size(desktop)
    assert width < desktop[0]
    assert (desktop[1] - height) / 2 >= 48
    assert width / height == pytest.approx(16 / 9, abs=0.01)


def test_a_large_desktop_gets_the_designs_own_size():
    assert display.opening_size((1440, 900)) == (1280, 720)


@pytest.mark.parametrize("settled", [True, False], ids=["at rest", "being dragged"])
@pytest.mark.parametrize("size", [(800, 600), (1366, 768), (3840, 2160), (2000, 500)])
def test_clicks_land_where_a_button_is_drawn(driver, size, settled, monkeypatch):
    monkeypatch.setattr(display, "RESIZE_REST", 0 if settled else 999)
    scene = driver.scene
    scene.add(Button((1200, 660, 70, 56), "", scene.noting("hit")))
    driver.draw()
    driver.platform.screen.window.size = size
    driver.advance()
    lit = pygame.mask.from_threshold(shown(driver), "#4A3B82", (24, 24, 24, 255))
    face = max(lit.get_bounding_rects(), key=lambda rect: rect.width)
    for pixel in (face.center, face.move(-face.width, 0).center):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=pixel, button=1))
    driver.advance()
    assert scene.heard == ["hit"]


def test_no_art_is_rendered_until_a_resize_has_ended(driver, monkeypatch):
    driver.scene.add(Button((100, 100, 200, 60), "Go", print, icon="play"))
    driver.draw()
    rendered, sized = [], sprites.sized
    monkeypatch.setattr(sprites, "sized", lambda *art: rendered.append(art) or sized(*art))
    monkeypatch.setattr(display, "RESIZE_REST", 999)
    for width in range(901, 1001, 10):
        driver.platform.screen.window.size = width, 700
        driver.advance()
        assert driver.app.draw()
    assert not rendered
    monkeypatch.setattr(display, "RESIZE_REST", 0)
    driver.advance()
    driver.app.draw()
    assert rendered
