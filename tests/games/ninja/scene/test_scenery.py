import pygame
import pytest

from pentacade.games.ninja.scene.camera import Camera
from pentacade.games.ninja.scene.scenery import draw_backdrop
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in
from tests.games.ninja.scene.player import SMALL
from tests.games.ninja.scene.test_view import UNPAINTED, has_gaps
from tests.window.pixels import blank


@pytest.mark.parametrize("number", STAGE_NUMBERS)
def test_no_layer_is_cut_off_before_a_nearer_one_hides_it(number):
    canvas = blank(SMALL, clear=False)
    for left in (0, 777, 3000):
        canvas.surface.pixels.fill(UNPAINTED)
        draw_backdrop(canvas, built_in(number), Camera(left, 0, 0, 0, calm=False))
        assert not has_gaps(canvas.surface.pixels)


def test_the_top_bar_is_kept_as_one_picture_only_while_it_looks_the_same(player):
    def bar():
        return pygame.image.tobytes(player.pixels().subsurface(0, 0, SMALL[0], 30), "RGB")

    player.start()
    player.advance(1)
    before = bar()
    player.press("F3")
    player.advance(1)
    assert bar() != before
