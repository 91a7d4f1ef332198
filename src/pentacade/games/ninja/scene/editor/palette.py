"""Choosing what to draw with: from shelves, or on a small screen from the latest choices."""

from collections.abc import Callable, Sequence
from functools import partial

from pentacade.games.ninja.scene.editor.buttons import IconButton, Plain
from pentacade.games.ninja.scene.editor.pictures import draw_brush
from pentacade.games.ninja.workshop.bench import Bench, Tool
from pentacade.games.ninja.workshop.brushes import BRUSHES, SHELVES, Brush
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import TARGET, Layout, across, grid
from pentacade.kit.modal import Modal
from pentacade.kit.scene import Scene
from pentacade.kit.theme import BOLD, CREAM, INK, LANTERN, PLUM, WHITE, Rect, mix
from pentacade.kit.widgets import QUIET, SECONDARY, Hotspot

FIRST_CHOICES = (
    *("wall", "ledge", "coin", "ninja", "spikes", "spring", "water", "checkpoint"),
    *("guard", "crow", "boar", "heart", "raft", "scroll", "hammer"),
)
SHELF_SIZE = max(map(len, SHELVES.values()))


class Swatch(Hotspot):
    """A brush's picture and name."""

    def __init__(self, brush: Brush, bench: Bench, pick: Callable[[Brush], object]) -> None:
        super().__init__(Rect(), partial(pick, brush), sound="toggle", radius=12)
        self.brush, self.label, self._bench = brush, brush.label, bench
        self.click_focuses = False
        self.checked = False

    def update(self, seconds: float) -> bool:
        self.checked = self._bench.brush == self.brush and self._bench.tool in (Tool.DRAW, Tool.BOX)
        return super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        look, lit = self._bench.plan.look, self.hover > 0.5
        key = "swatch", self.brush, look, self.rect.size, self.checked, lit, self.compact
        paint = partial(self._paint, look, lit)
        canvas.layer(key, Rect((0, 0), self.rect.size), paint, at=self.rect.topleft, sparse=True)

    def _paint(self, look: str, lit: bool, canvas: Canvas) -> None:
        area, size = Rect((0, 0), self.rect.size), canvas.layout.smallest_text
        fill = mix(LANTERN if self.checked else PLUM, WHITE, 0.1 * lit)
        canvas.box(area, mix(fill, WHITE, 0.3 if self.checked else 0.1), self.radius, lower=fill)
        picture = Rect(6, 4, area.width - 12, area.height - size - 11)
        draw_brush(canvas, picture, self.brush, look)
        at, colour = (area.centerx, area.bottom - size / 2 - 4), INK if self.checked else CREAM
        canvas.text(self.label, at, size, colour, BOLD, align="centre", width=area.width - 2)
        if self.checked:
            canvas.circle((area.right - 10, 10), 9, CREAM, outline=INK, thickness=2)
            canvas.icon("ok", (area.right - 10, 10), 13, INK)


class Shelves:
    """Adds a tab for each shelf to a scene, and a swatch for each brush."""

    def __init__(self, scene: Scene, bench: Bench, pick: Callable[[Brush], object]) -> None:
        self.tabs = {
            name: scene.add(Plain(name, None, partial(self.turn_to, name))) for name in SHELVES
        }
        self.swatches = {brush: scene.add(Swatch(brush, bench, pick)) for brush in BRUSHES}
        for tab in self.tabs.values():
            tab.size = 18
        self.shelf = shelf_of(bench.brush)

    def arrange(self, area: Rect, columns: int, gap: float) -> None:
        tabs = across((*area.topleft, area.width, TARGET), len(SHELVES), gap)
        room = area.left, area.top + TARGET + gap + 2, area.width, area.height - TARGET - gap - 2
        cells = grid(room, columns, -(-SHELF_SIZE // columns), gap)
        for (name, shelf), place in zip(SHELVES.items(), tabs, strict=True):
            self.tabs[name].rect, self.tabs[name].visible = place, True
            for brush, cell in zip(shelf, cells, strict=False):
                self.swatches[brush].rect = cell
        self.turn_to(self.shelf)

    def turn_to(self, shelf: str) -> None:
        self.shelf = shelf
        for name, tab in self.tabs.items():
            tab.style, tab.checked = SECONDARY if name == shelf else QUIET, name == shelf
        for brush, swatch in self.swatches.items():
            swatch.visible = brush in SHELVES[shelf]


def shelf_of(brush: Brush) -> str:
    """Name the shelf that a brush lies on."""
    return next(name for name, shelf in SHELVES.items() if brush in shelf)


class AllPieces(Modal):
    """The shelves, on a page of their own."""

    def __init__(self, app: App, bench: Bench, pick: Callable[[Brush], object]) -> None:
        super().__init__(app, "Pick a piece", (620, 400))
        self._pick, self._shelves = pick, Shelves(self, bench, self._choose)

    def body_height(self, layout: Layout, width: float) -> float:
        return 330 if layout.upright else 240

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        self._shelves.arrange(self.body, 4 if layout.upright else 6, 6)

    def _choose(self, brush: Brush) -> None:
        self.close()
        self._pick(brush)


class Palette:
    """The editor's own. Where shelves do not fit, a new choice takes the stalest one's place."""

    def __init__(self, scene: Scene, bench: Bench, pick: Callable[[Brush], object]) -> None:
        self._bench, self._shelves = bench, Shelves(scene, bench, pick)
        self._more = scene.add(
            IconButton("More", "pieces", lambda: scene.app.push(AllPieces(scene.app, bench, pick)))
        )
        self._more.description = "More pieces"
        named = {brush.name: brush for brush in BRUSHES}
        self._at_hand = [named[name] for name in FIRST_CHOICES]
        self._stalest_first = self._at_hand[::-1]
        self._slots: Sequence[Rect] = ()

    def arrange(self, shelves: Rect | None, slots: Sequence[Rect]) -> None:
        """Fill an area with the shelves, or else slots with swatches and the way to the rest."""
        self._slots, self._more.visible = slots[:-1], shelves is None
        if shelves:
            self._shelves.arrange(shelves, 3, 6)
        else:
            self._more.rect = slots[-1]
        self.show(self._bench.brush)

    def show(self, brush: Brush) -> None:
        """Bring a brush's swatch into view."""
        self._stalest_first = [each for each in self._stalest_first if each != brush] + [brush]
        if not self._slots:
            self._shelves.turn_to(shelf_of(brush))
            return
        if brush not in (shown := self._at_hand[: len(self._slots)]):
            stale = min(shown, key=self._stalest_first.index)
            swap = {stale: brush, brush: stale}
            self._at_hand = [swap.get(each, each) for each in self._at_hand]
        places = dict(zip(self._at_hand, self._slots, strict=False))
        for each, swatch in self._shelves.swatches.items():
            swatch.visible, swatch.rect = each in places, places.get(each, Rect())
        for tab in self._shelves.tabs.values():
            tab.visible = False
