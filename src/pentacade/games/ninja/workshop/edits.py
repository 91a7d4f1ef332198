"""Changes to a plan's tiles and pieces. Each gives a new plan, which shares all that it can."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from pentacade.games.ninja.stagefile.pieces import Setting, Value
from pentacade.games.ninja.stagefile.plan import Piece, Plan
from pentacade.games.ninja.workshop.bodies import settled
from pentacade.games.ninja.workshop.cells import Block
from pentacade.games.ninja.world.stage import AIR, WALLS, WATER

UNIQUE = ("start", "boss")


def lay(plan: Plan, left: int, top: int, strips: Iterable[str]) -> Plan:
    """Write strips of tiles over the rows from a cell down. They must fit."""
    rows = list(plan.rows)
    for row, strip in enumerate(strips, top):
        if not rows[row].startswith(strip, left):
            rows[row] = rows[row][:left] + strip + rows[row][left + len(strip) :]
    return replace(plan, rows=tuple(rows))


def paint(plan: Plan, block: Block, tile: str) -> Plan:
    """Fill a rectangle with a tile. Coins that this buries go, and other pieces climb out."""
    plan = lay(plan, block.left, block.top, [tile * block.width] * block.height)
    buried = block.pieces_of(plan) if tile in WALLS + WATER else []
    if not buried:
        return plan
    risen = (settled(plan, piece) for piece in buried if piece.kind != "coin")
    rest = without(plan, buried)
    return replace(rest, pieces=(*rest.pieces, *risen))


def clear(plan: Plan, block: Block) -> Plan:
    """Leave only air in a rectangle."""
    return paint(without(plan, block.pieces_of(plan)), block, AIR)


def without(plan: Plan, pieces: Collection[Piece]) -> Plan:
    """Take pieces away."""
    if not pieces:
        return plan
    gone, columns = set(pieces), {piece.column for piece in pieces}  # Hashing a piece is slow.
    kept = [piece for piece in plan.pieces if piece.column not in columns or piece not in gone]
    return replace(plan, pieces=tuple(kept))


def place(plan: Plan, pieces: Collection[Piece]) -> Plan:
    """Add pieces. Each takes the place of its like in that cell, or anywhere if it is unique."""
    taken = {(piece.kind, piece.column, piece.row) for piece in pieces}
    kinds = {piece.kind for piece in pieces}
    kept = [
        piece
        for piece in plan.pieces
        if piece.kind not in kinds
        or not (piece.kind in UNIQUE or (piece.kind, piece.column, piece.row) in taken)
    ]
    return replace(plan, pieces=(*kept, *pieces))


def with_setting(piece: Piece, setting: Setting, value: Value) -> Piece:
    """Return a piece with one setting changed. A default is left out, as the reader leaves it."""
    settings = {name: each for name, each in piece.settings.items() if name != setting.name}
    given = {} if value == setting.default else {setting.name: value}
    return replace(piece, settings=settings | given)
