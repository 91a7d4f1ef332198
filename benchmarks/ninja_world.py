"""Ninja Fight without drawing: its speed in a crowd."""

import time

from benchmarks.figure import Figure
from pentacade.games.ninja.stagefile.reader import parse_stage
from pentacade.games.ninja.world.buttons import JUMP, LEFT, RIGHT
from pentacade.games.ninja.world.health import assist
from pentacade.games.ninja.world.state import Assists
from pentacade.games.ninja.world.step import start, step
from pentacade.games.ninja.world.units import SECOND

LIVE_OBJECTS = 150
WARM_UP = 10 * SECOND
STEPS = 60 * SECOND
NINJAS = ".1" * 19 + ".."
CROWD = f"""
format = 2
name = "Crowd"
par = 60
grid = '''
{NINJAS}
{"." * 40}
{NINJAS}
{"." * 40}
{NINJAS}
{"." * 40}
{NINJAS}
{"." * 40}
{NINJAS}
{"." * 40}
{"." * 40}
......H.....H.......S.......H........B..
{"#" * 40}
'''
"""


def crowd_speed() -> tuple[float, int]:
    """Return the speed as a multiple of real time, and the fewest ninjas and shurikens alive."""
    world = start(parse_stage(CROWD), 2, seed=0)
    assist(world, Assists(god=True))
    counts: list[int] = []
    for number in range(WARM_UP + STEPS):
        if number == WARM_UP:
            began, counts = time.process_time(), []
        step(world, (LEFT if number // 90 % 2 else RIGHT) | (JUMP if number % 50 < 25 else 0))
        counts.append(len(world.ninjas) + len(world.shurikens))
    return STEPS / SECOND / (time.process_time() - began), min(counts)


def measure() -> list[Figure]:
    """Measure stepping."""
    speed, fewest = crowd_speed()
    return [
        Figure("Speed without drawing, against real time", speed, "×", at_least=50),
        Figure("Fewest live objects in that run", fewest, "", at_least=LIVE_OBJECTS),
    ]
