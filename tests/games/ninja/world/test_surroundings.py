import pytest

from pentacade.games.ninja.world import icicles
from pentacade.games.ninja.world.buttons import DOWN, JUMP, LEFT, RIGHT, THROW
from pentacade.games.ninja.world.things import GUST_CYCLE
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT
from tests.games.ninja.yard import FLOOR, afield, play, until

LAWN = ("S...s" + "." * 15, "#" * 20)
GEYSER = '{kind="geyser", column=5, row=1, height=6}'


def under_an_icicle(row, floor="#" * 12, **settings):
    return afield("......I", ".", ".", ".", ".", row, floor, **settings)


def skid(floor, buttons, level):
    world = afield(LAWN[0], "###" + floor * 17, level=level)
    play(world, RIGHT, 50)
    before = world.hero.x
    play(world, buttons, 90)
    return (world.hero.x - before) / TILE


def test_a_slick_floor_slides_further_at_high_difficulty_and_crouching_digs_in():
    assert (
        skid("#", 0, 10) == skid("_", DOWN, 10) < 0.5 < skid("_", 0, 1) < 1.5 < 3 < skid("_", 0, 10)
    )


@pytest.mark.parametrize(
    ("tile", "buttons", "units"), [(">", 0, 75), ("<", DOWN, -75), ("<", RIGHT, 60)]
)
def test_a_current_carries_the_hero_but_can_be_run_against(tile, buttons, units):
    world = afield("S" + "." * 12 + "s", "##" + tile * 25)
    play(world, buttons, 10)
    before = world.hero.x
    play(world, buttons, SECOND)
    assert world.hero.x - before == units * UNIT


def test_a_geyser_warns_lifts_the_hero_to_its_crest_and_lets_go():
    world = afield(*LAWN, objects=GEYSER)
    (geyser,) = world.stage.geysers
    play(world, 0, 2 * SECOND - 1)
    assert (geyser.warning(world.time), world.hero.y) == (True, FLOOR)
    play(world, 0, 2 * SECOND)
    assert 6 * TILE < FLOOR - world.hero.y < 6.5 * TILE
    assert play(world, 0, SECOND) == ["land"]


def test_a_geysers_crest_can_be_jumped_from():
    world = afield(*LAWN, objects=GEYSER)
    play(world, 0, 3 * SECOND)
    assert play(world, JUMP, 20) == ["jump"]
    assert FLOOR - world.hero.y > 9 * TILE


def test_a_geyser_does_not_lift_a_crouching_hero():
    world = afield(*LAWN, objects=GEYSER)
    play(world, DOWN, 3 * SECOND)
    assert world.hero.y == FLOOR


def test_a_lift_takes_the_hero_up_and_sets_them_down_on_a_floor_in_its_way():
    lift = '{kind="raft", column=4, row=3, rise=8, seconds=4}'
    world = afield("S...s...", "########", "........", "########", objects=lift)
    floor, heights = world.hero.y, []
    for _ in range(4 * SECOND):
        assert play(world, 0, 1) == []
        heights.append(floor - world.hero.y)
    assert (max(heights), heights[-1]) == (pytest.approx(6 * TILE, abs=UNIT), 0)


@pytest.mark.parametrize(("height", "pushed"), [(0, True), (3, True), (2, False)])
def test_a_gust_reaches_as_high_as_it_is_told(height, pushed):
    gust = f'{{kind="gust", column=1, row=3, width=20, height={height}}}'
    world = afield(*LAWN, ".", objects=gust)
    before = world.hero.x
    play(world, 0, GUST_CYCLE)
    assert (world.hero.x < before) == pushed


@pytest.mark.parametrize(("row", "hit"), [("S.....s", True), ("S...s", False)])
def test_an_icicle_shakes_falls_on_whoever_stays_below_and_grows_back(row, hit):
    world = under_an_icicle(row, level=10)
    assert play(world, 0, world.difficulty.warning) == ["shake"]
    assert play(world, 0, SECOND) == ["hurt"] * hit + ["shatter"]
    assert play(world, 0, SECOND // 2) == ["shake"]


def test_an_icicle_out_of_reach_hangs_until_a_throw_sets_it_off():
    world = afield("S..s...I", "####", ".", "#" * 9)
    assert play(world, 0, SECOND) == []
    assert "shake" in play(world, DOWN | THROW, 20)


def test_an_icicle_fells_even_a_boar():
    world = afield("......I", ".", "S...s", "#####", ".", ".", ".", "......P", "#" * 12)
    assert "enemy-down" in play(world, 0, 3 * SECOND)


def test_an_icicle_in_water_is_a_floe_for_a_while():
    world = under_an_icicle("S...s", "#####" + "~" * 7)
    until(world, 0, "splash")
    play(world, RIGHT, 15)
    assert play(world, 0, icicles.floats_for(world) - 17) == []
    assert (world.hero.x // TILE, world.hero.grounded) == (6, True)
    assert "heart-lost" in play(world, 0, 20)


def test_the_way_may_lead_to_the_left():
    world = afield("B" + "." * 60 + "s.S", "#" * 64)
    play(world, LEFT, 2 * SECOND)
    assert 0.2 < world.progress < 0.3
