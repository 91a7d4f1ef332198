"""One guesser's board: a heading and its rows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pentacade.games.mastermind.board import Board
from pentacade.games.mastermind.codes import Marks, broken_rows
from pentacade.games.mastermind.rules import Mode
from pentacade.games.mastermind.scene import spoken
from pentacade.games.mastermind.scene.entry import NO_NUMBERS, Task
from pentacade.games.mastermind.scene.pegs import draw_legend, popped
from pentacade.games.mastermind.scene.places import MOST_ROWS_SHOWN, PanelPlaces
from pentacade.games.mastermind.scene.rows import RowLook, draw_row
from pentacade.games.mastermind.scene.situation import Situation
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.motion import Tween
from pentacade.kit.theme import BOLD, CREAM, DUSK, LANTERN, LILAC, MINT, WHITE, Colour, Rect
from pentacade.kit.widgets import Button, Hotspot, Widget

IDLE_OUTLINE = "#5A4C98"
LEAST_NAME = 70  # With less room than this, a face stands for the name.


class Panel:
    """Shows as many rows as its layout holds. Pressing a row asks to correct it.

    Rows that are too low to press are one target, which steps up through them from the last.
    """

    places: PanelPlaces

    def __init__(self, seat: int, look: Look, on_row: Callable[[int], object]) -> None:
        self.seat, self.look, self._on_row = seat, look, on_row
        self.first = 0  # How many rows have scrolled off the top.
        self.pegs_in = self.numbers_in = Tween()
        self._furthest = 0  # The most that `first` can be: enough to show the row in play.
        self._offered: Sequence[int] = ()  # The number of the row that each slot asks to correct.
        self.slots = [
            Hotspot(Rect(), partial(self._press, n), _highlight, sound="press", radius=14)
            for n in range(MOST_ROWS_SHOWN)
        ]
        self.up = Button(Rect(), "", partial(self.scroll, -1), icon="up")
        self.down = Button(Rect(), "", partial(self.scroll, 1), icon="down")

    @property
    def widgets(self) -> list[Widget]:
        return [*self.slots, self.up, self.down]

    def place(self, places: PanelPlaces) -> None:
        self.places, (self.up.rect, self.down.rect) = places, places.arrows
        targets = [places.one_target] if places.one_target else places.rows
        for spot, area in zip(self.slots, targets, strict=False):
            spot.rect = area

    def _board(self, now: Situation) -> Board:
        return now.match.state.board_of(self.seat)

    def _measure(self, now: Situation) -> None:
        board = self._board(now)
        stopped = now.match.finished or board.conflict or board.cracked
        in_play = board.guess is not None or (now.board is board and not stopped)
        hidden = max(0, len(board.rows) + in_play - len(self.places.rows))
        self._furthest = -(-hidden // self.places.scroll_step) * self.places.scroll_step

    def scroll(self, steps: int) -> None:
        self.first = min(max(0, self.first + steps * self.places.scroll_step), self._furthest)

    def follow(self, now: Situation) -> None:
        """Scroll to the row that is in play."""
        self._measure(now)
        self.first = self._furthest

    def bring_up(self, number: int) -> None:
        if not self.first < number <= self.first + len(self.places.rows):
            self.first = min(
                (number - 1) // self.places.scroll_step * self.places.scroll_step, self._furthest
            )

    def _press(self, slot: int) -> None:
        self._on_row(self._offered[slot])

    def _correctable(self, now: Situation) -> Sequence[int]:
        board = self._board(now)
        if not (now.can_amend and board is now.match.state.spoken_board):
            return ()
        numbers = range(1, len(board.rows) + 1)
        if self.places.one_target:
            return [numbers[(now.entry.correcting or 1) - 2]]
        return numbers[self.first : self.first + len(self.places.rows)]

    def row_in_play(self, now: Situation) -> Rect | None:
        slot, rows = len(self._board(now).rows) - self.first, self.places.rows
        return rows[slot] if 0 <= slot < len(rows) else None

    def refresh(self, now: Situation) -> None:
        self._measure(now)
        board, name = self._board(now), now.name(self.seat)
        self._offered = self._correctable(now)
        for slot, spot in enumerate(self.slots):
            spot.visible = slot < len(self._offered)
            if spot.visible:
                number = self._offered[slot]
                spot.description = f"{spoken.row(number, board.rows[number - 1])} Change it"
        self.up.visible = self.down.visible = self._furthest > 0 and bool(self.places.header)
        self.up.enabled, self.down.enabled = self.first > 0, self.first < self._furthest
        self.up.description, self.down.description = (
            f"{name}'s earlier rows",
            f"{name}'s later rows",
        )

    def draw(self, canvas: Canvas, now: Situation) -> None:
        board, match, small = self._board(now), now.match, canvas.layout.compact
        lit = now.mode is not Mode.DUEL or self.seat == now.match.seat
        if match.finished:
            lit = self.seat in match.winners
        outline = match.game.accent if lit else IDLE_OUTLINE
        if small:
            canvas.box(self.places.area, DUSK, 16, lower="#262052", outline=outline, thickness=2.5)
        else:
            canvas.panel(self.places.area, outline=outline)
        if self.places.header:
            (self._draw_small_heading if small else self._draw_heading)(canvas, now)
        own_task = now.task if now.board is board else Task.WAIT
        wrong = broken_rows(board.revealed, board.rows) if board.revealed else board.conflict
        for number, area in enumerate(self.places.rows, self.first + 1):
            look = replace(self._look(now, board, number, own_task), faulty=number in wrong)
            draw_row(canvas, area.inflate(0, -3 * small), now.size, look)

    def _standing(self, now: Situation) -> tuple[str, Colour | None]:
        """Say how the guesser stands, with a colour if that is worth pointing out."""
        match = now.match
        if self._board(now).cracked and (self.seat in match.winners or not match.finished):
            return "Cracked it!", MINT
        if match.finished:
            return ("Winner", MINT) if self.seat in match.winners else ("", None)
        if self.seat != match.seat:
            return "Waiting", None
        if now.last_guess:
            return "Last guess", LANTERN
        return "Your turn" if self.seat in now.here else "Thinking", LANTERN

    def _draw_heading(self, canvas: Canvas, now: Situation) -> None:
        (left, top), alone = self.places.header.topleft, now.mode is not Mode.DUEL
        canvas.face(self.look, (left + 42, top + 37), 23)
        room = 250 if alone else 152
        canvas.name(now.name(self.seat), (left + 74, top + 23), 22, CREAM, room)
        at, (words, colour) = (left + 73, top + 52), self._standing(now)
        if colour:
            canvas.pill(words, at, colour, align="left")
        else:
            canvas.text(words, at, 18, LILAC)
        if alone:
            draw_legend(
                canvas,
                (left + 424, top + 37),
                (135 if now.size.junior else 140, 0),
                now.size.junior,
            )
        elif not self.up.visible:
            draw_legend(canvas, (left + 250, top + 25), (0, 24), junior=False)

    def _draw_small_heading(self, canvas: Canvas, now: Situation) -> None:
        header, (words, colour) = self.places.header, self._standing(now)
        (x, y), right = header.midleft, self.up.rect.left if self.up.visible else header.right
        canvas.face(self.look, (x + 19, y - 1), header.height / 2 - 3)
        if (room := right - x - 44) >= LEAST_NAME:
            canvas.name(now.name(self.seat), (x + 42, y - 9 * bool(words)), 16, CREAM, room)
            canvas.text(words, (x + 42, y + 7), 14, colour or LILAC, BOLD, width=room)

    def _look(self, now: Situation, board: Board, number: int, task: Task) -> RowLook:
        entry, played = now.entry, len(board.rows)
        if number <= played:
            guess, pair = board.rows[number - 1]
            if task is Task.CORRECT and number == entry.correcting:
                return RowLook(number, guess, entry.numbers, active=True)
            shown = self.numbers_in.value if number == played else 1
            if isinstance(pair, Marks):
                return RowLook(number, guess, marks=pair.marks, numbers_in=shown)
            return RowLook(number, guess, (pair.exact, pair.misplaced), numbers_in=shown)
        if number > played + 1:
            return RowLook(number)
        if board.guess:
            asked = entry.numbers if task is Task.ANSWER else NO_NUMBERS if board.on_paper else None
            sizes = [popped(self.pegs_in.value * entry.holes - n) for n in range(entry.holes)]
            return RowLook(number, board.guess, asked, task is not Task.CORRECT, sizes=sizes)
        return self._draft(now, number) if task is Task.GUESS else RowLook(number)

    def _draft(self, now: Situation, number: int) -> RowLook:
        ready = "Ready to try?" if now.entry.full and not now.trouble else ""
        note = "Now" if self.up.compact else ready
        return RowLook(
            number,
            now.entry.pegs,
            active=True,
            note=note,
            ghosts=now.hinted_code,
            sizes=now.peg_sizes,
        )


def _highlight(canvas: Canvas, spot: Hotspot) -> None:
    if spot.hover:
        canvas.box(spot.rect, WHITE, spot.radius, alpha=0.12 * spot.hover)
