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
GEYSER_WARNING = SECOND

FoeKind = Literal["guard", "boar", "crow"]
PickupKind = Literal["rice", "heart", "coin", "scroll"]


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
    """Rice, which refills the current heart; one more heart; a coin; or a scroll."""

    kind: PickupKind


@dataclass(frozen=True, slots=True)
class Sign(Thing):
    """A short lesson. A button's name in braces stands for its key."""

    text: str


@dataclass(frozen=True, slots=True)
class Lair(Thing):
    """Where the boss stands, and who it is."""

    name: str
    kind: str
    attack: str = "none"  # under physics 1, where that is all that tells bosses apart


@dataclass(frozen=True, slots=True)
class Post(Thing):
    """Where a small ninja bobs, from some difficulty upwards."""

    level: int

    def feet(self, time: int) -> int:
        """Return the ninja's y. Its x shifts the wave, so that neighbours are out of step."""
        half = BOB_HEIGHT // 2
        return self.y - half - sine(time * BOB_SPEED + self.x // 7, half)


@dataclass(frozen=True, slots=True)
class Den(Thing):
    """Where a guard, a boar or a crow starts, from some difficulty upwards."""

    kind: FoeKind
    level: int


@dataclass(frozen=True, slots=True)
class Icicle(Thing):
    """An icicle, placed by its tip, that comes loose when the hero passes below."""

    level: int
    reach: int  # to each side
    floor: int  # the y at which it lands
    floats: bool  # because that is water


@dataclass(frozen=True, slots=True)
class Geyser(Thing):
    """A spout that rests, bubbles, and then lifts the hero to its top."""

    height: int
    period: int  # steps
    spout: int  # steps of those, at their end
    phase: int  # steps

    def warning(self, time: int) -> bool:
        """Say whether it is about to spout."""
        return 0 < self.period - self.spout - (time + self.phase) % self.period <= GEYSER_WARNING

    def spouting(self, time: int) -> bool:
        return (time + self.phase) % self.period >= self.period - self.spout


@dataclass(frozen=True, slots=True)
class Hammer(Thing):
    """A hammer that swings above its place, from some difficulty upwards."""

    phase: int
    level: int = 1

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
    """A deck that drifts to the right or upwards, and back, slowing at each end."""

    width: int
    travel: int
    period: int  # steps, there and back
    phase: int
    rise: int = 0

    def middle(self, time: int) -> int:
        """Return the x of the middle of its deck."""
        half = self.travel // 2
        return self.x + half - cosine(self.phase + time * TURN // self.period, half)

    def deck(self, time: int) -> int:
        """Return the y of its deck."""
        half = self.rise // 2
        return self.y - half + cosine(self.phase + time * TURN // self.period, half)

    def turns_in(self, time: int) -> int:
        """Count the steps until it is next at either end."""
        half = self.period // 2
        return half - (time + self.phase * self.period // TURN) % half


@dataclass(frozen=True, slots=True)
class Gust(Thing):
    """A stretch, from x rightwards, where the wind gathers, blows and drops in turn."""

    width: int
    direction: int
    height: int = 0  # above y; 0 stands for the whole height of the stage

    def covers(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and (not self.height or 0 <= self.y - y < self.height)

    def warning(self, time: int) -> bool:
        """Say whether it is about to blow."""
        return 0 <= GUST_CYCLE - GUST_LENGTH - 1 - time % GUST_CYCLE < GUST_WARNING

    def blowing(self, time: int) -> bool:
        return time % GUST_CYCLE >= GUST_CYCLE - GUST_LENGTH
