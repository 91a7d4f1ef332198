import zlib
from itertools import pairwise

import pytest

from pentacade.games.ninja.game import STAGE
from pentacade.games.ninja.solver.search import find_win
from pentacade.games.ninja.stages import REVISIONS, STAGE_NUMBERS, built_in
from pentacade.games.ninja.world.difficulty import LEVELS
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.things import Lair
from pentacade.games.ninja.world.units import TILE

RELEASED = {(1, 1): 2657690346, (2, 1): 4109536063, (3, 1): 3242700684}


def test_a_released_stage_never_changes():
    files = [(n, revision) for n, latest in REVISIONS.items() for revision in range(1, latest + 1)]
    assert {file: zlib.crc32(built_in(*file).source.encode()) for file in files} == RELEASED


def test_each_stage_has_its_own_name_look_and_boss():
    stages = [built_in(number) for number in STAGE_NUMBERS]
    assert {str(stage.number): stage.name for stage in stages} == STAGE.choices
    assert [stage.look for stage in stages] == ["rooftops", "bamboo", "peak"]
    assert [stage.lair.attack for stage in stages] == ["none", "wave", "icicles"]


@pytest.mark.parametrize("number", STAGE_NUMBERS)
def test_there_are_more_ninjas_at_every_step_of_difficulty(number):
    counts = [sum(post.level <= level for post in built_in(number).posts) for level in LEVELS]
    assert all(fewer < more for fewer, more in pairwise(counts))


@pytest.mark.parametrize("number", STAGE_NUMBERS)
def test_no_stretch_between_checkpoints_is_long(number):
    stage = built_in(number)
    stops = [thing.x // TILE for thing in (*stage.checkpoints, stage.lair)]
    assert all(later - earlier < 180 for earlier, later in pairwise(stops))


@pytest.mark.parametrize("number", STAGE_NUMBERS)
def test_the_harder_route_leads_to_its_heart(number):
    """Take the low road away and put a boss past the heart, so that a win takes the route."""
    stage = built_in(number)
    (heart,) = (pickup for pickup in stage.pickups if pickup.kind == "heart")
    start = max((each for each in stage.checkpoints if each.x < heart.x), key=lambda each: each.x)
    boss = Lair(heart.x + 9 * TILE, heart.y, "Target", "none")
    things = (start, heart, boss, *stage.rafts, *stage.springs, *stage.gusts)
    fork = start.x // TILE + 12
    columns = [*stage.columns[:fork], *(tiles.replace("#", ".") for tiles in stage.columns[fork:])]
    route = Stage(name="", look="", par=1, columns=columns, things=things, source="")
    assert find_win(route, 1, 0).world.taken == {heart}
