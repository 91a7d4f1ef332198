"""The whole stage in small, with a frame around the part that is in view."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pentacade.games.ninja.scene.editor.lens import Lens
from pentacade.games.ninja.scene.editor.marks import dot, draw_alarm, draw_flat
from pentacade.games.ninja.scene.editor.pace import Pace
from pentacade.games.ninja.stagefile.plan import Piece, Plan
from pentacade.games.ninja.workshop.bench import Bench
from pentacade.games.ninja.workshop.brushes import FOES
from pentacade.games.ninja.workshop.cells import Cell
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import CORAL, CREAM, INK, LANTERN, MINT, Colour, Point, Rect
from pentacade.kit.widgets import Widget

DOTS = {"coin": LANTERN, **dict.fromkeys(FOES, CORAL)}
FINEST = 2  # design units; of cells smaller than this, only some are shown
PATCH = 48  # samples each way that are painted together and kept
MOST_ALARMS = 20


def draw_whole(canvas: Canvas, area: Rect, plan: Plan) -> None:
    """Squeeze a stage of any size into an area. An edit repaints only its own patch."""
    across, down = ceil(plan.width * FINEST / area.width), ceil(plan.height * FINEST / area.height)
    rows = [row[::across] for row in plan.rows[::down]]
    _draw_patches(canvas, area, rows)
    (left, top), scale = canvas.to_pixel(area.topleft), canvas.scale
    width, height = area.width * scale / len(rows[0]), area.height * scale / len(rows)
    dots: dict[Colour, set[Cell]] = {LANTERN: set(), MINT: set(), CORAL: set()}
    for piece in plan.pieces:
        if piece.kind != "coin" or across == down == 1:
            dots[DOTS.get(piece.kind, MINT)].add((piece.column // across, piece.row // down))
    for colour, cells in dots.items():
        middles = [(left + (x + 0.5) * width, top + (y + 0.5) * height) for x, y in cells]
        canvas.stamp(dot(colour, 1.6), middles)
    for piece in plan.pieces:
        if piece.kind in ("start", "boss"):
            _draw_end(canvas, _point_in(area, plan, (piece.column, piece.row)), piece)


def _draw_patches(canvas: Canvas, area: Rect, rows: Sequence[str]) -> None:
    width, height = area.width / len(rows[0]), area.height / len(rows)
    for top in range(0, len(rows), PATCH):
        for left in range(0, len(rows[0]), PATCH):
            patch = tuple(row[left : left + PATCH] for row in rows[top : top + PATCH])
            place = Rect(left * width, top * height, len(patch[0]) * width, len(patch) * height)
            paint = partial(draw_flat, area=place, rows=patch)
            canvas.layer(("overview", patch, *place), place, paint, at=area.topleft)


def _draw_end(canvas: Canvas, at: Point, piece: Piece) -> None:
    icon, colour = ("play", "#8AB8FF") if piece.kind == "start" else ("flame", CORAL)
    canvas.circle(at, 8, INK)
    canvas.icon(icon, at, 16, colour)


def _point_in(area: Rect, plan: Plan, cell: Cell) -> Point:
    across, down = (cell[0] + 0.5) / plan.width, (cell[1] + 0.5) / plan.height
    return area.left + area.width * across, area.top + area.height * down


class Overview(Widget):
    """Pressing it, or sliding along it, brings that part of the stage into view."""

    label = "Whole stage"

    def __init__(
        self, bench: Bench, lens: Lens, pace: Pace, alarms: Callable[[], Sequence[Cell]]
    ) -> None:
        super().__init__(Rect())
        self.focusable = False
        self._bench, self._lens, self._pace, self._alarms = bench, lens, pace, alarms
        self._shown, self._key = bench.plan, object()

    @property
    def _inner(self) -> Rect:
        return self.rect.inflate(-12, -10)

    def drag(self, point: Point) -> None:
        """Follow its length only: it is too narrow for a finger to choose a place across it."""
        inner, plan, (x, y) = self._inner, self._bench.plan, self._lens.middle
        if inner.width > inner.height:
            x = (point[0] - inner.left) / inner.width * plan.width
        else:
            y = (point[1] - inner.top) / inner.height * plan.height
        self._lens.look_at((x, y))

    def _paint(self, canvas: Canvas) -> None:
        canvas.box(self.rect, INK, 12)
        draw_whole(canvas, self._inner, self._shown)

    def draw(self, canvas: Canvas) -> None:
        inner, plan, lens = self._inner, self._bench.plan, self._lens
        if self._shown is not self._bench.draft.plan and self._pace.allows():
            self._shown, self._key = self._bench.draft.plan, object()
        canvas.layer((self._key, *self.rect), self.rect, self._paint)
        for cell in self._alarms()[:MOST_ALARMS]:
            draw_alarm(canvas, _point_in(inner, plan, cell), 8)
        across, down = inner.width / plan.width, inner.height / plan.height
        (left, top), (width, height) = lens.corner, lens.span
        frame = Rect(
            inner.left + left * across, inner.top + top * down, width * across, height * down
        )
        frame = frame.clip(inner).inflate(8, 8)
        canvas.box(frame, f"{CREAM}22", 7, outline=LANTERN, thickness=3)
