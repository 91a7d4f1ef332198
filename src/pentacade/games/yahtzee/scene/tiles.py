"""One card at a time, for fingers: a tile for each box, with a picture of what it takes."""

from functools import cache

from pentacade.games.yahtzee.scene import cells
from pentacade.games.yahtzee.scene.cells import PALE_GREEN, QUIET, SHORT_LABELS
from pentacade.games.yahtzee.scene.form import Form
from pentacade.games.yahtzee.scene.layout import CARD_PADDING, CARD_ROWS
from pentacade.games.yahtzee.scene.sheet import ScoreSheet
from pentacade.games.yahtzee.scoring import LOWER, UPPER, UPPER_BONUS, UPPER_TARGET, Box
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import TARGET, across, down
from pentacade.kit.pictures import Art, svg
from pentacade.kit.theme import (
    BOLD,
    CREAM,
    DUSK,
    HEADING,
    INK,
    LANTERN,
    NIGHT,
    PLUM,
    SAND,
    SLATE,
    WHITE,
    Rect,
)

USED, PAIR, BRIGHT_GREEN = "#F3E5CB", "#B8285A", "#5FD38D"
ANY = "?"
PATTERNS = {
    **{box: str(face) * 3 for face, box in enumerate(UPPER, 1)},
    **dict(
        zip(LOWER, ("333??", "4444?", "55522", "1234?", "12345", "66666", "?????"), strict=True)
    ),
}
# The pips of each face, on a grid of three by three that is numbered in reading order.
PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}
QUESTION = "M5.7 6a2.3 2.1 0 1 1 3.5 1.8Q8 8.5 8 9.6M8 12.2v.1"


@cache
def _pattern(box: Box) -> Art:
    dice = []
    for place, face in enumerate(PATTERNS[box]):
        if face == ANY:
            fill, ink = "#E2DCF3", f'stroke="{SLATE}" stroke-width="1.7" stroke-linecap="round"'
            marks = f'<path d="{QUESTION}" fill="none" {ink}/>'
        else:
            fill = PAIR if box is Box.FULL_HOUSE and place > 2 else PLUM
            spots = (divmod(int(pip), 3) for pip in PIPS[face])
            marks = "".join(
                f'<circle cx="{4 + 4 * x}" cy="{4 + 4 * y}" r="1.5" fill="{CREAM}"/>'
                for y, x in spots
            )
        die = f'<rect width="16" height="16" rx="4" fill="{fill}"/>{marks}'
        dice.append(f'<g transform="translate({18 * place} 0)">{die}</g>')
    return svg("".join(dice), 0, 0, 90, 16)


class Tiles(Form):
    """The upper boxes and their bonus on the left, and the lower ones on the right."""

    def __init__(self, sheet: ScoreSheet, area: Rect) -> None:
        super().__init__(sheet, area)
        spare = min(2 * CARD_PADDING, area.height - CARD_ROWS * TARGET)
        inner = area.inflate(-2 * CARD_PADDING, -spare).move(0, -spare / 8)
        left, right = (down(half, CARD_ROWS, gap=0) for half in across(inner, (9, 11), gap=2))
        self._bonus = left.pop().inflate(-2, -4)
        self._rows = dict(zip((*UPPER, *LOWER), left + right, strict=True))

    def row(self, box: Box) -> Rect:
        return self._rows[box]

    def cell(self, box: Box, seat: int) -> Rect:
        row = self.row(box)
        height = min(32, row.height - 14)
        return Rect(row.right - 56, row.centery - height / 2 - 1, 48, height)

    def draw(self, canvas: Canvas) -> None:
        canvas.card(self.area, radius=16)
        sheet, area = self.sheet, self._bonus
        card, left, right = sheet.cards[sheet.viewed], area.left + 8, area.right - 8
        canvas.box(area, DUSK, 11, lower=NIGHT)
        y, words = area.centery - 7, "Won!" if card.upper_bonus else cells.upper_words(card)
        count = canvas.text(words, (right, y), 14, LANTERN, BOLD, align="right", width=56)
        canvas.text(f"Bonus +{UPPER_BONUS}", (left, y), 14, font=BOLD, width=count.left - left - 2)
        colour = BRIGHT_GREEN if card.upper_bonus or card.upper_needed else QUIET
        share = sheet.uppers[sheet.viewed].value / UPPER_TARGET
        canvas.bar((left, y + 12, right - left, 8), share, colour)

    def draw_row(self, canvas: Canvas, box: Box, hover: float) -> None:
        sheet, tile, cell = self.sheet, self.row(box).inflate(-2, -4), self.cell(box, 0)
        in_play, score = sheet.viewed == sheet.active, sheet.cards[sheet.viewed].boxes[box]
        possible = sheet.possibles.get(box) if in_play else None
        chosen, starred = in_play and box is sheet.chosen, in_play and box is sheet.starred
        latest = sheet.latest == (sheet.viewed, box)
        if chosen:
            canvas.box(tile.inflate(3, 4), "#FFDC82", 13, lower=LANTERN, outline=INK, thickness=2.5)
        elif score is None:
            canvas.box(tile.move(0, 2), SAND, 11)
            canvas.box(tile, PALE_GREEN if starred else WHITE, 11)
        else:
            canvas.box(tile, USED, 11)
        if latest:
            canvas.box(tile, LANTERN, 11, alpha=min(1, sheet.flash.value))
        self._draw_label(canvas, box, tile, free=score is None)
        if possible is None:
            cells.draw_score(canvas, score, cell.center, sheet.pop.value * latest)
        elif chosen:
            canvas.box(cell, INK, 10)
            words = cells.possible_words(possible)
            canvas.text(words, cell.center, 18, LANTERN, HEADING, align="centre", width=44)
        else:
            cells.draw_possible(canvas, possible, cell, lit=possible > 0)
        if starred:
            cells.draw_star(canvas, (cell.left - 3, cell.top + 3), 20)

    def _draw_label(self, canvas: Canvas, box: Box, tile: Rect, free: bool) -> None:
        left = tile.left + 8
        bonus = self.sheet.cards[self.sheet.viewed].yahtzee_bonus if box is Box.YAHTZEE else 0
        label = SHORT_LABELS.get(box, box.label) + (f" +{bonus}" if bonus else "")
        at = left, tile.centery - 10
        canvas.text(label, at, 15, INK if free else SLATE, BOLD, width=tile.width - 66)
        canvas.art(_pattern(box), (left, tile.centery + 1), alpha=1 if free else 0.55)
