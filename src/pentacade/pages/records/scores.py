"""A game's high scores, with a table for each rule set."""

from collections.abc import Iterator

from pentacade.career.stats import Board, boards, show_score
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, LANTERN, SAND, SLATE, Rect
from pentacade.kit.widgets import Widget
from pentacade.pages.records.tab import BESIDE_GAMES, Tab, draw_nothing_yet

PLACES = 8
BOARDS_SHOWN = 2
ROW_HEIGHT, GAP = 42, 20


class ScoresTab(Tab):
    """Everyone on this computer shares the tables."""

    title, icon = "High scores", "cup"

    def fill(self) -> Iterator[Widget]:
        yield from self.game_buttons()
        remaining = boards(self.store, self.game, PLACES)[self.page * BOARDS_SHOWN :]
        self.boards = remaining[:BOARDS_SHOWN]
        yield from self.page_buttons(len(remaining) > BOARDS_SHOWN)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(BESIDE_GAMES)
        if not self.boards:
            words = f"No high scores yet. Finish {self.game.title} without help to set the first!"
            draw_nothing_yet(canvas, BESIDE_GAMES, words)
        width = (BESIDE_GAMES.width - GAP) / BOARDS_SHOWN
        first = BESIDE_GAMES.centerx - (width * len(self.boards) - GAP) / 2
        for place, board in enumerate(self.boards):
            area = Rect(first + place * width, BESIDE_GAMES.top + GAP, width - GAP, 432)
            _draw_board(canvas, area, board)


def _draw_board(canvas: Canvas, area: Rect, board: Board) -> None:
    canvas.card(area)
    left, room = area.left + 20, area.width - 40
    canvas.text(board.name.capitalize(), (left, area.top + 30), 24, INK, HEADING, width=room)
    canvas.text(board.ruleset.capitalize(), (left, area.top + 58), 18, SLATE, width=room)
    for place in range(PLACES):
        row = Rect(area.left + 12, area.top + 78 + place * ROW_HEIGHT, area.width - 24, ROW_HEIGHT)
        canvas.box(row, LANTERN if place == 0 else CREAM if place % 2 else SAND, 12)
        canvas.text(
            str(place + 1), (row.left + 22, row.centery), 20, SLATE, HEADING, align="centre"
        )
        if place < len(board.entries):
            entry = board.entries[place]
            canvas.text(entry.player, (row.left + 46, row.centery), 20, INK, BOLD, width=190)
            day = f"{entry.played.day} {entry.played:%b}"
            canvas.text(day, (row.right - 100, row.centery), 18, SLATE, align="right")
            at = row.right - 14, row.centery
            canvas.text(show_score(entry.value), at, 24, INK, HEADING, align="right", width=80)
