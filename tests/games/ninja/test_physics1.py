"""Release 1.0.0 itself gave the checksums here, from this same wild play."""

import zlib
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from random import Random

import pytest

from pentacade.core.record import parse_record
from pentacade.games.ninja.records import from_record
from pentacade.games.ninja.world.state import Assists

CHANCES = (0.2, 0.65, 0.45, 0.12, 0.15, 0.5, 0.03)  # of each button, by its bit
TIMERS = attrgetter("grace", "jump_buffer", "rolling", "roll_cooldown", "immune", "safe", "down")


def checksum(stage):
    """Leave a winning record at five places, play on wildly from each, and sum up every step."""
    text = (Path(__file__).parent / "fixtures" / f"stage-{stage}.txt").read_text(encoding="utf-8")
    record, chance, total = parse_record(text), Random(stage).random, 0
    for share in (0.01, 0.2, 0.45, 0.7, 0.95):
        run = from_record(replace(record, events=record.events[: int(share * len(record.events))]))
        world = run.world
        for _ in range(50):
            if chance() < 0.1:
                run.assist(Assists(god=chance() < 0.4, hearts=int(chance() * 8)))
            buttons = sum(1 << bit for bit, each in enumerate(CHANCES) if chance() < each)
            for _ in range(1 + int(chance() * 30)):
                events = [(event.kind.value, event.x, event.y) for event in run.step(buttons)]
                places = [(each.x, each.y) for each in (world.hero, *world.shurikens)]
                seen = (events, places, world.health, world.boss.health, world.camera, world.luck)
                total = zlib.crc32(repr((seen, TIMERS(world.hero))).encode(), total)
    return total


@pytest.mark.parametrize(("stage", "expected"), [(1, 1392963424), (2, 2853482803), (3, 959719829)])
def test_an_unfinished_run_of_the_first_release_goes_on_exactly_as_it_would_have(stage, expected):
    assert checksum(stage) == expected
