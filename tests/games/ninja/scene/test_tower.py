"""The picture of a stage that is taller than the view."""

import pytest

from pentacade.games.ninja.run import Playback
from pentacade.games.ninja.scene.camera import ZOOM
from pentacade.games.ninja.scene.framing import HERO, Frame, Framing
from pentacade.games.ninja.scene.signs import sign_words
from pentacade.games.ninja.scene.thumbs import NAMES
from pentacade.games.ninja.scene.view import View
from pentacade.games.ninja.solver.search import find_win
from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.world.step import start
from pentacade.games.ninja.world.units import ROWS, TILE
from pentacade.kit.preferences import Preferences
from pentacade.kit.theme import Rect
from tests.games.ninja.scene.test_view import has_gaps, picture

TOWER = built_in(4)
SIDEWAYS_PHONE = Frame(Rect(0, 0, 844, 390), head=60, foot=97)


def test_all_the_way_up_the_hero_is_between_the_panels_and_the_thumbs():
    playback, frame = Playback(find_win(TOWER, 1, seed=1)), SIDEWAYS_PHONE
    world = playback.world
    framing = Framing(frame, world)
    while not playback.finished:
        playback.step()
        framing.follow(world, 1 / 60)
        feet = (world.hero.y - world.camera_y) * ZOOM - framing.top
        assert frame.head <= (feet - HERO / 2) * frame.zoom, world.steps
        assert feet * frame.zoom <= frame.area.height - frame.foot, world.steps
    assert world.outcome == "won"


@pytest.mark.parametrize("share", [0, 0.37, 1])
def test_every_height_is_drawn_without_a_gap(share):
    world = start(TOWER, 10, 0)
    world.camera_y = round(share * (TOWER.height - ROWS) * TILE)
    assert not has_gaps(picture(View(world, Preferences())))


def test_a_sign_is_not_read_from_another_floor():
    world, sign = start(TOWER, 1, 0), TOWER.signs[0]
    world.hero.x, world.hero.y = sign.x, sign.y
    assert sign_words(world, NAMES)[0] == sign
    world.hero.y -= 6 * TILE
    assert (sign_words(world, NAMES) or [None])[0] != sign


def test_a_phone_gives_its_spare_height_to_the_climb_ahead():
    post = TOWER.checkpoints[3]
    world = start(TOWER, 1, 0, at=(post.x // TILE, post.y // TILE - 1))
    world.camera_y, frame = post.y - ROWS * TILE // 2, SIDEWAYS_PHONE
    feet = ((post.y - world.camera_y) * ZOOM - Framing(frame, world).top) * frame.zoom
    assert feet > frame.area.height / 2
