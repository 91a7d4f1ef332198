"""The How to Play pages."""

from pentacade.games.mastermind.codes import Code, feedback
from pentacade.games.mastermind.scene.pegs import (
    MASK,
    PEG_WIDTH,
    RowLook,
    draw_code,
    draw_number,
    draw_pin,
    draw_row,
)
from pentacade.kit.canvas import OWL_POINTING, Canvas
from pentacade.kit.host import Page
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, LANTERN, LILAC, Rect

SECRET = "royg"
MIDDLE = 280


def _label(canvas: Canvas, words: str, y: float) -> None:
    canvas.text(words, (MIDDLE, y), 22, LILAC, BOLD, align="centre", width=520)


def _row(canvas: Canvas, top: float, look: RowLook) -> None:
    draw_row(canvas, Rect(MIDDLE - 190, top, 380, 60), len(SECRET), look)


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
        draw_number(canvas, line == 0, feedback(SECRET, guess)[line], (120, y))
        canvas.text(words, (148, y), 22, width=380)


def _narrowing_down(canvas: Canvas) -> None:
    for number, guess in enumerate(("goby", "grob", SECRET), 1):
        _row(canvas, 70 * number - 46, _played(number, guess))
    canvas.art(OWL_POINTING, (150, 388), 0.82)
    canvas.bubble((240, 262, 230, 96), (222, 312))
    canvas.text("360, 72, 17...", (355, 294), 28, INK, HEADING, align="centre")
    canvas.text("codes still possible", (355, 330), 20, INK, BOLD, align="centre", width=210)


def _a_conflict(canvas: Canvas) -> None:
    _label(canvas, "These cannot both be true", 34)
    _row(canvas, 62, RowLook(1, "royg", (3, 0), faulty=True))
    _row(canvas, 134, RowLook(2, "royb", (0, 2), faulty=True))
    _label(canvas, "so choose one and correct it", 254)
    _row(canvas, 284, RowLook(2, "royb", (3, 0), active=True))


HOW_TO = (
    Page(
        "Crack the code",
        "A code of coloured pegs is locked in the vault. Build a guess with the colour buttons, "
        "or type their letters, then press Okay. No colour repeats, unless you turn repeats on.",
        _the_secret,
    ),
    Page(
        "Read the two numbers",
        "The solid pin counts your pegs that are in the right place. The ring counts those of a "
        "right colour in a wrong place. They never say which pegs!",
        _the_numbers,
    ),
    Page(
        "Narrow it down",
        "Every row rules codes out, so try one that fits them all. Alone, you have ten guesses. "
        "In a duel you each hide a secret, and the first to crack the other's wins.",
        _narrowing_down,
    ),
    Page(
        "Keep a secret yourself",
        "In Notepad and Reverse, the secret stays on paper and its keeper gives the two numbers. "
        "Choose any row to correct it. If you are stuck, Show secret finds the slip.",
        _a_conflict,
    ),
)
