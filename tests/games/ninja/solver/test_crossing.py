import os
from random import Random

import pytest

from pentacade.games.ninja.solver.chart import Chart
from pentacade.games.ninja.solver.crossing import Crossing
from pentacade.games.ninja.solver.frontier import Moment, Search
from pentacade.games.ninja.solver.route import to_the_boss
from pentacade.games.ninja.solver.search import replayed
from pentacade.games.ninja.world.buttons import DOWN, JUMP, LEFT, RIGHT, ROLL, THROW
from pentacade.games.ninja.world.step import start, step
from tests.games.ninja.solver.obstacles import OBSTACLES, stage_of

PATIENCE = 100_000  # steps, half of the solver's own


def obstacle(name):
    rows, objects = OBSTACLES[name]
    return stage_of(*rows, objects=objects)


@pytest.mark.parametrize("name", OBSTACLES)
def test_the_search_soon_gets_past(name):
    stage = obstacle(name)
    route = to_the_boss(Chart(stage, 5))
    search = Search(Crossing(route), Moment(start(stage, 5, 0)), Random(0))
    assert search.run(PATIENCE, lambda: None)
    assert replayed(stage, 5, 0, search.best.inputs()).world.boss.awake


@pytest.mark.parametrize("name", OBSTACLES if os.environ.get("CI") else ["a shaft", "a lift"])
def test_the_chart_holds_every_floor_that_random_play_stands_on(name):
    stage, luck = obstacle(name), Random(1)
    chart, world = Chart(stage, 1), start(stage, 1, 0)
    for _ in range(300):
        buttons = luck.choice((LEFT, RIGHT, RIGHT, 0)) | luck.choice((0, JUMP, JUMP, ROLL, DOWN))
        for _ in range(luck.randint(1, 30)):
            step(world, buttons | THROW)
            assert world.hero.down or not world.hero.grounded or chart.locate(world)
        if world.outcome:
            world = start(stage, 1, 0)
