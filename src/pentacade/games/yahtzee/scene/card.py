"""The score card: in two halves for one or two players, and as one tall table for more."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pentacade.games.yahtzee.rules import State
from pentacade.games.yahtzee.scene import cells
from pentacade.games.yahtzee.scene.cells import GREEN, PALE_GREEN, PAPER, QUIET, STRIPE
from pentacade.games.yahtzee.scoring import (
    LOWER,
    UPPER,
    UPPER_BONUS,
    UPPER_TARGET,
    YAHTZEE_BONUS,
    Box,
    Card,
)
from pentacade.kit.canvas import Canvas
from pentacade.kit.motion import Timeline, Tween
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
    SCORE_TIME,
    SLATE,
    Colour,
    Point,
    Rect,
)
from pentacade.kit.widgets import Callback, Hotspot

FLASH_TIME = 1.6  # Seconds for which the box just filled stays lit.
NAME_SIZE = 18


class ScoreSheet(ABC):
    """Shows every player's card. A subclass says where things go."""

    area: Rect
    label_width: float

    def __init__(self, names: Sequence[str], rules: str, decor: Timeline) -> None:
        self.names, self.rules = names, f"{rules.capitalize()} rules"
        self.cards: Sequence[Card] = [Card()] * len(names)
        self.active: int | None = 0
        self.possibles: dict[Box, int] = {}
        self.starred: Box | None = None
        self.high_score: int | None = None
        self._decor = decor
        self._totals = [decor.counter() for _ in names]
        self._uppers = [decor.counter() for _ in names]
        self._latest: tuple[int, Box] | None = None
        self._pop = self._flash = Tween(0, 0)

    @abstractmethod
    def row(self, box: Box) -> Rect: ...

    @abstractmethod
    def cell(self, box: Box, seat: int) -> Rect: ...

    @abstractmethod
    def _draw_frame(self, canvas: Canvas) -> None:
        """Draw the headings, the bonuses and the totals."""

    def show(self, state: State, at_once: bool = True) -> None:
        self.cards = state.cards
        for card, total, upper in zip(state.cards, self._totals, self._uppers, strict=True):
            total.set(card.total, at_once)
            upper.set(card.upper_total, at_once)

    def fill(self, state: State, seat: int, box: Box) -> None:
        """Show a box being filled, and count the totals up."""
        self.show(state, at_once=False)
        self._latest = seat, box
        self._pop = self._decor.tween(0 if self._decor.reduced else 1, 0, SCORE_TIME)
        self._flash = self._decor.tween(3, 0, FLASH_TIME)

    def draw(self, canvas: Canvas) -> None:
        canvas.card(self.area)
        for box in (*UPPER[::2], *LOWER[::2]):
            canvas.box(self.row(box), STRIPE, 12)
        self._draw_frame(canvas)

    def draw_row(self, canvas: Canvas, box: Box, hover: float) -> None:
        row, possible = self.row(box), self.possibles.get(box)
        if possible is not None:
            canvas.box(row, f"{LANTERN}66", 12, alpha=hover)
        free = self.active is not None and box in self.cards[self.active].free
        cells.draw_label(canvas, box, row, self.label_width, free)
        for seat, card in enumerate(self.cards):
            cell, latest = self.cell(box, seat), self._latest == (seat, box)
            if latest:
                canvas.box(cell, LANTERN, 10, alpha=min(1, self._flash.value))
            if seat == self.active and possible is not None:
                cells.draw_possible(canvas, possible, cell, box is self.starred or hover > 0)
            else:
                cells.draw_score(canvas, card.boxes[box], cell.center, self._pop.value * latest)
            if seat == self.active and box is self.starred:
                cells.draw_star(canvas, (cell.left - 6, cell.centery))

    def _draw_name(self, canvas: Canvas, seat: int, area: Rect, as_face: bool = False) -> None:
        if seat == self.active:
            canvas.box(area, GREEN, 12)
        if as_face:
            canvas.avatar(seat, area.center, area.height / 2 - 2)
            return
        name, colour = self.names[seat], CREAM if seat == self.active else INK
        canvas.text(
            name, area.center, NAME_SIZE, colour, BOLD, align="centre", width=area.width - 4
        )

    def _draw_meter(self, canvas: Canvas, seat: int, area: Rect) -> None:
        card = self.cards[seat]
        colour = GREEN if seat == self.active or card.upper_bonus else PLUM
        missed = not (card.upper_bonus or card.upper_needed)
        canvas.bar(
            area, self._uppers[seat].value / UPPER_TARGET, QUIET if missed else colour, PAPER
        )

    def _draw_yahtzee_bonus(self, canvas: Canvas, y: float) -> None:
        for seat, card in enumerate(self.cards):
            cells.draw_score(canvas, card.yahtzee_bonus, (self.cell(Box.CHANCE, seat).centerx, y))

    def _total(self, seat: int) -> tuple[str, Colour]:
        leads = self.cards[seat].total == max(card.total for card in self.cards)
        return str(self._totals[seat].shown), LANTERN if leads else CREAM


