"""A small picture of the rows so far, or of a guess, for the review."""

from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import Clue, Code, Marks
from pentacade.games.mastermind.moves import Guess, Move
from pentacade.games.mastermind.scene.pegs import PEG_WIDTH, draw_code, draw_mark, draw_pin
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import grid
from pentacade.kit.theme import CREAM, HEADING, Rect

ROWS_SHOWN = 4
PIN_PITCH = 12


def sketch(canvas: Canvas, area: Rect, view: View, move: Move | None) -> None:
    """Draw the latest rows with their answers, or a guess."""
    if isinstance(move, Guess):
        scale = min(area.height, area.width / view.pegs) / PEG_WIDTH
        centre = area.right - view.pegs * PEG_WIDTH * scale / 2, area.centery
        draw_code(canvas, move.code, view.pegs, centre, scale)
    elif rows := view.rows[-ROWS_SHOWN:]:
        cells = grid(area, min(2, len(rows)), -(-len(rows) // 2), 2)
        for (code, clue), cell in zip(rows, cells, strict=False):
            _draw_row(canvas, cell, code, clue)
    else:
        canvas.text("No clues yet", area.center, 18, CREAM, HEADING, align="centre")


def _draw_row(canvas: Canvas, area: Rect, code: Code, clue: Clue) -> None:
    pegs = len(code)
    pins = pegs * PIN_PITCH + 6
    pitch = min(area.height, 40, (area.width - pins - 6) / pegs)
    left, y = area.centerx - (pitch * pegs + pins) / 2, area.centery
    draw_code(canvas, code, pegs, (left + pitch * pegs / 2, y), pitch / PEG_WIDTH)
    places = [(left + pitch * pegs + 9 + PIN_PITCH * place, y) for place in range(pegs)]
    if isinstance(clue, Marks):
        for mark, at in zip(clue.marks, places, strict=True):
            draw_mark(canvas, mark, at, 5)
    else:
        for place, at in enumerate(places[: clue.exact + clue.misplaced]):
            draw_pin(canvas, place < clue.exact, at, 5)
