"""The page on which each player is given a number of their own, such as a head start."""

from functools import partial

from pentacade.career.fair_start import Suggestion
from pentacade.core.errors import PentacadeError
from pentacade.core.options import PerSeat
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import ACTION_HEIGHT, Layout, across
from pentacade.kit.theme import LILAC, Rect
from pentacade.kit.widgets import PRIMARY, ROW, SECONDARY, Button, Callback, Chooser
from pentacade.pages.parts.menu import Menu
from pentacade.pages.setup.draft import Draft

ABOUT = "Give someone younger or newer a few points to begin with."
WORDS_HEIGHT = 60


class HeadStarts(Menu):
    """A row for each seat, and any suggestion that would make the game even."""

    columns = 2

    def __init__(
        self, app: App, draft: Draft, option: PerSeat, fair: Suggestion | None, changed: Callback
    ) -> None:
        super().__init__(app, option.label, draft.game.accent)
        self._draft, self._option, self._fair, self._changed = draft, option, fair, changed
        numbers = option.numbers(draft.options, len(draft.seats))
        allowed = {0, *filter(self._is_allowed, range(0, option.most + 1, option.step))}
        self._rows: list[Chooser[int]] = []
        for player, number in zip(draft.seated, numbers, strict=True):
            captions = {n: f"+{n}" if n else "None" for n in sorted({*allowed, number})}
            self._rows.append(Chooser(ROW, player.name, captions, number, self._keep))
        self.offer(self._rows)
        self._buttons = [Button(Rect(), "Done", self.close, style=PRIMARY, icon="ok")]
        if fair:
            even = partial(self._take, fair)
            self._buttons.insert(0, Button(Rect(), "Make it even", even, style=SECONDARY))
        for button in self._buttons:
            self.add(button)

    def _is_allowed(self, number: int) -> bool:
        spelled = self._option.spell([number] * len(self._draft.seats))
        try:
            self._draft.game.settle({**self._draft.options, self._option.name: spelled})
        except PentacadeError:
            return False
        return True

    def _keep(self, _: int) -> None:
        self._draft.give({self._option.name: self._option.spell([r.value for r in self._rows])})
        self._changed()

    def _take(self, fair: Suggestion) -> None:
        self._draft.give(fair.options)
        self._changed()
        self.close()

    def foot_height(self, layout: Layout) -> float:
        return WORDS_HEIGHT + ACTION_HEIGHT

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        row = self.foot.left, self.foot.top + WORDS_HEIGHT, self.foot.width, ACTION_HEIGHT
        for button, area in zip(self._buttons, across(row, len(self._buttons)), strict=True):
            button.rect = area

    def describe(self) -> str:
        return self._fair.reason if self._fair else ABOUT

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area = self.foot.left + 6, self.foot.top, self.foot.width - 12, WORDS_HEIGHT
        size = canvas.layout.smallest_text + 2
        canvas.paragraph(self.describe(), area, size, LILAC, valign="middle")
