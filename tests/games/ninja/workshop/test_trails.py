import pytest

from pentacade.games.ninja.run import Run
from pentacade.games.ninja.stagefile.building import build
from pentacade.games.ninja.workshop.bodies import footing
from pentacade.games.ninja.workshop.trails import Trail, jump_arc
from pentacade.games.ninja.world.buttons import JUMP, RIGHT
from pentacade.games.ninja.world.units import TILE
from tests.games.ninja.workshop.benches import FLOOR, STANDING, bench_of

EDGE = 9  # the last column before a gap


def with_gap(width):
    return bench_of(*[("#" * (EDGE + 1) + "." * width).ljust(40, "#")] * 2).plan


def a_player_crosses(plan):
    """Run up to the edge, and jump there."""
    run = Run(build(plan), 1, 0, at=(0, STANDING))
    while run.world.hero.x < (EDGE + 1) * TILE:
        run.step(RIGHT)
    for _ in range(50):
        run.step(RIGHT | JUMP)
    return run.world.hero.grounded and run.world.hero.x > (EDGE + 2) * TILE


@pytest.mark.parametrize(("gap", "crossed"), [(3, True), (5, True), (9, False)])
def test_the_arc_lands_where_a_player_does(gap, crossed):
    plan = with_gap(gap)
    _, y = jump_arc(plan, (EDGE, STANDING), 1)[-1]
    assert (y == FLOOR) == a_player_crosses(plan) == crossed


def test_the_arc_is_three_tiles_high_and_a_springs_seven():
    plan = bench_of("." * 20 + "*" + "." * 19, "#" * 40, "#" * 40).plan
    heights = [FLOOR - min(y for _, y in jump_arc(plan, (x, STANDING), -1)) for x in (12, 20)]
    assert [int(height) for height in heights] == [3, 7]


def test_a_wall_stops_the_arc():
    plan = bench_of(*["......#" + "." * 33] * 8, "#" * 40, "#" * 40).plan
    assert max(x for x, _ in jump_arc(plan, (3, STANDING), 1)) < 6


def test_a_test_run_begins_on_the_nearest_safe_floor():
    plan = with_gap(5)
    assert footing(plan, (4, 3)) == footing(plan, (4, FLOOR + 1)) == (4, STANDING)
    assert footing(plan, (EDGE + 2, 3)) == (EDGE, STANDING)
    assert footing(bench_of("." * 40).plan, (4, 3)) is None


def test_a_trail_marks_where_the_hero_was_hurt():
    run, trail = Run(build(bench_of("S....^....", "#" * 10).plan), 1, 0), Trail()
    for _ in range(60):
        run.step(RIGHT)
        trail.follow(run.world)
    assert [int(x) for x, _ in trail.mishaps] == [5]
    assert trail.dots[0][0] < 1 < 5 < trail.dots[-1][0]
