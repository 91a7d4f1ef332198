"""A plan's tiles at any zoom, in chunks that are kept for as long as their tiles stay the same."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pentacade.games.ninja.scene import terrain
from pentacade.games.ninja.scene.camera import CELL
from pentacade.games.ninja.scene.editor.lens import Lens
from pentacade.games.ninja.stagefile.plan import Plan
from pentacade.games.ninja.workshop.cells import Block
from pentacade.games.ninja.world.stage import AIR
from pentacade.kit.canvas import Canvas

CHUNK = 8  # cells each way


class _Columns(Sequence[str]):
    """Rows read as columns. Only those that are painted are worked out."""

    def __init__(self, rows: Sequence[str]) -> None:
        self._rows = rows
        self._known: dict[int, str] = {}

    def __len__(self) -> int:
        return len(self._rows[0])

    def __getitem__(self, column: Any) -> Any:
        if column not in self._known:
            self._known[column] = "".join([row[column] for row in self._rows])
        return self._known[column]


def draw_ground(canvas: Canvas, lens: Lens, plan: Plan) -> None:
    """Draw the tiles in view. The cost of an edit does not depend on the size of the stage."""
    seen, columns, zoom = lens.seen, _Columns(plan.rows), lens.cell / CELL
    with canvas.moved(*lens.point_at((0, 0)), zoom):
        for top in range(seen.top - seen.top % CHUNK, seen.rows.stop, CHUNK):
            for left in range(seen.left - seen.left % CHUNK, seen.columns.stop, CHUNK):
                chunk = Block(left, top, CHUNK, CHUNK).clip(Block.of(plan))
                if "".join(_around(plan, chunk, terrain.OVERHANG)).strip(AIR):
                    key = "chunk", plan.look, chunk, _around(plan, chunk, terrain.NEARBY)
                    paint = partial(_paint, plan.look, columns, chunk)
                    canvas.layer(key, _area(chunk), paint)


def _around(plan: Plan, chunk: Block, reach: int) -> tuple[str, ...]:
    left, right = max(0, chunk.left - reach), chunk.columns.stop + reach
    rows = plan.rows[max(0, chunk.top - reach) : chunk.rows.stop + reach]
    return tuple([row[left:right] for row in rows])


def _area(chunk: Block) -> tuple[int, int, int, int]:
    return chunk.left * CELL, chunk.top * CELL, chunk.width * CELL, chunk.height * CELL


def _paint(look: str, columns: Sequence[str], chunk: Block, canvas: Canvas) -> None:
    terrain.paint_tiles(canvas, look, columns, chunk.columns, chunk.rows)
