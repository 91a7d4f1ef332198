"""The records page: a row of tabs over a profile's progress, high scores, history and dice."""

from functools import partial

from pentacade.kit.canvas import Canvas
from pentacade.kit.scene import Scene
from pentacade.kit.theme import LANTERN
from pentacade.kit.widgets import PRIMARY, QUIET, Button, TopBar, Widget
from pentacade.pages.navigator import Navigator
from pentacade.pages.records.dice import DiceTab
from pentacade.pages.records.history import HistoryTab
from pentacade.pages.records.progress import ProgressTab
from pentacade.pages.records.scores import ScoresTab
from pentacade.pages.records.tab import BODY, Tab, draw_nothing_yet

TABS: tuple[type[Tab], ...] = (ProgressTab, ScoresTab, HistoryTab, DiceTab)
TAB_TOP, TAB_WIDTH, TAB_PITCH = 92, 293, 313
RETRY_TIME = 1.0  # seconds


class RecordsPage(Scene):
    """Shows one tab at a time. Each reads the store only when it is chosen."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator = navigator
        TopBar(self, "Records", navigator.profile, LANTERN, on_back=navigator.back)
        self.buttons = {
            kind: self.add(
                Button(
                    (24 + place * TAB_PITCH, TAB_TOP, TAB_WIDTH, 60),
                    kind.title,
                    partial(self._choose, kind),
                    icon=kind.icon,
                    shortcut=str(place + 1),
                )
            )
            for place, kind in enumerate(TABS)
        }
        self._tab_widgets: list[Widget] = []
        self._trouble: str | None = None
        self._waited = 0.0
        self._choose(TABS[0])

    def _choose(self, kind: type[Tab]) -> None:
        self.tab = kind(self.navigator, self._fill)
        self._fill()
        self.focus = self.buttons[kind]
        for other, button in self.buttons.items():
            button.style = PRIMARY if other is kind else QUIET

    def _fill(self) -> None:
        """Make the tab's widgets again, keeping the focus in the same place."""
        focus = self.focus
        self.remove(*self._tab_widgets)
        widgets = list(self.tab.fill())
        self._trouble, self._waited = self.navigator.store.trouble, 0.0
        self._tab_widgets = [] if self._trouble else [self.add(widget) for widget in widgets]
        if focus and self.focus is None:
            self.focus = next((w for w in self._tab_widgets if w.rect == focus.rect), None)

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._trouble and self._waited >= RETRY_TIME:
            self._fill()
            self.redraw()

    def on_scroll(self, steps: int) -> None:
        self.tab.turn(1 if steps > 0 else -1)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        if self._trouble:
            canvas.panel(BODY)
            draw_nothing_yet(canvas, BODY, self._trouble)
        else:
            self.tab.draw(canvas)
