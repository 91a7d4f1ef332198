"""A plan's tiles at any zoom, in chunks that are kept for as long as their tiles stay the same."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pentacade.games.ninja.scene import terrain
from pentacade.games.ninja.scene.camera import CELL
from pentacade.games.ninja.scene.editor.lens import Lens
from pentacade.games.ninja.scene.editor.pace import Pace
from pentacade.games.ninja.stagefile.plan import Plan
from pentacade.games.ninja.workshop.cells import Block
from pentacade.games.ninja.world.stage import AIR
from pentacade.kit.canvas import Canvas

CHUNK = 6  # cells each way


class _Columns(Sequence[str]):
    """Rows read as columns. Only those that are painted are worked out."""

    def __init__(self, rows: Sequence[str]) -> None:
        self._rows = rows
        self._known: dict[int, str] = {}

    def __len__(self) -> int:
        return len(self._rows[0])

    def __getitem__(self, column: Any) -> Any:
        if isinstance(column, slice):
            return [self[each] for each in range(len(self))[column]]
        if column not in self._known:
            self._known[column] = "".join([row[column] for row in self._rows])
        return self._known[column]


class _Painted(NamedTuple):
    """A chunk as it was in some plan."""

    plan: Plan
    key: Hashable | None  # None if there is nothing to see.


class Ground:
    """The cost of an edit does not depend on the size of the stage."""

    def __init__(self, pace: Pace | None = None) -> None:
        self._pace = pace
        self._shown: dict[Block, _Painted] = {}

    def draw(self, canvas: Canvas, lens: Lens, plan: Plan) -> None:
        """Draw the tiles in view."""
        seen, whole = lens.seen, Block.of(plan)
        chunks = (
            Block(left, top, CHUNK, CHUNK).clip(whole)
            for top in range(seen.top - seen.top % CHUNK, seen.rows.stop, CHUNK)
            for left in range(seen.left - seen.left % CHUNK, seen.columns.stop, CHUNK)
        )
        self._shown = {chunk: self._latest(chunk, plan) for chunk in chunks}
        with canvas.moved(*lens.point_at((0, 0)), lens.cell / CELL):
            for chunk, painted in self._shown.items():
                if painted.key:
                    canvas.layer(painted.key, _area(chunk), partial(_paint, painted.plan, chunk))

    def _latest(self, chunk: Block, plan: Plan) -> _Painted:
        """One whose own tiles are the same may wait its turn to match its neighbours again."""
        old = self._shown.get(chunk)
        if old and old.plan.rows is plan.rows and old.plan.look == plan.look:
            return old
        key = "chunk", plan.look, chunk, _around(plan, chunk, terrain.NEARBY)
        empty = not "".join(_around(plan, chunk, terrain.OVERHANG)).strip(AIR)
        new = _Painted(plan, None if empty else key)
        if old and self._pace and new.key not in (None, old.key) and old.plan.look == plan.look:
            same = _around(old.plan, chunk, 0) == _around(plan, chunk, 0)
            return old if same and not self._pace.allows(1) else new
        return new


def _around(plan: Plan, chunk: Block, reach: int) -> tuple[str, ...]:
    left, right = max(0, chunk.left - reach), chunk.columns.stop + reach
    rows = plan.rows[max(0, chunk.top - reach) : chunk.rows.stop + reach]
    return tuple([row[left:right] for row in rows])


def _area(chunk: Block) -> tuple[int, int, int, int]:
    return chunk.left * CELL, chunk.top * CELL, chunk.width * CELL, chunk.height * CELL


def _paint(plan: Plan, chunk: Block, canvas: Canvas) -> None:
    terrain.paint_tiles(canvas, plan.look, _Columns(plan.rows), chunk.columns, chunk.rows)
