import os
from random import Random

import pytest

from benchmarks import ninja_plans as plans
from benchmarks.ninja_body import Body
from benchmarks.ninja_player import Person, route_through
from benchmarks.ninja_trial import trial
from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import WIND_UP
from tests.games.ninja.solver.obstacles import OBSTACLES, stage_of
from tests.games.ninja.yard import afield

REACTION = 20  # steps
PASSED = ["a shaft", "a geyser in water", "a lift", "a slow raft", "one of each enemy"]


def body_in(*rows):
    world = afield(*rows, "#" * len(rows[0]), level=10)
    return Body(world, route_through(world.stage, 1), REACTION, Random(0))


def watch_until(kind, *rows):
    """Stand still until an event, and return the body."""
    body = body_in(*rows)
    while all(event.kind is not kind for event in body.world.events):
        assert body.world.steps < 300
        body.press([0])
    return body


@pytest.mark.parametrize(
    ("kind", "rows", "seen"),
    [
        (Kind.WIND_UP, ["S....s.......1.."], lambda world: world.ninjas[0].timer <= WIND_UP),
        (Kind.ENEMY_THROW, ["S....s.............1.."], lambda world: bool(world.shurikens)),
        (Kind.FOE_WARNING, ["S....s.......P.."], lambda world: world.foes[0].state == "warn"),
        (Kind.SHAKE, [".....I", *["......"] * 3, "S....s"], lambda world: bool(world.loose)),
    ],
)
def test_a_signal_is_noticed_exactly_a_reaction_time_after_it_begins(kind, rows, seen):
    body = watch_until(kind, *rows)
    body.press([0] * (REACTION - 1))
    assert seen(body.world)
    assert not seen(body.look().world)
    body.press([0])
    assert seen(body.look().world)


def test_an_attack_that_has_not_been_signalled_cannot_be_imagined():
    assert body_in("S....s.....P..").look().imagine(plans.stand, lead=200)
    body = watch_until(Kind.FOE_WARNING, "S....s.....P..")
    assert body.look().imagine(plans.stand, lead=200)
    body.press([0] * REACTION)
    assert not body.look().imagine(plans.stand, lead=200)


@pytest.mark.parametrize("name", PASSED if os.environ.get("CI") else PASSED[:1])
def test_a_quick_player_wins_past(name):
    rows, objects = OBSTACLES[name]
    assert Person(stage_of(*rows, objects=objects), 1, 200, seed=0).play().outcome == "won"


def test_a_trial_logs_where_and_why_health_is_lost():
    world, log = trial(stage_of(*["#" * 9] * 20, "." * 9, "S...^^^^.", "#" * 9), 1, 200, seed=0)
    assert log.losses.total() == world.damage
    assert any(cause == "spikes" and 3 <= column <= 8 for cause, column, _ in log.losses)


@pytest.mark.parametrize(("difficulty", "outcome"), [(1, "won"), (10, "lost")])
def test_the_slowest_player_wins_at_1_and_loses_at_10(difficulty, outcome):
    assert Person(built_in(1), difficulty, reaction_ms=1100, seed=0).play().outcome == outcome
