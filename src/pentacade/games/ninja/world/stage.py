"""A stage: its tiles, and the things placed among them."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from pentacade.games.ninja.world.things import (
    HAMMER_LENGTH,
    Checkpoint,
    Den,
    Geyser,
    Gust,
    Hammer,
    Icicle,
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
CRACKED = "X"
VEIL = "?"
SLICK = "_"
CURRENT_LEFT = "<"
CURRENT_RIGHT = ">"
WALLS = SOLID + CRACKED + SLICK + CURRENT_LEFT + CURRENT_RIGHT
_AS_GROUND = str.maketrans(dict.fromkeys(WALLS, SOLID) | {VEIL: AIR})

LOOKS = ("rooftops", "bamboo", "peak", "pagoda", "falls", "cavern")

BAND = 4 * TILE  # Fixtures are looked up by their column, and by bands of this height.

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
        file_format: int = 2,
    ) -> None:
        self.name = name
        self.look = look
        self.par = par  # seconds
        self.source = source  # the file's text, which travels in records of a player's own stage
        self.number = number  # only a built-in stage has one
        self.revision = revision
        self.file_format = file_format
        self.columns = tuple(columns)  # each from the top
        self.ground = tuple(column.translate(_AS_GROUND) for column in self.columns)
        """The tiles as a body meets them: every kind of wall is SOLID, and a veil is AIR."""
        self.width, self.height = len(self.columns), len(self.columns[0])
        self._things = tuple(things)
        self.checkpoints = self._all(Checkpoint)  # the start comes first
        self.posts = self._all(Post)
        self.hammers = self._all(Hammer)
        self.rafts = self._all(Raft)
        self.springs = self._all(Spring)
        self.gusts = self._all(Gust)
        self.pickups = self._all(Pickup)
        self.coins = tuple(each for each in self.pickups if each.kind == "coin")
        self.scrolls = tuple(each for each in self.pickups if each.kind == "scroll")
        self.dens = self._all(Den)
        self.icicles = self._all(Icicle)
        self.geysers = self._all(Geyser)
        self.signs = self._all(Sign)
        (self.lair,) = self._all(Lair)
        self._heading = heading(self.checkpoints[0], self.lair, self.height)
        self.upward = self._heading[1] < 0
        # A step looks only at what can reach the hero's column, so stages of any length run alike.
        self.carriers_near = self._by_column(self.rafts + self.gusts)
        self.fixtures_near = self._by_column(
            self.checkpoints
            + self.hammers
            + self.springs
            + self.pickups
            + self.icicles
            + self.geysers
        )
        self._fixtures: dict[tuple[int, int], tuple[Thing, ...]] = {}

    def tile(self, column: int, row: int) -> str:
        """Return a tile. There is air all round the stage."""
        inside = 0 <= column < self.width and 0 <= row < self.height
        return self.columns[column][row] if inside else AIR

    def blocked(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Say whether a box overlaps a wall, with none of them broken."""
        return blocked(self.ground, left, top, right, bottom)

    def way(self, x: int, y: int) -> int:
        """Measure a place along the stage: the number grows from the start towards the boss."""
        across, down = self._heading
        return x * across + y * down

    def fixtures_at(self, x: int, y: int) -> tuple[Thing, ...]:
        """List the fixtures that may matter at a place."""
        column, band = key = x // TILE, y // BAND
        found = self._fixtures.get(key)
        if found is None:
            near = self.fixtures_near[column] if 0 <= column < self.width else ()
            found = self._fixtures[key] = tuple(
                thing
                for thing in near
                if _span(thing)[0] // BAND <= band <= _span(thing)[1] // BAND
            )
        return found

    def _all(self, kind: type[T]) -> tuple[T, ...]:
        return tuple(thing for thing in self._things if isinstance(thing, kind))

    def _by_column(self, things: Iterable[Thing]) -> list[tuple[Thing, ...]]:
        near: list[list[Thing]] = [[] for _ in range(self.width)]
        for thing in things:
            left, right = _reach(thing)
            for column in range(max(left // TILE - 1, 0), min(right // TILE + 2, self.width)):
                near[column].append(thing)
        return list(map(tuple, near))


def heading(start: Thing, lair: Thing, height: int) -> tuple[int, int]:
    """Say which way a stage leads: (1, 0) is to the right, and (0, -1) is up."""
    across, down = lair.x - start.x, lair.y - start.y
    if height > ROWS and abs(down) > abs(across):
        return 0, 1 if down > 0 else -1
    return -1 if across < 0 else 1, 0


def blocked(ground: Sequence[str], left: int, top: int, right: int, bottom: int) -> bool:
    """Say whether a box overlaps a wall. The stage's ends are walls, and walls have no top."""
    first, last = left // TILE, (right - 1) // TILE
    if first < 0 or last >= len(ground):
        return True
    above = top // TILE if top > 0 else 0
    below = (bottom - 1) // TILE + 1 if bottom > 0 else 1
    # No box is wider than a tile, so its two edges cover it.
    return SOLID in ground[first][above:below] or SOLID in ground[last][above:below]


def _span(thing: Thing) -> tuple[int, int]:
    """Return the least and the greatest y of feet that a fixture may matter to."""
    match thing:
        case Icicle(y=y, floor=floor):
            return y - 2 * TILE, floor + TILE
        case Geyser(y=y, height=height):
            return y - height - TILE, y + TILE
        case Pickup(y=y) | Spring(y=y):
            return y - TILE, y + 2 * TILE
    return thing.y - 6 * TILE, thing.y + 2 * TILE


def _reach(thing: Thing) -> tuple[int, int]:
    """Return the leftmost and rightmost x that a thing ever covers, give or take a tile."""
    match thing:
        case Hammer(x=x):
            return x - HAMMER_LENGTH, x + HAMMER_LENGTH
        case Raft(x=x, width=width, travel=travel):
            return x - width // 2, x + travel + width // 2
        case Icicle(x=x, reach=reach):
            return x - reach, x + reach
        case Gust(x=x, width=width):
            return x, x + width
    return thing.x, thing.x
