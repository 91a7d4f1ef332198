"""One row of a board: a guess and its feedback, in as much room as there is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pentacade.games.mastermind.codes import ABSENT, ELSEWHERE, RIGHT, Size
from pentacade.games.mastermind.scene.entry import EMPTY, Numbers
from pentacade.games.mastermind.scene.pegs import (
    PEG_WIDTH,
    draw_hole,
    draw_mark,
    draw_number,
    draw_peg,
    draw_pin,
    popped,
)
from pentacade.games.mastermind.tokens import PEGS
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, CORAL, CREAM, HEADING, INK, LILAC, Point, Rect

ROW_FILL, ACTIVE_FILL, FAULTY_FILL = "#1B1840", "#54448F", "#5A2448"
PLATES = {RIGHT: "#7A5C36", ELSEWHERE: "#453A7D", ABSENT: None}
FULL_WIDTH, STACKING_WIDTH = 370, 200  # Of a row at full size, and of one with no room to spare.
STACKING_HEIGHT = 33  # A lower row cannot put one number over the other.
LEAST_PITCH = 26  # Pegs are made no smaller than this for the sake of the small pins.


@dataclass(frozen=True)
class RowLook:
    """All that one row shows."""

    number: int
    pegs: str = ""
    numbers: Numbers | None = None
    active: bool = False
    faulty: bool = False
    marks: str = ""
    """A junior game's, in place of the numbers."""
    note: str = ""
    """Shown where the numbers will be."""
    ghosts: str = ""
    """The hint, faint in the empty holes."""
    sizes: Sequence[float] = ()
    """Of each peg, while some are springing up."""
    numbers_in: float = 1.0


class RowShape(NamedTuple):
    """Where the parts of a row go."""

    pegs: list[Point]
    scale: float
    numbers: tuple[Point, Point]
    radius: float
    """Of the two numbers."""
    pins: Point | None
    """The middle of the small pins, if there is room for them."""


def shape_of(area: Rect, size: Size) -> RowShape:
    """Fit a row into an area. First the small pins give way, and then the numbers stack."""
    holes, full, (right, y) = size.pegs, area.width >= FULL_WIDTH, area.midright
    left = area.left + (34 if full else 24 if area.width >= STACKING_WIDTH else 20)
    pins: Point | None = None
    if full:
        radius, pitch, pins = 16.0, 50.0 if holes < 5 else 41.0, (right - 31, y)
        numbers = (right - 113, y), (right - 77, y)
    else:
        radius, pin_room = min(15, max(11, area.width / 22)), 26 if holes < 5 else 36
        if area.width < STACKING_WIDTH and area.height < STACKING_HEIGHT:
            radius = 9
            numbers = (right - 30, y), (right - 11, y)
        elif area.width < STACKING_WIDTH:
            radius = min(10, area.height / 4)
            numbers = (right - 14, y - radius), (right - 14, y + radius)
        else:
            if right - left - pin_room - 4 * radius - 8 >= LEAST_PITCH * holes:
                pins, right = (right - pin_room / 2 - 3, y), right - pin_room
            numbers = (right - 3 * radius - 7, y), (right - radius - 5, y)
        pitch = min(area.height + 4, (numbers[0][0] - radius - 2 - left) / holes)
    if not size.junior:
        pegs = [(left + pitch * (place + 0.5), y) for place in range(holes)]
        tallest = area.height / (56 if area.height > 26 else 50)
        scale = min(pitch / (PEG_WIDTH if full else 54), tallest)
        return RowShape(pegs, round(scale + 0.005 * full, 2), numbers, radius, pins)
    pitch = (area.right - 4 - left) / holes
    pegs = [(left + pitch * (place + 0.34), y) for place in range(holes)]
    return RowShape(pegs, round(min(pitch / 90, area.height / 60), 2), numbers, radius, None)


