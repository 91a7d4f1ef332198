import itertools
import time

import psutil
import pygame
import pytest

from pentacade.kit.canvas import OWL
from pentacade.kit.platform.drawing import Picture
from pentacade.window import render_queue, sprites
from pentacade.window.sprites import SpriteCache


@pytest.fixture
def owl_screen(driver, empty_cache, monkeypatch):
    """Show a large owl, turned so that the sprite on the screen is made from another."""
    cache = SpriteCache()
    cache.queue = sprites.SPRITES.queue
    for name, value in vars(cache).items():
        monkeypatch.setattr(sprites.SPRITES, name, value)
    monkeypatch.setattr(sprites, "WORTH_A_DRAFT", 0)

    def pixels():
        canvas = driver.app.frames.canvas()
        canvas.fill(canvas.visible, "#000000")
        canvas.art(OWL, (640, 600), 3, angle=10)
        return pygame.image.tobytes(canvas.surface.pixels, "RGB")

    return pixels


@pytest.mark.parametrize("disk_works", [True, False])
def test_a_draft_gives_way_to_the_sharp_picture(driver, owl_screen, empty_cache, disk_works):
    if not disk_works:
        empty_cache.write_text("A file, where a folder should be")
    others = set(psutil.Process().children())
    driver.resize((1920, 1080))
    draft = owl_screen()
    driver.until(lambda: not sprites.SPRITES._drafts, seconds=2000)
    sharp = owl_screen()
    assert sharp != draft
    assert set(psutil.Process().children()) <= others
    sprites.SPRITES.queue = None
    for key in list(sprites.SPRITES._sprites):
        sprites.SPRITES._drop(key)
    assert owl_screen() == sharp


def test_a_window_of_the_usual_size_needs_no_drafts(driver, owl_screen):
    driver.resize((1366, 768))
    owl_screen()
    assert not sprites.SPRITES._drafts


def test_a_new_screen_in_a_large_window_is_made_over_frames_and_ends_whole(driver, monkeypatch):
    def paint(canvas):
        for place in range(3):
            canvas.box((100 * place, 0, 77, 61 + place), "#FF6B6B")

    def frame():
        canvas = driver.app.frames.canvas()
        canvas.fill(canvas.visible, "#000000")
        canvas.layer("three boxes", (0, 0, 300, 100), paint)
        shown = [canvas.surface.pixels.get_at(canvas.to_pixel((x, 30))).r for x in (30, 130, 230)]
        driver.platform.screen.show()
        return shown.count(255), sprites.SPRITES.behind

    monkeypatch.setattr(sprites, "ALLOWANCE", 1e-9)
    driver.resize((1920, 1080))
    driver.platform.screen.keep_frame()
    assert [frame() for _ in range(4)] == [(1, True), (2, True), (3, False), (3, False)]


@pytest.mark.parametrize(("size", "behind"), [(0.5, True), (3, False)], ids=["quick", "late"])
def test_a_small_windows_frame_leaves_pictures_out_unless_it_is_late_anyway(
    driver, owl_screen, monkeypatch, size, behind
):
    monkeypatch.setattr(sprites, "ALLOWANCE", 1e-9)
    monkeypatch.setattr(time, "thread_time", itertools.count().__next__)
    sprites.SPRITES.live = True
    driver.platform.screen.keep_frame()
    driver.platform.screen.prepare(Picture(OWL, 0.1))  # It takes none of the frame's time.
    for scale in (size, 0.25):
        driver.app.frames.canvas().art(OWL, (640, 600), scale)
    driver.platform.screen.show()
    assert sprites.SPRITES.find((OWL, size))
    assert sprites.SPRITES.behind == behind


@pytest.mark.parametrize("on_disk", [None, b"damaged"])
def test_a_backdrop_that_is_prepared_is_not_rendered_on_the_frame_loop(
    driver, owl_screen, monkeypatch, on_disk
):
    ordered, screen = [], driver.platform.screen
    monkeypatch.setattr(render_queue, "stored", lambda _: on_disk)
    monkeypatch.setattr(sprites.SPRITES.queue, "order", ordered.append)
    sprites.SPRITES.live = True
    backdrop = driver.app.frames.canvas().backdrop_image(OWL)
    assert not screen.prepare(backdrop)
    assert len(ordered) == (on_disk is None)
    driver.app.frames.canvas().backdrop(OWL)
    assert screen.prepare(backdrop)
