"""The vocabulary in which a boss's moves are written.

A move is a function that is given a `Script` and says what happens, in order. It runs once, as the
move begins, and lays down every act and hazard. So an attack never follows the hero after its
signal: what is marked is all that can hurt.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from pentacade.games.ninja.world.boss import Act, Guard, Hazard
from pentacade.games.ninja.world.bosses.shapes import BLOW, Shape
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import BOSS_HEIGHT
from pentacade.games.ninja.world.movement import RUN_SPEED
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE

SIGNALS = (110, 96, 82, 70, 62, 55, 49, 44, 40, 36)  # steps, by difficulty
GENTLEST = 3  # Up to this difficulty, attacks take their gentle forms.
GENTLE_SPACING = 3  # tiles added to the gaps in a row of marks
ELBOW_ROOM = 2 * TILE  # between the boss's middle and the arena's end, unless its lair is nearer
OPENING = 100  # steps, besides two signals' worth
LEAP_STEPS = 36
LEAP_HEIGHT = 5 * TILE
BLOW_STEPS = 6
CLIMB_STEPS = 36
LEAD = 16  # steps that most attacks take to arrive, after their signal
SKY = 12 * TILE  # above the floor, where falling things start
PATCH = 2 * TILE  # to each side of the hero, of a floor that cannot all be covered


class Script:
    """One move, as it is being laid down. `time`, `x` and `y` are the boss's, so far."""

    def __init__(self, world: World) -> None:
        boss, level = world.boss, world.difficulty.level
        self.acts: list[Act] = []
        self.hazards: list[Hazard] = []
        self.began = self.time = world.time
        self.x, self.y, self.lure = boss.x, boss.y, boss.lure
        self.left, self.right, self.floor = boss.arena
        self.room, self.phase, self.home = boss.room, boss.phase, world.stage.lair.x
        self.hero_x, self.hero_y = world.hero.x, world.hero.y
        self.gentle, self.warning = level <= GENTLEST, SIGNALS[level - 1]
        self.aim = self._lead(world.hero.vx)  # the x that attacks are aimed at
        self.facing, self.call = 1 if self.aim > self.x else -1, ""

    # Places

    def within(self, x: int) -> int:
        """Return the nearest x at which the boss can stand."""
        least = min(self.left + ELBOW_ROOM, self.home)
        most = max(self.right - ELBOW_ROOM, self.home)
        return min(max(x, least), most)

    def _lead(self, speed: int) -> int:
        """Aim where a running hero will be, so that running about is no defence in itself."""
        if self.gentle or abs(speed) < RUN_SPEED or not self.left < self.hero_x < self.right:
            return self.hero_x
        x = self.hero_x + (RUN_SPEED if speed > 0 else -RUN_SPEED) * (self.warning + LEAD)
        return self.within(2 * self.within(x) - x)  # They will turn round at the end.

    def beyond(self, tiles: int) -> int:
        """Return an x past the aim. A gentle boss stops at it, so that backing away is safe."""
        further = self.within(self.aim + self.facing * tiles * TILE)
        return self.aim if self.gentle or (further - self.aim) * self.facing < 0 else further

    def end(self, way: int) -> int:
        return self.right if way > 0 else self.left

    @property
    def inwards(self) -> int:
        """The way from the hero to the middle of the arena."""
        return 1 if 2 * self.hero_x < self.left + self.right else -1

    # What the boss does

    def hold(self, pose: str, steps: int, **details: Any) -> None:
        """Stay in a pose. The details are an `Act`'s."""
        self.go(pose, self.x, steps, self.floor - self.y, **details)

    def go(self, pose: str, x: int, steps: int, height: int = 0, **details: Any) -> None:
        """Move to a place, or as near as the room allows."""
        x, y = self.within(x), self.floor - min(height, self.room.headroom)
        details.setdefault("facing", self.facing if x == self.x else 1 if x > self.x else -1)
        details.setdefault("call", self.call)
        self.acts.append(Act(pose, self.time, self.time + steps, self.x, self.y, x, y, **details))
        self.time, self.x, self.y = self.time + steps, x, y

    def signal(self, pose: str, call: str, extra: int = 0) -> None:
        """Show what is coming, for longer at a lower difficulty."""
        self.call, self.facing = call, 1 if self.aim > self.x else -1
        self.hold(pose, self.warning + extra, event=Kind.BOSS_WARNING)

    def leap(self, x: int) -> None:
        """Jump in an arc that stays under the roof."""
        spare = self.room.headroom - (self.floor - self.y)
        arc = min(max(spare, 0), LEAP_HEIGHT)
        self.go("leap", x, LEAP_STEPS, arc=arc, event=Kind.BOSS_DASH)

    def slam(self) -> None:
        """Strike the floor where it stands."""
        self.place(BLOW, self.x, BLOW_STEPS)
        self.hold("slam", 2 * BLOW_STEPS, event=Kind.BOSS_SLAM)

    def charge(self, pose: str, shape: Shape, x: int) -> None:
        """Rush along the floor, as a hazard."""
        steps = self.send(shape, self.x, self.within(x))
        self.go(pose, x, steps, event=Kind.BOSS_DASH)

    def see_out(self, pose: str, **details: Any) -> None:
        """Stay in a pose until every hazard has passed the hero, or gone."""
        self.hold(pose, max(1, *(self._passes(h) - self.time for h in self.hazards)), **details)

    def _passes(self, hazard: Hazard) -> int:
        length = abs(hazard.to_x - hazard.x)
        needed = max(abs(self.aim - hazard.x), 4 * TILE) + 3 * TILE
        if needed >= length:
            return hazard.ends
        return hazard.starts + (hazard.ends - hazard.starts) * needed // length

    def opening(self, pose: str = "dizzy", guard: Guard = "open", extra: int = 0) -> None:
        """Drop its guard, unless the attack has landed. This ends a bout."""
        steps = OPENING + 2 * self.warning + extra
        self.hold(pose, steps, guard=guard, call="", event=Kind.BOSS_OPEN)

    # What it attacks with

    def place(self, shape: Shape, x: int, steps: int, after: int = 0) -> None:
        """Make a place hurt for a while."""
        self._add(shape, after, steps, (x, self.floor), (x, self.floor))

    def span(self, shape: Shape, one: int, other: int, steps: int) -> None:
        """Make a stretch of the floor hurt for a while."""
        self.place(shape._replace(half_width=abs(other - one) // 2), (one + other) // 2, steps)

    def send(self, shape: Shape, x: int, to_x: int, after: int = 0) -> int:
        """Send something along the floor, and return the steps that it takes."""
        steps, y = max(abs(to_x - x) // shape.speed, 1), self.floor - shape.lift
        self._add(shape, after, steps, (x, y), (to_x, y))
        return steps

    def ripple(self, shape: Shape) -> None:
        """Send something along the floor both ways, to the arena's ends."""
        for end in (self.left, self.right):
            self.send(shape, self.x, end)

    def drop(self, shape: Shape, x: int, after: int = 0) -> None:
        """Let something fall. No roof stops it, so nowhere is a hiding place."""
        roof = self.floor - min(SKY, self.room.headroom + BOSS_HEIGHT) + shape.height
        top, bottom = min(roof, self.hero_y - 3 * TILE), max(self.floor, self.hero_y)
        self._add(shape, after, (bottom - top) // shape.speed, (x, top), (x, bottom))

    def row(self, spacing: int, reach: int) -> list[int]:
        """List places so many tiles apart: the aim, and up to `reach` to each side of it."""
        pitch = (spacing + GENTLE_SPACING * self.gentle) * TILE
        places = (self.aim + n * pitch for n in range(-reach, reach + 1))
        return [x for x in places if x == self.aim or self.left < x < self.right]

    def time_to(self, refuges: tuple[int, ...]) -> int:
        """Count the steps that the hero needs to reach the nearest refuge, and to climb it."""
        return min(abs(x - self.hero_x) for x in refuges) // RUN_SPEED + CLIMB_STEPS

    def cover(self, shape: Shape, steps: int, pose: str, call: str, up: tuple[int, ...]) -> None:
        """Signal, then make the whole floor hurt: or just a patch, if there is no way up."""
        if up and not self.gentle:
            self.signal(pose, call, extra=self.time_to(up))
            self.span(shape, self.left, self.right, steps)
        else:
            self.signal(pose, "Leave the mark!", extra=PATCH // RUN_SPEED)
            middle = min(max(self.hero_x, self.left + PATCH // 2), self.right - PATCH // 2)
            self.span(shape, max(middle - PATCH, self.left), min(middle + PATCH, self.right), steps)
        self.see_out(pose, event=Kind.BOSS_SLAM)

    def _add(
        self, shape: Shape, after: int, steps: int, start: tuple[int, int], end: tuple[int, int]
    ) -> None:
        starts = self.time + after
        box = shape.name, shape.half_width, shape.height, shape.high
        self.hazards.append(Hazard(*box, self.began, starts, starts + steps, *start, *end))


Move = Callable[[Script], None]
Bout = tuple[Move, ...]
"""What a boss does after throwing, up to its next opening."""


class Fighter(NamedTuple):
    """One of the bosses: how it gets about, and the bouts that it takes in turn in each phase."""

    travel: Callable[[Script, int], None]
    debris: Shape  # what it drops on a hero who hides up a wall
    phases: tuple[tuple[Bout, ...], ...]
