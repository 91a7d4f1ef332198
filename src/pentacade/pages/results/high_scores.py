"""The high-score tables that a finished match could have entered."""

from collections.abc import Sequence

from pentacade.career.codes import code_for
from pentacade.career.stats import show_score
from pentacade.core.match import AnyMatch
from pentacade.core.saves import HighScore, Saves
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import Layout, across, down
from pentacade.kit.modal import Modal
from pentacade.kit.theme import BOLD, CREAM, FADED, HEADING, INK, LANTERN, LILAC, PLUM, Rect
from pentacade.session.sayings import off_the_tables

ROW_PITCH, HEADING_HEIGHT = 34, 32
NOTE_HEIGHT, CODE_HEIGHT = 44, 36
TABLES_SHOWN = 2
ROWS_SHOWN = {1: 7, 2: 3}  # By the number of tables.


class HighScores:
    """The best marks under this match's rules, with its own picked out."""

    def __init__(self, saves: Saves, match: AnyMatch, saved_id: int | None) -> None:
        summary = match.summary()
        names = list(dict.fromkeys(mark.name for mark in summary.marks))[:TABLES_SHOWN]
        self._saved_id, self.code = saved_id, code_for(match.record())
        self._tables = {
            name: saves.high_scores(match.game.id, summary.ruleset, name, ROWS_SHOWN[len(names)])
            for name in names
        }
        unranked = "" if names else "This game has no place on a high-score table."
        self._note = off_the_tables(match) or unranked

    @property
    def record_broken(self) -> bool:
        return any(rows and rows[0].saved_id == self._saved_id for rows in self._tables.values())

    @property
    def title(self) -> str:
        return "New high score!" if self.record_broken else "High scores"

    def describe(self) -> str:
        tables = (
            f"{name.capitalize()}: {', '.join(f'{r.player} {show_score(r.value)}' for r in rows)}."
            for name, rows in self._tables.items()
            if rows
        )
        return " ".join(filter(None, (self.title * self.record_broken, *tables, self._note)))

    def height(self, beside: bool) -> float:
        """Return the height of the tables, set beside or above one another, and of any note."""
        table = HEADING_HEIGHT + ROW_PITCH * ROWS_SHOWN.get(len(self._tables), 1)
        return table * (1 if beside else len(self._tables) or 1) + NOTE_HEIGHT * bool(self._note)

    def draw_panel(self, canvas: Canvas, panel: Rect) -> None:
        canvas.panel(panel)
        colour = LANTERN if self.record_broken else CREAM
        canvas.icon("cup", (panel.left + 38, panel.top + 38), 34, LANTERN)
        canvas.text(self.title, (panel.left + 64, panel.top + 38), 24, colour, HEADING)
        self.draw(
            canvas, Rect(panel.left + 16, panel.top + 64, panel.width - 32, panel.height - 80)
        )

    def draw(self, canvas: Canvas, area: Rect, beside: bool = False) -> None:
        note, small = area, canvas.layout.smallest_text
        if self._tables:
            room = Rect(area.topleft, (area.width, area.height - NOTE_HEIGHT * bool(self._note)))
            note = Rect(area.left, room.bottom, area.width, NOTE_HEIGHT)
            places = (across if beside else down)(room, len(self._tables), 16 * beside)
            for place, (name, rows) in zip(places, self._tables.items(), strict=True):
                self._draw_table(canvas, name, rows, place)
        canvas.paragraph(self._note, note, small + 1, LILAC, align="centre", valign="middle")

    def _draw_table(self, canvas: Canvas, name: str, rows: Sequence[HighScore], area: Rect) -> None:
        count, size = ROWS_SHOWN[len(self._tables)], canvas.layout.smallest_text + 2
        at = area.right - 12, area.top + 16
        canvas.text(name.capitalize(), at, size - 2, LILAC, BOLD, align="right")
        below = area.left, area.top + HEADING_HEIGHT, area.width, area.height - HEADING_HEIGHT
        for place, row in enumerate(down(below, count, 3)):
            entry = rows[place] if place < len(rows) else None
            fresh = entry is not None and entry.saved_id == self._saved_id
            canvas.box(row, LANTERN if fresh else INK, 10)
            colour, y = INK if fresh else CREAM if entry else FADED, row.centery
            canvas.text(str(place + 1), (row.left + 20, y), 18, colour, HEADING, align="centre")
            if entry is None:
                continue
            who = canvas.name(entry.player, (row.left + 42, y), size, colour, row.width - 140)
            if fresh:
                canvas.icon("star", (who.right + 16, y), 20, INK)
            at = row.right - 12, y
            canvas.text(show_score(entry.value), at, 20, colour, HEADING, align="right")


class HighScoresPage(Modal):
    """The tables and the game code, for a layout whose results page has no room for them."""

    def __init__(self, app: App, tables: HighScores) -> None:
        super().__init__(app, tables.title, (640, 480))
        self._tables = tables

    def body_height(self, layout: Layout, width: float) -> float:
        return self._tables.height(beside=not layout.upright) + CODE_HEIGHT + 8

    def describe(self) -> str:
        return self._tables.describe()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        (left, top, width, height), small = self.body, canvas.layout.smallest_text
        area = Rect(left, top, width, height - CODE_HEIGHT - 8)
        self._tables.draw(canvas, area, beside=not canvas.layout.upright)
        if code := self._tables.code:
            y = top + height - CODE_HEIGHT / 2
            pill = canvas.pill(code, (left + width, y), PLUM, CREAM, small + 2, align="right")
            if left + canvas.text_width("Game code", small) + 12 < pill.left:
                canvas.text("Game code", (left + 6, y), small, LILAC)
