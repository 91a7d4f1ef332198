import pygame
import pytest

from pentacade import catalog
from pentacade.core.players import Player
from pentacade.pages.arcade import new_record
from pentacade.window import fonts, kept_screen, launch, sprites
from pentacade.window.sprites import SPRITES


@pytest.fixture
def launched(monkeypatch, tmp_path):
    """Open the lobby as a new process would, and return its pixels once nothing is left out."""
    frames = []

    def run(app):
        app.draw()
        while SPRITES.behind:
            app.redraw()
            app.draw()
        frames.append(pygame.image.tobytes(app.platform.screen.surface.pixels, "RGB"))

    def again():
        SPRITES.forget()
        launch.open_lobby()
        return frames.pop()

    monkeypatch.setattr(launch, "run", run)
    monkeypatch.setattr(launch, "cache_folder", lambda: tmp_path)
    return again


def test_a_later_launch_has_the_same_pixels_with_no_png_decoded_and_no_word_drawn(
    launched, monkeypatch
):
    first = launched()
    monkeypatch.delattr(sprites, "decode")
    monkeypatch.delattr(fonts, "_drawn")
    assert launched() == first


def test_a_later_launch_shows_what_has_changed_since(launched, store, tmp_path):
    first = launched()
    record = new_record(pig := catalog.find("pig"), {}, [Player("Ada")], 1)
    store.save().write(record, pig.replay(record))
    changed = launched()
    (tmp_path / "lobby.pixels").unlink()
    assert launched() == changed != first


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: content[: len(content) // 2],
        lambda content: content[:-2_000_000] + bytes(2_000_000),
        lambda content: content.replace(b", 1280, 720,", b", 1280, 710,"),
    ],
    ids=["cut off", "zeroed pixels", "a wrong size"],
)
def test_damage_to_the_file_does_not_stay_on_the_screen(launched, tmp_path, damage):
    first, path = launched(), tmp_path / "lobby.pixels"
    path.write_bytes(damage(path.read_bytes()))
    assert launched() == first


def test_another_release_uses_nothing_that_was_kept(launched, tmp_path, monkeypatch):
    launched()
    assert kept_screen.KeptScreen(tmp_path / "lobby.pixels")._pictures
    monkeypatch.setattr(kept_screen, "__version__", "9.0.0")
    assert not kept_screen.KeptScreen(tmp_path / "lobby.pixels")._pictures
