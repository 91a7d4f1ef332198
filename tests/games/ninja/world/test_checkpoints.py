import pytest

from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.stages import STAGE_NUMBERS, built_in
from pentacade.games.ninja.world.buttons import CHECKPOINT, JUMP, RIGHT, THROW
from pentacade.games.ninja.world.checkpoints import SAFETY, respawn
from pentacade.games.ninja.world.health import assist, prick
from pentacade.games.ninja.world.state import Assists
from pentacade.games.ninja.world.step import start
from pentacade.games.ninja.world.units import SECOND, TILE
from tests.games.ninja.yard import FLOOR, afield, play, text_of, until, yard

THREE = ("S...C......C", "#" * 12)
BESIEGED = ("......V........", *["." * 15] * 3, ".1.G...SH..P.1.", "#" * 15)


def test_a_respawn_is_safe_for_two_seconds():
    world = yard()
    respawn(world, world.checkpoint)
    for _ in range(SAFETY):
        prick(world)
        play(world, 0, 1)
    assert not world.damage
    prick(world)
    assert world.damage == 1


def test_fifty_respawns_pile_nothing_up():
    world = yard("S.....1.....1..G", "#" * 16, level=10)
    for _ in range(50):
        play(world, CHECKPOINT, 1)
        assert (len(world.ninjas), len(world.foes), world.shurikens) == (2, 1, [])
        play(world, 0, 1)


def test_no_enemy_attacks_a_hero_at_a_checkpoint():
    assert play(yard(*BESIEGED, level=10), 0, 10 * SECOND) == []


def test_a_throw_gives_up_the_shelter():
    world = yard(*BESIEGED, level=10)
    assert "hurt" in play(world, THROW, 1) + play(world, 0, 2 * SECOND)


def test_a_shuriken_already_thrown_is_spent_on_the_shelter():
    world = afield("S.s......1", "#" * 10, level=10)
    until(world, 0, "enemy-throw")
    world.hero.x -= 3 * TILE // 4
    assert play(world, 0, SECOND) == ["fizzle"]


@pytest.mark.parametrize("number", STAGE_NUMBERS)
def test_no_built_in_checkpoint_is_under_fire(number):
    world = start(built_in(number), 10, seed=0)
    for checkpoint in world.stage.checkpoints:
        respawn(world, checkpoint, safe=0)
        play(world, 0, 5 * SECOND)
        assert (world.damage, world.hero.x, world.hero.y) == (0, checkpoint.x, checkpoint.y)


def test_a_checkpoint_is_not_lit_from_the_storey_above():
    world = yard("S....", "#####", ".....", "..C..", "#####")
    assert "checkpoint" not in play(world, RIGHT, 25)


@pytest.mark.parametrize("god", [False, True])
def test_the_key_goes_to_the_nearest_checkpoint_reached(god):
    world = yard(*THREE)
    assist(world, Assists(god=god))
    play(world, RIGHT, 70)
    play(world, CHECKPOINT, 1)
    assert (world.hero.x // TILE, world.assisted) == (4, god)


@pytest.mark.parametrize(("god", "columns"), [(False, [0, 0, 0]), (True, [4, 11, 0])])
def test_only_in_god_mode_does_the_key_go_on_from_a_checkpoint_to_the_next(god, columns):
    world, visited = yard(*THREE), []
    assist(world, Assists(god=god))
    for _ in columns:
        play(world, CHECKPOINT, 1)
        play(world, 0, 1)
        visited.append(world.hero.x // TILE)
    assert visited == columns


@pytest.mark.parametrize("drop", "~.")
def test_the_key_cancels_no_fall_at_any_moment_of_it(drop):
    world = yard("S.......", "#.......", "#" + drop * 7)
    while world.hero.grounded:
        play(world, RIGHT, 1)
    while not world.hero.down:
        attempt = world.copy()
        assert "heart-lost" in play(attempt, CHECKPOINT, SECOND)
        play(world, 0, 1)


@pytest.mark.parametrize(
    ("cell", "floor", "objects"),
    [(".", "%", ""), ("^", "#", ""), (".", "~", '{kind="raft", column=4, row=1}')],
    ids=["ice", "spikes", "raft"],
)
def test_the_key_needs_firm_ground(cell, floor, objects):
    world = yard("S..." + cell * 3, "###" + floor * 4, objects=objects)
    world.hero.x = 5 * TILE
    play(world, 0, 10)
    assert world.hero.grounded
    assert play(world, CHECKPOINT, 1) == ["refused"]


def test_the_key_is_no_shield_and_no_quicker_throw():
    world = yard()
    play(world, THROW, 1)
    assert play(world, CHECKPOINT | THROW, 5) == ["respawn"]
    assert (world.hero.safe, world.sheltered) == (0, False)


def test_a_try_out_starts_in_its_cell_or_above_the_wall_there_and_comes_back_to_it():
    stage = parse_stage(text_of("S...#.....", "#####~~~~~"))
    world = start(stage, 1, 0, at=(4, 22))
    place = 4 * TILE + TILE // 2, FLOOR - TILE
    assert (world.hero.x, world.hero.y) == place
    until(world, RIGHT, "respawn")
    assert (world.hero.x, world.hero.y) == place
    assert "jump" in play(world, JUMP, 2)
