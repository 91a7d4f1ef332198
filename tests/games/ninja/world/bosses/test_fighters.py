"""Each of the six bosses, in its own arena and in any other."""

import os
from itertools import cycle, product

import pytest

from benchmarks import ninja_habits
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in
from pentacade.games.ninja.world.bosses import PHASES, place
from pentacade.games.ninja.world.buttons import JUMP, THROW
from pentacade.games.ninja.world.figures import BOSS_HEIGHT
from pentacade.games.ninja.world.health import assist
from pentacade.games.ninja.world.stage import WALLS
from pentacade.games.ninja.world.state import Assists
from pentacade.games.ninja.world.step import start, step
from pentacade.games.ninja.world.units import SECOND, TILE
from tests.games.ninja.world.bosses.rooms import KINDS, ODD_ROOMS, repertoire, stage_of


def pairs(cases, others):
    """Pair each case with one of the others in turn, or in CI with all of them."""
    return list(product(cases, others) if os.environ.get("CI") else zip(cases, cycle(others)))


def test_each_stage_has_a_boss_of_its_own():
    assert tuple(built_in(number).lair.kind for number in STAGE_NUMBERS) == KINDS


@pytest.mark.parametrize("number", STAGE_NUMBERS)
def test_every_phase_brings_a_new_attack_and_the_boss_moves_about(number):
    known = set()
    for phase in range(len(PHASES)):
        acts, hazards = repertoire(number, 5, phase)
        attacks = {frozenset(h.name for h in hazards if h.born == one.born) for one in hazards}
        assert attacks - known or phase == 2
        assert max(act.x for act in acts) - min(act.x for act in acts) > 8 * TILE
        known |= attacks
    assert len(known) >= 4


@pytest.mark.parametrize(("number", "level"), pairs(STAGE_NUMBERS, (1, 5, 10)))
def test_every_hazard_is_signalled_for_long_enough(number, level):
    least = {1: 108, 5: 60, 10: 36}[level]
    for phase in range(len(PHASES)):
        acts, hazards = repertoire(number, level, phase)
        called = {act.starts for act in acts if act.call}
        assert all(h.born in called and h.starts - h.born >= least for h in hazards)
        assert all(type(value) in (int, bool) for h in hazards for value in h[1:])


@pytest.mark.parametrize(
    ("number", "refuge"), [(2, "springs"), (3, "perches"), (4, "walls"), (5, "geysers")]
)
def test_an_arena_has_its_stages_way_off_the_floor(number, refuge):
    assert getattr(place(built_in(number)).room, refuge)


@pytest.mark.parametrize("number", [3, 4, 5])
@pytest.mark.parametrize(("level", "whole"), [(3, False), (4, True)])
def test_only_from_difficulty_4_does_an_attack_cover_the_whole_floor(number, level, whole):
    (left, right, _), (_, hazards) = place(built_in(number)).arena, repertoire(number, level, 1)
    assert any(2 * hazard.half_width == right - left for hazard in hazards) == whole


@pytest.mark.parametrize(("room", "who"), pairs(ODD_ROOMS, KINDS[::-1]))
def test_any_boss_can_be_beaten_in_any_room_and_keeps_out_of_its_walls(who, room):
    stage = stage_of(ODD_ROOMS[room], who)
    world = start(stage, 5, seed=0)
    assist(world, Assists(god=True))
    boss, (left, right, _) = world.boss, world.boss.arena
    wet = "~" in ODD_ROOMS[room][-1]
    if wet:
        world.hero.x = (ODD_ROOMS[room][-1].index("~") - 1) * TILE + TILE * 3 // 4
    while not world.outcome and world.steps < 300 * SECOND:
        jump = JUMP if boss.y < world.hero.y and world.steps % 46 < 26 else 0
        step(world, jump | (THROW if wet else ninja_habits.keep(4, world)))
        assert left < boss.x < right
        assert stage.tile(boss.x // TILE, (boss.y - BOSS_HEIGHT) // TILE) not in WALLS
    assert world.outcome == "won"


@pytest.mark.parametrize(("habit", "number"), pairs(ninja_habits.HABITS, STAGE_NUMBERS))
def test_no_fixed_habit_wins_at_difficulty_4(number, habit):
    player = ninja_habits.HABITS[habit][-1]
    assert ninja_habits.fight(built_in(number), 4, number, player).outcome != "won"


@pytest.mark.parametrize(("number", "level"), pairs(STAGE_NUMBERS, (1, 5)))
def test_a_player_who_reacts_wins_in_30_to_90_seconds(number, level):
    reaction = {1: 1100, 5: 300}[level]
    (world,) = ninja_habits.duels(built_in(number), level, reaction, seeds=[1])
    assert world.outcome == "won"
    assert 30 <= world.seconds <= 90
