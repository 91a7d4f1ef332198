"""Every card at once: in two halves for one or two players, and as one tall table for more."""

from abc import abstractmethod

from pentacade.games.yahtzee.scene import cells
from pentacade.games.yahtzee.scene.cells import GREEN, PALE_GREEN, PAPER, QUIET, STRIPE
from pentacade.games.yahtzee.scene.form import Form
from pentacade.games.yahtzee.scene.sheet import ScoreSheet
from pentacade.games.yahtzee.scoring import (
    LOWER,
    UPPER,
    UPPER_BONUS,
    UPPER_TARGET,
    YAHTZEE_BONUS,
    Box,
)
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import (
    BOLD,
    CREAM,
    DUSK,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    NIGHT,
    PLUM,
    SAND,
    SLATE,
    Colour,
    Point,
    Rect,
)

NAME_SIZE = 18


class Columns(Form):
    """Gives each player a column. A subclass says where things go."""

    label_width: float

    @abstractmethod
    def _draw_frame(self, canvas: Canvas) -> None:
        """Draw the headings, the bonuses and the totals."""

    def draw(self, canvas: Canvas) -> None:
        canvas.card(self.area)
        for box in (*UPPER[::2], *LOWER[::2]):
            canvas.box(self.row(box), STRIPE, 12)
        self._draw_frame(canvas)

    def draw_row(self, canvas: Canvas, box: Box, hover: float) -> None:
        row, possible = self.row(box), self.sheet.possibles.get(box)
        if box is self.sheet.chosen:
            canvas.box(row, LANTERN, 12, outline=INK)
        elif possible is not None:
            canvas.box(row, f"{LANTERN}66", 12, alpha=hover)
        free = self.sheet.active is not None and box in self.sheet.cards[self.sheet.active].free
        cells.draw_label(canvas, box, row, self.label_width, free)
        for seat, card in enumerate(self.sheet.cards):
            cell, latest = self.cell(box, seat), self.sheet.latest == (seat, box)
            if latest:
                canvas.box(cell, LANTERN, 10, alpha=min(1, self.sheet.flash.value))
            if seat == self.sheet.active and possible is not None:
                cells.draw_possible(canvas, possible, cell, box is self.sheet.starred or hover > 0)
            else:
                cells.draw_score(
                    canvas, card.boxes[box], cell.center, self.sheet.pop.value * latest
                )
            if seat == self.sheet.active and box is self.sheet.starred:
                cells.draw_star(canvas, (cell.left - 6, cell.centery))

    def _draw_name(self, canvas: Canvas, seat: int, area: Rect, as_face: bool = False) -> None:
        if seat == self.sheet.active:
            canvas.box(area, GREEN, 12)
        if as_face:
            canvas.face(self.sheet.looks[seat], area.center, area.height / 2 - 2)
            return
        name, colour = self.sheet.names[seat], CREAM if seat == self.sheet.active else INK
        canvas.text(
            name, area.center, NAME_SIZE, colour, BOLD, align="centre", width=area.width - 4
        )

    def _draw_meter(self, canvas: Canvas, seat: int, area: Rect) -> None:
        card = self.sheet.cards[seat]
        colour = GREEN if seat == self.sheet.active or card.upper_bonus else PLUM
        missed = not (card.upper_bonus or card.upper_needed)
        canvas.bar(
            area, self.sheet.uppers[seat].value / UPPER_TARGET, QUIET if missed else colour, PAPER
        )

    def _draw_yahtzee_bonus(self, canvas: Canvas, y: float) -> None:
        for seat, card in enumerate(self.sheet.cards):
            cells.draw_score(canvas, card.yahtzee_bonus, (self.cell(Box.CHANCE, seat).centerx, y))

    def _total(self, seat: int) -> tuple[str, Colour]:
        leads = self.sheet.cards[seat].total == max(card.total for card in self.sheet.cards)
        return str(self.sheet.totals[seat].shown), LANTERN if leads else CREAM


