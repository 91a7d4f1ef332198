from dataclasses import replace
from datetime import date, datetime

import time_machine

from pentacade.career.challenges import daily_streak, first_attempts
from pentacade.career.codes import daily
from pentacade.catalog import load_record
from pentacade.core.record import parse_record
from pentacade.games.ninja.game import GAME
from pentacade.games.ninja.records import from_record, summarise, to_record
from pentacade.games.ninja.stages import load_stage
from pentacade.games.ninja.world.buttons import RIGHT
from pentacade.storage import Store
from tests.released import RELEASES

FIRST, SECOND = RELEASES[0], RELEASES[0].with_name("1.1.0")


def old_run(seed, difficulty):
    """Take a step under the first release's rules, and note it as a finished run."""
    headers = f"Difficulty: {difficulty}\nRevision: 1\nPhysics: 1\nSeed: {seed}\nPlayer: Mia"
    run = from_record(GAME.complete(parse_record(f"Game: ninja\n{headers}")))
    run.step(RIGHT)
    return to_record(run, "Mia"), replace(summarise(run), finished=True)


def test_a_daily_played_under_physics_1_keeps_a_streak_but_is_not_ranked_with_new_runs():
    day = date(2026, 3, 1)
    challenge = daily(GAME, day)
    with Store() as store, time_machine.travel(datetime(2026, 3, 1, 12).astimezone()):
        store.save().write(*old_run(challenge.seed, difficulty=9))
        assert daily_streak(store, "Mia", day) == 0
        store.save().write(*old_run(challenge.seed, difficulty=3))
        assert daily_streak(store, "Mia", day) == 1
        assert first_attempts(store, challenge) == []


def test_a_stage_file_of_format_1_loads_as_it_did():
    stage = load_stage(SECOND / "ninja-format-1.toml")
    assert (stage.name, stage.par, stage.width, stage.height) == ("The Moat", 40, 80, 23)
    assert (stage.lair.name, stage.lair.kind) == ("Old Croak", "bullfrog")
    assert [len(each) for each in (stage.posts, stage.rafts, stage.pickups)] == [2, 1, 2]


def test_the_first_stage_of_format_2_and_record_of_physics_2_mean_the_same():
    stage = load_stage(SECOND / "ninja-format-2.toml")
    assert (stage.par, stage.height, stage.upward, len(stage.scrolls)) == (78, 35, True, 2)
    run = from_record(load_record(SECOND / "ninja-physics-2.txt"))
    world = run.world
    assert (run.physics, run.stage.columns) == (2, stage.columns)
    assert (world.steps, world.hero.x, world.hero.y) == (1346, 148080, 118496)
    assert (world.damage, world.coins, len(world.defeated)) == (5, 1, 2)


def test_the_first_record_that_goes_on_after_a_loss_means_the_same():
    world = from_record(load_record(SECOND / "ninja-gone-on.txt")).world
    assert (world.steps, world.hero.x, world.hearts, world.assisted) == (538, 26730, 2, True)
