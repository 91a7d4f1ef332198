"""The state of a run."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, Literal, Self, TypeVar

from pentacade.games.ninja.world.boss import Boss
from pentacade.games.ninja.world.buttons import Buttons
from pentacade.games.ninja.world.difficulty import HEART, MOST_HEARTS, Difficulty
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.figures import BOSS_HEALTH, Foe, Hero, Ninja, Shuriken
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.things import Checkpoint, Den, Icicle, Pickup, Post
from pentacade.games.ninja.world.units import SECOND

FULL_SPEED = 100  # per cent
SLOWEST_SPEED = 50

ICE_HOLDS = 42  # steps from the first footfall; at low difficulties they pass more slowly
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

    physics: int  # the version of the rules that step it
    stage: Stage
    ground: tuple[str, ...]  # the stage's, less the walls that are broken
    difficulty: Difficulty
    luck: int  # the random generator's state
    hero: Hero
    boss: Boss
    health: int
    most_hearts: int
    checkpoint: Checkpoint  # the last one touched
    reached: frozenset[Checkpoint]
    furthest: int  # the greatest `stage.way` so far
    camera: int = 0  # the x of the view's left edge
    camera_y: int = 0  # the y of its top
    look_ahead: int = 0
    steps: int = 0  # played
    time: int = 0  # steps in which things moved: a hit stops it briefly
    freeze: int = 0
    held: Buttons = 0
    pressed: Buttons = 0  # and not yet acted on
    shuriken: Shuriken | None = None  # the hero's
    shurikens: list[Shuriken] = field(default_factory=list)
    ninjas: list[Ninja] = field(default_factory=list)
    foes: list[Foe] = field(default_factory=list)
    defeated: frozenset[Post | Den] = frozenset()
    sheltered: bool = False  # by a checkpoint, from every enemy
    damage: int = 0  # all the health ever lost
    coins: int = 0
    broken: frozenset[tuple[int, int]] = frozenset()  # cells of cracked wall
    loose: dict[Icicle, int] = field(default_factory=dict)  # when each was set off
    taken: frozenset[Pickup] = frozenset()
    cracks: dict[tuple[int, int], int] = field(default_factory=dict)  # when each was stepped on
    assists: Assists = Assists()
    granted_hearts: int = 0  # by the assist
    assisted: bool = False
    outcome: Literal["won", "lost"] | None = None
    events: list[Event] = field(default_factory=list)  # of the latest step

    @classmethod
    def at_start(cls, stage: Stage, level: int, seed: int, boss: Boss, physics: int) -> Self:
        """Return a world in which nothing has happened, and which no camera has looked at."""
        difficulty, first = Difficulty.at(level), stage.checkpoints[0]
        return cls(
            physics=physics,
            stage=stage,
            ground=stage.ground,
            difficulty=difficulty,
            luck=seed,
            hero=Hero(first.x, first.y),
            boss=boss,
            health=difficulty.hearts * HEART,
            most_hearts=difficulty.hearts,
            checkpoint=first,
            reached=frozenset([first]),
            furthest=stage.way(first.x, first.y),
        )

    @property
    def scrolls(self) -> frozenset[int]:
        """Say which of the stage's scrolls are taken, by their places in `stage.scrolls`."""
        return frozenset(n for n, scroll in enumerate(self.stage.scrolls) if scroll in self.taken)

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
        stage = self.stage
        start, end = (stage.way(each.x, each.y) for each in (stage.checkpoints[0], stage.lair))
        crossed = (self.furthest - start) / max(end - start, 1)
        beaten = 1 - self.boss.health / BOSS_HEALTH
        return (1 - BOSS_SHARE) * min(crossed, 1.0) + BOSS_SHARE * beaten

    def crumbling(self, column: int, row: int) -> int:
        """Say how far some ice has crumbled: 0 if it is whole, and past ICE_HOLDS if it is gone."""
        cracked = self.cracks.get((column, row))
        if cracked is None:
            return 0
        age = self.time - cracked
        holds = max(self.difficulty.warning, ICE_HOLDS) if self.physics > 1 else ICE_HOLDS
        age = age * ICE_HOLDS // holds if age < holds else age - holds + ICE_HOLDS
        return age + 1 if age < ICE_RETURNS else 0

    def wound(self, health: int) -> None:
        self.health -= health
        self.damage += health

    def add_hearts(self, hearts: int) -> None:
        """Give more hearts, as far as the display holds them."""
        self.health += HEART * min(hearts, MOST_HEARTS - self.hearts)
        self.most_hearts = max(self.most_hearts, self.hearts)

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
        twin.foes = [_shallow(foe) for foe in self.foes]
        return twin


T = TypeVar("T")


@cache
def _values(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(each.name for each in fields(kind)))


def _shallow(original: T) -> T:
    """Do what `copy.copy` does, several times faster: a search spends much of its time here."""
    kind: type = type(original)
    twin: T = kind(*_values(kind)(original))
    return twin