class Halves(Columns):
    """The upper and lower halves side by side."""

    label_width = 174
    MOST_PLAYERS = 2
    COLUMN = 82

    def row(self, box: Box) -> Rect:
        if box in UPPER:
            return Rect(618, 161 + 49 * box, 278, 46)
        return Rect(906, 161 + 49 * LOWER.index(box), 338, 46)

    def cell(self, box: Box, seat: int) -> Rect:
        row, solo = self.row(box), len(self.sheet.names) == 1
        x = row.right - (58 if solo else self.COLUMN * (1.5 - seat))
        return Rect(x - 27, row.centery - 17, 54, 34).inflate(18 * solo, 0)

    def _draw_frame(self, canvas: Canvas) -> None:
        width = 112 if len(self.sheet.names) == 1 else self.COLUMN
        # A face, as beside the totals, says more than the start of a long name.
        named = all(canvas.text_width(name, NAME_SIZE, BOLD) <= width for name in self.sheet.names)
        for title, box in (("Upper", UPPER[0]), ("Lower", LOWER[0])):
            canvas.text(title, (self.row(box).left + 8, 131), 24, INK, HEADING)
            for seat in range(len(self.sheet.names)):
                area = Rect(self.cell(box, seat).centerx - width / 2, 112, width, 40)
                self._draw_name(canvas, seat, area, as_face=not named)
        self._draw_upper_bonus(canvas, Rect(618, 462, 278, 112))
        canvas.box((906, 512, 338, 62), SAND, 14)
        canvas.text("Yahtzee bonus", (920, 532), 20, INK, BOLD, width=166)
        canvas.text(f"+{YAHTZEE_BONUS} each", (920, 555), 18, SLATE)
        self._draw_yahtzee_bonus(canvas, 543)
        self._draw_totals(canvas, Rect(618, 590, 626, 88))

    def _draw_upper_bonus(self, canvas: Canvas, area: Rect) -> None:
        canvas.box(area, SAND, 14)
        left, right, y = area.left + 14, area.right - 12, area.top + 22
        canvas.text("Upper bonus", (left, y), 20, INK, BOLD, width=140)
        canvas.text(f"+{UPPER_BONUS} at {UPPER_TARGET}", (right, y), 18, SLATE, BOLD, align="right")
        if len(self.sheet.cards) == 1:
            card = self.sheet.cards[0]
            self._draw_meter(canvas, 0, Rect(left, y + 24, right - left, 18))
            canvas.text(cells.upper_words(card), (right, y + 64), 20, INK, BOLD, align="right")
            words = (
                f"{card.upper_needed} to go" if card.upper_needed else f"{card.upper_total} in all"
            )
            canvas.text(words, (left, y + 64), 20, SLATE)
            return
        for seat, card in enumerate(self.sheet.cards):
            y = area.top + 56 + 32 * seat
            canvas.face(self.sheet.looks[seat], (left + 13, y), 14)
            self._draw_meter(canvas, seat, Rect(left + 36, y - 7, 142, 14))
            words = cells.upper_words(card)
            canvas.text(words, (right, y), 18, INK, BOLD, align="right", width=64)

    def _draw_totals(self, canvas: Canvas, area: Rect) -> None:
        canvas.box(area, DUSK, 18, lower=NIGHT)
        canvas.text("Total", (area.left + 22, area.centery - 12), 30, font=HEADING)
        canvas.text(
            f"{self.sheet.rules} rules", (area.left + 22, area.centery + 20), 18, LILAC, width=124
        )
        for seat, name in enumerate(self.sheet.names):
            at = area.left + 190 + 226 * seat, area.centery
            canvas.face(self.sheet.looks[seat], at, 28)
            self._draw_figure(canvas, at, name, *self._total(seat))
        if len(self.sheet.names) == 1 and self.sheet.high_score is not None:
            at = area.left + 416, area.centery
            canvas.icon("cup", at, 44, LILAC)
            self._draw_figure(canvas, at, "High score", str(self.sheet.high_score), CREAM)

    def _draw_figure(
        self, canvas: Canvas, at: Point, label: str, number: str, colour: Colour
    ) -> None:
        x, y = at[0] + 40, at[1]
        canvas.text(label, (x, y - 22), 20, font=BOLD, width=150)
        canvas.text(number, (x, y + 13), 40, colour, HEADING)


class Tall(Columns):
    """A column for each player."""

    label_width = 186
    COLUMNS = Rect(804, 90, 438, 552)
    PITCH = 32

    def __init__(self, sheet: ScoreSheet, area: Rect) -> None:
        super().__init__(sheet, area.inflate(0, 22).move(0, -1))

    def row(self, box: Box) -> Rect:
        return Rect(618, (152 if box in UPPER else 194) + self.PITCH * box, 626, self.PITCH)

    def cell(self, box: Box, seat: int) -> Rect:
        return Rect(self._column(seat).centerx - 27, self.row(box).centery - 13, 54, 26)

    def _column(self, seat: int) -> Rect:
        x, y, width, height = self.COLUMNS
        return Rect(
            x + seat * width / len(self.sheet.names), y, width / len(self.sheet.names), height
        )

    def _draw_frame(self, canvas: Canvas) -> None:
        canvas.box((618, 346, 626, 38), SAND, 12)
        canvas.box((618, 611, 626, 31), SAND, 12)
        canvas.box((618, 646, 626, 46), DUSK, 14, lower=NIGHT)
        if self.sheet.active is not None:
            canvas.box(self._column(self.sheet.active), f"{PALE_GREEN}CC", 12)
        canvas.text("Score card", (626, 110), 24, INK, HEADING)
        canvas.text(f"{self.sheet.rules} rules", (626, 136), 18, SLATE)
        canvas.text(
            f"Bonus: +{UPPER_BONUS} at {UPPER_TARGET}", (628, 365), 18, INK, BOLD, width=172
        )
        canvas.text("Yahtzee bonus", (628, 626), 18, INK, BOLD)
        canvas.text("Total", (632, 669), 26, font=HEADING)
        self._draw_yahtzee_bonus(canvas, 626)
        for seat, card in enumerate(self.sheet.cards):
            column = self._column(seat)
            x, room = column.centerx, column.width - 4
            canvas.face(self.sheet.looks[seat], (x, 109), 16)
            self._draw_name(canvas, seat, Rect(column.left + 1, 126, column.width - 2, 25))
            words = cells.upper_words(card)
            canvas.text(words, (x, 359), 18, INK, BOLD, align="centre", width=room)
            self._draw_meter(canvas, seat, Rect(x - 28, 372, 56, 8))
            total, colour = self._total(seat)
            canvas.text(total, (x, 669), 28, colour, HEADING, align="centre", width=room)


def columns_for(sheet: ScoreSheet, area: Rect) -> Columns:
    """Choose the form that suits the number of players."""
    return (Halves if len(sheet.names) <= Halves.MOST_PLAYERS else Tall)(sheet, area)
