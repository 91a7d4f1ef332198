"""What there is to draw with: every tile and every kind of piece, on three shelves."""

from dataclasses import dataclass
from itertools import islice

from pentacade.games.ninja.stagefile.pieces import KINDS, TILES, Value
from pentacade.games.ninja.stagefile.plan import MOST_OBJECTS, Piece, Plan
from pentacade.games.ninja.workshop import edits
from pentacade.games.ninja.workshop.bodies import FLOORS
from pentacade.games.ninja.workshop.cells import Block, Cell, cell_of
from pentacade.games.ninja.world.stage import AIR, WATER

FOES = ("ninja", "guard", "boar", "crow", "hammer", "icicle", "boss")
GROUND = ("spring", "raft")  # They lie with the tiles.
# Where the first word of a tile's or a kind's name will not do for a small button.
LABELS = {
    "false wall": "Secret",
    "left current": "Flow <",
    "right current": "Flow >",
    "checkpoint": "Lantern",
    "gust": "Wind",
}
# A new piece does something at once, where its defaults would leave it idle or faulty.
STARTERS: dict[str, dict[str, Value]] = {"raft": {"travel": 6}, "sign": {"text": "This way!"}}


@dataclass(frozen=True)
class Brush:
    """A tile, by its name and its sign, or else a kind of piece."""

    name: str
    words: str
    tile: str = ""

    @property
    def label(self) -> str:
        return label_of(self.name)

    @property
    def spreads(self) -> bool:
        """Whether it is drawn in strokes, and not put down one at a time."""
        return bool(self.tile) or self.name == "coin"

    def piece(self, cell: Cell) -> Piece:
        return Piece(self.name, *cell, STARTERS.get(self.name, {}))

    def fill(self, plan: Plan, block: Block) -> Plan:
        """Fill a rectangle with its tile, or all the free cells there with its piece."""
        if self.tile:
            return edits.paint(plan, block, self.tile)
        taken = set(map(cell_of, block.pieces_of(plan)))
        free = (
            (column, row)
            for column, row in block.cells()
            if plan.rows[row][column] not in FLOORS + WATER and (column, row) not in taken
        )
        room = max(0, MOST_OBJECTS + 1 - len(plan.pieces))  # One too many is enough to be refused.
        return edits.place(plan, [self.piece(cell) for cell in islice(free, room)])


def label_of(name: str) -> str:
    """Return the one word by which a tile or a kind of piece is known on the screen."""
    return LABELS.get(name, name.split()[0].capitalize())


_TILES = [Brush(tile.name, tile.words, tile.sign) for tile in TILES.values() if tile.sign != AIR]
_PIECES = [Brush(kind.name, kind.words) for kind in KINDS.values()]
SHELVES = {
    "Ground": [*_TILES, *(brush for brush in _PIECES if brush.name in GROUND)],
    "Foes": [brush for brush in _PIECES if brush.name in FOES],
    "Things": [brush for brush in _PIECES if brush.name not in (*GROUND, *FOES)],
}
BRUSHES = [brush for shelf in SHELVES.values() for brush in shelf]
