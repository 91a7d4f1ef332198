import csv
import os

import pytest

from pentacade.catalog import load_record
from pentacade.games.ninja.records import from_record
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.stages import built_in
from tests.games.ninja.regenerate_runs import COMBINATIONS, RUNS, proves, renew, run_file
from tests.games.ninja.yard import text_of

OLD_RUNS = RUNS / "physics-1"
OLD_ENDS = list(csv.DictReader((OLD_RUNS / "ends.csv").read_text().splitlines()))  # by 1.0.0


def sample(cases, every):
    return cases if os.environ.get("CI") else cases[::every]


@pytest.mark.parametrize(("stage", "level"), sample(COMBINATIONS, 11))
def test_every_stage_is_won_at_every_difficulty_with_its_three_scrolls(stage, level):
    assert len(built_in(stage).scrolls) == 3
    assert proves(run_file(stage, level), built_in(stage), level)


@pytest.mark.parametrize("end", sample(OLD_ENDS, 14), ids=lambda end: end["file"])
def test_a_run_of_physics_1_ends_exactly_as_it_did(end):
    world = from_record(load_record(OLD_RUNS / end["file"])).world
    found = world.steps, world.health, world.hero.x, world.hero.y, world.luck
    assert found == tuple(int(end[name]) for name in ("steps", "health", "x", "y", "luck"))
    assert (world.physics, world.outcome) == (1, "won")


def test_only_a_run_that_no_longer_wins_is_found_again(tmp_path):
    stage, path = parse_stage(text_of("S.!" + "." * 20 + "B..", "#" * 26)), tmp_path / "run.txt"
    assert renew(path, stage, 1)
    assert not renew(path, stage, 1)
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:-1]))
    assert renew(path, stage, 1)
