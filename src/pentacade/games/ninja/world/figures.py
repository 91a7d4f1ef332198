"""Everything that moves by itself. Figures are placed by the middle of their feet."""

from dataclasses import dataclass
from typing import Literal

from pentacade.games.ninja.world.stage import SOLID
from pentacade.games.ninja.world.things import Den, FoeKind, Post, Raft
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

SHURIKEN_LIFE = 3 * SECOND  # Slow ones would otherwise gather in the air like a fence.

FOE_SIZES: dict[FoeKind, tuple[int, int]] = {  # half the width, and the height
    "guard": (10 * UNIT, 36 * UNIT),
    "boar": (14 * UNIT, 22 * UNIT),
    "crow": (10 * UNIT, 14 * UNIT),
}
FoeState = Literal["idle", "turn", "warn", "attack", "rest", "return"]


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
    floor: str = SOLID  # the tile last stood on; air for a raft or a floe
    wall: int = 0  # the side of the wall being slid down
    last_wall: int = 0  # the side of the wall last within reach
    wall_grace: int = 0  # to kick off that in
    kicking: int = 0  # flying from a wall, with no steering
    reload: int = 0  # until the next shuriken is ready
    exposed: int = 0  # after a throw, when no checkpoint gives shelter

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
        if self.wall:
            return "slide"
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
class Foe:
    """A guard, a boar or a crow on or near the screen. It warns, attacks and rests in turn."""

    den: Den
    kind: FoeKind
    x: int
    y: int
    facing: int = -1
    state: FoeState = "idle"
    timer: int = 0  # steps left of that state
    aim_x: int = 0  # where a crow will swoop
    aim_y: int = 0

    def begin(self, state: FoeState, steps: int = 0) -> None:
        self.state, self.timer = state, steps


@dataclass(slots=True)
class Shuriken:
    """A shuriken in flight, placed by its centre."""

    x: int
    y: int
    vx: int
    vy: int
    reach: int = 0  # how much further the hero's may fly
    life: int = SHURIKEN_LIFE  # steps until an enemy's is spent