class Halves(ScoreSheet):
    """The upper and lower halves side by side."""

    area = Rect(606, 96, 650, 600)
    label_width = 174
    MOST_PLAYERS = 2
    COLUMN = 82

    def row(self, box: Box) -> Rect:
        if box in UPPER:
            return Rect(618, 161 + 49 * box, 278, 46)
        return Rect(906, 161 + 49 * LOWER.index(box), 338, 46)

    def cell(self, box: Box, seat: int) -> Rect:
        row, solo = self.row(box), len(self.names) == 1
        x = row.right - (58 if solo else self.COLUMN * (1.5 - seat))
        return Rect(x - 27, row.centery - 17, 54, 34).inflate(18 * solo, 0)

    def _draw_frame(self, canvas: Canvas) -> None:
        width = 112 if len(self.names) == 1 else self.COLUMN
        # A face, as beside the totals, says more than the start of a long name.
        named = all(canvas.text_width(name, NAME_SIZE, BOLD) <= width for name in self.names)
        for title, box in (("Upper", UPPER[0]), ("Lower", LOWER[0])):
            canvas.text(title, (self.row(box).left + 8, 131), 24, INK, HEADING)
            for seat in range(len(self.names)):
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
        if len(self.cards) == 1:
            card = self.cards[0]
            self._draw_meter(canvas, 0, Rect(left, y + 24, right - left, 18))
            canvas.text(cells.upper_words(card), (right, y + 64), 20, INK, BOLD, align="right")
            words = (
                f"{card.upper_needed} to go" if card.upper_needed else f"{card.upper_total} in all"
            )
            canvas.text(words, (left, y + 64), 20, SLATE)
            return
        for seat, card in enumerate(self.cards):
            y = area.top + 56 + 32 * seat
            canvas.avatar(seat, (left + 13, y), 14)
            self._draw_meter(canvas, seat, Rect(left + 36, y - 7, 142, 14))
            words = cells.upper_words(card)
            canvas.text(words, (right, y), 18, INK, BOLD, align="right", width=64)

    def _draw_totals(self, canvas: Canvas, area: Rect) -> None:
        canvas.box(area, DUSK, 18, lower=NIGHT)
        canvas.text("Total", (area.left + 22, area.centery - 12), 30, font=HEADING)
        canvas.text(self.rules, (area.left + 22, area.centery + 20), 18, LILAC, width=124)
        for seat, name in enumerate(self.names):
            at = area.left + 190 + 226 * seat, area.centery
            canvas.avatar(seat, at, 28)
            self._draw_figure(canvas, at, name, *self._total(seat))
        if len(self.names) == 1 and self.high_score is not None:
            at = area.left + 416, area.centery
            canvas.icon("cup", at, 44, LILAC)
            self._draw_figure(canvas, at, "High score", str(self.high_score), CREAM)

    def _draw_figure(
        self, canvas: Canvas, at: Point, label: str, number: str, colour: Colour
    ) -> None:
        x, y = at[0] + 40, at[1]
        canvas.text(label, (x, y - 22), 20, font=BOLD, width=150)
        canvas.text(number, (x, y + 13), 40, colour, HEADING)


class Tall(ScoreSheet):
    """A column for each player."""

    area = Rect(606, 84, 650, 622)
    label_width = 186
    COLUMNS = Rect(804, 90, 438, 552)
    PITCH = 32

    def row(self, box: Box) -> Rect:
        return Rect(618, (152 if box in UPPER else 194) + self.PITCH * box, 626, self.PITCH)

    def cell(self, box: Box, seat: int) -> Rect:
        return Rect(self._column(seat).centerx - 27, self.row(box).centery - 13, 54, 26)

    def _column(self, seat: int) -> Rect:
        x, y, width, height = self.COLUMNS
        return Rect(x + seat * width / len(self.names), y, width / len(self.names), height)

    def _draw_frame(self, canvas: Canvas) -> None:
        canvas.box((618, 346, 626, 38), SAND, 12)
        canvas.box((618, 611, 626, 31), SAND, 12)
        canvas.box((618, 646, 626, 46), DUSK, 14, lower=NIGHT)
        if self.active is not None:
            canvas.box(self._column(self.active), f"{PALE_GREEN}CC", 12)
        canvas.text("Score card", (626, 110), 24, INK, HEADING)
        canvas.text(self.rules, (626, 136), 18, SLATE)
        canvas.text(
            f"Bonus: +{UPPER_BONUS} at {UPPER_TARGET}", (628, 365), 18, INK, BOLD, width=172
        )
        canvas.text("Yahtzee bonus", (628, 626), 18, INK, BOLD)
        canvas.text("Total", (632, 669), 26, font=HEADING)
        self._draw_yahtzee_bonus(canvas, 626)
        for seat, card in enumerate(self.cards):
            column = self._column(seat)
            x, room = column.centerx, column.width - 4
            canvas.avatar(seat, (x, 109), 16)
            self._draw_name(canvas, seat, Rect(column.left + 1, 126, column.width - 2, 25))
            words = cells.upper_words(card)
            canvas.text(words, (x, 359), 18, INK, BOLD, align="centre", width=room)
            self._draw_meter(canvas, seat, Rect(x - 28, 372, 56, 8))
            total, colour = self._total(seat)
            canvas.text(total, (x, 669), 28, colour, HEADING, align="centre", width=room)


class BoxRow(Hotspot):
    """A row of the card, which scores its box when it is chosen."""

    def __init__(self, sheet: ScoreSheet, box: Box, on_press: Callback) -> None:
        super().__init__(sheet.row(box), on_press, shortcut=box.letter)
        self.sheet, self.box, self.click_focuses = sheet, box, False

    def draw(self, canvas: Canvas) -> None:
        self.sheet.draw_row(canvas, self.box, max(self.hover, self.glow))

    def draw_focus(self, canvas: Canvas) -> None:
        # The usual ring is white, and would cover the rows on either side.
        canvas.box(self.rect.inflate(8, 8), None, 15, outline=INK, thickness=4, alpha=self.glow)


def sheet_for(names: Sequence[str], rules: str, decor: Timeline) -> ScoreSheet:
    """Choose the layout that suits the number of players."""
    return (Halves if len(names) <= Halves.MOST_PLAYERS else Tall)(names, rules, decor)
