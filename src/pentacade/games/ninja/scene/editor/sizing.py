"""The page that makes a stage longer, shorter, taller or lower."""

from functools import partial

from pentacade.games.ninja.scene.editor.overview import draw_whole
from pentacade.games.ninja.scene.editor.settings import Do
from pentacade.games.ninja.workshop.bench import Bench
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import Layout, down, grid
from pentacade.kit.modal import Modal
from pentacade.kit.theme import BOLD, CREAM, INK, LANTERN, Rect
from pentacade.kit.widgets import ROW, SECONDARY, Button, Chooser

STEPS = {count: f"{count} square{'s' * (count > 1)}" for count in (1, 5, 10, 40)}
PLACES = {
    "cursor": "At the cursor",
    "start": "Left or top",
    "end": "Right or bottom",
}


class Sizing(Modal):
    """New squares copy their neighbours, so the ground and a tower's walls carry on."""

    def __init__(self, app: App, bench: Bench, do: Do) -> None:
        super().__init__(app, "Size", (760, 470))
        self._bench, self._picture = bench, Rect()
        self._where = self.add(Chooser(ROW, "Where", PLACES, "cursor", lambda _: None))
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
        before = {"cursor": beside, "start": 0, "end": size}[self._where.value]
        (bench.heighten if axis else bench.widen)(before, count)
        self.app.announce(self.describe())

    def body_height(self, layout: Layout, width: float) -> float:
        return 400 if layout.upright else 300

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        gap, row = (6, 50) if layout.compact else (12, 56)
        columns, buttons = (2, 2 * row + gap) if layout.upright else (4, row)
        heights = self.body.height - 2 * row - buttons - 3 * gap, row, row, buttons
        self._picture, self._where.rect, self._step.rect, foot = down(self.body, heights, gap)
        for button, place in zip(
            self._buttons, grid(foot, columns, 4 // columns, gap), strict=True
        ):
            button.rect = place

    def describe(self) -> str:
        return f"{self._bench.plan.width:,} squares long and {self._bench.plan.height:,} high"

    def draw(self, canvas: Canvas) -> None:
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
        draw_whole(canvas, area, plan)
        if self._where.value == "cursor":
            x, y = area.width * (column + 1) / plan.width, area.height * row / plan.height
            canvas.fill((area.left + x - 1, area.top, 2, area.height), LANTERN)
            canvas.fill((area.left, area.top + y - 1, area.width, 2), LANTERN)
