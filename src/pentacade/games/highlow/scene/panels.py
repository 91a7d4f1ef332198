"""The scores of a lone player, and the bar of the odds."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pentacade.games.highlow.coach import odds, percent
from pentacade.games.highlow.moves import HIGHER, LOWER, Call
from pentacade.games.highlow.rules import View
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import across
from pentacade.kit.theme import (
    BOLD,
    CORAL,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    MINT,
    PLUM,
    Area,
    Colour,
    Point,
    Rect,
)

ROW_HEIGHT = 106


class Figure(NamedTuple):
    """A large number under its label, with a note beside it."""

    icon: str
    colour: Colour
    label: str
    value: float
    note: str


def draw_figures(canvas: Canvas, area: Rect, figures: Sequence[Figure]) -> None:
    """Draw figures down one panel, or in a compact layout as a row of chips."""
    if canvas.layout.compact:
        for chip, figure in zip(across(area, len(figures), 4), figures, strict=True):
            _draw_chip(canvas, chip, figure)
        return
    canvas.panel(area)
    for place, figure in enumerate(figures):
        left, top = area.left + 20, area.top + place * ROW_HEIGHT
        _draw_row(canvas, (left, top + 35), figure)
        if place:
            canvas.box((left, top + 6, 128, 3), PLUM, 1.5)


def _draw_row(canvas: Canvas, at: Point, figure: Figure) -> None:
    x, y = at
    canvas.icon(figure.icon, (x + 12, y), 30, figure.colour)
    canvas.text(figure.label, (x + 34, y), 20, LILAC, BOLD, width=100)
    # Between two whole numbers it rolls upwards, like a mileage counter.
    low, part = math.floor(figure.value), figure.value % 1
    with canvas.clipped((x - 4, y + 17, 136, 52)):
        canvas.text(str(low + 1), (x, y + 42 + 46 * (1 - part)), 46, LANTERN, HEADING, alpha=part)
        canvas.text(str(low), (x, y + 42 - 46 * part), 46, CREAM, HEADING, alpha=1 - part)
    right = x + canvas.text_width(str(math.ceil(figure.value)), 46, HEADING)
    canvas.text(figure.note, (right + 8, y + 50), 18, LILAC, width=x + 132 - right)


def _draw_chip(canvas: Canvas, area: Rect, figure: Figure) -> None:
    canvas.panel(area, 14)
    left, y = area.left + 36, area.centery
    canvas.icon(figure.icon, (area.left + 19, y + 1), 24, figure.colour)
    canvas.text(figure.label, (left, y - 10), 14, LILAC, BOLD)
    colour = LANTERN if figure.value % 1 else CREAM
    number = canvas.text(str(round(figure.value)), (left, y + 10), 20, colour, HEADING)
    if number.right + 4 + canvas.text_width(figure.note, 14) < area.right - 3:
        canvas.text(figure.note, (number.right + 4, y + 12), 14, LILAC)


def odds_label(view: View, call: Call, simple: bool) -> str:
    """Give a call's chance, or in the simple voice count its cards."""
    side = odds(view, call)
    return f"{side.cards} {call}" if simple else f"{call.capitalize()} {percent(side.chance)}"


def draw_odds(
    canvas: Canvas, view: View, area: Area, size: float = 20, simple: bool = False
) -> None:
    """Draw a bar that the two calls share by their chances, under a label for each."""
    bar, lower, higher = Rect(area), odds(view, LOWER).chance, odds(view, HIGHER).chance
    left, right = ((x, bar.top - 0.85 * size) for x in (bar.left + 4, bar.right - 4))
    canvas.text(odds_label(view, LOWER, simple), left, size, font=BOLD)
    canvas.text(odds_label(view, HIGHER, simple), right, size, font=BOLD, align="right")
    canvas.box(bar, INK, bar.height / 2)
    x, y, width, height = bar.inflate(-8, -8)
    split = min(max(float(lower) * width, height), width - height)
    if lower:
        canvas.stripes((x, y, split - 2 if higher else width, height), CORAL, radius=height / 2)
    if higher:
        start = split + 2 if lower else 0
        canvas.box((x + start, y, width - start, height), MINT, height / 2)
