"""Everything that moves by itself. Figures are placed by the middle of their feet."""

from dataclasses import dataclass
from typing import NamedTuple

from pentacade.games.ninja.world.things import Post, Raft
from pentacade.games.ninja.world.units import SECOND, UNIT

HERO_HALF_WIDTH = 7 * UNIT
HERO_HEIGHT = 30 * UNIT
LOW_HEIGHT = 14 * UNIT  # crouching or rolling
HAND_HEIGHT = 18 * UNIT  # the hero's, and a small ninja's
IMMUNITY = SECOND  # after a hit
REELING = 14  # steps of that for which the hero looks hurt

NINJA_HALF_WIDTH = 8 * UNIT
NINJA_HEIGHT = 32 * UNIT
WIND_UP = 24  # steps

BOSS_HALF_WIDTH = 22 * UNIT
BOSS_HEIGHT = 80 * UNIT
BOSS_HAND_HEIGHT = 50 * UNIT
BOSS_HEALTH = 20
BOSS_WIND_UP = 12  # steps; it has to fit in the shortest wait


@dataclass(slots=True)
class Hero:
    """The player's ninja. Each timer counts the steps left."""

    x: int
    y: int
    vx: int = 0
    vy: int = 0
    facing: int = 1
    grounded: bool = True
    crouching: bool = False
    jumping: bool = False  # rising from a jump, which letting go cuts short
    raft: Raft | None = None
    grace: int = 0  # to jump in, after leaving the ground
    jump_buffer: int = 0
    rolling: int = 0
    roll_cooldown: int = 0
    throwing: int = 0
    immune: int = 0  # after a hit
    safe: int = 0  # after a respawn
    down: int = 0  # until the respawn

    @property
    def height(self) -> int:
        return LOW_HEIGHT if self.rolling or self.crouching else HERO_HEIGHT

    @property
    def pose(self) -> str:
        """Name the animation to show."""
        if self.down:
            return "defeat"
        if self.rolling:
            return "roll"
        if self.immune > IMMUNITY - REELING:
            return "hurt"
        if not self.grounded:
            return "jump" if self.vy < 0 else "fall"
        return "crouch" if self.crouching else "run" if self.vx else "idle"

    def touches(self, x: int, feet: int, half_width: int, height: int) -> bool:
        """Say whether the hero overlaps a box."""
        return (
            abs(x - self.x) < half_width + HERO_HALF_WIDTH
            and feet - height < self.y
            and self.y - self.height < feet
        )


@dataclass(slots=True)
class Ninja:
    """A small ninja on or near the screen."""

    post: Post
    x: int
    y: int
    timer: int  # steps until it throws
    facing: int = -1

    @property
    def winding_up(self) -> bool:
        return self.timer <= WIND_UP


@dataclass(slots=True)
class Boss:
    """The boss. It is awake while it is on screen."""

    x: int
    y: int
    health: int = BOSS_HEALTH
    facing: int = -1
    awake: bool = False
    timer: int = 0  # steps until it throws
    attack_timer: int = 0  # steps until it signals its own attack
    warning: int = 0  # steps until that attack lands
    flinch: int = 0

    @property
    def winding_up(self) -> bool:
        return self.awake and not self.warning and self.timer <= BOSS_WIND_UP


@dataclass(slots=True)
class Shuriken:
    """A shuriken in flight, placed by its centre."""

    x: int
    y: int
    vx: int
    vy: int
    reach: int = 0  # how much further the hero's may fly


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
