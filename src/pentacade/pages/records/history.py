"""A player's stored games, each a press away from being continued, reviewed or watched."""

from collections.abc import Iterator
from functools import partial

from pentacade import catalog
from pentacade.career.stats import outcome, scoreline
from pentacade.core.errors import PentacadeError
from pentacade.core.saves import SavedGame
from pentacade.core.table_game import TableGame
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, HEADING, LILAC, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, Widget
from pentacade.pages.records.tab import BODY, Tab, draw_nothing_yet

ROWS, ROW_PITCH = 6, 73


def _row(place: int) -> Rect:
    return Rect(BODY.left + 20, BODY.top + 18 + place * ROW_PITCH, BODY.width - 40, ROW_PITCH - 8)


class HistoryTab(Tab):
    """The game played last comes first."""

    title, icon = "History", "clock"

    def fill(self) -> Iterator[Widget]:
        first = self.page * ROWS
        games = self.store.games(player=self.navigator.profile, limit=first + ROWS + 1)[first:]
        self.games = games[:ROWS]
        for place, saved in enumerate(self.games):
            yield from self._buttons(saved, _row(place))
        yield from self.page_buttons(len(games) > ROWS)

    def _buttons(self, saved: SavedGame, row: Rect) -> Iterator[Widget]:
        first = Rect(row.right - 296, row.top + 9, 140, 46)
        if not saved.finished:
            yield Button(first, "Continue", partial(self.navigator.resume, saved.id), style=PRIMARY)
        elif isinstance(catalog.find(saved.game), TableGame):
            yield Button(first, "Review", partial(self._review, saved.id), style=SECONDARY)
        second = Rect(first.right + 16, first.top, 128, first.height)
        yield Button(second, "Watch", partial(self._watch, saved.id))

    def _watch(self, saved_id: int) -> None:
        try:
            record = self.store.record(saved_id)
        except PentacadeError as error:
            self.navigator.app.toast(str(error))
        else:
            self.navigator.watch(record)

    def _review(self, saved_id: int) -> None:
        try:
            match = catalog.match_of(self.store.record(saved_id))
        except PentacadeError as error:
            self.navigator.app.toast(str(error))
        else:
            self.navigator.review(match, saved_id=saved_id)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(BODY)
        if not self.games:
            draw_nothing_yet(canvas, BODY, "Every game that you start is kept here, move by move.")
        for place, saved in enumerate(self.games):
            row, game = _row(place), catalog.find(saved.game)
            upper, lower = row.top + 21, row.top + 46
            canvas.well(row)
            canvas.text(game.title, (row.left + 16, upper), 22, game.accent, HEADING, width=270)
            canvas.text(saved.ruleset, (row.left + 16, lower), 18, LILAC, width=270)
            canvas.text(scoreline(saved), (row.left + 300, upper), 20, font=BOLD, width=580)
            when = f"{saved.played.day} {saved.played:%b %Y, %H:%M}"
            canvas.text(f"{when} · {outcome(saved)}", (row.left + 300, lower), 18, LILAC, width=580)
