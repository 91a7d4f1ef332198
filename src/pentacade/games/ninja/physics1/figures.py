"""The boss that never moves, and its two attacks."""

from dataclasses import dataclass
from typing import NamedTuple

from pentacade.games.ninja.world.boss import Boss
from pentacade.games.ninja.world.state import World

BOSS_WIND_UP = 12  # steps; it has to fit in the shortest wait


class Wave(NamedTuple):
    """A wave that runs along the boss's floor."""

    x: int
    y: int
    vx: int


class Icicle(NamedTuple):
    """An icicle, placed by its tip, that hangs for a while and then falls."""

    x: int
    y: int
    floor: int
    delay: int


@dataclass(slots=True)
class StandingBoss(Boss):
    """It is awake while it is on screen."""

    timer: int = 0  # steps until it throws
    attack_timer: int = 0  # steps until it signals its own attack
    warning: int = 0  # steps until that attack lands
    flinch: int = 0
    waves: tuple[Wave, ...] = ()
    icicles: tuple[Icicle, ...] = ()

    @property
    def winding_up(self) -> bool:
        return self.awake and not self.warning and self.timer <= BOSS_WIND_UP


def boss_of(world: World) -> StandingBoss:
    """Return the boss of a world that these rules started."""
    assert isinstance(world.boss, StandingBoss)
    return world.boss
