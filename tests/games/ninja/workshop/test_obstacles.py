import pytest

from pentacade.games.ninja.workshop.obstacles import obstacle_at
from tests.games.ninja.workshop.benches import STANDING, bench_of


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["###........###", "###~~~~~~~~###"], "This gap is 8 squares wide"),
        (["###~~~~~~~~###", *["#" * 14] * 2], "This gap is 8 squares wide"),
        ([*["...#.........."] * 5, *["#" * 14] * 2], "This wall is 5 squares high"),
        ([*["...#.........."] * 21, *["#" * 14] * 2], "right to the top"),
        (["###......#####"] * 2, None),
        (["......=.......", *["###........###"] * 2], None),
        ([*["...#.........."] * 3, *["#" * 14] * 2], None),
    ],
)
def test_only_a_gap_or_a_wall_that_no_jump_passes_is_blamed(rows, words):
    for way, column in ((1, 2), (-1, 11)):
        plan = bench_of(*(row[::way] for row in rows)).plan
        obstacle = obstacle_at(plan, (column, STANDING), way)
        assert words in obstacle.advice if words else obstacle is None
