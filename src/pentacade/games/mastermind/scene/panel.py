"""One guesser's board: a heading, and rows that scroll."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pentacade.games.mastermind.board import Board
from pentacade.games.mastermind.codes import broken_rows
from pentacade.games.mastermind.scene.entry import NO_NUMBERS, Task
from pentacade.games.mastermind.scene.layout import PanelLayout
from pentacade.games.mastermind.scene.pegs import RowLook, draw_legend, draw_row
from pentacade.games.mastermind.scene.situation import Situation
from pentacade.kit.canvas import Canvas
from pentacade.kit.motion import Tween
from pentacade.kit.theme import BOLD, CREAM, LILAC, MINT, WHITE
from pentacade.kit.widgets import Button, Hotspot, Widget

IDLE_OUTLINE = "#5A4C98"


class Panel:
    """Shows as many rows as its layout holds. Pressing a row asks to correct it."""

    def __init__(self, layout: PanelLayout, seat: int, on_row: Callable[[int], object]) -> None:
        self.seat, self.area, self.wide = seat, layout.area, layout.wide
        self.first = 0  # How many rows have scrolled off the top.
        self.pegs_in = self.numbers_in = self.newest_peg = Tween()
        self._step, self._on_row = layout.scroll_step, on_row
        self._furthest = 0  # The most that `first` can be: enough to show the row in play.
        self.slots = [
            Hotspot(place, partial(self._press, n), _highlight, sound="press", radius=14)
            for n, place in enumerate(layout.rows)
        ]
        up, down = layout.arrows
        self.up = Button(up, "", partial(self.scroll, -1), icon="up")
        self.down = Button(down, "", partial(self.scroll, 1), icon="down")

    @property
    def widgets(self) -> list[Widget]:
        return [*self.slots, self.up, self.down]

    def _board(self, now: Situation) -> Board:
        return now.match.state.board_of(self.seat)

    def _measure(self, now: Situation) -> None:
        board = self._board(now)
        in_play = board.guess is not None or not (now.match.finished or board.conflict)
        hidden = max(0, len(board.rows) + in_play - len(self.slots))
        self._furthest = -(-hidden // self._step) * self._step

    def scroll(self, steps: int) -> None:
        self.first = min(max(0, self.first + steps * self._step), self._furthest)

    def follow(self, now: Situation) -> None:
        """Scroll to the row that is in play."""
        self._measure(now)
        self.first = self._furthest

    def bring_up(self, number: int) -> None:
        if not self.first < number <= self.first + len(self.slots):
            self.first = min((number - 1) // self._step * self._step, self._furthest)

    def _press(self, slot: int) -> None:
        self._on_row(self.first + slot + 1)

    def refresh(self, now: Situation) -> None:
        self._measure(now)
        board = self._board(now)
        correctable = now.can_amend and board is now.match.state.spoken_board
        for slot, spot in enumerate(self.slots):
            spot.enabled = correctable and self.first + slot < len(board.rows)
        self.up.visible = self.down.visible = self._furthest > 0
        self.up.enabled, self.down.enabled = self.first > 0, self.first < self._furthest

    def draw(self, canvas: Canvas, now: Situation) -> None:
        board, match = self._board(now), now.match
        lit = self.wide or self.seat == now.match.seat
        if match.finished:
            lit = self.seat in match.winners
        canvas.panel(self.area, outline=match.game.accent if lit else IDLE_OUTLINE)
        self._draw_heading(canvas, now, board)
        own_task = now.task if now.board is board else Task.WAIT
        wrong = broken_rows(board.revealed, board.rows) if board.revealed else board.conflict
        for slot, spot in enumerate(self.slots):
            number = self.first + slot + 1
            look = replace(self._look(now, board, number, own_task), faulty=number in wrong)
            draw_row(canvas, spot.rect, now.size.pegs, look)

    def _draw_heading(self, canvas: Canvas, now: Situation, board: Board) -> None:
        left, top = self.area.topleft
        canvas.avatar(self.seat, (left + 42, top + 37), 23)
        room = 250 if self.wide else 152
        canvas.text(now.name(self.seat), (left + 74, top + 23), 22, CREAM, BOLD, width=room)
        at = left + 73, top + 52
        if now.match.finished:
            if self.seat in now.match.winners:
                canvas.pill("Cracked it!" if board.cracked else "Winner", at, MINT, align="left")
        elif self.seat == now.match.seat:
            canvas.pill("Your turn" if self.seat in now.here else "Thinking", at, align="left")
        else:
            canvas.text("Waiting", at, 18, LILAC)
        if self.wide:
            draw_legend(canvas, (left + 424, top + 37), (140, 0))
        elif not self.up.visible:
            draw_legend(canvas, (left + 250, top + 25), (0, 24))

    def _look(self, now: Situation, board: Board, number: int, task: Task) -> RowLook:
        entry, played = now.entry, len(board.rows)
        if number <= played:
            guess, pair = board.rows[number - 1]
            if task is Task.CORRECT and number == entry.correcting:
                return RowLook(number, guess, entry.numbers, active=True)
            shown = self.numbers_in.value if number == played else 1
            return RowLook(number, guess, (pair.exact, pair.misplaced), numbers_in=shown)
        if number > played + 1:
            return RowLook(number)
        if board.guess:
            asked = entry.numbers if task is Task.ANSWER else NO_NUMBERS if board.on_paper else None
            landed = self.pegs_in.value * entry.holes
            return RowLook(number, board.guess, asked, task is not Task.CORRECT, pegs_in=landed)
        return self._draft(now, number) if task is Task.GUESS else RowLook(number)

    def _draft(self, now: Situation, number: int) -> RowLook:
        pegs = now.entry.pegs
        return RowLook(
            number,
            pegs,
            active=True,
            note="Ready to try?" if len(pegs) == now.size.pegs and not now.trouble else "",
            ghosts=now.hinted_code,
            pegs_in=len(pegs) - 1 + self.newest_peg.value,
        )


def _highlight(canvas: Canvas, spot: Hotspot) -> None:
    if spot.hover:
        canvas.box(spot.rect, WHITE, spot.radius, alpha=0.12 * spot.hover)
