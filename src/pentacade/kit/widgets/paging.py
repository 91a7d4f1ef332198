"""Lists that are too long for their place, shown a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import TARGET, across
from pentacade.kit.theme import CREAM, HEADING, LANTERN, PLUM, WHITE, Area, Rect, mix
from pentacade.kit.widgets.base import Owner, Widget
from pentacade.kit.widgets.button import Button

ARROW_WIDTH = 60
DOT_PITCH = 14


class PageTurner(Widget):
    """Two arrows, and which page this is. It adds itself to a scene, and hides for one page."""

    role = None

    def __init__(self, scene: Owner, on_turn: Callable[[int], object], noun: str = "Page") -> None:
        super().__init__(Rect())
        self.enabled, self.on_turn, self.noun = False, on_turn, noun
        self._count, self._page = 1, 0
        scene.add(self)
        self.back = self._arrow("Previous", "left", -1, "PgUp")
        self.onward = self._arrow("Next", "right", 1, "PgDn")
        self.count = 1

    def _arrow(self, word: str, icon: str, step: int, key: str) -> Button:
        label = f"{word} {self.noun.lower()}"
        arrow = Button(Rect(), label, partial(self.turn, step), icon=icon, shortcut=key)
        arrow.icon_only = True
        return self.scene.add(arrow)

    @property
    def count(self) -> int:
        return self._count

    @count.setter
    def count(self, count: int) -> None:
        self._count = max(1, count)
        self.visible = self.back.visible = self.onward.visible = count > 1

    @property
    def page(self) -> int:
        return min(self._page, self._count - 1)

    @page.setter
    def page(self, page: int) -> None:
        self._page = page

    @property
    def caption(self) -> str:
        return f"{self.noun} {self.page + 1} of {self.count}"

    def place(self, area: Area) -> None:
        self.rect = Rect(area)
        width = max(TARGET, min(ARROW_WIDTH, self.rect.width / 5))
        self.back.rect = Rect(self.rect.topleft, (width, self.rect.height))
        self.onward.rect = self.back.rect.move(self.rect.width - width, 0)

    def turn(self, step: int) -> None:
        """Go forwards or back, round from the last page to the first."""
        if self.count > 1:
            self.page = (self.page + step) % self.count
            self.scene.app.announce(self.caption)
            self.on_turn(self.page)

    def draw(self, canvas: Canvas) -> None:
        (x, y), room = self.rect.center, self.onward.rect.left - self.back.rect.right - 8
        dotted, size = self.count * DOT_PITCH <= room, 16 if self.compact else 20
        at = x, y - 8 if dotted else y
        canvas.text(self.caption, at, size, CREAM, HEADING, align="centre", width=room)
        for page in range(self.count if dotted else 0):
            centre = x + (page - (self.count - 1) / 2) * DOT_PITCH, y + 12
            here = page == self.page
            canvas.circle(centre, 4.5 if here else 3.5, LANTERN if here else mix(PLUM, WHITE, 0.3))


class Paged:
    """Lays widgets out in rows, and decides which of them are visible."""

    def __init__(self, scene: Owner) -> None:
        self.scene = scene
        self.items: list[Widget] = []
        self.pages: list[list[Widget]] = []
        self.turner = PageTurner(scene, self._show)
        self._arrange_again: Callable[[], object] = tuple

    def fill(self, widgets: Sequence[Widget]) -> None:
        """Put these on the scene in place of the last ones, in the same area if there is one."""
        self.scene.remove(*(item for item in self.items if item not in widgets))
        for widget in widgets:
            if widget not in self.scene.widgets:
                self.scene.add(widget)
        self.items = list(widgets)
        self._arrange_again()

    def height_in(self, width: float, columns: int = 1, gap: float = 6) -> float:
        """Return the height that would hold all of it on one page."""
        rows = self._rows(Rect(0, 0, width, 0), None, columns, gap)
        return max(0, sum(height + gap for height, _ in rows) - gap)

    def arrange(
        self, area: Area, height: float | None = None, columns: int = 1, gap: float = 6
    ) -> None:
        """Fill an area from the top. Without a height, each row has that which it asks for."""
        self._arrange_again = partial(self.arrange, area, height, columns, gap)
        room, shown = Rect(area), self.pages[self.turner.page] if self.pages else []
        rows = self._rows(room, height, columns, gap)
        self.turner.place((room.left, room.bottom - TARGET, room.width, TARGET))
        if sum(tall + gap for tall, _ in rows) - gap > room.height + 0.01:
            room.height -= TARGET + gap
        self.pages, top = [[]], room.top
        for tall, row in rows:
            if top + tall > room.bottom + 0.01 and self.pages[-1]:
                self.pages.append([])
                top = room.top
            cells = across((room.left, top, room.width, tall), columns, gap)
            for widget, cell in zip(row, cells, strict=False):
                widget.rect = cell
            self.pages[-1] += row
            top += tall + gap
        self.turner.count = len(self.pages)
        kept = [widget for widget in (self.scene.focus, *shown) if widget in shown]
        self.reveal(next((widget for widget in kept if widget in self.items), None))

    def reveal(self, widget: Widget | None) -> None:
        """Turn to the page that a widget is on."""
        holding = (number for number, page in enumerate(self.pages) if widget in page)
        self.turner.page = next(holding, self.turner.page)
        self._show(self.turner.page)

    def _rows(
        self, room: Rect, height: float | None, columns: int, gap: float
    ) -> list[tuple[float, list[Widget]]]:
        width = across(room, columns, gap)[0].width
        rows = [self.items[start : start + columns] for start in range(0, len(self.items), columns)]
        return [(height or max(w.height_in(width) for w in row), row) for row in rows]

    def _show(self, page: int) -> None:
        for widget in self.items:
            widget.visible = widget in self.pages[page]
