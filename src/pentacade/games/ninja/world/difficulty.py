"""What the difficulty slider changes."""

from dataclasses import dataclass
from typing import Self

from pentacade.games.ninja.world.units import SECOND, TURN, UNITS_A_SECOND

EASIEST = 1
HARDEST = 10
LEVELS = range(EASIEST, HARDEST + 1)

HEART = 3  # health
MOST_HEARTS = 7

POINTS_A_LEVEL = 5  # on both scales of speed
SHURIKEN_POINT = 6 * UNITS_A_SECOND
HAMMER_POINT = TURN // (60 * SECOND)  # one swing, there and back, a minute
SHORTEST_BOSS_WAIT = SECOND // 4


@dataclass(frozen=True, slots=True)
class Difficulty:
    """One position of the slider, worked out."""

    level: int
    hearts: int
    shuriken_speed: int  # subpixels a step
    hammer_speed: int  # tenths of a degree of its cycle a step
    throw_interval: int  # steps
    boss_waits: range  # steps, before SHORTEST_BOSS_WAIT is applied
    warning: int  # steps for which a guard, a boar, a crow or an icicle signals
    grip: int  # acceleration on a slick floor

    @classmethod
    def at(cls, level: int) -> Self:
        """Work out a level from 1 to 10."""
        haste = level * SECOND // 10
        return cls(
            level=level,
            hearts=3 if level <= 3 else 2 if level <= 6 else 1,
            shuriken_speed=level * POINTS_A_LEVEL * SHURIKEN_POINT,
            hammer_speed=level * POINTS_A_LEVEL * HAMMER_POINT,
            throw_interval=2 * SECOND - haste,
            boss_waits=range(SECOND - haste, SECOND * 3 // 2 - haste + 1),
            warning=96 - 6 * level,
            grip=32 - 2 * level,
        )
