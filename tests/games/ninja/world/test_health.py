import pytest

from pentacade.games.ninja.world.buttons import DOWN, JUMP, LEFT, RIGHT, ROLL
from pentacade.games.ninja.world.difficulty import LEVELS
from pentacade.games.ninja.world.health import assist, hurt
from pentacade.games.ninja.world.state import Assists
from pentacade.games.ninja.world.step import LONGEST_RUN
from pentacade.games.ninja.world.units import SECOND, TILE
from tests.games.ninja.yard import afield, play, until, yard

MOAT = ("S.C.....", "####~~~~")


def test_the_difficulty_sets_the_hearts():
    assert [yard(level=level).hearts for level in LEVELS] == [3, 3, 3, 2, 2, 2, 1, 1, 1, 1]


def test_a_hit_costs_one_health_and_gives_a_second_of_immunity():
    world = yard("S^^^", "####")
    until(world, RIGHT, "hurt")
    assert (world.health, world.hearts) == (8, 3)
    first = world.time
    until(world, 0, "hurt")
    assert world.time - first == SECOND


def test_a_press_during_a_hit_stop_is_not_lost():
    world = yard()
    hurt(world)
    assert play(world, JUMP, 1) == []
    assert "jump" in play(world, 0, 6)


def test_three_hits_empty_a_heart_and_bring_a_respawn():
    world = yard("S^^^", "####")
    until(world, RIGHT, "hurt")
    until(world, 0, "respawn")
    assert (world.health, world.hero.x) == (6, TILE // 2)


@pytest.mark.parametrize("drop", "~.")
def test_water_or_a_pit_costs_the_whole_heart(drop):
    world = yard("S.C.........", "####" + drop * 8)
    world.health = 8
    until(world, RIGHT, "respawn")
    assert (world.health, world.hero.x) == (6, world.stage.checkpoints[1].x)


def test_with_no_heart_left_the_game_is_over():
    world = yard(*MOAT, level=7)
    steps = until(world, RIGHT, "game-over")
    assert play(world, RIGHT, 100) == []
    assert (world.outcome, world.steps, world.hearts) == ("lost", steps, 0)


def test_a_run_is_lost_after_two_hours():
    world = yard()
    world.steps = LONGEST_RUN - 1
    assert play(world, 0, 1) == ["game-over"]


def test_in_god_mode_the_ninja_cannot_die_and_the_run_stays_assisted():
    world = yard("S^^.....", "####~~~~", level=10)
    assist(world, Assists(god=True))
    assert play(world, RIGHT, 600).count("respawn") > 2
    assist(world, Assists())
    assert (world.health, world.assisted) == (3, True)


@pytest.mark.parametrize(
    ("assists", "assisted"),
    [(Assists(speed=90), True), (Assists(hearts=4), True), (Assists(hearts=3), False)],
)
def test_only_an_assist_that_helps_marks_the_run(assists, assisted):
    world = yard()
    assist(world, assists)
    assert world.assisted == assisted


def test_extra_hearts_come_and_go_but_never_take_the_last():
    world = yard(level=10)
    assist(world, Assists(hearts=7))
    assert (world.hearts, world.most_hearts) == (7, 7)
    world.health = 5
    assist(world, Assists())
    assert (world.health, world.most_hearts) == (2, 1)


@pytest.mark.parametrize(("sign", "before", "after"), [("+", 4, 6), ("@", 4, 7), ("@", 21, 21)])
def test_rice_refills_a_heart_and_a_heart_adds_one_up_to_seven(sign, before, after):
    world = yard(f"S.{sign}", "###")
    world.health = before
    assert (play(world, RIGHT, 40) + play(world, LEFT, 60)).count("pickup") == 1
    assert world.health == after


def test_coins_and_scrolls_are_taken_once_and_kept_through_a_respawn():
    world = yard("S.$$.!.......!", "#######~~~~~##")
    events = play(world, RIGHT, 200)
    assert "respawn" in events
    assert (events.count("coin"), events.count("scroll")) == (2, 1)
    assert (world.coins, world.scrolls) == (2, {0})


def test_damage_is_remembered_after_rice_has_mended_it():
    world = yard("S.^.+", "#####")
    until(world, RIGHT, "pickup")
    assert (world.health, world.damage) == (9, 1)


@pytest.mark.parametrize(("buttons", "hit"), [(0, True), (DOWN, False)])
def test_a_hammer_hurts_a_hero_who_does_not_duck(buttons, hit):
    hammer = '{kind="hammer", column=9, row=1, phase=25}'
    world = afield("S.......s", "#########", objects=hammer, level=10)
    assert ("hurt" in play(world, buttons, 100)) == hit


@pytest.mark.parametrize(("level", "hit"), [(8, False), (9, True)])
def test_a_hammer_appears_from_its_difficulty(level, hit):
    hammer = '{kind="hammer", column=9, row=1, difficulty=9}'
    world = afield("S.......s", "#########", objects=hammer, level=level)
    assert ("hurt" in play(world, 0, 100)) == hit


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("tiles_before", [4, 7])
def test_a_roll_passes_a_hammer_whenever_it_starts(level, tiles_before):
    first = afield("S...s" + "." * (tiles_before - 1) + "H" + "." * 9, "#" * 22, level=level)
    swing = 12 * SECOND // level
    for time in range(0, swing, swing // 12):
        world = first.copy()
        world.time = time
        assert play(world, ROLL | RIGHT, 60) == ["roll"]
        assert not world.hero.rolling
        assert world.hero.x > world.stage.hammers[0].x + 4 * TILE


def test_a_roll_under_a_hammer_ends_at_a_wall():
    world = afield("S...s..H#", "#########")
    play(world, ROLL, 30)
    assert not world.hero.rolling


@pytest.mark.parametrize("level", LEVELS)
def test_a_hammer_makes_five_swings_a_minute_for_each_level(level):
    world = yard("S.H", "###", level=level)
    (hammer,), speed = world.stage.hammers, world.difficulty.hammer_speed
    right = [hammer.head(time, speed)[0] > hammer.x for time in range(60 * SECOND)]
    assert sum(right[time] > right[time - 1] for time in range(len(right))) == 5 * level
