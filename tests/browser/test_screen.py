import pytest

from pentacade.browser.screen import MOST_PIXELS, CanvasScreen, View
from pentacade.kit.canvas import OWL
from pentacade.kit.platform.drawing import Layer, Picture
from tests.browser.fake_page import Painter


@pytest.mark.parametrize(
    ("view", "small"),
    [
        (View(1760, 990), False),
        (View(1750, 1080), True),
        (View(1366, 650), True),
    ],
)
def test_a_window_is_small_if_the_wide_layouts_targets_would_be_under_44_pixels(view, small):
    screen = CanvasScreen(Painter(), view)
    assert (screen.small, screen.touch) == (small, False)


def test_a_dense_screen_is_drawn_at_two_pixels_to_the_point_clear_of_its_notch():
    screen = CanvasScreen(Painter(), View(844, 390, 3, coarse=True, insets=(47, 0, 47, 21)))
    assert screen.touch
    assert screen.surface.size == (1688, 780)
    assert screen.safe_area == (94, 0, 1500, 738)


def test_a_huge_screen_has_a_limited_number_of_pixels():
    width, height = CanvasScreen(Painter(), View(3840, 2160, ratio=2)).surface.size
    assert width * height == pytest.approx(MOST_PIXELS, rel=0.01)


def test_images_are_sent_once_and_forgotten_only_when_out_of_use():
    screen = CanvasScreen(painter := Painter(), View(400, 800))
    turned = Picture(OWL, 1.0, angle=30)
    for number in range(100):
        screen.surface.draw(turned, (0, 0))
        screen.surface.draw(Layer(number, (1000, 1000), lambda s: s.draw(turned, (0, 0))), (0, 0))
        screen.show()
    kinds = [image[1] for frame in painter.frames for image in frame["images"]]
    assert (kinds.count("svg"), kinds.count("turned"), kinds.count("layer")) == (1, 1, 100)
    assert len(painter.images) < 20


def test_a_sparse_picture_is_cut_from_the_one_that_was_prepared():
    screen = CanvasScreen(painter := Painter(), View(400, 800))
    screen.prepare(Picture(OWL, 1.0))
    screen.surface.draw(Picture(OWL, 1.0, sparse=True), (0, 0))
    screen.show()
    assert [kind for kind, *_ in painter.images.values()] == ["svg", "sparse"]


def test_images_that_fit_are_never_sent_again_however_seldom_each_is_used():
    screen = CanvasScreen(painter := Painter(), View(400, 800))
    for number in range(60):
        screen.surface.draw(Layer(number % 15, (1000, 1000), lambda _: None), (0, 0))
        screen.show()
    assert sum(len(frame["images"]) for frame in painter.frames) == 15
