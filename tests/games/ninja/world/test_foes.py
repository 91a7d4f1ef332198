import pytest

from pentacade.games.ninja.world.buttons import DOWN, JUMP, LEFT, RIGHT, ROLL, THROW
from pentacade.games.ninja.world.difficulty import LEVELS
from pentacade.games.ninja.world.units import SECOND, TILE
from tests.games.ninja.yard import afield, play, until

FLOOR_ROW = "#" * 34
FIELDS = {
    "guard": ("S.............s....G", FLOOR_ROW),
    "boar": ("S.............s.......P", FLOOR_ROW),
    "crow": ("." * 19 + "V", ".", ".", ".", ".", "S.............s", FLOOR_ROW),
}
EVERY_LEVEL = pytest.mark.parametrize("level", LEVELS)


def facing(kind, level):
    """Play up to the moment at which a foe attacks."""
    world = afield(*FIELDS[kind], level=level)
    until(world, 0, "foe-attack")
    return world, world.foes[0]


def wait_until(world, buttons, happened):
    events = []
    while not happened():
        events += play(world, buttons, 1)
        assert world.steps < 30 * SECOND
    return events


@pytest.mark.parametrize("kind", FIELDS)
@pytest.mark.parametrize(("level", "signal"), [(1, 90), (5, 66), (10, 36)])
def test_each_signals_for_longer_at_low_difficulty_and_then_hurts_a_hero_who_stays(
    kind, level, signal
):
    world = afield(*FIELDS[kind], level=level)
    until(world, 0, "foe-warning")
    assert until(world, 0, "foe-attack") == signal
    assert not world.damage
    assert "hurt" in play(world, 0, SECOND)


@pytest.mark.parametrize("kind", FIELDS)
def test_none_attacks_through_a_wall(kind):
    rows = [row.ljust(17, ".") for row in FIELDS[kind]]
    world = afield(*(row[:16] + "#" + row[17:] for row in rows))
    assert play(world, 0, 10 * SECOND) == []


@pytest.mark.parametrize("kind", ["guard", "boar"])
def test_standing_and_throwing_fells_neither_guard_nor_boar_before_it_strikes(kind):
    world = afield(*FIELDS[kind], level=5)
    events = wait_until(world, THROW, lambda: world.damage)
    assert "block" in events
    assert "enemy-down" not in events


@EVERY_LEVEL
def test_the_guard_falls_to_a_roll_past_him_and_a_throw_at_his_back(level):
    world = afield(*FIELDS["guard"], level=level)
    (guard,) = world.foes
    wait_until(world, RIGHT, lambda: guard.x - world.hero.x < 2 * TILE)
    play(world, ROLL | RIGHT, 21)
    assert "enemy-down" in play(world, LEFT | THROW, 2) + play(world, 0, 15)
    assert (world.damage, world.foes, len(world.defeated)) == (0, [], 1)


def test_the_guard_turns_at_an_edge_and_at_the_end_of_his_beat():
    world, columns = afield("S...s" + "." * 20 + "G", "#" * 5 + "." * 19 + "#" * 10), set()
    for _ in range(20 * SECOND):
        play(world, 0, 1)
        columns.add(world.foes[0].x // TILE)
    assert columns == set(range(24, 29))


@EVERY_LEVEL
def test_the_boar_falls_to_a_jump_over_it_and_a_throw_while_it_is_dazed(level):
    world, boar = facing("boar", level)
    wait_until(world, 0, lambda: boar.x - world.hero.x < 4 * TILE)
    wait_until(world, JUMP, lambda: boar.state == "rest")
    assert "enemy-down" in play(world, LEFT, 1) + play(world, THROW, SECOND)
    assert not world.damage


@pytest.mark.parametrize("dodge", [DOWN, ROLL])
def test_the_boar_can_be_neither_ducked_nor_rolled_through(dodge):
    world, boar = facing("boar", 5)
    wait_until(world, 0, lambda: boar.x - world.hero.x < 3 * TILE)
    assert "hurt" in play(world, dodge, 20)


def test_a_boar_breaks_a_cracked_wall_and_stops_at_an_edge():
    world = afield(".......X", "S...s..X....P", "#####." + "#" * 9)
    assert wait_until(world, 0, lambda: world.foes[0].state == "rest").count("break") == 2
    assert 6 * TILE < world.foes[0].x < 7.25 * TILE


def test_a_foe_falls_with_its_cracked_floor():
    world = afield("......G", "S..s..X", "#######")
    world.hero.facing = 1
    assert "enemy-down" in play(world, DOWN | THROW, 20)


@EVERY_LEVEL
def test_the_crow_falls_to_a_duck_under_it_and_a_throw_while_it_flaps_low(level):
    world, crow = facing("crow", level)
    wait_until(world, DOWN, lambda: crow.state == "rest")
    assert "enemy-down" in play(world, LEFT, 1) + play(world, THROW, 20)
    assert not world.damage


def test_a_crow_that_is_left_alone_flies_home_and_comes_again():
    world, crow = facing("crow", 5)
    until(world, DOWN, "foe-warning")
    assert (crow.x, crow.y, world.damage) == (crow.den.x, crow.den.y, 0)


@pytest.mark.parametrize(("level", "foes"), [(3, 0), (4, 1)])
def test_a_foe_appears_from_its_difficulty(level, foes):
    boar = '{kind="boar", column=9, row=1, difficulty=4}'
    assert len(afield("S...s....", "#" * 9, objects=boar, level=level).foes) == foes
