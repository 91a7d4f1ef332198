"""The state of a run."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, Literal, Self, TypeVar

from pentacade.games.ninja.world.buttons import Buttons
from pentacade.games.ninja.world.difficulty import HEART, Difficulty
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.figures import (
    BOSS_HEALTH,
    Boss,
    Hero,
    Icicle,
    Ninja,
    Shuriken,
    Wave,
)
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.things import Checkpoint, Pickup, Post
from pentacade.games.ninja.world.units import SECOND

FULL_SPEED = 100  # per cent
SLOWEST_SPEED = 50

ICE_HOLDS = 42  # steps from the first footfall
ICE_RETURNS = ICE_HOLDS + 2 * SECOND

BOSS_SHARE = 0.2  # of the progress through a stage

# Knuth's 64-bit linear congruential generator: `random` may change between Python releases.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407


@dataclass(frozen=True, slots=True)
class Assists:
    """The help that a player has switched on."""

    god: bool = False
    hearts: int = 0  # to play with, if that is more than the difficulty gives
    speed: int = FULL_SPEED


@dataclass(slots=True)
class World:
    """One moment of a run. Its sets and maps are replaced, never changed, so copies share them."""

    stage: Stage
    difficulty: Difficulty
    luck: int  # the random generator's state
    hero: Hero
    boss: Boss
    health: int
    most_hearts: int
    checkpoint: Checkpoint  # the last one touched
    reached: frozenset[Checkpoint]
    furthest: int  # the greatest x so far
    camera: int = 0  # the x of the view's left edge
    look_ahead: int = 0
    steps: int = 0  # played
    time: int = 0  # steps in which things moved: a hit stops it briefly
    freeze: int = 0
    held: Buttons = 0
    pressed: Buttons = 0  # and not yet acted on
    shuriken: Shuriken | None = None  # the hero's
    shurikens: list[Shuriken] = field(default_factory=list)
    ninjas: list[Ninja] = field(default_factory=list)
    waves: tuple[Wave, ...] = ()
    icicles: tuple[Icicle, ...] = ()
    defeated: frozenset[Post] = frozenset()
    taken: frozenset[Pickup] = frozenset()
    cracks: dict[tuple[int, int], int] = field(default_factory=dict)  # when each was stepped on
    assists: Assists = Assists()
    granted_hearts: int = 0  # by the assist
    assisted: bool = False
    outcome: Literal["won", "lost"] | None = None
    events: list[Event] = field(default_factory=list)  # of the latest step

    @property
    def hearts(self) -> int:
        """Count the hearts that have any health left."""
        return -(-self.health // HEART)

    @property
    def seconds(self) -> float:
        return self.steps / SECOND

    @property
    def progress(self) -> float:
        """Say how far the run has got, from 0 to 1, counting the damage done to the boss."""
        if self.outcome == "won":
            return 1.0
        start = self.stage.checkpoints[0].x
        crossed = (self.furthest - start) / max(self.boss.x - start, 1)
        beaten = 1 - self.boss.health / BOSS_HEALTH
        return (1 - BOSS_SHARE) * min(crossed, 1.0) + BOSS_SHARE * beaten

    def crumbling(self, column: int, row: int) -> int:
        """Count the steps since some ice cracked: 0 if it is whole, past ICE_HOLDS if gone."""
        cracked = self.cracks.get((column, row))
        if cracked is None or self.time - cracked >= ICE_RETURNS:
            return 0
        return self.time - cracked + 1

    def report(self, kind: Kind, x: int, y: int) -> None:
        self.events.append(Event(kind, x, y))

    def draw(self, choices: range) -> int:
        """Pick a number at random, from the seed."""
        self.luck = (self.luck * _MULTIPLIER + _INCREMENT) % 2**64
        return choices[(self.luck >> 32) % len(choices)]

    def copy(self) -> Self:
        """Return a world that can be stepped without changing this one."""
        twin = _shallow(self)
        twin.hero = _shallow(self.hero)
        twin.boss = _shallow(self.boss)
        twin.shuriken = self.shuriken and _shallow(self.shuriken)
        twin.shurikens = [_shallow(shuriken) for shuriken in self.shurikens]
        twin.ninjas = [_shallow(ninja) for ninja in self.ninjas]
        return twin


T = TypeVar("T")

_VALUES: dict[type, Callable[[Any], tuple[Any, ...]]] = {
    kind: attrgetter(*(each.name for each in fields(kind)))
    for kind in (World, Hero, Boss, Ninja, Shuriken)
}


def _shallow(original: T) -> T:
    """Do what `copy.copy` does, several times faster: a search spends much of its time here."""
    kind = type(original)
    return kind(*_VALUES[kind](original))
