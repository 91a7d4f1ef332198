import math
from itertools import pairwise

import pytest
from pentacade.games.ninja.world.enemies import WARNING, boss_wait

from pentacade.games.ninja.world.buttons import CHECKPOINT, JUMP, LEFT, RIGHT, ROLL, THROW
from pentacade.games.ninja.world.difficulty import LEVELS
from pentacade.games.ninja.world.figures import WIND_UP, Shuriken
from pentacade.games.ninja.world.health import assist
from pentacade.games.ninja.world.state import Assists
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT
from tests.games.ninja.yard import FLOOR, play, until, yard

GUARDED = ("S...........1", "#" * 13)
ARENA = (".S......B..", "#" * 11)


def duel(attack):
    boss = f'{{kind="boss", column=20, row=1, attack="{attack}"}}'
    world = yard("......S" + "." * 15, "#" * 22, objects=boss)
    until(world, 0, "boss-warning")
    world.shurikens.clear()
    return world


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
    world = yard(*GUARDED, level=level)
    assist(world, Assists(god=True))
    until(world, 0, "wind-up")
    assert until(world, 0, "enemy-throw") == WIND_UP
    (shuriken,) = world.shurikens
    speed = math.hypot(shuriken.vx, shuriken.vy) * SECOND / UNIT
    assert speed == pytest.approx(level * 5 * 6, abs=0.5)
    assert until(world, 0, "enemy-throw") / SECOND == pytest.approx(2 - 0.1 * level)


def test_a_ninja_off_screen_does_not_throw():
    world = yard("S" + "." * 39 + "1", "#" * 41)
    assert (play(world, 0, 600), len(world.ninjas)) == ([], 1)


@pytest.mark.parametrize(
    ("wait", "dodge", "hit"), [(0, 0, True), (15, JUMP, False), (15, ROLL, False)]
)
def test_a_shuriken_flies_at_where_the_hero_was_so_it_can_be_dodged(wait, dodge, hit):
    world = yard(*GUARDED, level=10)
    until(world, 0, "enemy-throw")
    assert ("hurt" in play(world, 0, wait) + play(world, dodge, 50 - wait)) == hit


@pytest.mark.parametrize("offset", range(0, 5 * UNIT, 100))
@pytest.mark.parametrize(("between", "event"), [(".", "hurt"), ("#", "hit")])
def test_the_fastest_shuriken_passes_through_neither_hero_nor_wall(offset, between, event):
    world = yard(f"S.{between}", "###", level=10)
    speed = world.difficulty.shuriken_speed
    world.shurikens.append(Shuriken(6 * TILE + offset, FLOOR - TILE // 2, -speed, 0))
    assert play(world, 0, 40) == [event]


@pytest.mark.parametrize("level", LEVELS)
def test_the_boss_waits_as_the_formula_says_but_never_under_a_quarter_second(level):
    world = yard(*ARENA, level=level)
    waits = [boss_wait(world) / SECOND for _ in range(400)]
    assert min(waits) == pytest.approx(max(1 - 0.1 * level, 0.25))
    assert max(waits) == pytest.approx(1.5 - 0.1 * level)


def test_the_first_boss_only_throws_and_the_seed_sets_when():
    def throws(seed):
        world = yard(*ARENA, level=5, seed=seed)
        assist(world, Assists(god=True))
        events = [(world.time, kind) for _ in range(900) for kind in play(world, 0, 1)]
        assert {kind for _, kind in events} == {"boss-awake", "enemy-throw"}
        return [time for time, kind in events if kind == "enemy-throw"]

    assert throws(1) == throws(1) != throws(2)
    assert all(30 <= later - earlier <= 60 for earlier, later in pairwise(throws(1)))


def test_the_boss_keeps_its_damage_and_falls_to_twenty_hits():
    world = yard(*ARENA)
    assist(world, Assists(god=True))
    for _ in range(5):
        until(world, THROW, "boss-hit")
    play(world, CHECKPOINT, 1)
    assert world.boss.health == 15
    assert play(world, THROW, 900).count("boss-hit") == 15
    assert (world.outcome, world.progress) == ("won", 1)


@pytest.mark.parametrize("attack", ["wave", "icicles"])
def test_a_later_boss_signals_an_attack_that_hurts_a_hero_who_stays_put(attack):
    world = duel(attack)
    assert play(world, 0, WARNING) == ["boss-slam"]
    assert "hurt" in play(world, 0, 100)


def test_the_wave_can_be_jumped():
    world = duel("wave")
    assert "hurt" not in play(world, 0, WARNING + 65) + play(world, JUMP, 50)


def test_there_is_room_between_the_icicles():
    world = duel("icicles")
    assert "hurt" not in play(world, RIGHT, 14) + play(world, 0, WARNING + 50)
