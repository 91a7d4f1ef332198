import math

import pytest

from pentacade.games.ninja.world.buttons import CHECKPOINT, JUMP, LEFT, ROLL, THROW
from pentacade.games.ninja.world.difficulty import LEVELS
from pentacade.games.ninja.world.figures import WIND_UP, Shuriken
from pentacade.games.ninja.world.health import assist
from pentacade.games.ninja.world.state import Assists
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT
from tests.games.ninja.yard import FLOOR, afield, play, until, yard

GUARDED = ("S...s...........1", "#" * 17)


def test_a_throw_flies_127_units_the_way_the_hero_faces():
    world = yard("." * 20 + "S", "#" * 21)
    play(world, LEFT | THROW, 1)
    shuriken, thrown_from = world.shuriken, world.hero.x
    play(world, 0, 60)
    assert (shuriken.x - thrown_from, world.shuriken) == (-127 * UNIT, None)


def test_only_one_shuriken_is_in_flight():
    world = yard()
    assert sum((play(world, THROW, 1) + play(world, 0, 1)).count("throw") for _ in range(10)) == 1


def test_one_hit_defeats_a_ninja_for_good():
    world = yard("S.....1", "#######")
    until(world, THROW, "enemy-down", limit=100)
    play(world, CHECKPOINT, 1)
    assert world.ninjas == []


def test_a_ninja_bobs_and_faces_the_hero():
    world = yard("1...S...1", "#########")
    heights = set()
    for _ in range(2 * SECOND):
        play(world, 0, 1)
        heights.add((FLOOR - world.ninjas[0].y) // UNIT)
    assert heights >= set(range(20))
    assert [ninja.facing for ninja in world.ninjas] == [1, -1]


@pytest.mark.parametrize("level", LEVELS)
def test_a_ninja_winds_up_and_throws_at_the_stated_rate_and_speed(level):
    world = afield(*GUARDED, level=level)
    assist(world, Assists(god=True))
    until(world, 0, "wind-up")
    assert until(world, 0, "enemy-throw") == WIND_UP
    (shuriken,) = world.shurikens
    speed = math.hypot(shuriken.vx, shuriken.vy) * SECOND / UNIT
    assert speed == pytest.approx(level * 5 * 6, abs=0.5)
    assert until(world, 0, "enemy-throw") / SECOND == pytest.approx(2 - 0.1 * level)


def test_a_ninja_off_screen_does_not_throw():
    world = afield("S...s" + "." * 35 + "1", "#" * 41)
    assert (play(world, 0, 600), len(world.ninjas)) == ([], 1)


@pytest.mark.parametrize(
    ("wait", "dodge", "hit"), [(0, 0, True), (15, JUMP, False), (15, ROLL, False)]
)
def test_a_shuriken_flies_at_where_the_hero_was_so_it_can_be_dodged(wait, dodge, hit):
    world = afield(*GUARDED, level=10)
    until(world, 0, "enemy-throw")
    assert ("hurt" in play(world, 0, wait) + play(world, dodge, 50 - wait)) == hit


@pytest.mark.parametrize("offset", range(0, 5 * UNIT, 100))
@pytest.mark.parametrize(("between", "event"), [(".", "hurt"), ("#", "hit")])
def test_the_fastest_shuriken_passes_through_neither_hero_nor_wall(offset, between, event):
    world = afield(f"S...s.{between}", "#" * 7, level=10)
    speed = world.difficulty.shuriken_speed
    world.shurikens.append(Shuriken(10 * TILE + offset, FLOOR - TILE // 2, -speed, 0))
    assert play(world, 0, 40) == [event]


def test_a_throw_is_ready_no_sooner_for_an_early_hit():
    free, walled = yard(), yard("...#", "..S#", "####")
    assert play(walled, THROW, 220).count("throw") == play(free, THROW, 220).count("throw") == 10


def test_slow_shurikens_do_not_gather_in_the_air():
    world = afield(*GUARDED, level=1)
    counts, events = [], []
    for _ in range(20 * SECOND):
        events += play(world, 0, 1)
        counts.append(len(world.shurikens))
    assert (max(counts), events.count("enemy-throw")) == (2, 10)
