"""The games that were left unfinished at one stall."""

from collections.abc import Callable, Sequence
from functools import partial

from pentacade.career.stats import scoreline
from pentacade.core.saves import SavedGame
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, CREAM, LILAC, Area, Colour, Rect
from pentacade.kit.widgets import Button, Callback, Widget
from pentacade.pages.parts.pager import Pager

PER_PAGE, PITCH = 5, 88


class SavedButton(Button):
    """Who was playing, how it stood, and when."""

    def __init__(self, area: Area, saved: SavedGame, resume: Callback) -> None:
        super().__init__(area, scoreline(saved), resume)
        played = saved.played.astimezone()
        self._detail = f"{saved.ruleset} · {played.day} {played:%B, %H:%M}"

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        left, room = face.left + 64, face.width - 84
        canvas.icon("play", (face.left + 34, face.centery))
        canvas.text(self.label, (left, face.top + 22), 21, CREAM, BOLD, width=room)
        canvas.text(self._detail, (left, face.top + 48), 18, LILAC, width=room)


class Unfinished(Pager):
    """Starting a new game never loses an old one: they are all here."""

    def __init__(
        self, app: App, games: Sequence[SavedGame], accent: Colour, resume: Callable[[int], object]
    ) -> None:
        self._games, self._resume = games, resume
        size = 760, 108 + PITCH * min(PER_PAGE, len(games))
        super().__init__(app, "Unfinished games", size, len(games), PER_PAGE, accent)
        self.show_page(0)

    def item(self, index: int, place: int) -> Widget:
        area = self.body.left, self.body.top + 6 + PITCH * place, self.body.width, 74
        saved = self._games[index]
        return SavedButton(area, saved, partial(self._resume, saved.id))
