"""The tracker of the cards seen, and the reminder of their order that stands in for it."""

from pentacade.games.highlow.cards import ALL_CARDS, RANK_LETTERS, SUIT_NAMES, Card
from pentacade.games.highlow.rules import View
from pentacade.games.highlow.scene.artwork import ink_of, suit_art
from pentacade.games.highlow.text import ORDER, gone, weights
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import Layout
from pentacade.kit.modal import Modal
from pentacade.kit.theme import (
    BOLD,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    PLUM,
    Colour,
    Point,
    Rect,
)

SUITS_FROM_HIGH = tuple(reversed(SUIT_NAMES))
TIE_RULE = "Ace is low. On a tie, the upper suit wins."
TITLES = {True: "Cards seen", False: "From low to high"}
PALE_RED = "#FF8F8F"
FULL_TEXT, CELL_GAP = 18, 4  # The sizes below are for text of this size.
REMINDER_HEIGHT = 236


def count_seen(view: View) -> str:
    """Write how many cards have been seen, of how many."""
    total = len(view.deck.cards)
    return f"{total - len(view.remaining)} of {total}"


def draw_panel(canvas: Canvas, view: View, area: Rect, tracking: bool) -> None:
    """Draw the tracker or the reminder on a panel, under its title."""
    zoom = canvas.layout.smallest_text / FULL_TEXT
    if not tracking:
        area = Rect(
            area.topleft, (area.width, min(area.height, REMINDER_HEIGHT * zoom + 8 * (zoom < 1)))
        )
    canvas.panel(area)
    pad, y = 20 * zoom**2, area.top + 31 * zoom**2
    canvas.text(TITLES[tracking], (area.left + pad, y), 22 * zoom, font=HEADING)
    if tracking:
        canvas.text(count_seen(view), (area.right - pad, y), 20 * zoom, LILAC, align="right")
    top = y + 27 * zoom**2
    body = Rect(area.left + pad, top, area.width - 2 * pad, area.bottom - 12 * zoom**2 - top)
    (draw_tracker if tracking else _draw_reminder)(canvas, view, body)


def draw_tracker(canvas: Canvas, view: View, area: Rect) -> None:
    """Draw the deck as a grid. An unseen card shows its weight, if it is heavy."""
    size, remaining = canvas.layout.smallest_text, view.remaining
    zoom = size / FULL_TEXT
    left, top = area.left + 30 * zoom, area.top + 29 * zoom
    across = (area.right - left + 8 * zoom) / len(RANK_LETTERS)
    down = (area.bottom - 37 * zoom**2 - top) / len(SUIT_NAMES)

    def cell(card: Card) -> Rect:
        corner = left + (card.rank - 1) * across, top + SUITS_FROM_HIGH.index(card.suit) * down
        return Rect(corner, (across - CELL_GAP * zoom, down - 6 * zoom**2))

    for rank, letter in enumerate(RANK_LETTERS, start=1):
        at = cell(Card(rank, "S")).centerx, area.top + 10 * zoom
        canvas.text(letter, at, size, LILAC, BOLD, align="centre", width=across - 2)
    for suit in SUITS_FROM_HIGH:
        _draw_suit(canvas, suit, (area.left + 8 * zoom, cell(Card(1, suit)).centery), 0.85 * zoom)
    for card in ALL_CARDS:
        if card in remaining:
            _draw_unseen(canvas, cell(card), remaining[card])
        elif card in view.deck.cards:
            _draw_seen(canvas, cell(card), card, card == view.card)
    canvas.text(TIE_RULE, (area.left, area.bottom - 16 * zoom**2), size, LILAC, width=area.width)


def _draw_reminder(canvas: Canvas, view: View, area: Rect) -> None:
    """Draw the deck's ranks in order, the suits and the weights."""
    size, held = canvas.layout.smallest_text, {card.letter for card in view.deck.cards}
    zoom, across = size / FULL_TEXT, (area.width + CELL_GAP) / len(RANK_LETTERS)
    for place, letter in enumerate(RANK_LETTERS):
        cell = Rect(area.left + across * place, area.top, across - CELL_GAP * zoom, 34 * zoom)
        canvas.box(cell, CREAM if letter in held else INK, 5)
        if letter in held:
            canvas.text(letter, cell.center, size, INK, BOLD, align="centre", width=cell.width)
    y, step = area.top + 64 * zoom, area.width * 66 / 360
    canvas.text("On a tie", (area.left, y), 20 * zoom, LILAC, width=110)
    for place, suit in enumerate(SUIT_NAMES):
        x = area.right - 14 - step * (len(SUIT_NAMES) - 1 - place)
        _draw_suit(canvas, suit, (x, y), 1.1 * zoom)
        if place:
            canvas.text("<", (x - step / 2, y - 2), 22 * zoom, LILAC, HEADING, align="centre")
    words = area.left, y + 26 * zoom, area.width, area.bottom - y - 26 * zoom
    canvas.paragraph(weights(view.deck), words, size, LILAC, valign="middle")


def _draw_suit(canvas: Canvas, suit: str, at: Point, scale: float) -> None:
    canvas.art(suit_art(suit, PALE_RED if Card(1, suit).is_red else CREAM), at, scale)


def _draw_unseen(canvas: Canvas, cell: Rect, weight: int) -> None:
    canvas.box(cell, INK, 5, outline=PLUM, thickness=1)
    if weight > 1:
        label = str(weight) if weight < 100 else "++"  # Three digits would not fit.
        size = canvas.layout.smallest_text
        canvas.text(label, cell.center, size, LILAC, align="centre", width=cell.width)


def _draw_seen(canvas: Canvas, cell: Rect, card: Card, face_up: bool) -> None:
    zoom = canvas.layout.smallest_text / FULL_TEXT
    if face_up:
        canvas.box(cell.inflate(9 * zoom, 9 * zoom), None, 9 * zoom, outline=LANTERN, thickness=2.5)
    canvas.box(cell, LANTERN if face_up else CREAM, 5)
    canvas.art(suit_art(card.suit, ink_of(card)), cell.center, 0.66 * zoom)


class CardsPage(Modal):
    """The panel by itself, for a screen that has no room for it beside the table."""

    def __init__(self, app: App, view: View, tracking: bool, accent: Colour) -> None:
        super().__init__(app, TITLES[tracking], (440, 330), accent)
        self._view, self._tracking = view, tracking

    def body_height(self, layout: Layout, width: float) -> float:
        return 190 if self._tracking else 130

    def describe(self) -> str:
        return gone(self._view) if self._tracking else f"{ORDER} {weights(self._view.deck)}"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body = self.body.inflate(-10, 0).move(-2, 0)
        (draw_tracker if self._tracking else _draw_reminder)(canvas, self._view, body)
