"""The maker's hands: a tool, a brush, a cursor, what is chosen and what has been copied."""

from dataclasses import replace
from enum import StrEnum

from pentacade.games.ninja.stagefile.plan import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, Piece, Plan
from pentacade.games.ninja.workshop import clips, edits, gestures, sizes
from pentacade.games.ninja.workshop.bodies import body, piece_at, settled
from pentacade.games.ninja.workshop.brushes import BRUSHES
from pentacade.games.ninja.workshop.cells import Block, Cell, cell_of
from pentacade.games.ninja.workshop.draft import Draft, Refused
from pentacade.games.ninja.workshop.gestures import Chosen, Floating, Gesture


class Tool(StrEnum):
    """What a press on the stage does."""

    DRAW = "Draw"
    BOX = "Box"
    ERASE = "Erase"
    MOVE = "Move"
    SELECT = "Select"


class Bench:
    """Any method may be called at any time. One that would pass a limit raises `Refused`."""

    def __init__(self, text: str) -> None:
        self.draft = Draft(text)
        self.tool, self.brush = Tool.DRAW, BRUSHES[0]
        self.gesture: Gesture | None = None
        self.copied: clips.Clip | Piece | None = None
        self._chosen: Chosen = None
        self._cursor = self.find("start") or (0, self.plan.height - 1)

    @property
    def plan(self) -> Plan:
        """The stage as it looks now, with any gesture that is under way."""
        return self.gesture.plan if self.gesture else self.draft.plan

    @property
    def chosen(self) -> Chosen:
        return self.gesture.chosen if self.gesture else self._chosen

    @property
    def chosen_block(self) -> Block | None:
        if isinstance(chosen := self.chosen, Piece):
            return body(chosen)
        return chosen.block if isinstance(chosen, Floating) else chosen

    @property
    def cursor(self) -> Cell:
        return Block.of(self.plan).nearest(self._cursor)

    def find(self, kind: str) -> Cell | None:
        return next((cell_of(piece) for piece in self.plan.pieces if piece.kind == kind), None)

    # Gestures

    def press(self, cell: Cell, boxed: bool = False) -> bool:
        """Begin a gesture, and say whether there was anything to do. `boxed` makes a rectangle."""
        self.release()
        self._cursor = cell
        self.gesture, self._chosen = self._gesture_at(self.cursor, boxed), None
        if self.gesture:
            self.gesture.reach(self.cursor)
        return self.gesture is not None

    def _gesture_at(self, cell: Cell, boxed: bool) -> Gesture | None:
        plan, chosen, brush = self.plan, self.chosen, self.brush
        block, piece = self.chosen_block, piece_at(plan, cell)
        if self.tool == Tool.ERASE:
            return gestures.Clear(plan, cell) if boxed else gestures.Rub(plan, cell)
        if isinstance(chosen, Block | Floating) and block and block.holds(cell):
            return gestures.Shift(plan, cell, chosen)
        if self.tool == Tool.SELECT and not (piece and piece == chosen):
            return gestures.Lasso(plan, cell)
        if self.tool in (Tool.MOVE, Tool.SELECT):
            return gestures.Carry(plan, cell, piece) if piece else None
        if brush.spreads and (boxed or self.tool == Tool.BOX):
            return gestures.Fill(plan, cell, brush)
        if piece and piece.kind != "coin":
            return gestures.Carry(plan, cell, piece)
        if brush.spreads:
            return gestures.Stroke(plan, cell, brush)
        return gestures.Carry(plan, cell, brush.piece(cell), new=True)

    def move_to(self, cell: Cell) -> None:
        """Move the cursor, and with it any gesture."""
        self._cursor = Block.of(self.plan).nearest(cell)
        if self.gesture and self.cursor != self.gesture.last:
            self.gesture.reach(self.cursor)

    def release(self) -> None:
        """End any gesture, which becomes one edit."""
        gesture, self.gesture = self.gesture, None
        if gesture:
            self.apply(gesture.plan, gesture.chosen)

    def cancel(self) -> None:
        """Forget any gesture, and whatever is chosen."""
        self.gesture = self._chosen = None

    # Edits

    def apply(self, plan: Plan, chosen: Chosen = None, amend: bool = False) -> None:
        self.cancel()
        self.draft.change(plan, self.cursor, amend)
        self._chosen = chosen

    def undo(self) -> None:
        self.release()
        self.cancel()
        self._cursor = self.draft.undo() or self._cursor

    def redo(self) -> None:
        self.release()
        self.cancel()
        self._cursor = self.draft.redo() or self._cursor

    def copy(self) -> None:
        """Copy what is chosen, or else the piece under the cursor."""
        self.release()
        chosen, block = self.chosen or piece_at(self.plan, self.cursor), self.chosen_block
        if isinstance(chosen, Piece):
            self.copied = chosen
        elif block:
            self.copied = clips.copy(self.plan, block)

    def cut(self) -> None:
        self.copy()
        if self.chosen or piece_at(self.plan, self.cursor):
            self.delete()

    def delete(self) -> None:
        """Erase what is chosen, or else what is under the cursor."""
        self.release()
        match self.chosen or piece_at(self.plan, self.cursor) or Block(*self.cursor):
            case Piece() as piece:
                self.apply(edits.without(self.plan, [piece]))
            case Floating(under=under):
                self.apply(under)
            case Block() as block:
                self.apply(edits.clear(self.plan, block))

    def paste(self) -> None:
        """Put the copy down with its bottom left at the cursor, chosen so that it can be moved."""
        self.release()
        (column, row), copied, plan = self.cursor, self.copied, self.plan
        if isinstance(copied, Piece):
            piece = settled(plan, replace(copied, column=column, row=row))
            self.apply(edits.place(plan, [piece]), piece)
        elif copied:
            floating = Floating(copied, (column, max(0, row + 1 - len(copied.rows))), plan)
            self.apply(floating.plan, floating)

    def set_piece(self, piece: Piece, amend: bool = False) -> None:
        """Put a piece with other settings in place of the chosen one."""
        self.release()
        if isinstance(self._chosen, Piece) and piece != self._chosen:
            pieces = tuple(piece if each == self._chosen else each for each in self.plan.pieces)
            self.apply(replace(self.plan, pieces=pieces), piece, amend)

    def widen(self, before: int, count: int) -> None:
        """Put in or take out columns, as far as the limits allow. The cursor keeps its tile."""
        self.release()
        (column, row), (_, _, width, height) = self.cursor, Block.of(self.plan)
        most = min(MOST_COLUMNS, MOST_CELLS // height)
        before, count = sizes.within(before, count, width, sizes.NARROWEST, most)
        if not count:
            raise Refused(f"At this height a stage is {sizes.NARROWEST} to {most:,} squares long.")
        self.apply(sizes.widen(self.plan, before, count))
        self._cursor = (column if column < before else max(before, column + count)), row

    def heighten(self, before: int, count: int) -> None:
        """Put in or take out rows, as `widen` does columns."""
        self.release()
        (column, row), (_, _, width, height) = self.cursor, Block.of(self.plan)
        most = min(MOST_ROWS, MOST_CELLS // width)
        before, count = sizes.within(before, count, height, sizes.LOWEST, most)
        if not count:
            raise Refused(f"At this length a stage is {sizes.LOWEST} to {most:,} squares high.")
        self.apply(sizes.heighten(self.plan, before, count))
        self._cursor = column, (row if row < before else max(before, row + count))
