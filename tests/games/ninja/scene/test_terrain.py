import random

import pygame
import pytest

from pentacade.games.ninja.scene import decor, terrain, waters
from pentacade.games.ninja.scene.camera import CELL, Camera
from pentacade.games.ninja.scene.dressing import NEARBY, Dresser
from pentacade.games.ninja.scene.ground import Ground
from pentacade.games.ninja.scene.terrain import paint_tiles
from pentacade.games.ninja.stagefile.pieces import TILES
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in
from pentacade.games.ninja.world.stage import LOOKS
from pentacade.games.ninja.world.units import TILE
from tests.games.ninja.yard import yard
from tests.window.pixels import blank

ALL = range(100)


def dresser(*rows, look="rooftops"):
    return Dresser(look, ["".join(column) for column in zip(*rows, strict=True)])


def test_a_wall_is_roofed_and_edged_where_it_meets_the_air():
    grid = dresser("........", ".###.==.", ".###....", "########")
    assert set(grid.pieces(1, 1)) == {"fill", "top", "top-left", "side-left"}
    assert set(grid.pieces(3, 2)) == {"fill", "below-top", "side-right"}
    assert set(grid.pieces(5, 1)) == {"ledge", "ledge-left"}


def test_only_a_house_keeps_its_edge_in_front_of_a_lower_one():
    rows = "....", "##..", "####", "####"
    assert "side-right" in dresser(*rows).pieces(1, 3)
    assert "side-right" not in dresser(*rows, look="pagoda").pieces(1, 3)


@pytest.mark.parametrize(("tile", "surface"), [("_", "slick"), ("<", "current"), ("?", "top")])
def test_a_floor_shows_what_it_does(tile, surface):
    assert surface in dresser("...", tile * 3, "###").pieces(1, 1)


def test_a_window_is_centred_on_a_narrow_wall_and_needs_room():
    grid = dresser("........", *[".###.#.."] * 3)
    insets = [grid.inset(column, row) for column, row, _ in grid.cells(ALL, ALL)]
    assert [inset[1] for inset in insets if inset] == [(1.5, 2)]


def test_only_a_low_way_under_a_wall_has_wall_behind_it():
    grid = dresser("...#", "..#.", "....", ".#..", "....", "####")
    assert list(grid.recesses(ALL, ALL)) == [(1, 4), (2, 2), (2, 3), (2, 4)]


def test_water_is_gathered_into_boxes_and_currents_into_stretches():
    cells = list(dresser("~~.~<<>.>", "~~~~#####").cells(ALL, ALL))
    assert waters.pools(cells) == [(range(2), 0, 2), (range(3, 4), 0, 2), (range(2, 3), 1, 1)]
    assert waters.flows(cells) == [(range(4, 6), 0, -1), (range(6, 7), 0, 1), (range(8, 9), 0, 1)]


@pytest.mark.parametrize("look", LOOKS)
def test_a_part_of_a_grid_depends_only_on_the_tiles_nearby(look):
    rng, part = random.Random(look), range(8, 12)
    near = range(part.start - NEARBY, part.stop + NEARBY)

    def column():
        return "".join(rng.choices([*TILES, *"#" * 60], k=20))

    def painted(columns):
        canvas = blank((640, 360))
        canvas.surface.pixels.fill("black")
        with canvas.clipped([part.start * CELL] * 2 + [len(part) * CELL] * 2):
            paint_tiles(canvas, look, columns, part, part)
        return pygame.image.tobytes(canvas.surface.pixels, "RGB")

    one, other = [column() for _ in range(20)], [column() for _ in range(20)]
    assert painted(one) != painted(other)
    for n in near:
        other[n] = other[n][: near.start] + one[n][near.start : near.stop] + other[n][near.stop :]
    assert painted(one) == painted(other)


@pytest.mark.parametrize("number", STAGE_NUMBERS)
def test_every_stage_has_props_and_none_stands_on_a_lantern_or_a_sign(number):
    stage = built_in(number)
    found = decor.ornaments(stage, range(stage.width), range(stage.height))
    props = [place for name in decor.PROPS for place in found[name]]
    assert len(props) >= 6
    for thing in (*stage.checkpoints, *stage.signs):
        assert all(y != thing.y or abs(x - thing.x) > 2 * TILE for x, y in props)


@pytest.mark.parametrize("number", STAGE_NUMBERS)
def test_every_boss_has_a_landmark_on_its_floor(number):
    stage = built_in(number)
    x, y = decor.lair_site(stage)
    assert (abs(x - stage.lair.x) < 18 * TILE, y) == (True, stage.lair.y)


@pytest.mark.parametrize(
    ("roof", "floor", "stands"),
    [(".", "#" * 30, True), ("#", "#" * 30, False), (".", "=" * 30, False), (".", "#" * 12, False)],
)
def test_a_landmark_needs_a_wide_wall_under_it_and_room_above(roof, floor, stands):
    rows = roof * 30, *["." * 30] * 6, ".S......B".ljust(30, "."), floor.ljust(30, ".")
    assert bool(decor.lair_site(yard(*rows).stage)) == stands


def test_ground_is_got_ready_a_little_at_a_time_before_it_comes_into_view(monkeypatch):
    ground, canvas, work = Ground(built_in(1)), blank((320, 180)), []

    def noted(name):
        do = getattr(terrain, name)
        return lambda *details: (work.append(name), do(*details))[1]

    for name in ("walls", "paint"):
        monkeypatch.setattr(terrain, name, noted(name))
    counts = []
    for step in range(1, 200):
        work.clear()
        ground.draw(canvas, Camera(6 * step, 0, 0, (step + 0.5) / 60, calm=False))
        counts.append(len(work))
    assert max(counts[1:]) == 1
