import pytest

from pentacade.kit.layout import WIDE, Layout, layout_for
from pentacade.kit.scene import Scene
from tests.kit.driver import Driver

DEVICES = [(360, 640), (390, 700), (412, 915), (768, 1024), (1024, 768), (1366, 650), (720, 640)]
DEVICES += [(640, 360), (667, 375), (800, 360), (844, 390)]


@pytest.mark.parametrize("size", DEVICES)
@pytest.mark.parametrize("density", [1, 2])
def test_a_compact_unit_is_at_least_a_point(size, density):
    layout = layout_for((size[0] * density, size[1] * density), touch=True, density=density)
    assert layout.compact
    assert min(size[0] / layout.width, size[1] / layout.height) >= 1


def test_a_laptop_gets_more_room_than_a_phone_and_a_tiny_window_no_less():
    assert layout_for((1366, 768), touch=False, small=True) == Layout(800, 449, True, mouse=True)
    assert layout_for((568, 320), touch=True).size == (640, 360)


def test_a_mouse_keeps_the_wide_layout_unless_the_screen_is_upright():
    assert layout_for((800, 600), touch=False) == WIDE
    assert layout_for((720, 1280), touch=False) == Layout(360, 640, compact=True, mouse=True)


def test_panes_are_stacked_when_upright_and_side_by_side_otherwise():
    above, below = Layout(360, 640, True).panes(200)
    assert (tuple(above), tuple(below)) == ((8, 60, 344, 364), (8, 432, 344, 200))
    left, right = Layout(720, 400, True).panes(200)
    assert (tuple(left), tuple(right)) == ((8, 60, 348, 332), (364, 60, 348, 332))


def test_every_open_scene_is_arranged_when_it_opens_and_when_the_device_is_turned():
    class Noting(Scene):
        def arrange(self, layout):
            seen.append((self, layout.size))

    seen = []
    with Driver(size=(360, 640)) as driver:
        driver.app.push(under := Noting(driver.app))
        driver.app.push(over := Noting(driver.app))
        driver.advance()
        driver.resize((1280, 720))
    assert seen == [(under, (360, 640)), (over, (360, 640)), (under, WIDE.size), (over, WIDE.size)]
