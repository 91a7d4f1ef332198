"""Pegs, pins and rows. Each colour has its own shape and letter, and the two pins differ too."""

from dataclasses import dataclass
from pathlib import Path

from pentacade.games.mastermind.codes import COLOURS
from pentacade.games.mastermind.scene.entry import Numbers
from pentacade.kit.canvas import Canvas
from pentacade.kit.motion import OVERSHOOT
from pentacade.kit.theme import (
    BOLD,
    CORAL,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    Colour,
    Point,
    Rect,
)

ART = Path(__file__).parent.parent / "art"
PEGS = {letter: ART / f"peg-{name}.svg" for letter, name in COLOURS.items()}
MASK = "*"  # A peg whose colour is not to be shown.

PEG_WIDTH = 58  # The room that a peg needs at scale 1.
ROW_FILL, ACTIVE_FILL, FAULTY_FILL = "#1B1840", "#54448F", "#5A2448"
POP_STEPS = 12  # Few sizes keep few sprites.


@dataclass(frozen=True)
class RowLook:
    """All that one row shows."""

    number: int
    pegs: str = ""
    numbers: Numbers | None = None
    active: bool = False
    faulty: bool = False
    note: str = ""
    """Shown in place of the numbers."""
    ghosts: str = ""
    """The hint, faint in the empty holes."""
    pegs_in: float = float("inf")
    """How many pegs have landed; one is landing while this is a fraction."""
    numbers_in: float = 1.0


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


def draw_hole(canvas: Canvas, at: Point) -> None:
    """Draw the place for a peg."""
    canvas.circle((at[0], at[1] + 1.5), 12, "#4A4080")
    canvas.circle(at, 12, INK)


def draw_code(canvas: Canvas, code: str, holes: int, centre: Point, scale: float) -> None:
    """Draw pegs side by side, with holes for those that are missing."""
    for place in range(holes):
        at = centre[0] + (place - (holes - 1) / 2) * PEG_WIDTH * scale, centre[1]
        if place < len(code):
            draw_peg(canvas, code[place], at, scale)
        else:
            draw_hole(canvas, at)


def draw_pin(canvas: Canvas, exact: bool, at: Point, radius: float = 7) -> None:
    """Draw a solid pin for a right place, or a ring for a wrong one."""
    if exact:
        canvas.circle(at, radius, LANTERN)
    else:
        area = at[0] - radius, at[1] - radius, 2 * radius, 2 * radius
        canvas.box(area, None, radius, outline=CREAM, thickness=3)


def draw_number(canvas: Canvas, exact: bool, number: int | None, at: Point) -> None:
    """Draw one of the two numbers in a large pin of its kind."""
    draw_pin(canvas, exact, at, 16)
    text = "?" if number is None else str(number)
    canvas.text(text, at, 22, INK if exact else CREAM, HEADING, align="centre", width=24)


def draw_legend(canvas: Canvas, at: Point, step: Point) -> None:
    """Say what the two pins mean."""
    for line, words in enumerate(("Right place", "Wrong place")):
        x, y = at[0] + line * step[0], at[1] + line * step[1]
        draw_pin(canvas, line == 0, (x, y))
        canvas.text(words, (x + 14, y), 18, LILAC, width=108)


def draw_row(canvas: Canvas, area: Rect, holes: int, look: RowLook) -> None:
    """Draw a guess with its feedback, in an area at least 370 wide."""
    fill: Colour = ACTIVE_FILL if look.active else FAULTY_FILL if look.faulty else ROW_FILL
    canvas.box(area, fill, 14, outline=CORAL if look.faulty else None, thickness=3)
    at = area.left + 19, area.centery
    ink = CREAM if look.active or look.faulty else LILAC
    canvas.text(str(look.number), at, 18, ink, HEADING, align="centre", width=32)
    if look.faulty:
        canvas.circle((area.left + 5, area.top + 7), 11, CORAL)
        canvas.text("!", (area.left + 5, area.top + 7), 18, INK, HEADING, align="centre")
    _draw_guess(canvas, area, holes, look)
    if look.numbers:
        _draw_feedback(canvas, area, holes, look.numbers, look.numbers_in)
    elif look.note:
        at = area.right - 12, area.centery
        canvas.text(look.note, at, 18, CREAM, BOLD, align="right", width=118)


def _draw_guess(canvas: Canvas, area: Rect, holes: int, look: RowLook) -> None:
    pitch, scale = (50, 0.86) if holes < 5 else (41, 0.74)
    for place in range(holes):
        at = area.left + 34 + pitch * (place + 0.5), area.centery
        size = popped(look.pegs_in - place) if place < len(look.pegs) else 0
        if look.ghosts and not size:
            canvas.art(PEGS[look.ghosts[place]], at, scale, alpha=0.55)
        elif size < 1:
            draw_hole(canvas, at)
        if size:
            draw_peg(canvas, look.pegs[place], at, scale, size)


def _draw_feedback(canvas: Canvas, area: Rect, holes: int, numbers: Numbers, shown: float) -> None:
    with canvas.faded(min(1.0, 2 * shown)):
        draw_number(canvas, True, numbers[0], (area.right - 113, area.centery))
        draw_number(canvas, False, numbers[1], (area.right - 77, area.centery))
    kinds = [True] * (numbers[0] or 0) + [False] * (numbers[1] or 0)
    across, pitch = (2, 19) if holes < 5 else (3, 16)
    for pin in range(holes):
        line, column = divmod(pin, across)
        at = area.right - 31 + (column - (across - 1) / 2) * pitch, area.centery - 9 + 19 * line
        size = popped(shown * holes - pin) if pin < len(kinds) else 0
        if size > 0.5:
            draw_pin(canvas, kinds[pin], at, 7 * size)
        else:
            canvas.circle(at, 2.5, "#6A5CA8")
