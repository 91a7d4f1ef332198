"""The rules that every boss follows."""

from itertools import pairwise

import pytest

from pentacade.games.ninja.world import bosses
from pentacade.games.ninja.world.boss import Hazard
from pentacade.games.ninja.world.bosses.shapes import FLAME, TORNADO
from pentacade.games.ninja.world.buttons import CHECKPOINT, DOWN, JUMP, LEFT, RIGHT, THROW
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.step import start, step
from pentacade.games.ninja.world.units import SECOND, TILE
from tests.games.ninja.world.bosses.rooms import KINDS, duel, stage_of, wait_for
from tests.games.ninja.yard import play, until, yard


def opened(who="ember", level=5, tiles=5, health=20):
    """Return a world in which the boss has just dropped its guard, so far right of the hero."""
    world = duel(who, level, god=True)
    world.boss.health = health
    wait_for(world, lambda boss: boss.open)
    world.hero.x, world.hero.facing = world.boss.x - tiles * TILE, 1
    return world


@pytest.mark.parametrize("who", KINDS)
def test_a_guarded_boss_turns_a_shuriken_aside(who):
    world = duel(who)
    world.hero.facing = 1
    kinds = play(world, THROW, SECOND)
    assert Kind.BLOCK in kinds
    assert world.boss.health == 20


def test_an_attack_that_misses_leaves_an_opening():
    world = duel()
    wait_for(world, lambda boss: boss.hazards)
    play(world, LEFT, 40)
    assert until(world, 0, Kind.BOSS_OPEN) < 2 * SECOND
    assert world.boss.open


