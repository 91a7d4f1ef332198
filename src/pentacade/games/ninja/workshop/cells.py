"""Cells of a stage, counted from 0 at its top left: lines of them, and rectangles."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from pentacade.games.ninja.stagefile.plan import Piece, Plan

Cell = tuple[int, int]  # a column and a row


class Block(NamedTuple):
    """A rectangle of cells."""

    left: int
    top: int
    width: int = 1
    height: int = 1

    @classmethod
    def between(cls, one: Cell, other: Cell) -> Self:
        """Return the rectangle that has two cells as opposite corners."""
        left, top = min(one[0], other[0]), min(one[1], other[1])
        return cls(left, top, abs(one[0] - other[0]) + 1, abs(one[1] - other[1]) + 1)

    @classmethod
    def of(cls, plan: Plan) -> Self:
        return cls(0, 0, plan.width, plan.height)

    @property
    def columns(self) -> range:
        return range(self.left, self.left + self.width)

    @property
    def rows(self) -> range:
        return range(self.top, self.top + self.height)

    def cells(self) -> Iterator[Cell]:
        return ((column, row) for row in self.rows for column in self.columns)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.left < self.width and 0 <= cell[1] - self.top < self.height

    def pieces_of(self, plan: Plan) -> list[Piece]:
        left, top, right, bottom = self.left, self.top, self.columns.stop, self.rows.stop
        return [p for p in plan.pieces if left <= p.column < right and top <= p.row < bottom]

    def nearest(self, cell: Cell) -> Cell:
        """Return a cell if it is inside, or else the closest one that is."""
        column = min(max(cell[0], self.left), self.left + self.width - 1)
        return column, min(max(cell[1], self.top), self.top + self.height - 1)

    def clip(self, other: "Block") -> "Block":
        """Return the part that lies inside another, which has no cells if there is none."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right = min(self.columns.stop, other.columns.stop)
        bottom = min(self.rows.stop, other.rows.stop)
        return Block(left, top, max(0, right - left), max(0, bottom - top))


def cell_of(piece: Piece) -> Cell:
    """Return the cell that a piece stands in."""
    return piece.column, piece.row


def line(start: Cell, end: Cell) -> list[Cell]:
    """List the cells from one to another, so that a quick stroke leaves no holes."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [
        (start[0] + round(across * step / steps), start[1] + round(down * step / steps))
        for step in range(steps + 1)
    ]