def draw_row(canvas: Canvas, area: Rect, size: Size, look: RowLook) -> None:
    """Draw a guess with its feedback."""
    shape, full = shape_of(area, size), area.width >= FULL_WIDTH
    fill = ACTIVE_FILL if look.active else FAULTY_FILL if look.faulty else ROW_FILL
    canvas.box(area, fill, 14 if full else 10, outline=CORAL if look.faulty else None, thickness=3)
    at = area.left + (19 if full else 12), area.centery
    ink, text = CREAM if look.active or look.faulty else LILAC, canvas.layout.smallest_text
    canvas.text(str(look.number), at, text, ink, HEADING, align="centre", width=32)
    if look.faulty:
        _draw_warning(canvas, (area.left + 5, area.top + 7), 11 if full else 7)
    if look.marks:
        _draw_marks(canvas, area, shape, look)
    _draw_guess(canvas, shape, look)
    if look.numbers:
        _draw_feedback(canvas, shape, look.numbers, look.numbers_in)
    elif look.note and not size.junior and area.width >= STACKING_WIDTH:
        canvas.text(
            look.note, (area.right - 12, area.centery), text, CREAM, BOLD, align="right", width=118
        )


def _draw_warning(canvas: Canvas, at: Point, radius: float) -> None:
    x, y = at
    canvas.circle(at, radius, CORAL)
    canvas.box((x - radius * 0.15, y - radius * 0.6, radius * 0.3, radius * 0.75), INK, 2)
    canvas.circle((x, y + radius * 0.48), radius * 0.17, INK)


def _draw_guess(canvas: Canvas, shape: RowShape, look: RowLook) -> None:
    for place, (at, peg) in enumerate(
        zip(shape.pegs, look.pegs.ljust(len(shape.pegs), EMPTY), strict=True)
    ):
        size = 0 if peg == EMPTY else look.sizes[place] if look.sizes else 1
        if look.ghosts and not size:
            canvas.art(PEGS[look.ghosts[place]], at, shape.scale, alpha=0.55)
        elif size < 1:
            draw_hole(canvas, at, min(12, 17 * shape.scale))
        if size:
            with canvas.faded(
                1 - 0.5 * look.numbers_in * (look.marks[place : place + 1] == ABSENT)
            ):
                draw_peg(canvas, peg, at, shape.scale, size)


def _draw_marks(canvas: Canvas, area: Rect, shape: RowShape, look: RowLook) -> None:
    """Put each peg and its mark on one plate, so that it is plain which goes with which."""
    pitch = shape.pegs[1][0] - shape.pegs[0][0]
    for place, ((x, y), mark) in enumerate(zip(shape.pegs, look.marks, strict=True)):
        with canvas.faded(look.numbers_in * len(look.marks) - place):
            plate = Rect(x - pitch * 0.33, area.top + 2, pitch - 2, area.height - 4)
            canvas.box(plate, PLATES[mark], min(12, plate.height / 4))
            draw_mark(canvas, mark, (x + pitch * 0.45, y), min(12, pitch * 0.16))


def _draw_feedback(canvas: Canvas, shape: RowShape, numbers: Numbers, shown: float) -> None:
    with canvas.faded(min(1.0, 2 * shown)):
        for exact, number, at in zip((True, False), numbers, shape.numbers, strict=True):
            draw_number(canvas, exact, number, at, shape.radius)
    if shape.pins is None:
        return
    kinds = [True] * (numbers[0] or 0) + [False] * (numbers[1] or 0)
    holes, (x, y), zoom = len(shape.pegs), shape.pins, 1 if shape.radius == 16 else 0.64
    across, pitch = (2, 19) if holes < 5 else (3, 16)
    for pin in range(holes):
        line, column = divmod(pin, across)
        at = x + (column - (across - 1) / 2) * pitch * zoom, y + (19 * line - 9) * zoom
        size = popped(shown * holes - pin) if pin < len(kinds) else 0
        if size > 0.5:
            draw_pin(canvas, kinds[pin], at, 7 * size * zoom)
        else:
            canvas.circle(at, 2.5 * zoom, "#6A5CA8")
