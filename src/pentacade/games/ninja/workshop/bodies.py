"""The room that a piece takes up, and where it comes to rest when it is put down."""

from dataclasses import replace

from pentacade.games.ninja.stagefile.pieces import KINDS
from pentacade.games.ninja.stagefile.plan import Piece, Plan
from pentacade.games.ninja.workshop.cells import Block, Cell, cell_of
from pentacade.games.ninja.world.stage import ICE, LEDGE, SPIKES, WALLS, WATER

FLOORS = WALLS + LEDGE + ICE
# Columns to each side of a piece's own cell, and rows from its feet up, by which it can be held.
SIZES = {
    **dict.fromkeys(("start", "ninja", "guard", "checkpoint"), (0, 3)),
    "boss": (1, 5),
    "boar": (1, 2),
    "crow": (1, 2),
    "hammer": (0, 6),
    **dict.fromkeys(("sign", "geyser"), (0, 2)),
}
STANDERS = ("ninja", "spring", "sign", "hammer", "geyser")  # They need no floor, but like one.
SHORT_DROP = 2  # rows


def body(piece: Piece) -> Block:
    """Return the cells that a piece's picture covers."""
    if piece.kind == "raft":  # It is placed by its left end, and hangs below its deck.
        return Block(piece.column, piece.row, piece.number("width"), 2)
    side, height = SIZES.get(piece.kind, (0, 1))
    return Block(piece.column - side, piece.row + 1 - height, 2 * side + 1, height)


def piece_at(plan: Plan, cell: Cell) -> Piece | None:
    """Find the piece that stands in a cell, or else the smallest whose picture covers it."""
    near = Block(cell[0] - 12, cell[1] - 1, 14, 7).pieces_of(plan)
    covering = (piece for piece in reversed(near) if body(piece).holds(cell))
    return min(covering, key=lambda p: (cell_of(p) != cell, body(p).height), default=None)


def settled(plan: Plan, piece: Piece) -> Piece:
    """Put a piece where its maker most likely meant it: on a floor, or under a ceiling."""
    if piece.kind == "gust":
        return piece
    tiles = "".join(row[piece.column] for row in plan.rows)
    if piece.kind == "icicle":
        return replace(piece, row=_hung(tiles, piece.row))
    row = _lifted(tiles, piece.row, WALLS if piece.kind == "geyser" else FLOORS + WATER)
    drop = len(tiles) if KINDS[piece.kind].headroom else SHORT_DROP * (piece.kind in STANDERS)
    floors = (below - 1 for below in range(row + 1, len(tiles)) if tiles[below] in FLOORS + WATER)
    floor = next(floors, row)
    return replace(piece, row=floor if floor - row <= drop else row)


def footing(plan: Plan, cell: Cell, reach: int = 12) -> Cell | None:
    """Find where a hero would stand: at or under a cell, or failing that in a column near it."""
    for shift in sorted(range(-reach, reach + 1), key=abs):
        if 0 <= (column := cell[0] + shift) < plan.width:
            row = settled(plan, Piece("start", column, cell[1])).row
            head, feet, floor = (_tile(plan, column, row + down) for down in (-1, 0, 1))
            if floor in FLOORS and feet not in WALLS + WATER + SPIKES and head not in WALLS:
                return column, row
    return None


def _tile(plan: Plan, column: int, row: int) -> str:
    return plan.rows[row][column] if 0 <= row < plan.height else " "


def _lifted(tiles: str, row: int, out_of: str) -> int:
    """Return the first open row at or above one, or that row itself if there is none."""
    above = tiles[: row + 1].rstrip(out_of)
    return len(above) - 1 if above else row


def _hung(tiles: str, row: int) -> int:
    below = tiles[row:].lstrip(WALLS)
    row = len(tiles) - len(below) if below else row
    ceilings = (up for up in range(row, max(0, row - SHORT_DROP - 1), -1) if tiles[up - 1] in WALLS)
    return next(ceilings, row)
