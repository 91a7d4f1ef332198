"""Copies of a part of a stage."""

from dataclasses import replace
from typing import NamedTuple

from pentacade.games.ninja.stagefile.plan import Piece, Plan
from pentacade.games.ninja.workshop import edits
from pentacade.games.ninja.workshop.cells import Block, Cell, cell_of


class Clip(NamedTuple):
    """Rows of tiles, and the pieces among them, counted from the first tile."""

    rows: tuple[str, ...]
    pieces: tuple[Piece, ...]

    def at(self, corner: Cell) -> Block:
        return Block(*corner, len(self.rows[0]), len(self.rows))


def shifted(piece: Piece, across: int, down: int) -> Piece:
    """Return a piece so many cells away."""
    return Piece(piece.kind, piece.column + across, piece.row + down, piece.settings)


def copy(plan: Plan, block: Block) -> Clip:
    """Copy all that is in a rectangle."""
    rows = tuple(plan.rows[row][block.left : block.columns.stop] for row in block.rows)
    return Clip(rows, tuple(shifted(p, -block.left, -block.top) for p in block.pieces_of(plan)))


def paste(plan: Plan, clip: Clip, corner: Cell) -> Plan:
    """Put a copy in place of all that is there, air included, as far as the stage goes.

    A stage has one start and one boss, so a copy of either is left out while it has its own.
    """
    block = clip.at(corner).clip(Block.of(plan))
    if not (block.width and block.height):
        return plan
    left, top = block.left - corner[0], block.top - corner[1]
    strips = (row[left : left + block.width] for row in clip.rows[top : top + block.height])
    plan = edits.lay(edits.without(plan, block.pieces_of(plan)), block.left, block.top, strips)
    present = {piece.kind for piece in plan.pieces}.intersection(edits.UNIQUE)
    moved = (shifted(piece, *corner) for piece in clip.pieces if piece.kind not in present)
    return replace(plan, pieces=(*plan.pieces, *(p for p in moved if block.holds(cell_of(p)))))
