"""One guesser's board: a heading, and rows that scroll."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pentacade.games.mastermind.board import Board
from pentacade.games.mastermind.codes import broken_rows
from pentacade.games.mastermind.scene.entry import NO_NUMBERS, Task
from pentacade.games.mastermind.scene.pegs import RowLook, draw_legend, draw_row
from pentacade.kit.canvas import Canvas
from pentacade.kit.motion import Tween
from pentacade.kit.theme import BOLD, CREAM, LILAC, MINT, WHITE, Rect
from pentacade.kit.widgets import Button, Hotspot

if TYPE_CHECKING:
    from pentacade.games.mastermind.scene.table import MastermindScene

HEADER, PADDING, GAP = 73, 14, 8
IDLE_OUTLINE = "#5A4C98"


class Panel:
    """A wide panel has two columns of five rows, and a narrow one has a column of six."""

    def __init__(self, table: MastermindScene, seat: int, area: Rect, wide: bool) -> None:
        self.table, self.seat, self.area, self.wide = table, seat, area, wide
        self.first = 0  # How many rows have scrolled off the top.
        self.pegs_in = self.numbers_in = Tween()
        self._step = 5 if wide else 1
        self.slots = [
            table.add(Hotspot(place, partial(self._press, n), _highlight, sound="press", radius=14))
            for n, place in enumerate(_places(area, *((2, 5) if wide else (1, 6))))
        ]
        self.up, self.down = (
            table.add(
                Button(
                    (area.right - offset, area.top + 15, 46, 44),
                    "",
                    partial(self.scroll, way),
                    icon=icon,
                )
            )
            for offset, way, icon in ((116, -1, "up"), (62, 1, "down"))
        )

    @property
    def board(self) -> Board:
        return self.table.match.state.board_of(self.seat)

    @property
    def _last_first(self) -> int:
        """The furthest that it scrolls: just enough to show the row that is in play."""
        board, match = self.board, self.table.match
        rows = len(board.rows) + (board.guess is not None or not (match.finished or board.conflict))
        hidden = max(0, rows - len(self.slots))
        return -(-hidden // self._step) * self._step

    def scroll(self, steps: int) -> None:
        self.first = min(max(0, self.first + steps * self._step), self._last_first)

    def follow(self) -> None:
        self.first = self._last_first

    def bring_up(self, number: int) -> None:
        if not self.first < number <= self.first + len(self.slots):
            self.first = min((number - 1) // self._step * self._step, self._last_first)

    def _press(self, slot: int) -> None:
        self.table.clerk.correct(self.first + slot + 1)

    def refresh(self) -> None:
        board = self.board
        correctable = self.table.can_amend and board is self.table.match.state.spoken_board
        for slot, spot in enumerate(self.slots):
            spot.enabled = correctable and self.first + slot < len(board.rows)
        self.up.visible = self.down.visible = self._last_first > 0
        self.up.enabled, self.down.enabled = self.first > 0, self.first < self._last_first

    def draw(self, canvas: Canvas, task: Task, tasked: Board) -> None:
        board, match = self.board, self.table.match
        lit = self.wide or self.seat == self.table.seat
        if match.finished:
            lit = self.seat in match.winners
        canvas.panel(self.area, outline=match.game.accent if lit else IDLE_OUTLINE)
        self._draw_heading(canvas, board)
        own_task = task if tasked is board else Task.WAIT
        wrong = broken_rows(board.revealed, board.rows) if board.revealed else board.conflict
        for slot, spot in enumerate(self.slots):
            number = self.first + slot + 1
            look = replace(self._look(board, number, own_task), faulty=number in wrong)
            draw_row(canvas, spot.rect, self.table.size.pegs, look)

    def _draw_heading(self, canvas: Canvas, board: Board) -> None:
        table, (left, top) = self.table, self.area.topleft
        person = table.match.players[self.seat].is_person
        canvas.avatar(self.seat, (left + 42, top + 37), 23)
        room = 250 if self.wide else 152
        canvas.text(table.name(self.seat), (left + 74, top + 23), 22, CREAM, BOLD, width=room)
        at = left + 73, top + 52
        if table.match.finished:
            if self.seat in table.match.winners:
                canvas.pill("Cracked it!" if board.cracked else "Winner", at, MINT, align="left")
        elif self.seat == table.seat:
            canvas.pill("Your turn" if person else "Thinking", at, align="left")
        else:
            canvas.text("Waiting", at, 18, LILAC)
        if self.wide:
            draw_legend(canvas, (left + 424, top + 37), (140, 0))
        elif not self.up.visible:
            draw_legend(canvas, (left + 250, top + 25), (0, 24))

    def _look(self, board: Board, number: int, task: Task) -> RowLook:
        entry, played = self.table.clerk.entry, len(board.rows)
        if number <= played:
            guess, pair = board.rows[number - 1]
            if task is Task.CORRECT and number == entry.correcting:
                return RowLook(number, guess, entry.numbers, active=True)
            shown = self.numbers_in.value if number == played else 1
            return RowLook(number, guess, pair, numbers_in=shown)
        if number > played + 1:
            return RowLook(number)
        if board.guess:
            asked = entry.numbers if task is Task.ANSWER else NO_NUMBERS if board.on_paper else None
            landed = self.pegs_in.value * entry.holes
            return RowLook(number, board.guess, asked, task is not Task.CORRECT, pegs_in=landed)
        return self._draft(number) if task is Task.GUESS else RowLook(number)

    def _draft(self, number: int) -> RowLook:
        table, pegs = self.table, self.table.clerk.entry.pegs
        return RowLook(
            number,
            pegs,
            active=True,
            note="Ready to try?"
            if len(pegs) == table.size.pegs and not table.clerk.trouble
            else "",
            ghosts=table.hinted_code,
            pegs_in=len(pegs) - 1 + table.clerk.newest_peg.value,
        )


def _places(area: Rect, columns: int, rows: int) -> list[Rect]:
    width = (area.width - PADDING) / columns - PADDING
    pitch = (area.height - HEADER - PADDING + GAP) / rows
    return [
        Rect(area.left + PADDING + column * (width + PADDING), top, width, pitch - GAP)
        for column in range(columns)
        for top in (area.top + HEADER + row * pitch for row in range(rows))
    ]


def _highlight(canvas: Canvas, spot: Hotspot) -> None:
    if spot.hover:
        canvas.box(spot.rect, WHITE, spot.radius, alpha=0.12 * spot.hover)
