"""A plan's tiles at any zoom, in chunks that are kept for as long as their tiles stay the same."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pentacade.games.ninja.scene import terrain
from pentacade.games.ninja.scene.camera import CELL
from pentacade.games.ninja.scene.editor.lens import Lens
from pentacade.games.ninja.scene.editor.marks import draw_flat
from pentacade.games.ninja.scene.editor.pace import Pace
from pentacade.games.ninja.stagefile.plan import Plan
from pentacade.games.ninja.workshop.cells import Block
from pentacade.games.ninja.world.stage import AIR
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import Rect

CHUNK = 6  # cells each way
AT_ONCE = 2  # chunks that an edit may have changed, and yet be painted in its own frame


class _Painted(NamedTuple):
    """A chunk as it was in some plan."""

    plan: Plan
    key: Hashable | None  # None if there is nothing to see.
    sketched: bool = False  # Whether flat squares stand in for it, until its turn.


class Ground:
    """The cost of an edit does not depend on the size of the stage."""

    def __init__(self, pace: Pace | None = None) -> None:
        self._pace = pace
        self._shown: dict[Block, _Painted] = {}
        self._rows: tuple[str, ...] | None = None  # in the last frame

    def draw(self, canvas: Canvas, lens: Lens, plan: Plan) -> None:
        """Draw the tiles in view."""
        seen, whole = lens.seen, Block.of(plan)
        chunks = (
            Block(left, top, CHUNK, CHUNK).clip(whole)
            for top in range(seen.top - seen.top % CHUNK, seen.rows.stop, CHUNK)
            for left in range(seen.left - seen.left % CHUNK, seen.columns.stop, CHUNK)
        )
        self._shown = self._follow(list(chunks), plan)
        with canvas.moved(*lens.point_at((0, 0)), lens.cell / CELL):
            for chunk, painted in self._shown.items():
                if painted.sketched:
                    draw_flat(canvas, Rect(_area(chunk)), _around(plan, chunk, 0))
                elif painted.key:
                    canvas.layer(painted.key, _area(chunk), partial(_paint, painted.plan, chunk))

    def _follow(self, chunks: Sequence[Block], plan: Plan) -> dict[Block, _Painted]:
        """Choose each chunk's picture. After an edit, most wait their turn to be painted."""
        edited, self._rows = self._rows is not None and self._rows is not plan.rows, plan.rows
        shown: dict[Block, _Painted] = {}
        changed, outdated = [], []  # in their own tiles, and only in their neighbours'
        for chunk in chunks:
            old = self._shown.get(chunk)
            if old and old.plan.look != plan.look:
                old = None
            shown[chunk] = old if old and old.plan.rows is plan.rows else _painted(plan, chunk)
            if not shown[chunk].key or (old and not old.sketched and old.key == shown[chunk].key):
                continue
            if old and not old.sketched and _around(old.plan, chunk, 0) == _around(plan, chunk, 0):
                outdated.append((chunk, old))
            elif edited or (old and old.sketched):
                changed.append(chunk)
        if self._pace:
            for chunk in changed:
                waits = not (edited and len(changed) <= AT_ONCE) and not self._pace.allows(1)
                shown[chunk] = shown[chunk]._replace(sketched=waits)
            shown |= {chunk: old for chunk, old in outdated if not self._pace.allows(1)}
        return shown


def _painted(plan: Plan, chunk: Block) -> _Painted:
    empty = not "".join(_around(plan, chunk, terrain.OVERHANG)).strip(AIR)
    key = "chunk", plan.look, chunk, _around(plan, chunk, terrain.NEARBY)
    return _Painted(plan, None if empty else key)


def _around(plan: Plan, chunk: Block, reach: int) -> tuple[str, ...]:
    left, right = max(0, chunk.left - reach), chunk.columns.stop + reach
    rows = plan.rows[max(0, chunk.top - reach) : chunk.rows.stop + reach]
    return tuple([row[left:right] for row in rows])


def _area(chunk: Block) -> tuple[int, int, int, int]:
    return chunk.left * CELL, chunk.top * CELL, chunk.width * CELL, chunk.height * CELL


@lru_cache(2)
def _columns(rows: tuple[str, ...]) -> list[str]:
    tiles, width = "".join(rows), len(rows[0])
    return [tiles[column::width] for column in range(width)]


def _paint(plan: Plan, chunk: Block, canvas: Canvas) -> None:
    terrain.paint_tiles(canvas, plan.look, _columns(plan.rows), chunk.columns, chunk.rows)
