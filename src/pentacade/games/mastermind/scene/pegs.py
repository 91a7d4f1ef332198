"""Pegs and pins. Each colour has its own shape and letter, and the two pins differ too."""

from pathlib import Path

from pentacade.games.mastermind.codes import ABSENT, MARKS, RIGHT
from pentacade.games.mastermind.scene.entry import EMPTY
from pentacade.games.mastermind.tokens import PEGS
from pentacade.kit.canvas import Canvas
from pentacade.kit.motion import OVERSHOOT
from pentacade.kit.theme import (
    CREAM,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    Point,
)

ART = Path(__file__).parent.parent / "art"
MASK = "*"  # A peg whose colour is not to be shown.

PEG_WIDTH = 58  # The room that a peg needs at scale 1.
POP_STEPS = 12  # Few sizes keep few sprites.


def popped(progress: float) -> float:
    """Return the size of something that is springing up."""
    return round(OVERSHOOT(min(1.0, max(0.0, progress))) * POP_STEPS) / POP_STEPS


def draw_peg(canvas: Canvas, letter: str, at: Point, scale: float, size: float = 1) -> None:
    """Draw a peg, or a locked cap for `MASK`."""
    if size <= 0:
        return
    if letter == MASK:
        canvas.circle(at, 22 * scale * size, LILAC)
        canvas.icon("lock", at, 30 * scale, INK)
    else:
        canvas.art(PEGS[letter], (at[0], at[1] - 1), scale, stretch=(size, size))


def draw_hole(canvas: Canvas, at: Point, radius: float = 12) -> None:
    """Draw the place for a peg."""
    canvas.circle((at[0], at[1] + 1.5), radius, "#4A4080")
    canvas.circle(at, radius, INK)


def draw_code(canvas: Canvas, code: str, holes: int, centre: Point, scale: float) -> None:
    """Draw pegs side by side, with holes for those that are missing."""
    for place in range(holes):
        at = centre[0] + (place - (holes - 1) / 2) * PEG_WIDTH * scale, centre[1]
        if code.ljust(holes, EMPTY)[place] != EMPTY:
            draw_peg(canvas, code[place], at, scale)
        else:
            draw_hole(canvas, at)


def draw_pin(canvas: Canvas, exact: bool, at: Point, radius: float = 7) -> None:
    """Draw a solid pin for a right place, or a ring for a wrong one."""
    if exact:
        canvas.circle(at, radius, LANTERN)
    else:
        area = at[0] - radius, at[1] - radius, 2 * radius, 2 * radius
        canvas.box(area, None, radius, outline=CREAM, thickness=2 if canvas.layout.compact else 3)


def draw_number(
    canvas: Canvas, exact: bool, number: int | None, at: Point, radius: float = 16
) -> None:
    """Draw one of the two numbers in a large pin of its kind."""
    draw_pin(canvas, exact, at, radius)
    text, ink = "?" if number is None else str(number), INK if exact else CREAM
    canvas.text(text, at, radius * 1.375, ink, HEADING, align="centre", width=radius * 1.5)


def draw_mark(canvas: Canvas, mark: str, at: Point, radius: float = 7) -> None:
    """Draw a junior game's mark: a pin with a tick, a ring, or a cross."""
    if mark == ABSENT:
        canvas.icon("cross", at, radius * 2.8, LILAC)
        return
    draw_pin(canvas, mark == RIGHT, at, radius)
    if mark == RIGHT:
        canvas.icon("ok", at, radius * 1.9, INK)


def draw_legend(canvas: Canvas, at: Point, step: Point, junior: bool) -> None:
    """Say what the pins mean."""
    size = canvas.layout.smallest_text
    for line, (mark, words) in enumerate(MARKS.items()):
        x, y = at[0] + line * step[0], at[1] + line * step[1]
        if junior:
            draw_mark(canvas, mark, (x, y))
        elif mark != ABSENT:
            draw_pin(canvas, mark == RIGHT, (x, y))
        if junior or mark != ABSENT:
            canvas.text(words.capitalize(), (x + 14, y), size, LILAC, width=6 * size)
