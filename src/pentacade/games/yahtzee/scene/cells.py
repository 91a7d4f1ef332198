"""The small parts of a score card, which How to Play draws too."""

from functools import cache

from pentacade.games.yahtzee.scoring import UPPER_TARGET, Box, Card
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, svg
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, PLUM, SLATE, Colour, Point, Rect

GREEN = "#1B7355"
PALE_GREEN = "#D2F3DB"
PAPER = "#FFFCF5"
STRIPE = "#F6E9D2"
QUIET = "#B3A3B8"
STAR = "#B8650A"
SHORT_LABELS = {Box.THREE_OF_A_KIND: "3 of a kind", Box.FOUR_OF_A_KIND: "4 of a kind"}


@cache
def dashed(width: float, height: float, fill: Colour, edge: Colour) -> Art:
    """Return a frame of dashes, with its origin in the middle."""
    body = (
        f'<rect x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" rx="10" '
        f'fill="{fill}" stroke="{edge}" stroke-width="2" stroke-dasharray="6 4"/>'
    )
    return svg(body, -width / 2 - 2, -height / 2 - 2, width + 4, height + 4)


def draw_label(canvas: Canvas, box: Box, row: Rect, width: float, free: bool = True) -> None:
    """Draw a box's key and name at the left of its row."""
    fill, colour = (PLUM, CREAM) if free else ("#E3D6CE", SLATE)
    canvas.key_cap(box.letter, (row.left + 22, row.centery), fill, colour)
    label = SHORT_LABELS.get(box, box.label)
    canvas.text(label, (row.left + 45, row.centery), 20, INK, width=width - 47)


def draw_score(canvas: Canvas, score: int | None, at: Point, pop: float = 0) -> None:
    """Draw a used box's score, or a dash for a free one."""
    if score is None:
        canvas.box((at[0] - 6, at[1] - 1.5, 12, 3), QUIET, 1.5)
    else:
        canvas.text(str(score), at, 22 + round(12 * pop), INK, HEADING, align="centre")


def possible_words(score: int) -> str:
    """Write what a box would add."""
    return f"+{score}" if score else "0"


def draw_possible(
    canvas: Canvas, score: int, cell: Rect, lit: bool = False, size: float = 20
) -> None:
    """Draw what a free box would score, in a dashed frame that no used box has."""
    art = dashed(cell.width, cell.height, PALE_GREEN if lit else PAPER, GREEN if score else QUIET)
    canvas.art(art, cell.center)
    words, colour = possible_words(score), GREEN if score else SLATE
    canvas.text(words, cell.center, size, colour, BOLD, align="centre", width=cell.width - 6)


def draw_star(canvas: Canvas, at: Point, size: float = 26) -> None:
    """Mark the box that the owl has in mind."""
    canvas.icon("star", at, size + 6, CREAM)
    canvas.icon("star", at, size, STAR)


def upper_words(card: Card) -> str:
    """Write how the upper bonus stands, very briefly."""
    if card.upper_bonus:
        return f"+{card.upper_bonus}"
    return f"{card.upper_total} / {UPPER_TARGET}" if card.upper_needed else "Missed"
