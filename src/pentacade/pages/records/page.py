"""The records page: tabs over all that is kept about a person."""

from functools import partial

from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import TARGET, Layout, across, down, grid
from pentacade.kit.scene import Scene
from pentacade.kit.theme import LANTERN, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, Button, TopBar, Widget
from pentacade.pages.dropped_files import RECORD_SUFFIXES
from pentacade.pages.navigator import Navigator, Place
from pentacade.pages.parts.file_picker import ask_for_file
from pentacade.pages.records.dice import DiceTab
from pentacade.pages.records.history import HistoryTab
from pentacade.pages.records.progress import ProgressTab
from pentacade.pages.records.ribbons import RibbonsTab
from pentacade.pages.records.rivals import RivalsTab
from pentacade.pages.records.scores import ScoresTab
from pentacade.pages.records.tab import Tab, Turner, draw_nothing_yet

TABS: tuple[type[Tab], ...] = (ProgressTab, ScoresTab, HistoryTab, DiceTab, RibbonsTab, RivalsTab)
GAP, COLUMN_WIDTH = 5, 124
RETRY_TIME = 1.0  # seconds
NARROW_COLUMN = 76  # Of tabs without their icons.


def _places(layout: Layout) -> tuple[list[Rect], Rect]:
    """Return the places of the tabs' buttons, and the room for the chosen tab."""
    if not layout.compact:
        return across((24, 92, 1232, 60), len(TABS), 14), Rect(24, 172, 1232, 524)
    left, _, width, _ = body = layout.page
    if layout.upright:
        height = 2 * (TARGET + 2) + GAP
        buttons = grid((left, body.bottom - height, width, height), -(-len(TABS) // 2), 2, GAP)
        return buttons[: len(TABS)], Rect(body.topleft, (width, body.height - height - 10))
    tabs = COLUMN_WIDTH if width > 700 else NARROW_COLUMN
    column, rest = across(body, (tabs, width - tabs), GAP)
    return down(column, len(TABS), GAP), rest


class RecordsPage(Scene):
    """Shows one tab at a time. Each reads the store only when it is chosen."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator = navigator
        self.bar = TopBar(self, "Records", navigator.profile, LANTERN, on_back=navigator.back)
        self.bar.add("Switch player", "person", partial(navigator.open, Place.PROFILES), "N", 220)
        ask = partial(ask_for_file, self.app, "Which record?", RECORD_SUFFIXES)
        self._open = self.bar.add("Open a record", "file", ask, "O", 224)
        self.buttons: dict[type[Tab], Button] = {}
        for number, kind in enumerate(TABS, start=1):
            choose, key = partial(self._choose, kind), str(number)
            button = Button(Rect(), kind.title, choose, icon=kind.icon, shortcut=key)
            self.buttons[kind] = self.add(button)
        self.turner = Turner(self, lambda _: self._fill())
        self._tab_widgets: list[Widget] = []
        self._trouble: str | None = None
        self._waited = 0.0
        self._open_tab(TABS[0])
        navigator.reviewer.regrade(self._regraded)

    def _regraded(self) -> None:
        if self.app.scene is self and isinstance(self.tab, ProgressTab):
            self._fill()

    def _open_tab(self, kind: type[Tab]) -> None:
        self.tab = kind(self.navigator, self.turner, self._fill)
        self.focus, self.turner.page = self.buttons[kind], 0
        self.bar.subtitle, self._open.visible = self.tab.name, kind is HistoryTab
        for other, button in self.buttons.items():
            button.style, button.checked = PRIMARY if other is kind else QUIET, other is kind

    def _choose(self, kind: type[Tab]) -> None:
        self._open_tab(kind)
        self._fill()
        self.app.announce(self.describe())

    def on_show(self) -> None:
        if self.tab.name != self.navigator.profile:
            self._choose(type(self.tab))

    def arrange(self, layout: Layout) -> None:
        areas, self._body = _places(layout)
        for (tab, button), area in zip(self.buttons.items(), areas, strict=True):
            button.rect, button.size = area, 16 if layout.compact else 22
            button.icon = tab.icon if area.width > NARROW_COLUMN + 1 else None
        self._fill()

    def _fill(self) -> None:
        """Make the tab's widgets again, keeping the focus on the same control."""
        focus, turner = self.focus, self.turner
        self.remove(*self._tab_widgets)
        self.tab.area, turner.counted, turner.back.enabled = self._body.copy(), True, True
        if not self.tab.paged:
            turner.count = 1
        widgets = list(self.tab.fill())
        self._trouble, self._waited = self.navigator.store.trouble, 0.0
        self._tab_widgets = [] if self._trouble else [self.add(widget) for widget in widgets]
        if focus and self.focus is None:
            same = (w for w in self._tab_widgets if w.spoken_name == focus.spoken_name)
            self.focus = next(same, self.buttons[type(self.tab)])

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._trouble and self._waited >= RETRY_TIME:
            self._open_tab(type(self.tab))
            self._fill()
            self.redraw()
        elif self.tab.work():
            self._fill()
            self.redraw()

    def on_scroll(self, steps: int) -> None:
        way = 1 if steps > 0 else -1
        if 0 <= self.turner.page + way < self.turner.count:
            self.turner.turn(way)

    def describe(self) -> str:
        return self._trouble or f"{self.tab.title}. {self.tab.describe()}"

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        if self._trouble:
            canvas.panel(self._body)
            draw_nothing_yet(canvas, self._body, self._trouble)
        else:
            self.tab.draw(canvas)
