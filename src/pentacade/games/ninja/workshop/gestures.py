"""What a finger, the mouse or a held key does between going down and coming up."""

from dataclasses import replace
from typing import NamedTuple

from pentacade.games.ninja.stagefile.plan import Piece, Plan
from pentacade.games.ninja.workshop import clips, edits
from pentacade.games.ninja.workshop.bodies import piece_at, settled
from pentacade.games.ninja.workshop.brushes import Brush
from pentacade.games.ninja.workshop.cells import Block, Cell, line
from pentacade.games.ninja.world.stage import AIR

WORTH_SETTING = ("raft", "gust", "geyser", "sign")  # A new one stays chosen.


class Floating(NamedTuple):
    """A copy that has been put down, and what it hides. Moving it on uncovers that again."""

    clip: clips.Clip
    corner: Cell
    under: Plan

    @property
    def plan(self) -> Plan:
        return clips.paste(self.under, self.clip, self.corner)

    @property
    def block(self) -> Block:
        return self.clip.at(self.corner).clip(Block.of(self.under))


Chosen = Piece | Block | Floating | None


class Gesture:
    """It has the plan as it would be if it ended now, and what would then be chosen."""

    def __init__(self, plan: Plan, cell: Cell) -> None:
        self.plan = self.before = plan
        self.first = self.last = cell
        self.chosen: Chosen = None

    def reach(self, cell: Cell) -> None:
        """Go on to a cell of the stage. The first call is for the cell where it began."""
        self._follow(cell)
        self.last = cell

    def _follow(self, cell: Cell) -> None:
        raise NotImplementedError


class Stroke(Gesture):
    """Leaves tiles or coins wherever it goes."""

    def __init__(self, plan: Plan, cell: Cell, brush: Brush) -> None:
        super().__init__(plan, cell)
        self._brush = brush

    def _follow(self, cell: Cell) -> None:
        for each in line(self.last, cell):
            self.plan = self._brush.fill(self.plan, Block(*each))


class Fill(Stroke):
    """Fills the rectangle between its ends."""

    def _follow(self, cell: Cell) -> None:
        self.plan = self._brush.fill(self.before, Block.between(self.first, cell))


class Rub(Gesture):
    """Erases pieces if it began on one, tiles if it began on one, and both if it began in air."""

    def __init__(self, plan: Plan, cell: Cell) -> None:
        super().__init__(plan, cell)
        self._tiles = piece_at(plan, cell) is None
        self._pieces = not self._tiles or plan.rows[cell[1]][cell[0]] == AIR

    def _follow(self, cell: Cell) -> None:
        for each in line(self.last, cell):
            if self._pieces and (piece := piece_at(self.plan, each)):
                self.plan = edits.without(self.plan, [piece])
            if self._tiles:
                self.plan = edits.paint(self.plan, Block(*each), AIR)


class Clear(Gesture):
    """Erases the rectangle between its ends."""

    def _follow(self, cell: Cell) -> None:
        self.plan = edits.clear(self.before, Block.between(self.first, cell))


class Carry(Gesture):
    """Moves a piece, by whichever part of it was taken hold of. The piece may be a new one."""

    def __init__(self, plan: Plan, cell: Cell, piece: Piece, new: bool = False) -> None:
        super().__init__(plan, cell)
        self._piece, self._new = piece, new
        self._rest = edits.without(plan, [piece])

    def _follow(self, cell: Cell) -> None:
        piece, (column, row) = self._piece, self.first
        wanted = piece.column + cell[0] - column, piece.row + cell[1] - row
        column, row = Block.of(self.before).nearest(wanted)
        moved = settled(self.before, replace(piece, column=column, row=row))
        if not self._new and (cell == self.first or moved == piece):
            self.plan, self.chosen = self.before, piece
        else:
            self.plan = edits.place(self._rest, [moved])
            self.chosen = moved if not self._new or piece.kind in WORTH_SETTING else None


class Lasso(Gesture):
    """Chooses the rectangle between its ends, or the piece that it only taps."""

    def _follow(self, cell: Cell) -> None:
        tapped = piece_at(self.plan, cell) if cell == self.first else None
        self.chosen = tapped or Block.between(self.first, cell)


class Shift(Gesture):
    """Moves a chosen rectangle, with all that is in it."""

    def __init__(self, plan: Plan, cell: Cell, chosen: Block | Floating) -> None:
        super().__init__(plan, cell)
        if isinstance(chosen, Block):
            chosen = Floating(clips.copy(plan, chosen), chosen[:2], edits.clear(plan, chosen))
        self._held = chosen

    def _follow(self, cell: Cell) -> None:
        (left, top), (column, row) = self._held.corner, self.first
        moved = self._held._replace(corner=(left + cell[0] - column, top + cell[1] - row))
        self.plan, self.chosen = self.before if cell == self.first else moved.plan, moved
