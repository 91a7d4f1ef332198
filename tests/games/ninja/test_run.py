from dataclasses import fields
from itertools import chain

import pytest

from pentacade.catalog import load_record
from pentacade.games.ninja.clock import Clock
from pentacade.games.ninja.records import from_record
from pentacade.games.ninja.run import Playback
from pentacade.games.ninja.world.buttons import JUMP, LEFT, THROW
from tests.games.ninja.regenerate_runs import run_file
from tests.games.ninja.yard import FLOOR, play, yard


@pytest.fixture(scope="module")
def run():
    return from_record(load_record(run_file(3, 10)))


@pytest.mark.parametrize("frames_a_second", [30, 60, 144])
def test_the_same_inputs_end_alike_at_any_frame_rate(run, frames_a_second):
    playback, clock, frames = Playback(run), Clock(), 0
    while not playback.finished:
        frames += 1
        for _ in range(clock.due(1 / frames_a_second)):
            playback.step()
    assert playback.world == run.world
    assert frames / frames_a_second == pytest.approx(run.world.seconds, abs=0.05)


def test_a_five_second_stall_is_neither_caught_up_nor_charged():
    world = yard()
    play(world, 0, Clock().due(5.0))
    assert world.seconds <= 0.1
    assert (world.hero.y, world.hero.grounded) == (FLOOR, True)


def test_half_speed_takes_half_the_steps():
    clock = Clock()
    assert sum(clock.due(1 / 64, speed=50) for _ in range(64)) == 30


def test_playing_on_in_a_copy_leaves_the_world_as_it_was(run):
    playback = Playback(run)
    while not playback.finished:
        playback.step()
        if playback.world.steps % 50 == 0:
            play(playback.world.copy(), LEFT | JUMP | THROW, 30)
    assert playback.world == run.world


def test_no_fraction_ever_enters_the_world(run):
    playback = Playback(run)
    while not playback.finished:
        playback.step()
        world = playback.world
        if world.steps % 20 == 0:
            for part in chain([world, world.hero, world.boss], world.ninjas, world.shurikens):
                assert not any(isinstance(getattr(part, f.name), float) for f in fields(part))