@pytest.mark.parametrize(("level", "hits"), [(1, 2), (2, 1), (3, 1), (4, 0), (10, 0)])
def test_an_attack_that_lands_leaves_no_opening_or_a_small_one_for_a_beginner(level, hits):
    world = duel(level=level)
    wait_for(world, lambda boss: boss.scored)
    kinds = play(world, 0, SECOND // 2)
    assert bosses.hits_left(world) == hits
    assert (world.boss.open, Kind.BOSS_GLOAT in kinds) == (hits > 0, hits == 0)


@pytest.mark.parametrize(("level", "hits"), [(1, 4), (3, 4), (4, 3), (10, 3)])
def test_an_opening_allows_only_so_many_hits(level, hits):
    world = opened(level=level)
    wait_for(world, lambda boss: not boss.open, THROW)
    play(world, THROW, SECOND)
    assert world.boss.health == 20 - hits


def test_an_opening_that_is_not_taken_closes():
    world = opened(level=10)
    play(world, 0, 3 * SECOND)
    assert not world.boss.open


def test_throwing_from_close_up_is_no_faster():
    def gaps(tiles):
        world = opened(level=1, tiles=tiles)
        return [until(world, THROW, Kind.BOSS_HIT) for _ in range(4)][1:]

    assert gaps(1) == gaps(9)


@pytest.mark.parametrize(("health", "next_phase"), [(15, 1), (9, 2)])
def test_a_new_phase_ends_the_opening(health, next_phase):
    world = opened(health=health)
    until(world, THROW, Kind.BOSS_PHASE)
    play(world, THROW, SECOND)
    assert (world.boss.phase, world.boss.health) == (next_phase, health - 1)


def test_the_last_hit_wins_and_clears_the_air():
    world = opened(health=1)
    until(world, THROW, Kind.BOSS_DOWN)
    assert (world.outcome, world.boss.hazards, world.shurikens) == ("won", (), [])


def test_a_shield_is_passed_only_from_behind():
    world = duel("frost", god=True)
    world.boss.health = 8
    wait_for(world, lambda boss: boss.act.guard == "back")
    boss, hero = world.boss, world.hero
    hero.x, hero.facing = boss.x + boss.facing * 2 * TILE, -boss.facing
    until(world, THROW, Kind.BLOCK, limit=SECOND)
    hero.x, hero.facing = boss.x - boss.facing * TILE, boss.facing
    until(world, THROW, Kind.BOSS_HIT, limit=SECOND)


@pytest.mark.parametrize(("level", "least", "most"), [(1, 54, 84), (5, 30, 60), (10, 15, 30)])
def test_the_boss_waits_by_the_formula_before_each_throw_and_attack(level, least, most):
    waits = []
    for seed in range(12):
        world = duel(level=level, seed=seed, god=True)
        world.boss.health = 8
        wait_for(world, lambda boss: boss.act.pose == "idle")
        times = [world.time]
        while Kind.BOSS_WARNING not in (kinds := play(world, 0, 1)):
            times += [world.time] * (Kind.ENEMY_THROW in kinds)
        assert len(times) > 1
        waits += [later - sooner for sooner, later in pairwise([*times, world.time])]
    assert least <= min(waits) <= least + 5
    assert most - 5 <= max(waits) <= most


def test_the_boss_keeps_its_wounds_over_a_respawn_and_goes_home():
    world = opened()
    until(world, THROW, Kind.BOSS_HIT)
    until(world, CHECKPOINT, Kind.RESPAWN)
    boss = world.boss
    assert (boss.health, boss.x, boss.awake, boss.open) == (19, world.stage.lair.x, False, False)


def test_leaving_the_arena_ends_the_attack_and_earns_nothing():
    world = duel()
    wait_for(world, lambda boss: boss.hazards)
    world.hero.x = world.boss.arena.left - 3 * TILE
    kinds = play(world, 0, 5 * SECOND)
    assert Kind.BOSS_OPEN not in kinds
    assert (world.boss.awake, world.boss.hazards) == (False, ())


@pytest.mark.parametrize(("level", "leads"), [(3, False), (4, True)])
def test_from_difficulty_4_an_attack_is_aimed_where_a_runner_will_be(level, leads):
    world = duel(level=level, god=True)
    wait_for(world, lambda boss: boss.act.pose == "release")
    wait_for(world, lambda boss: boss.act.ends - world.time < 12)
    wait_for(world, lambda boss: boss.hazards, RIGHT)
    assert (world.boss.hazards[0].x - world.hero.x > 3 * TILE) == leads


@pytest.mark.parametrize(("buttons", "hurt"), [(0, True), (DOWN, False)])
def test_a_crouch_ducks_the_thrown_hammer(buttons, hurt):
    world = duel()
    world.boss.bout = 1
    wait_for(world, lambda boss: boss.hazards)
    wait_for(world, lambda boss: not boss.hazards, buttons)
    assert world.boss.scored == hurt


@pytest.mark.parametrize(("buttons", "hurt"), [(0, True), (DOWN, False)])
def test_a_crouch_holds_fast_in_the_blizzard(buttons, hurt):
    world = duel("frost")
    world.boss.bout = 1
    wait_for(world, lambda boss: boss.hazards)
    wait_for(world, lambda boss: not boss.hazards, buttons)
    assert world.boss.scored == hurt


@pytest.mark.parametrize("baited", [True, False])
def test_the_empress_opens_only_if_she_is_drawn_under_the_great_icicle(baited):
    world = duel("kitsune", god=True)
    wait_for(world, lambda boss: boss.lure)
    if baited:
        world.hero.x = world.boss.lure
    assert (Kind.BOSS_OPEN in play(world, 0, 5 * SECOND)) == baited


@pytest.mark.parametrize(
    ("attack", "who"), [("none", "ember"), ("wave", "bullfrog"), ("icicles", "frost")]
)
def test_a_boss_in_a_file_of_format_1_fights_by_its_attack(attack, who):
    boss = f'{{kind = "boss", column = 14, row = 1, attack = "{attack}"}}'
    world = yard("S" + "." * 14, "#" * 15, objects=boss)
    assert world.stage.lair.kind == who
    until(world, RIGHT, Kind.BOSS_WARNING)


@pytest.mark.parametrize("who", KINDS)
def test_a_hero_who_hides_up_a_wall_is_shaken_off_it(who):
    world = duel(who, rows=(*["." * 30 + "#"] * 9, "S" + "." * 20 + "B........#", "#" * 31))
    world.hero.x, world.hero.safe = world.boss.arena.right - TILE // 2, 10 * SECOND
    while not world.boss.hazards:
        step(world, RIGHT | (JUMP if world.steps % 30 < 24 else 0))
    assert world.boss.act.call == "Leave the wall!"
    assert max(hazard.area[2] for hazard in world.boss.hazards) > world.boss.arena.right - TILE // 2


def test_the_wind_stops_at_the_end_of_the_arena():
    world = duel("frost", god=True, rows=("S............B...", "#######.#########"))
    world.boss.bout = 1
    wait_for(world, lambda boss: boss.act.wind)
    x = world.hero.x
    play(world, 0, SECOND)
    assert world.hero.x == x


def test_a_roll_passes_through_a_tornado_but_not_a_flame():
    world = duel("tengu")
    world.hero.rolling = 5
    place = world.hero.x, world.hero.y
    caught = [
        Hazard(*shape[:3], shape.high, 0, 0, 9, *place, *place).catches(world.hero, 1)
        for shape in (TORNADO, FLAME)
    ]
    assert caught == [False, True]


def test_in_a_tower_the_room_below_is_out_of_the_fight():
    air = ["." * 12] * 15
    rows = (*air, "..........B.", "====########", *air, *air, "S...........", "#" * 12)
    world = start(stage_of(rows, "tengu"), 5, seed=0)
    awake = []
    for depth in (4, 0, 4):
        world.hero.y = world.boss.y + depth * TILE
        step(world, 0)
        awake.append(world.boss.awake)
    assert awake == [False, True, False]


def test_a_copy_plays_on_without_changing_the_original():
    world = duel(god=True)
    wait_for(world, lambda boss: boss.hazards)
    before = repr(world.boss)
    play(world.copy(), THROW, 5 * SECOND)
    assert repr(world.boss) == before


def test_a_player_foresees_neither_a_signal_not_yet_noticed_nor_the_next_move():
    world = duel()
    wait_for(world, lambda boss: boss.hazards)
    world.shurikens = []
    bosses.as_seen(world, world.time - 1)
    kinds = {event.kind for _ in range(15 * SECOND) for event in step(world, 0)}
    assert not kinds & {Kind.HURT, Kind.ENEMY_THROW, Kind.BOSS_WARNING}
