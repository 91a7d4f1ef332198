"""The boss's state. Its acts and hazards are functions of the time, so copies share them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import BOSS_HEALTH, Hero

PHASES = (BOSS_HEALTH, 14, 8)  # the health at which each begins

Guard = Literal["shut", "open", "back", "gone"]
"""What a shuriken does: it bounces off, hits, hits only from behind, or finds nothing there."""


class Arena(NamedTuple):
    """The boss's floor."""

    left: int
    right: int
    floor: int


class Room(NamedTuple):
    """How high the boss can rise in its arena, and the x of each way off the floor there."""

    headroom: int = 0
    walls: tuple[int, ...] = ()  # both ends, if they are high enough to slide down
    perches: tuple[int, ...] = ()  # ledges or ice, within a jump of the floor
    springs: tuple[int, ...] = ()
    geysers: tuple[int, ...] = ()  # that never stop


class Act(NamedTuple):
    """A spell for which the boss holds one pose, and moves evenly from one place to another."""

    pose: str
    starts: int
    ends: int
    x: int
    y: int
    to_x: int
    to_y: int
    arc: int = 0  # how far it rises on the way
    facing: int = 0  # or 0, to keep facing the hero
    guard: Guard = "shut"
    wind: int = 0
    call: str = ""  # what the move's signal tells the player to do
    event: Kind | None = None  # reported as it starts

    def at(self, time: int) -> tuple[int, int]:
        """Return where the boss's feet are."""
        gone, whole = time - self.starts, self.ends - self.starts
        if gone >= whole:
            return self.to_x, self.to_y
        risen = 4 * self.arc * gone * (whole - gone) // (whole * whole)
        x = self.x + (self.to_x - self.x) * gone // whole
        return x, self.y + (self.to_y - self.y) * gone // whole - risen


class Hazard(NamedTuple):
    """A box, placed by its feet, signalled from `born`, that hurts from `starts` to `ends`."""

    name: str
    half_width: int
    height: int
    high: bool  # whether it passes over a roll
    born: int
    starts: int
    ends: int
    x: int
    y: int
    to_x: int
    to_y: int

    def at(self, time: int) -> tuple[int, int]:
        """Return where its feet are."""
        gone, whole = max(time - self.starts, 0), self.ends - self.starts
        x = self.x + (self.to_x - self.x) * gone // whole
        return x, self.y + (self.to_y - self.y) * gone // whole

    def catches(self, hero: Hero, time: int) -> bool:
        """Say whether it hurts the hero at this moment."""
        if not self.starts <= time < self.ends or (self.high and hero.rolling):
            return False
        return hero.touches(*self.at(time), self.half_width, self.height)

    @property
    def area(self) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of all that it sweeps."""
        left, right = sorted((self.x, self.to_x))
        top, bottom = sorted((self.y, self.to_y))
        return left - self.half_width, top - self.height, right + self.half_width, bottom


STILL = Act("idle", 0, 0, 0, 0, 0, 0)


@dataclass(slots=True)
class Boss:
    """The boss, placed by the middle of its feet."""

    x: int
    y: int
    health: int = BOSS_HEALTH
    facing: int = -1
    awake: bool = False
    arena: Arena = Arena(0, 0, 0)  # noqa: RUF009  A tuple cannot change.
    room: Room = Room()  # noqa: RUF009
    act: Act = STILL
    acts: tuple[Act, ...] = ()  # still to come in this move
    hazards: tuple[Hazard, ...] = ()
    bout: int = 0  # counted from the start of the phase
    cue: int = 0  # moves begun in this bout
    scored: bool = False  # whether this bout's attack has hurt the hero
    hits: int = 0  # taken in this bout
    lure: int | None = None  # the x to which it has to be drawn
    wind: int = 0  # subpixels a step
    flinch: int = 0  # steps left of showing a hit
    parry: int = 0  # and of showing a block

    @property
    def phase(self) -> int:
        """Which phase it is in, from 0."""
        return (self.health <= PHASES[1]) + (self.health <= PHASES[2])

    @property
    def open(self) -> bool:
        """Whether a throw can hurt it, if only from behind."""
        return self.act.guard in ("open", "back")
