"""What stands around the cards: the scores, the odds and the tracker of cards seen."""

import math

from pentacade.games.highlow.cards import ALL_CARDS, RANK_LETTERS, SUIT_NAMES, Card
from pentacade.games.highlow.coach import odds, percent
from pentacade.games.highlow.decks import Deck
from pentacade.games.highlow.moves import HIGHER, LOWER
from pentacade.games.highlow.rules import View
from pentacade.games.highlow.scene.artwork import ink_of, suit_art
from pentacade.games.highlow.text import weights
from pentacade.kit.canvas import Canvas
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

SUITS_FROM_HIGH = tuple(reversed(SUIT_NAMES))
TIE_RULE = "Ace is low. On a tie, the upper suit wins."
CELL_WIDTH, CELL_HEIGHT, CELL_GAP = 22, 30, 4
PALE_RED = "#FF8F8F"


def draw_figure(
    canvas: Canvas, at: Point, icon: str, colour: Colour, label: str, value: float, note: str
) -> None:
    """Draw one row of the score panel: a large number under its label, with a note beside it."""
    x, y = at
    canvas.icon(icon, (x + 12, y), 30, colour)
    canvas.text(label, (x + 34, y), 20, LILAC, BOLD, width=100)
    # Between two whole numbers it rolls upwards, like a mileage counter.
    low, part = int(value), value % 1
    with canvas.clipped((x - 4, y + 17, 136, 52)):
        canvas.text(str(low + 1), (x, y + 42 + 46 * (1 - part)), 46, LANTERN, HEADING, alpha=part)
        canvas.text(str(low), (x, y + 42 - 46 * part), 46, CREAM, HEADING, alpha=1 - part)
    right = x + canvas.text_width(str(math.ceil(value)), 46, HEADING)
    canvas.text(note, (right + 8, y + 50), 18, LILAC, width=x + 132 - right)


def draw_odds(canvas: Canvas, view: View, area: Area) -> None:
    """Draw a bar that the two calls share by their chances, under a label for each."""
    bar, lower, higher = Rect(area), odds(view, LOWER).chance, odds(view, HIGHER).chance
    above = bar.top - 17
    canvas.text(f"Lower {percent(lower)}", (bar.left + 4, above), 20, font=BOLD)
    canvas.text(f"Higher {percent(higher)}", (bar.right - 4, above), 20, font=BOLD, align="right")
    canvas.box(bar, INK, bar.height / 2)
    x, y, width, height = bar.inflate(-8, -8)
    split = min(max(float(lower) * width, height), width - height)
    if lower:
        canvas.stripes((x, y, split - 2 if higher else width, height), CORAL, radius=height / 2)
    if higher:
        start = split + 2 if lower else 0
        canvas.box((x + start, y, width - start, height), MINT, height / 2)


def draw_suit(canvas: Canvas, suit: str, at: Point, scale: float = 0.85) -> None:
    """Draw a suit on a dark ground."""
    canvas.art(suit_art(suit, PALE_RED if Card(1, suit).is_red else CREAM), at, scale)


def draw_tracker(canvas: Canvas, view: View, at: Point) -> None:
    """Draw the deck as a grid of 400 by 280. An unseen card shows its weight, if it is heavy."""
    x, y = at
    remaining, total = view.remaining, len(view.deck.cards)
    canvas.panel((x, y, 400, 280))
    canvas.text("Cards seen", (x + 20, y + 31), 22, font=HEADING)
    canvas.text(f"{total - len(remaining)} of {total}", (x + 380, y + 31), 20, LILAC, align="right")
    for rank, letter in enumerate(RANK_LETTERS, start=1):
        column = _cell(Card(rank, "S"), at).centerx
        canvas.text(letter, (column, y + 68), 18, LILAC, BOLD, align="centre", width=CELL_WIDTH + 2)
    for suit in SUITS_FROM_HIGH:
        draw_suit(canvas, suit, (x + 28, _cell(Card(1, suit), at).centery))
    for card in ALL_CARDS:
        cell = _cell(card, at)
        if card in remaining:
            _draw_unseen(canvas, cell, remaining[card])
        elif card in view.deck.cards:
            _draw_seen(canvas, cell, card, card == view.card)
    canvas.text(TIE_RULE, (x + 20, y + 252), 18, LILAC, width=360)


def draw_reminder(canvas: Canvas, deck: Deck, at: Point) -> None:
    """Draw the deck's ranks in order, the suits and the weights, in the tracker's place."""
    x, y = at
    canvas.panel((x, y, 400, 236))
    canvas.text("From low to high", (x + 20, y + 31), 22, font=HEADING)
    held = {card.letter for card in deck.cards}
    for place, letter in enumerate(RANK_LETTERS):
        cell = Rect(x + 20 + 28 * place, y + 58, 24, 34)
        canvas.box(cell, CREAM if letter in held else INK, 5)
        if letter in held:
            canvas.text(letter, cell.center, 18, INK, BOLD, align="centre", width=cell.width)
    canvas.text("On a tie", (x + 20, y + 122), 20, LILAC, width=110)
    for place, suit in enumerate(SUIT_NAMES):
        draw_suit(canvas, suit, (x + 168 + 66 * place, y + 122), 1.1)
        if place:
            canvas.text("<", (x + 135 + 66 * place, y + 120), 22, LILAC, HEADING, align="centre")
    canvas.paragraph(weights(deck), (x + 20, y + 148, 360, 76), 18, LILAC, valign="middle")


def _cell(card: Card, corner: Point) -> Rect:
    left = corner[0] + 50 + (card.rank - 1) * (CELL_WIDTH + CELL_GAP)
    top = corner[1] + 87 + SUITS_FROM_HIGH.index(card.suit) * (CELL_HEIGHT + CELL_GAP + 2)
    return Rect(left, top, CELL_WIDTH, CELL_HEIGHT)


def _draw_unseen(canvas: Canvas, cell: Rect, weight: int) -> None:
    canvas.box(cell, INK, 5, outline=PLUM, thickness=1)
    if weight > 1:
        label = str(weight) if weight < 100 else "++"  # Three digits would not fit.
        canvas.text(label, cell.center, 18, LILAC, align="centre", width=CELL_WIDTH)


def _draw_seen(canvas: Canvas, cell: Rect, card: Card, face_up: bool) -> None:
    if face_up:
        canvas.box(cell.inflate(9, 9), None, 9, outline=LANTERN, thickness=2.5)
    canvas.box(cell, LANTERN if face_up else CREAM, 5)
    canvas.art(suit_art(card.suit, ink_of(card)), cell.center, 0.66)
