"""A stage: its tiles, and the things placed among them."""

from collections.abc import Iterable
from typing import TypeVar

from pentacade.games.ninja.world.things import (
    HAMMER_LENGTH,
    Checkpoint,
    Gust,
    Hammer,
    Lair,
    Pickup,
    Post,
    Raft,
    Sign,
    Spring,
    Thing,
)
from pentacade.games.ninja.world.units import ROWS, TILE

AIR = "."
SOLID = "#"
LEDGE = "="
ICE = "%"
WATER = "~"
SPIKES = "^"
TILES = AIR + SOLID + LEDGE + ICE + WATER + SPIKES

LOOKS = ("rooftops", "bamboo", "peak")

T = TypeVar("T", bound=Thing)


class Stage:
    """Everything about a stage that no run changes."""

    def __init__(
        self,
        *,
        name: str,
        look: str,
        par: int,
        columns: Iterable[str],
        things: Iterable[Thing],
        source: str,
        number: int | None = None,
        revision: int = 1,
    ) -> None:
        self.name = name
        self.look = look
        self.par = par  # seconds
        self.source = source  # the file's text, which travels in records of a player's own stage
        self.number = number  # only a built-in stage has one
        self.revision = revision
        self.columns = tuple(columns)  # each ROWS tiles, from the top
        self.width = len(self.columns)
        self._things = tuple(things)
        self.checkpoints = self._all(Checkpoint)  # the start comes first
        self.posts = self._all(Post)
        self.hammers = self._all(Hammer)
        self.rafts = self._all(Raft)
        self.springs = self._all(Spring)
        self.gusts = self._all(Gust)
        self.pickups = self._all(Pickup)
        self.signs = self._all(Sign)
        (self.lair,) = self._all(Lair)
        # A step looks only at what can reach the hero's column, so stages of any length run alike.
        self.carriers_near = self._by_column(self.rafts + self.gusts)
        self.fixtures_near = self._by_column(
            self.checkpoints + self.hammers + self.springs + self.pickups
        )

    def tile(self, column: int, row: int) -> str:
        """Return a tile. There is air all round the stage."""
        return self.columns[column][row] if 0 <= column < self.width and 0 <= row < ROWS else AIR

    def blocked(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Say whether a box overlaps a wall. The stage's ends are walls, and walls have no top."""
        first, last = left // TILE, (right - 1) // TILE
        if first < 0 or last >= self.width:
            return True
        above = top // TILE if top > 0 else 0
        below = (bottom - 1) // TILE + 1 if bottom > 0 else 1
        columns = self.columns
        # No box is wider than a tile, so its two edges cover it.
        return SOLID in columns[first][above:below] or SOLID in columns[last][above:below]

    def _all(self, kind: type[T]) -> tuple[T, ...]:
        return tuple(thing for thing in self._things if isinstance(thing, kind))

    def _by_column(self, things: Iterable[Thing]) -> list[tuple[Thing, ...]]:
        near: list[list[Thing]] = [[] for _ in range(self.width)]
        for thing in things:
            left, right = _reach(thing)
            for column in range(max(left // TILE - 1, 0), min(right // TILE + 2, self.width)):
                near[column].append(thing)
        return list(map(tuple, near))


def _reach(thing: Thing) -> tuple[int, int]:
    """Return the leftmost and rightmost x that a thing ever covers, give or take a tile."""
    match thing:
        case Hammer(x=x):
            return x - HAMMER_LENGTH, x + HAMMER_LENGTH
        case Raft(x=x, width=width, travel=travel):
            return x - width // 2, x + travel + width // 2
        case Gust(x=x, width=width):
            return x, x + width
    return thing.x, thing.x
