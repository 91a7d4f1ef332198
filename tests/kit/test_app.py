import pygame
import pytest

from pentacade.kit import pictures
from pentacade.kit.app import LONGEST_STEP
from pentacade.kit.modal import Modal
from pentacade.kit.widgets import Button


def frames_in(driver, seconds):
    """Count the frames that reach the screen, whole or not."""
    shown = []
    driver.app.display.show = lambda: shown.append(True)
    for _ in range(round(seconds * 30)):
        driver.advance()
        driver.app.draw()
    return len(shown)


def test_a_still_screen_is_not_drawn_again(driver, scene):
    scene.focus = scene.add(Button((100, 100, 200, 60), "Go", print))
    assert frames_in(driver, 1) > 0
    assert frames_in(driver, 10) == 0


def test_a_tween_is_drawn_but_a_wait_is_not(driver, scene):
    frames_in(driver, 1)
    scene.motion.after(5, print)
    assert frames_in(driver, 1) == 0
    scene.motion.tween(0, 1, 1)
    assert frames_in(driver, 1) == 30


def test_a_minimised_window_draws_nothing_until_it_is_restored(driver, scene):
    scene.real_time = True
    driver.send(pygame.WINDOWMINIMIZED)
    assert frames_in(driver, 1) == 0
    driver.send(pygame.WINDOWRESTORED)
    assert frames_in(driver, 1) == 30


def test_ambient_motion_stops_with_reduced_motion(driver, scene):
    scene.ambient = (0, 0, 10, 10)
    frames_in(driver, 1)
    assert 0 < frames_in(driver, 3) <= 45
    driver.app.preferences.reduced_motion = True
    assert frames_in(driver, 3) == 0


def test_a_stall_is_not_charged_to_the_scene(driver, scene):
    driver.app.step(5)
    assert scene.seconds == LONGEST_STEP


def test_time_stands_still_under_a_modal_page(driver, scene):
    driver.app.push(Modal(driver.app, "Paused", (400, 300)))
    driver.advance(1)
    assert scene.seconds == 0
    driver.press("Esc")
    assert driver.scene is scene


def test_closing_the_window_closes_every_scene(driver, scene):
    scene.on_close = scene.noting("closed")
    driver.app.push(Modal(driver.app, "Paused", (400, 300)))
    driver.send(pygame.QUIT)
    assert (scene.heard, driver.app.scenes) == (["closed"], [])


@pytest.mark.parametrize("size", [(800, 600), (1366, 768), (3840, 2160), (2000, 500)])
def test_clicks_land_where_a_button_is_drawn(driver, scene, size):
    scene.add(Button((1200, 660, 70, 56), "", scene.noting("hit")))
    driver.resize(size)
    lit = pygame.mask.from_threshold(driver.draw(), "#4A3B82", (24, 24, 24, 255))
    (face, *_) = sorted(lit.get_bounding_rects(), key=lambda rect: -rect.width)
    for pixel in (face.center, face.move(-face.width, 0).center):
        driver.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
        driver.send(pygame.MOUSEBUTTONUP, pos=pixel, button=1)
    assert scene.heard == ["hit"]


def test_no_art_is_rendered_until_a_resize_has_ended(driver, scene, monkeypatch):
    scene.add(Button((100, 100, 200, 60), "Go", print, icon="play"))
    frames_in(driver, 1)
    rendered, render = [], pictures._sized
    monkeypatch.setattr(pictures, "_sized", lambda *art: rendered.append(art) or render(*art))
    for width in range(901, 1001, 10):
        driver.app.display.window.size = width, 700
        assert frames_in(driver, 1 / 30) == 1
    assert not rendered
    frames_in(driver, 0.5)
    assert rendered


def test_toasts_take_turns_and_do_not_repeat(driver):
    for text in ("One", "One", "Two"):
        driver.app.toast(text)
    shown = []
    for _ in range(12):
        driver.advance(1)
        shown += driver.texts()
    assert list(dict.fromkeys(shown)) == ["One", "Two"]
    assert shown.count("One") <= 3
    assert driver.texts() == []
