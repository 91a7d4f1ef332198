import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.games.ninja.world.buttons import DOWN, JUMP, LEFT, RIGHT, ROLL
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH
from pentacade.games.ninja.world.jumping import FALL_SPEED
from pentacade.games.ninja.world.movement import RUN_SPEED
from pentacade.games.ninja.world.state import ICE_HOLDS, ICE_RETURNS
from pentacade.games.ninja.world.things import GUST_CYCLE
from pentacade.games.ninja.world.units import TILE, TURN, UNIT, sine
from pentacade.games.ninja.world.walls import fits
from tests.games.ninja.yard import FLOOR, play, until, yard


def peak(world, held, steps=60):
    """Hold jump for some steps, and return the greatest height in tiles."""
    heights = []
    for number in range(steps):
        play(world, JUMP if number < held else 0, 1)
        heights.append(FLOOR - world.hero.y)
    return max(heights) / TILE


def test_the_whole_number_sine_follows_the_real_one():
    for angle in range(-TURN, TURN, 7):
        assert sine(angle, 1000) == pytest.approx(1000 * math.sin(angle / TURN * math.tau), abs=3)


def test_running_speeds_up_and_slows_down():
    world = yard()
    play(world, RIGHT, 2)
    assert 0 < world.hero.vx < RUN_SPEED
    play(world, RIGHT, 10)
    assert world.hero.vx == RUN_SPEED
    play(world, 0, 2)
    assert 0 < world.hero.vx < RUN_SPEED


def test_a_jump_is_higher_the_longer_its_key_is_held():
    tap, press, hold = (peak(yard(), held) for held in (1, 8, 40))
    assert tap < 1.5 < press < 3 < hold < 4


def test_holding_jump_jumps_once():
    assert play(yard(), JUMP, 200).count("jump") == 1


@pytest.mark.parametrize(("late", "jumps"), [(6, True), (7, False)])
def test_a_jump_works_for_a_tenth_of_a_second_after_leaving_a_ledge(late, jumps):
    world = yard("S...", "#...", "#...", "#...", "####")
    while world.hero.grounded:
        play(world, RIGHT, 1)
    play(world, RIGHT, late - 1)
    assert ("jump" in play(world, JUMP, 1)) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(5, True), (6, False)])
def test_a_jump_pressed_just_before_landing_is_remembered(early, jumps):
    world = yard()
    play(world, JUMP, 1)
    play(world, 0, until(world.copy(), 0, "land") - early)
    assert ("jump" in play(world, JUMP, 10)) == jumps


@pytest.mark.parametrize(("overlap", "clears"), [(5, True), (8, False)])
def test_a_jump_is_nudged_round_a_ceiling_corner(overlap, clears):
    world = yard("#...", "....", "....", "....", "..S.", "####")
    world.hero.x = TILE + HERO_HALF_WIDTH - overlap * UNIT
    assert (peak(world, 40) > 3) == clears


@pytest.mark.parametrize("ledge", "=%#")
@pytest.mark.parametrize("above", range(1, FALL_SPEED + 1, 97))
def test_nothing_falls_through_the_thinnest_ledge_at_top_speed(ledge, above):
    world = yard(f"..{ledge}", "...", "S..", "###")
    hero, top = world.hero, FLOOR - 3 * TILE
    hero.x, hero.y, hero.vy, hero.grounded = 2 * TILE + TILE // 2, top - above, FALL_SPEED, False
    play(world, 0, 3)
    assert (hero.y, hero.grounded) == (top, True)


def test_a_ledge_is_jumped_through_from_below_and_dropped_through_with_down():
    world = yard("===", "...", ".S.", "###")
    play(world, JUMP, 60)
    assert world.hero.y == FLOOR - 3 * TILE
    play(world, DOWN, 60)
    assert (world.hero.y, world.hero.pose) == (FLOOR, "crouch")


def test_a_roll_outruns_running_and_has_a_cooldown():
    runner, roller = yard(), yard()
    play(runner, RIGHT, 20)
    play(roller, ROLL, 20)
    assert roller.hero.x > runner.hero.x + TILE
    assert "roll" not in play(roller, 0, 5) + play(roller, ROLL, 1)
    assert "roll" in play(roller, 0, 20) + play(roller, ROLL, 1)


def test_a_roll_goes_on_under_a_low_roof_and_can_leave_a_dead_end():
    world = yard("..#########", "S.........#", "###########")
    play(world, RIGHT, 60)
    assert world.hero.x < 2 * TILE
    play(world, ROLL, 100)
    assert world.hero.x > 9 * TILE
    play(world, LEFT, 100)
    assert (world.hero.x, world.hero.rolling) == (HERO_HALF_WIDTH, 0)


@given(st.lists(st.tuples(st.integers(0, 127), st.integers(1, 25)), min_size=10, max_size=30))
def test_no_input_puts_the_hero_inside_a_wall(inputs):
    world = yard(
        "###.##..#...",
        "............",
        ".#...#.=%..X",
        ".....##...#X",
        "#Y.S....*..#",
        "##<#__>#####",
        objects='{kind="gust", column=1, row=1, width=12},'
        '{kind="raft", column=1, row=4, width=2, travel=8, seconds=4},'
        '{kind="raft", column=5, row=5, width=3, rise=6, seconds=3}',
    )
    for buttons, steps in inputs:
        for _ in range(steps):
            play(world, buttons, 1)
            assert fits(world, world.hero.x, world.hero.y, world.hero.height)


def test_a_raft_carries_the_hero_even_crouching():
    raft = '{kind="raft", column=2, row=1, travel=8, seconds=4}'
    world = yard("S" + "." * 15, "#" + "~" * 15, objects=raft)
    world.hero.x = before = 3 * TILE
    play(world, DOWN, 120)
    assert (world.hero.x - before, world.hero.y) == (pytest.approx(8 * TILE, abs=UNIT), FLOOR)


def test_a_spring_throws_the_hero_over_seven_tiles():
    world = yard("S.*", "###")
    until(world, RIGHT, "spring")
    assert 7 < peak(world, 0, steps=40) < 8


@pytest.mark.parametrize(("level", "holds"), [(1, 90), (5, 66), (10, ICE_HOLDS)])
def test_ice_holds_briefly_and_grows_back(level, holds):
    world = yard("S..", "#%%", "#..", "#..", "###", level=level)
    until(world, RIGHT, "crack")
    world.hero.x, world.hero.vx = TILE + TILE // 2, 0
    play(world, 0, holds - 1)
    assert world.hero.grounded
    play(world, 0, 1)
    assert not world.hero.grounded
    play(world, 0, ICE_RETURNS)
    assert world.crumbling(1, 19) == 0


@pytest.mark.parametrize(("buttons", "pushed"), [(0, True), (DOWN, False)])
def test_a_gust_warns_and_then_pushes_a_hero_who_is_not_crouching(buttons, pushed):
    world = yard("." * 9 + "S", "#" * 10, objects='{kind="gust", column=1, row=1, width=10}')
    (gust,), before = world.stage.gusts, world.hero.x
    while not gust.blowing(world.time + 1):
        play(world, buttons, 1)
    assert gust.warning(world.time)
    assert world.hero.x == before
    play(world, buttons, GUST_CYCLE // 2)
    assert (world.hero.x < before) == pushed


def test_the_camera_looks_the_way_the_hero_faces():
    world = yard("." * 40 + "S", "#" * 41)
    ahead = world.camera
    play(world, LEFT, 1)
    play(world, 0, 200)
    assert world.camera < ahead - 6 * TILE
