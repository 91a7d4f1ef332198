"""The page that makes a stage longer, shorter, taller or lower."""

from collections.abc import Callable
from functools import partial

from pentacade.games.ninja.scene.editor.overview import draw_whole
from pentacade.games.ninja.scene.editor.settings import Do
from pentacade.games.ninja.workshop.bench import Bench
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import Layout, down, grid
from pentacade.kit.modal import Modal
from pentacade.kit.theme import BOLD, CREAM, DUSK, INK, LANTERN, Rect
from pentacade.kit.widgets import ROW, SECONDARY, Button, Chooser

STEPS = {count: f"{count} square{'s' * (count > 1)}" for count in (1, 5, 10, 40)}
PLACES = {
    "cursor": "At the cursor",
    "start": "Left or top",
    "end": "Right or bottom",
}


class Sizing(Modal):
    """New squares copy their neighbours, so the ground and a tower's walls carry on."""

    modal = False  # The editor is not drawn under it, since a new size moves all that is there.

    def __init__(self, app: App, bench: Bench, do: Do, go_on: Callable[[float], bool]) -> None:
        """`go_on` lets the editor's time pass, in which it saves a large edit."""
        super().__init__(app, "Size", (760, 470))
        self._bench, self._go_on, self._picture = bench, go_on, Rect()
        self._shown, self._key = bench.plan, object()
        self.where = self.add(Chooser(ROW, "Where", PLACES, "cursor", lambda _: None))
        self._step = self.add(Chooser(ROW, "By", STEPS, 10, lambda _: None))
        self._buttons = [
            self.add(
                Button(Rect(), label, partial(do, partial(self._resize, axis, way)), icon=icon)
            )
            for label, icon, axis, way in (
                ("Shorter", "minus", 0, -1),
                ("Longer", "plus", 0, 1),
                ("Lower", "minus", 1, -1),
                ("Taller", "plus", 1, 1),
            )
        ]
        self.focus = self._buttons[1]
        self._buttons[1].style = self._buttons[3].style = SECONDARY

    def _resize(self, axis: int, way: int) -> None:
        bench = self._bench
        size = (bench.plan.width, bench.plan.height)[axis]
        # Columns come in right of the cursor and rows above it, so that it stays on its ground.
        count = way * self._step.value
        beside = bench.cursor[0] + 1 if axis == 0 else max(0, bench.cursor[1] + min(count, 0))
        before = {"cursor": beside, "start": 0, "end": size}[self.where.value]
        (bench.heighten if axis else bench.widen)(before, count)
        self.app.announce(self.describe())

    def update(self, seconds: float) -> None:
        if self._go_on(seconds):
            self.redraw()

    def body_height(self, layout: Layout, width: float) -> float:
        return 400 if layout.upright else 300

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        gap, row = (6, 50) if layout.compact else (12, 56)
        columns, buttons = (2, 2 * row + gap) if layout.upright else (4, row)
        heights = self.body.height - 2 * row - buttons - 3 * gap, row, row, buttons
        self._picture, self.where.rect, self._step.rect, foot = down(self.body, heights, gap)
        for button, place in zip(
            self._buttons, grid(foot, columns, 4 // columns, gap), strict=True
        ):
            button.rect = place

    def describe(self) -> str:
        return f"{self._bench.plan.width:,} squares long and {self._bench.plan.height:,} high"

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.visible, DUSK)
        super().draw(canvas)
        plan, (column, row), size = (
            self._bench.plan,
            self._bench.cursor,
            canvas.layout.smallest_text,
        )
        room = Rect(self._picture.topleft, (self._picture.width, self._picture.height - size - 10))
        at = room.centerx, room.bottom + size / 2 + 6
        canvas.text(self.describe(), at, size, CREAM, BOLD, align="centre")
        area = Rect(0, 0, plan.width, plan.height).fit(room)
        area = area.inflate(max(0, 40 - area.width), max(0, 40 - area.height))
        canvas.fill(area, INK)
        if self._shown is not plan:
            self._shown, self._key = plan, object()
        paint = partial(draw_whole, area=area, plan=plan)
        canvas.layer((self._key, *area), area.inflate(20, 20), paint)
        if self.where.value == "cursor":
            x, y = area.width * (column + 1) / plan.width, area.height * row / plan.height
            canvas.fill((area.left + x - 1, area.top, 2, area.height), LANTERN)
            canvas.fill((area.left, area.top + y - 1, area.width, 2), LANTERN)
