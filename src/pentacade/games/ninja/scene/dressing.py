"""Which of a look's pieces go on which tile. Each tile takes them from its neighbours."""

from collections.abc import Iterator, Sequence
from zlib import crc32

from pentacade.games.ninja.world.stage import (
    AIR,
    CRACKED,
    CURRENT_LEFT,
    CURRENT_RIGHT,
    LEDGE,
    SLICK,
    SOLID,
    SPIKES,
    VEIL,
)
from pentacade.games.ninja.world.units import ROWS

Place = tuple[float, int]  # a column and a row

# In the order in which they are painted: a look's own pieces, then those that all looks share.
OWN = (
    *("tuft-1", "tuft-2", "ledge", "ledge-left", "ledge-right", "fill", "stratum", "inset-1"),
    *("inset-2", "inset-3", "side-left", "side-right", "under", "below-top"),
    *("top", "top-left", "top-right"),
)
SHARED = ("slick", "current", "spikes", "hint")
NEARBY = 6  # tiles; how far off a change can alter a tile's picture

WALLED = SOLID + SLICK + CURRENT_LEFT + CURRENT_RIGHT + VEIL  # What looks like wall, and stays.
SURFACES = {SLICK: "slick", CURRENT_LEFT: "current", CURRENT_RIGHT: "current"}
HOUSES = ("rooftops", "peak")  # In these looks a taller wall stands in front of a lower one.
ROCKY = ("bamboo", "falls", "cavern")  # Their ground lies in strata.
INDOORS = ("pagoda", "cavern")  # Their backdrops are walls already.
INSETS = ("inset-1", "inset-1", "inset-2", "inset-3", "inset-3")  # The commoner come twice.
INSET_SPACING = 3  # columns and rows
INSET_RARITY = 2  # Windows come in rows, but only one place in this many has a stone or a fossil.
DEEP = 5  # rows; wall is all alike from this far down
BURIED = [SOLID * (DEEP + 1)] * 3
TUFT_RARITY = 9  # One in this many tiles has each kind of tuft.
DOOR_HEIGHT = 3  # rows, at most


def own_pieces(look: str) -> list[str]:
    """List the pieces that a look has, in painting order."""
    return [name for name in OWN if name != "stratum" or look in ROCKY]


def whim(column: float, row: int) -> int:
    """Return a number that looks random, and is always the same for a tile."""
    return crc32(f"{column} {row}".encode())


class Dresser:
    """Dresses any grid of tiles, in one look."""

    def __init__(self, look: str, columns: Sequence[str], storeys: bool = False) -> None:
        """With `storeys` a house is measured from its roof, however far from `NEARBY` that is."""
        self._deep = ROWS if storeys and look in HOUSES else DEEP
        self._look, self._columns = look, columns
        self._width, self._height = len(columns), len(columns[0])

    def cells(self, across: range, down: range) -> Iterator[tuple[int, int, str]]:
        """Yield the column, row and tile of all but the air in a part of the grid."""
        top, bottom = max(down.start, 0), max(down.stop, 0)
        for column in range(max(across.start, 0), min(across.stop, self._width)):
            for row, tile in enumerate(self._columns[column][top:bottom], top):
                if tile != AIR:
                    yield column, row, tile

    def pieces(self, column: int, row: int) -> Iterator[str]:
        """Name the pieces that belong on one tile."""
        if self._buried(column, row):  # Most are, and this is the quick way to the same answer.
            yield from self._filling(row, DEEP)
        elif (tile := self._tile(column, row)) in WALLED:
            yield from self._wall_pieces(column, row, tile)
        elif tile == SPIKES:
            yield "spikes"
        elif tile == LEDGE:
            yield "ledge"
            for side, step in (("left", -1), ("right", 1)):
                if self._tile(column + step, row) not in LEDGE + WALLED:
                    yield f"ledge-{side}"

    def _buried(self, column: int, row: int) -> bool:
        """Say whether a tile is deep in plain wall, with more to each side and below."""
        top = row + 1 - DEEP
        around = [tiles[top : row + 2] for tiles in self._columns[column - 1 : column + 2]]
        return top >= 0 and self._deep == DEEP and around == BURIED

    def _filling(self, row: int, depth: int) -> tuple[str, ...]:
        banded = self._look in ROCKY and depth > 1 and row % INSET_SPACING == 2
        return ("fill", "stratum") if banded else ("fill",)

    def _wall_pieces(self, column: int, row: int, tile: str) -> Iterator[str]:
        depth = self._depth(column, row)
        yield from self._filling(row, depth)
        for side, step in (("left", -1), ("right", 1)):
            beside = self._depth(column + step, row)
            if not beside or (self._look in HOUSES and beside < depth):
                yield f"side-{side}"
                if depth == 1 and tile not in SURFACES:
                    yield f"top-{side}"
        if self._tile(column, row + 1) not in WALLED:
            yield "under"
        if tile == VEIL and whim(column, row) % 3 == 0:
            yield "hint"
        if depth == 2:
            yield "below-top"
        elif depth == 1:
            yield SURFACES.get(tile, "top")
            kind = whim(column, row) % TUFT_RARITY
            level = self._tile(column - 1, row) + tile + self._tile(column + 1, row)
            if kind in (1, 2) and level == SOLID * 3 and self._tile(column, row - 1) == AIR:
                yield f"tuft-{kind}"

    def inset(self, column: int, row: int) -> tuple[str, Place] | None:
        """Choose the window or the like, of 2 × 2 tiles, that starts on a tile, if one does."""
        choice, rarity = whim(column, row), 1 if self._look in HOUSES else INSET_RARITY
        if choice // 7 % rarity:
            return None
        depth = self._depth(column, row)
        if (depth - 2 if depth < self._deep else row) % INSET_SPACING:
            return None

        def fits(step: int) -> bool:
            at = column + step
            solid = 0 <= at < self._width and self._columns[at][row : row + 2] == SOLID * 2
            return solid and self._depth(at, row) == depth

        if not (fits(0) and fits(1)):
            return None
        if not fits(-1) and not (fits(2) and fits(3)):  # A narrow wall has one, in its middle.
            left = column + fits(2) / 2
        elif column % INSET_SPACING == 0 and (fits(2) or fits(-2) or not fits(-1)):
            left = column
        else:
            return None
        return INSETS[choice % len(INSETS)], (left, row)

    def recesses(self, across: range, down: range) -> Iterator[Place]:
        """Yield the tiles that have wall behind them. Or a wall over a door would float."""
        reach = range(down.start - DOOR_HEIGHT, down.stop)
        for column, row, tile in self.cells(across, reach):
            if tile in VEIL + CRACKED:
                yield column, row
            if tile in WALLED + CRACKED and self._look not in INDOORS:
                below = self._columns[column][row + 1 : row + DOOR_HEIGHT + 2]
                floor = below.lstrip(AIR + SPIKES)
                if floor and floor[0] in WALLED:
                    yield from ((column, row + n + 1) for n in range(len(below) - len(floor)))

    def _depth(self, column: int, row: int) -> int:
        """Count a column's wall from its top down to a row: 0 if that row is no wall."""
        above = self._column(column)[row + 1 - self._deep if row >= self._deep else 0 : row + 1]
        rest = above.rstrip(WALLED)
        return len(above) - len(rest) if rest else self._deep

    def _tile(self, column: int, row: int) -> str:
        return self._column(column)[0 if row < 0 else row if row < self._height else -1]

    def _column(self, column: int) -> str:
        """Carry the grid on past its edges, so that nothing is trimmed where the view ends."""
        return self._columns[0 if column < 0 else column if column < self._width else -1]
