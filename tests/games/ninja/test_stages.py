"""The built-in stages, and the rules of design that each keeps."""

import zlib
from itertools import cycle, islice, pairwise

import pytest

from pentacade.games.ninja.game import STAGE
from pentacade.games.ninja.stages import REVISIONS, STAGE_NUMBERS, built_in
from pentacade.games.ninja.world.buttons import JUMP, RIGHT, THROW
from pentacade.games.ninja.world.difficulty import EASIEST, LEVELS
from pentacade.games.ninja.world.stage import (
    CRACKED,
    CURRENT_LEFT,
    CURRENT_RIGHT,
    ICE,
    LEDGE,
    SLICK,
    SPIKES,
    WATER,
)
from pentacade.games.ninja.world.step import start, step
from pentacade.games.ninja.world.units import ROWS, SECOND, TILE, VIEW_WIDTH

RELEASED = {
    (1, 1): 2657690346,
    (1, 2): 690955527,
    (2, 1): 4109536063,
    (2, 2): 86023777,
    (3, 1): 3242700684,
    (3, 2): 1784815819,
    (4, 1): 693778398,
    (5, 1): 759665525,
    (6, 1): 2524695637,
}
LIVELY_TILES = ICE + WATER + SPIKES + CRACKED + SLICK + CURRENT_LEFT + CURRENT_RIGHT
THROW_REACH = 8  # tiles

each_stage = pytest.mark.parametrize(
    "stage", [built_in(number) for number in STAGE_NUMBERS], ids=lambda stage: stage.number
)


def along(stage, thing):
    """Measure in tiles how far along its stage a thing is."""
    return stage.way(thing.x, thing.y) // TILE


def apart(one, other):
    return max(abs(one.x - other.x), abs(one.y - other.y)) // TILE


def screen_length(stage):
    return ROWS if stage.upward else VIEW_WIDTH // TILE


def last_checkpoint(stage):
    return max(stage.checkpoints, key=lambda checkpoint: along(stage, checkpoint))


def longest_gap(places):
    return max(later - earlier for earlier, later in pairwise(sorted(places)))


def longest_walk(stage):
    """Measure the longest stretch with nothing to do, on the difficulty that has the least."""
    by_level = *stage.posts, *stage.dens, *stage.hammers, *stage.icicles
    things = [thing for thing in by_level if thing.level == EASIEST]
    things += *stage.rafts, *stage.springs, *stage.geysers, *stage.gusts, last_checkpoint(stage)
    tiles = [
        stage.way(column, row)
        for column, tiles in enumerate(stage.columns)
        for row, tile in enumerate(tiles)
        if tile in LIVELY_TILES
    ]
    return longest_gap([*tiles, *(along(stage, thing) for thing in things)])


def test_a_released_stage_never_changes():
    files = [(n, revision) for n, latest in REVISIONS.items() for revision in range(1, latest + 1)]
    assert {file: zlib.crc32(built_in(*file).source.encode()) for file in files} == RELEASED


def test_each_stage_has_its_own_name_look_and_boss():
    stages = [built_in(number) for number in STAGE_NUMBERS]
    assert {str(stage.number): stage.name for stage in stages} == STAGE.choices
    assert len({stage.look for stage in stages}) == len({stage.lair.kind for stage in stages}) == 6
    assert [stage.number for stage in stages if stage.upward] == [4]


@each_stage
def test_there_are_more_ninjas_at_every_step_of_difficulty(stage):
    counts = [sum(post.level <= level for post in stage.posts) for level in LEVELS]
    assert all(fewer < more for fewer, more in pairwise(counts))


@each_stage
def test_no_screen_is_only_a_walk(stage):
    assert longest_walk(stage) < screen_length(stage)


def test_the_measure_of_a_walk_finds_the_empty_screens_of_the_first_revision():
    assert longest_walk(built_in(1, 1)) > screen_length(built_in(1, 1))


@each_stage
def test_every_screen_has_coins(stage):
    ends = stage.checkpoints[0], last_checkpoint(stage)
    assert longest_gap(along(stage, each) for each in (*stage.coins, *ends)) < screen_length(stage)


@each_stage
def test_three_scrolls_lie_screens_apart_and_a_coin_points_to_each(stage):
    places = sorted(along(stage, scroll) for scroll in stage.scrolls)
    assert len(places) == 3
    assert all(later - earlier > screen_length(stage) for earlier, later in pairwise(places))
    for scroll in stage.scrolls:
        assert min(apart(scroll, coin) for coin in stage.coins) <= 6, scroll


@each_stage
def test_checkpoints_are_at_most_three_screens_apart(stage):
    stops = [along(stage, thing) for thing in (*stage.checkpoints, stage.lair)]
    assert longest_gap(stops) <= 3 * screen_length(stage)


@each_stage
def test_no_enemy_stands_within_a_throw_of_a_checkpoint(stage):
    crowded = [
        (enemy.x // TILE, enemy.y // TILE)
        for checkpoint in stage.checkpoints
        for enemy in (*stage.posts, *stage.dens)
        if apart(enemy, checkpoint) < THROW_REACH
        and (enemy.y <= checkpoint.y or not stage.upward)  # A floor parts it from those below.
    ]
    assert crowded == []


@each_stage
def test_a_sign_comes_before_the_first_guard_boar_and_crow(stage):
    """No stage is locked, so any of them may be the first that someone plays."""
    for kind in {den.kind for den in stage.dens}:
        first = min(along(stage, den) for den in stage.dens if den.kind == kind)
        taught = [along(stage, sign) for sign in stage.signs if kind in sign.text]
        assert any(0 <= first - place < screen_length(stage) for place in taught), kind


@each_stage
def test_the_last_checkpoint_has_rice_and_a_sign_for_the_boss(stage):
    last = last_checkpoint(stage)
    rice = [pickup for pickup in stage.pickups if pickup.kind == "rice"]
    assert along(stage, stage.lair) - along(stage, last) < screen_length(stage)
    for things in (rice, stage.signs):
        assert min(apart(last, thing) for thing in things) <= 6


@each_stage
def test_ducking_cannot_drop_the_hero_out_of_a_boss_fight(stage):
    left, right, floor = start(stage, EASIEST, seed=0).boss.arena
    tiles = [stage.tile(column, floor // TILE) for column in range(left // TILE, right // TILE)]
    assert len(tiles) >= 24
    assert LEDGE not in tiles


def test_the_first_stage_has_the_fewest_enemies():
    for level in LEVELS:
        first, *others = (
            sum(enemy.level <= level for enemy in (*stage.posts, *stage.dens))
            for stage in map(built_in, STAGE_NUMBERS)
        )
        assert first < min(others)


@each_stage
def test_a_sign_is_short_enough_to_read_on_the_run(stage):
    assert max(len(sign.text.split()) for sign in stage.signs) <= 12


@each_stage
def test_running_jumping_and_throwing_blindly_does_not_reach_the_boss(stage):
    world = start(stage, EASIEST, seed=0)
    hops = cycle([RIGHT | THROW | JUMP] * 24 + [RIGHT | THROW] * 4)
    for buttons in islice(hops, 100 * SECOND):
        step(world, buttons)
        assert not world.boss.awake
