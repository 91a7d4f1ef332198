"""The high-score tables that a finished match could have entered."""

from collections.abc import Sequence

from pentacade.career.stats import show_score
from pentacade.core.match import AnyMatch
from pentacade.core.saves import HighScore, Saves
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, CREAM, FADED, HEADING, INK, LANTERN, LILAC, Rect

ROW_PITCH, HEADING_HEIGHT = 34, 38
TABLES_SHOWN = 2
ROWS_SHOWN = {1: 8, 2: 3}  # By the number of tables.


class HighScores:
    """The best marks under this match's rules, with its own picked out."""

    def __init__(self, saves: Saves, match: AnyMatch, saved_id: int | None) -> None:
        summary = match.summary()
        names = list(dict.fromkeys(mark.name for mark in summary.marks))[:TABLES_SHOWN]
        self._saved_id, self._assisted = saved_id, match.assisted
        self._tables = {
            name: saves.high_scores(match.game.id, summary.ruleset, name, ROWS_SHOWN[len(names)])
            for name in names
        }

    @property
    def record_broken(self) -> bool:
        return any(rows and rows[0].saved_id == self._saved_id for rows in self._tables.values())

    def draw(self, canvas: Canvas, panel: Rect) -> None:
        canvas.panel(panel)
        title, colour = (
            ("New high score!", LANTERN) if self.record_broken else ("High scores", CREAM)
        )
        canvas.icon("cup", (panel.left + 38, panel.top + 38), 34, LANTERN)
        canvas.text(title, (panel.left + 64, panel.top + 38), 24, colour, HEADING)
        area = Rect(panel.left + 16, panel.top + 64, panel.width - 32, panel.height - 80)
        for place, (name, rows) in enumerate(self._tables.items()):
            self._draw_table(canvas, name, rows, area.move(0, 152 * place))
        if not self._tables:
            words = "This game has no place on a high-score table."
            canvas.paragraph(
                words, area.inflate(-24, -40), 20, LILAC, align="centre", valign="middle"
            )
        note = "Assisted games stay off the table." if self._assisted else ""
        canvas.text(note, (area.centerx, panel.bottom - 26), 18, LILAC, align="centre", width=360)

    def _draw_table(self, canvas: Canvas, name: str, rows: Sequence[HighScore], area: Rect) -> None:
        canvas.text(
            name.capitalize(), (area.right - 12, area.top + 18), 18, LILAC, BOLD, align="right"
        )
        for place in range(ROWS_SHOWN[len(self._tables)]):
            row = Rect(area.left, area.top + HEADING_HEIGHT + ROW_PITCH * place, area.width, 31)
            entry = rows[place] if place < len(rows) else None
            fresh = entry is not None and entry.saved_id == self._saved_id
            canvas.box(row, LANTERN if fresh else INK, 10)
            colour, y = INK if fresh else CREAM if entry else FADED, row.centery
            canvas.text(str(place + 1), (row.left + 20, y), 18, colour, HEADING, align="centre")
            if entry is None:
                continue
            who = canvas.text(entry.player, (row.left + 42, y), 20, colour, BOLD, width=200)
            if fresh:
                canvas.icon("star", (who.right + 16, y), 20, INK)
            canvas.text(
                show_score(entry.value), (row.right - 12, y), 20, colour, HEADING, align="right"
            )
