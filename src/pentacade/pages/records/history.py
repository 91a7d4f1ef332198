"""A player's stored games, each a press away from being continued, reviewed or watched."""

from collections.abc import Callable, Iterator
from functools import partial

from pentacade import catalog
from pentacade.career.stats import outcome, own_result, scoreline
from pentacade.core.errors import PentacadeError
from pentacade.core.record import Record
from pentacade.core.saves import SavedGame
from pentacade.core.table_game import TableGame
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import TARGET, down
from pentacade.kit.theme import BOLD, HEADING, LILAC, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, Widget
from pentacade.pages.parts.spoilers import unless_it_spoils
from pentacade.pages.parts.words import fitting
from pentacade.pages.records.tab import Tab, draw_nothing_yet

ROW_PITCH, COMPACT_PITCH = 72, 64
NOTHING = "Every game that you start is kept here, move by move."


def _when(saved: SavedGame) -> str:
    return f"{saved.played.day} {saved.played:%b %Y, %H:%M}"


class HistoryTab(Tab):
    """The game played last comes first."""

    title, icon, paged = "History", "clock", True

    def fill(self) -> Iterator[Widget]:
        room = self.place_turner(self.area.inflate(-2 * self.padding, -2 * self.padding))
        count = int(room.height // (COMPACT_PITCH if self.compact else ROW_PITCH))
        first, turner = self.turner.page * count, self.turner
        games = self.store.games(player=self.name, limit=first + count + 1)
        self.games, self._rows = self.page_of(games, count), down(room, count, 5)
        turner.counted = len(games) <= first + count
        turner.back.enabled = turner.counted or turner.page > 0
        for saved, row in zip(self.games, self._rows, strict=False):
            yield from self._buttons(saved, row)

    def _buttons(self, saved: SavedGame, row: Rect) -> Iterator[Widget]:
        game, narrow = catalog.find(saved.game), self.app.layout.upright
        width = TARGET if narrow else 116 if self.compact else 150
        area = Rect(row.right - width - 6, row.centery - 23, width, 46)
        before = area.move(-width - (4 if self.compact else 12), 0)
        watch = partial(self._show, saved, self.navigator.watch)
        buttons = [Button(area, "Watch", watch, icon="play")]
        if not saved.finished:
            resume = partial(self.navigator.resume, saved.id)
            buttons.insert(0, Button(before, "Continue", resume, style=PRIMARY, icon="next"))
        elif isinstance(game, TableGame):
            review = partial(self._show, saved, partial(self._review, saved.id))
            buttons.insert(0, Button(before, "Review", review, style=SECONDARY, icon="chart"))
        for button in buttons:
            button.icon_only = narrow
            button.description = f"{button.label} game {saved.id}, {game.title}"
            yield button

    def _show(self, saved: SavedGame, show: Callable[[Record], object]) -> None:
        try:
            record = self.store.record(saved.id)
        except PentacadeError as error:
            self.app.toast(str(error))
        else:
            unless_it_spoils(self.navigator, record, partial(show, record))

    def _review(self, saved_id: int, record: Record) -> None:
        self.navigator.review(catalog.match_of(record), saved_id=saved_id)

    def describe(self) -> str:
        lines = (
            f"Game {saved.id}, {catalog.find(saved.game).title}, {saved.ruleset}, {_when(saved)}: "
            f"{scoreline(saved)}, {outcome(saved)}."
            for saved in self.games
        )
        return " ".join(lines) or NOTHING

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.area)
        if not self.games:
            draw_nothing_yet(canvas, self.area, NOTHING)
        for saved, row in zip(self.games, self._rows, strict=False):
            canvas.well(row)
            (self._draw_compact if self.compact else self._draw_wide)(canvas, saved, row)

    def _draw_wide(self, canvas: Canvas, saved: SavedGame, row: Rect) -> None:
        game, upper, lower = catalog.find(saved.game), row.centery - 12, row.centery + 13
        canvas.text(game.title, (row.left + 16, upper), 22, game.accent, HEADING, width=270)
        canvas.text(saved.ruleset, (row.left + 16, lower), 18, LILAC, width=270)
        scores = fitting(canvas, (scoreline(saved), own_result(saved, self.name)), 560, BOLD)
        canvas.text(scores, (row.left + 300, upper), 20, font=BOLD, width=560)
        words = f"{_when(saved)} · {outcome(saved)}"
        canvas.text(words, (row.left + 300, lower), 18, LILAC, width=560)

    def _draw_compact(self, canvas: Canvas, saved: SavedGame, row: Rect) -> None:
        game, left, y = catalog.find(saved.game), row.left + 14, row.centery
        room = row.width - (116 if canvas.layout.upright else 260)
        canvas.box((row.left + 4, row.top + 10, 4, row.height - 20), game.accent, 2)
        title = canvas.text(game.title, (left, y - 18), 17, game.accent, HEADING)
        day = f"{saved.played.day} {saved.played:%b}"
        when = fitting(canvas, (_when(saved), day), room - title.width - 8)
        canvas.text(when, (title.right + 8, y - 17), 14, LILAC)
        canvas.text(own_result(saved, self.name), (left, y + 1), 15, font=BOLD, width=room)
        rules = saved.ruleset.split(", ")
        ways = [", ".join(rules[:count]) for count in range(len(rules), 0, -1)]
        canvas.text(fitting(canvas, ways, room), (left, y + 18), 14, LILAC, width=room)
