"""A game's high scores, with a table for each rule set."""

from collections.abc import Iterator

from pentacade.career.stats import Board, boards
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import across, down
from pentacade.kit.theme import CREAM, HEADING, INK, LANTERN, SAND, SLATE, Rect
from pentacade.kit.widgets import Widget
from pentacade.pages.parts.words import fitting
from pentacade.pages.records.tab import Tab, draw_nothing_yet

MOST_PLACES = 8
LOW_ROW = 29


class ScoresTab(Tab):
    """Everyone on this device shares the tables."""

    title, icon, paged = "Scores", "cup", True

    def fill(self) -> Iterator[Widget]:
        yield from self.game_picker()
        everything = boards(self.store, self.game, MOST_PLACES)
        everything.sort(key=lambda board: self.game.table_heading(board.ruleset)[0])
        self.boards = self.page_of(everything, 1 if self.app.layout.upright else 2)
        room = self.area if self.compact else self.area.inflate(-40, -40)
        self._room = self.place_turner(room) if self.turner.count > 1 else room
        names = {entry.player for board in self.boards for entry in board.entries}
        self._looks = {name: self.look_of(name) for name in names}

    def describe(self) -> str:
        lines = (
            f"{self.game.title}, {board.ruleset}, {board.name}: "
            + "; ".join(f"{entry.player}, {board.show(entry.value)}" for entry in board.entries)
            + "."
            for board in self.boards
        )
        nothing = f"No high scores yet. Finish {self.game.title} without help to set the first!"
        return " ".join(lines) or nothing

    def draw(self, canvas: Canvas) -> None:
        if not (self.compact and self.boards):
            canvas.panel(self.area)
        if not self.boards:
            draw_nothing_yet(canvas, self.area, self.describe())
            return
        room = self._room
        if len(self.boards) == 1:
            room = room.inflate(min(0, 520 - room.width), 0)
        areas = across(room, len(self.boards), self.padding)
        for board, area in zip(self.boards, areas, strict=True):
            self._draw_board(canvas, area, board)

    def _draw_board(self, canvas: Canvas, area: Rect, board: Board) -> None:
        small = canvas.layout.smallest_text
        left, room, head = area.left + 16, area.width - 32, small * 4
        canvas.card(area)
        at = left, area.top + small * 1.5
        canvas.text(board.name.capitalize(), at, small + 6, INK, HEADING, width=room)
        at = left, area.top + small * 3
        canvas.text(self.game.table_heading(board.ruleset)[1], at, small, SLATE, width=room)
        table = Rect(area.left + 8, area.top + head, area.width - 16, area.height - head - 14)
        for place, row in enumerate(down(table, min(MOST_PLACES, int(table.height / LOW_ROW)), 0)):
            canvas.box(row, LANTERN if place == 0 else CREAM if place % 2 else SAND, 12)
            at = row.left + small, row.centery
            canvas.text(str(place + 1), at, small + 2, SLATE, HEADING, align="centre")
            if place < len(board.entries):
                self._draw_entry(canvas, row, board, place)

    def _draw_entry(self, canvas: Canvas, row: Rect, board: Board, place: int) -> None:
        entry, small, y = board.entries[place], canvas.layout.smallest_text, row.centery
        radius = min(17, row.height / 2 - 2)
        canvas.face(self._looks[entry.player], (row.left + 2 * small + radius, y), radius)
        left, at = row.left + 2 * small + 2 * radius + 6, (row.right - 10, y)
        score = canvas.text(board.show(entry.value), at, small + 2, INK, HEADING, align="right")
        name = canvas.name(entry.player, (left, y), small + 2, INK, score.left - left - 8)
        day = f"{entry.played.day} {entry.played:%b}"
        day = fitting(canvas, (day, ""), score.left - name.right - 20)
        canvas.text(day, (score.left - 10, y), small, SLATE, align="right")
