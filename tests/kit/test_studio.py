import multiprocessing

import pygame
import pytest

from pentacade.kit import pictures
from pentacade.kit.canvas import OWL
from pentacade.kit.pictures import SpriteCache
from pentacade.kit.studio import Studio


@pytest.fixture
def owl_screen(driver, scene, empty_cache, monkeypatch):
    """Show a large owl, turned so that the sprite on the screen is made from another."""
    cache = SpriteCache()
    for name, value in vars(cache).items():
        monkeypatch.setattr(pictures.SPRITES, name, value)
    monkeypatch.setattr(pictures, "WORTH_A_DRAFT", 0)
    driver.app.background.append(Studio())

    def pixels():
        canvas = driver.app.frames.canvas()
        canvas.fill(canvas.visible, "#000000")
        canvas.art(OWL, (640, 600), 3, angle=10)
        return pygame.image.tobytes(canvas.surface, "RGB")

    return pixels


@pytest.mark.parametrize("disk_works", [True, False])
def test_a_draft_gives_way_to_the_sharp_picture(driver, owl_screen, empty_cache, disk_works):
    if not disk_works:
        empty_cache.write_text("A file, where a folder should be")
    others = set(multiprocessing.active_children())
    driver.resize((1920, 1080))
    draft = owl_screen()
    driver.until(lambda: not pictures.SPRITES._drafts, seconds=2000)
    sharp = owl_screen()
    assert sharp != draft
    assert set(multiprocessing.active_children()) <= others
    pictures.SPRITES.studio = None
    for key in list(pictures.SPRITES._sprites):
        pictures.SPRITES._drop(key)
    assert owl_screen() == sharp


def test_a_window_of_the_usual_size_needs_no_drafts(driver, owl_screen):
    driver.resize((1366, 768))
    owl_screen()
    assert not pictures.SPRITES._drafts
