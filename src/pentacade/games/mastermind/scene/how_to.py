"""The How to Play pages."""

from collections.abc import Iterator
from contextlib import contextmanager

from pentacade.games.mastermind.codes import Code, Size, feedback, marks
from pentacade.games.mastermind.scene.pegs import (
    MASK,
    PEG_WIDTH,
    draw_code,
    draw_number,
    draw_peg,
    draw_pin,
)
from pentacade.games.mastermind.scene.rows import RowLook, draw_row, shape_of
from pentacade.kit.canvas import OWL_POINTING, Canvas
from pentacade.kit.host import Lesson
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, LANTERN, LILAC, Rect

SECRET = "royg"
MIDDLE = 280
READINGS = {
    "robv": "Red and orange are in the right place",
    "ygbv": "Yellow and green are in wrong places",
    "rogy": "Two are right, and two must swap",
}
PHONE_TEXT = 25  # Enough to be read when a phone shrinks the picture.


def _size(canvas: Canvas, size: float) -> float:
    return max(size, PHONE_TEXT) if canvas.layout.compact else size


def _label(canvas: Canvas, words: str, y: float) -> None:
    canvas.text(words, (MIDDLE, y), _size(canvas, 22), LILAC, BOLD, align="centre", width=520)


@contextmanager
def _row_area(canvas: Canvas, top: float) -> Iterator[Rect]:
    if not canvas.layout.compact:
        yield Rect(MIDDLE - 190, top, 380, 60)
        return
    with canvas.moved(MIDDLE, top, PHONE_TEXT / canvas.layout.smallest_text):
        yield Rect(-125, 0, 250, 36)


def _row(canvas: Canvas, top: float, look: RowLook) -> None:
    with _row_area(canvas, top) as area:
        draw_row(canvas, area, Size(junior=bool(look.marks)), look)


def _played(number: int, guess: Code) -> RowLook:
    return RowLook(number, guess, feedback(SECRET, guess))


def _the_secret(canvas: Canvas) -> None:
    _label(canvas, "The secret", 50)
    canvas.panel((110, 76, 340, 100), outline=LANTERN)
    draw_code(canvas, MASK * 4, 4, (MIDDLE, 126), 1.25)
    _label(canvas, "is four of these, in some order", 236)
    draw_code(canvas, "roygbv", 6, (MIDDLE, 310), 1.4)


def _the_numbers(canvas: Canvas) -> None:
    scale, guess = 1.25, "goby"
    _label(canvas, "Secret", 26)
    draw_code(canvas, SECRET, 4, (MIDDLE, 76), scale)
    draw_code(canvas, guess, 4, (MIDDLE, 216), scale)
    _label(canvas, "Guess", 268)
    for place, letter in enumerate(guess):
        if letter in SECRET:
            start, end = (
                MIDDLE + (n - 1.5) * PEG_WIDTH * scale for n in (place, SECRET.index(letter))
            )
            exact = start == end
            canvas.line([(start, 168), (end, 112)], LANTERN if exact else CREAM, 3)
            draw_pin(canvas, exact, (start, 175), 9)
    for line, words in enumerate(("in the right place", "of a right colour, in a wrong place")):
        y = 318 + 44 * line
        draw_number(
            canvas, line == 0, feedback(SECRET, guess)[line], (80, y), _size(canvas, 22) / 1.375
        )
        canvas.text(words, (108, y), _size(canvas, 22), width=430)


def _reading_rows(canvas: Canvas) -> None:
    canvas.text("The secret", (MIDDLE + 76, 34), _size(canvas, 22), LANTERN, BOLD)
    with _row_area(canvas, 4) as area:
        shape = shape_of(area, Size())
        for letter, at in zip(SECRET, shape.pegs, strict=True):
            draw_peg(canvas, letter, at, shape.scale)
    for number, (guess, words) in enumerate(READINGS.items(), 1):
        top = 110 * number - 42
        _row(canvas, top, _played(number, guess))
        _label(canvas, words, top + 82)


def _narrowing_down(canvas: Canvas) -> None:
    for number, guess in enumerate(("goby", "grob", SECRET), 1):
        _row(canvas, 70 * number - 46, _played(number, guess))
    canvas.art(OWL_POINTING, (150, 388), 0.82)
    canvas.bubble((240, 262, 250, 96), (222, 312))
    canvas.text("360, 72, 17...", (365, 294), 28, INK, HEADING, align="centre")
    canvas.text(
        "codes still possible", (365, 330), _size(canvas, 20), INK, BOLD, align="centre", width=236
    )


def _a_conflict(canvas: Canvas) -> None:
    _label(canvas, "These cannot both be true", 34)
    _row(canvas, 62, RowLook(1, "royg", (3, 0), faulty=True))
    _row(canvas, 134, RowLook(2, "royb", (0, 2), faulty=True))
    _label(canvas, "so choose one and change it", 254)
    _row(canvas, 284, RowLook(2, "royb", (3, 0), active=True))


def _junior(canvas: Canvas) -> None:
    _label(canvas, "Secret", 26)
    draw_code(canvas, SECRET, 4, (MIDDLE, 82), 1.25)
    _label(canvas, "Each peg gets its own mark", 160)
    for number, guess in enumerate(("goby", "roby", SECRET), 1):
        _row(canvas, 116 + 70 * number, RowLook(number, guess, marks=marks(SECRET, guess).marks))


HOW_TO = (
    Lesson(
        "Crack the code",
        "A code of coloured pegs is locked in the vault. Build a guess with the colour buttons, "
        "then press Okay. Press a peg to change or swap it. No colour repeats, unless you turn "
        "repeats on.",
        _the_secret,
    ),
    Lesson(
        "Read the two numbers",
        "The solid pin counts your pegs that are in the right place. The ring counts those of a "
        "right colour in a wrong place. They never say which pegs!",
        _the_numbers,
    ),
    Lesson(
        "Three rows to read",
        "Compare each row with the secret. A peg in the right place earns a solid pin, and one "
        "that belongs elsewhere earns a ring. Blue and violet are not in the secret, so they earn "
        "nothing.",
        _reading_rows,
    ),
    Lesson(
        "Narrow it down",
        "Every row rules codes out, and Cross out keeps your notes. Alone, you have ten guesses. "
        "In a duel the first to crack the other's secret wins; with equal turns, it can be a tie.",
        _narrowing_down,
    ),
    Lesson(
        "Keep a secret yourself",
        "In Notepad and Reverse, the secret stays on paper and its keeper gives the two numbers. "
        "Choose any row to change it. If you are stuck, Show secret finds the slip.",
        _a_conflict,
    ),
    Lesson(
        "Junior",
        "Turn on Junior for an easier game. A tick means that the peg is in the right place, and "
        "a ring that it belongs somewhere else. A cross means that it is not in the code.",
        _junior,
    ),
)
