import pytest

from pentacade.kit.geometry import Rect
from pentacade.kit.theme import mix

BOX = Rect(10, 20, 100, 50)


@pytest.mark.parametrize(
    ("result", "area"),
    [
        (BOX.inflate(10, -10), (5, 25, 110, 40)),
        (BOX.union((0, 0, 5, 5)), (0, 0, 110, 70)),
        (BOX.clip((100, 0, 50, 30)), (100, 20, 10, 10)),
        (BOX.clamp((50, 0, 200, 40)), (50, -5, 100, 50)),
        (BOX.fit((0, 0, 40, 40)), (0, 10, 40, 20)),
        (Rect((1, 2), (3, 4)).move(1, 1), (2, 3, 3, 4)),
    ],
)
def test_rectangles_make_new_ones(result, area):
    assert result == area


def test_setting_an_edge_moves_a_rectangle_and_leaves_its_source():
    moved = Rect(BOX)
    moved.right = 100
    assert (moved, BOX.left) == ((0, 20, 100, 50), 10)


def test_neighbours_share_no_point():
    assert BOX.collidepoint(BOX.topleft)
    assert not BOX.collidepoint(BOX.midright)
    assert not BOX.colliderect(BOX.move(100, 0))


def test_colours_mix_by_channel_and_no_further_than_either():
    assert [mix("#000000", "#FF8001", share) for share in (0.5, 2)] == ["#804001", "#FF8001"]
