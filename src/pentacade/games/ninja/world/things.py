"""What a stage places. None of it has state: whatever moves is a function of the time."""

from dataclasses import dataclass
from typing import Literal

from pentacade.games.ninja.world.units import SECOND, TURN, UNIT, cosine, sine

HAMMER_HEIGHT = 96 * UNIT  # of the pivot; the head clears a crouching or rolling hero
HAMMER_LENGTH = 68 * UNIT
HAMMER_RADIUS = 12 * UNIT
HAMMER_SWING = TURN // 6  # to each side

BOB_HEIGHT = 20 * UNIT
BOB_SPEED = TURN // (2 * SECOND)

GUST_CYCLE = 5 * SECOND
GUST_WARNING = SECOND
GUST_LENGTH = SECOND * 3 // 2

Attack = Literal["none", "wave", "icicles"]


@dataclass(frozen=True, slots=True)
class Thing:
    """Something that stands in a stage, placed by the middle of its feet."""

    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Checkpoint(Thing):
    """A place to come back to. The start is one too."""


@dataclass(frozen=True, slots=True)
class Spring(Thing):
    """Bent bamboo that throws the hero high."""


@dataclass(frozen=True, slots=True)
class Pickup(Thing):
    """Rice, which refills the current heart, or one more heart."""

    kind: Literal["rice", "heart"]


@dataclass(frozen=True, slots=True)
class Sign(Thing):
    """A short lesson. A button's name in braces stands for its key."""

    text: str


@dataclass(frozen=True, slots=True)
class Lair(Thing):
    """Where the boss stands, and who it is."""

    name: str
    attack: Attack


@dataclass(frozen=True, slots=True)
class Post(Thing):
    """Where a small ninja bobs, from some difficulty upwards."""

    level: int

    def feet(self, time: int) -> int:
        """Return the ninja's y. Its x shifts the wave, so that neighbours are out of step."""
        half = BOB_HEIGHT // 2
        return self.y - half - sine(time * BOB_SPEED + self.x // 7, half)


@dataclass(frozen=True, slots=True)
class Hammer(Thing):
    """A hammer that swings above its place."""

    phase: int

    @property
    def pivot_y(self) -> int:
        return self.y - HAMMER_HEIGHT

    def angle(self, time: int, speed: int) -> int:
        """Return how far it leans to the right, in tenths of a degree."""
        return sine(self.phase + time * speed, HAMMER_SWING)

    def head(self, time: int, speed: int) -> tuple[int, int]:
        """Return the centre of its head."""
        angle = self.angle(time, speed)
        return self.x + sine(angle, HAMMER_LENGTH), self.pivot_y + cosine(angle, HAMMER_LENGTH)


@dataclass(frozen=True, slots=True)
class Raft(Thing):
    """A deck that drifts to the right and back, slowing at each end."""

    width: int
    travel: int
    period: int  # steps, there and back
    phase: int

    def middle(self, time: int) -> int:
        """Return the x of the middle of its deck."""
        half = self.travel // 2
        return self.x + half - cosine(self.phase + time * TURN // self.period, half)

    def turns_in(self, time: int) -> int:
        """Count the steps until it is next at either end."""
        half = self.period // 2
        return half - (time + self.phase * self.period // TURN) % half


@dataclass(frozen=True, slots=True)
class Gust(Thing):
    """A stretch, from x rightwards, where the wind gathers, blows and drops in turn."""

    width: int
    direction: int

    def warning(self, time: int) -> bool:
        """Say whether it is about to blow."""
        return 0 <= GUST_CYCLE - GUST_LENGTH - 1 - time % GUST_CYCLE < GUST_WARNING

    def blowing(self, time: int) -> bool:
        return time % GUST_CYCLE >= GUST_CYCLE - GUST_LENGTH
