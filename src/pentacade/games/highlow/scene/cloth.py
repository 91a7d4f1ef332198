"""The cards on the table: the deck, this round's pair, and the pair before it."""

import math
from dataclasses import dataclass, field

from pentacade.games.highlow.cards import Card
from pentacade.games.highlow.rules import State
from pentacade.games.highlow.scene.artwork import BACK, CARD_SHADOW, face_art
from pentacade.games.highlow.scene.layout import Spot, Spread
from pentacade.kit.canvas import Canvas
from pentacade.kit.motion import EASE_IN_OUT, Timeline, Tween
from pentacade.kit.theme import CORAL, CREAM, FLIP_TIME, INK, LILAC, MINT, Point
from pentacade.kit.widgets import Callback

SLIDE_TIME = 0.26  # seconds
SECOND_CARD_DELAY = 0.1  # seconds
LIFT = 14  # How far a card rises as it turns.
CARDS_A_LAYER = 9  # The deck thins by one edge for so many cards.
FULL_DECK = 0.76  # The size of card that its edges are drawn for.


def draw_card(
    canvas: Canvas, card: Card | None, spot: Spot, turned: float = 1, resting: bool = True
) -> None:
    """Draw a card a share of the way through its half turn. Its shadow narrows with it."""
    lift = math.sin(math.pi * turned)
    # A moving card reuses the full-size picture, and a resting one is drawn sharp at its own size.
    scale, size = (spot.size, 1.0) if resting else (1.0, spot.size)
    across = max(0.02, abs(math.cos(math.pi * turned))) * size
    ground = spot.x + (4 + 6 * lift) * spot.size, spot.y + 9 * spot.size
    canvas.art(CARD_SHADOW, ground, scale, angle=spot.angle, stretch=(across, size))
    side = face_art(card) if card and turned > 0.5 else BACK
    stretch = across, size * (1 + 0.06 * lift)
    canvas.art(side, (spot.x, spot.y - LIFT * lift), scale, angle=spot.angle, stretch=stretch)


def draw_mark(canvas: Canvas, right: bool, at: Point, radius: float) -> None:
    """Draw a tick or a cross on a disc."""
    canvas.circle(at, radius, MINT if right else CORAL, outline=INK)
    canvas.icon("ok" if right else "cross", at, radius * 1.4, INK)


@dataclass
class Piece:
    """A card on its way from one spot to another, and from face down to face up."""

    card: Card | None
    slide: Tween = field(default_factory=Tween)
    turn: Tween = field(default_factory=Tween)

    def draw(self, canvas: Canvas, start: Spot, end: Spot, reduced: bool) -> None:
        turned = self.turn.value if self.card else 0
        if reduced:
            with canvas.faded(self.slide.value):
                if turned < 1:
                    draw_card(canvas, None, end)
                with canvas.faded(turned):
                    draw_card(canvas, self.card, end)
        else:
            spot = start.towards(end, self.slide.value)
            draw_card(canvas, self.card, spot, turned, resting=self.slide.done)


class Cloth:
    """Shows the cards of a state, and moves them when a round is dealt or decided."""

    def __init__(self, motion: Timeline, state: State) -> None:
        self._motion = motion
        self.show(state)

    @property
    def turning(self) -> bool:
        """Whether a card is in the middle of its half turn."""
        return any(not piece.turn.done for piece in self._pair)

    def show(self, state: State) -> None:
        """Lay the cards out at once."""
        self._state = state
        self._buried: list[Piece] = []  # The pair that the last one is about to cover.
        self._pair = [Piece(state.card), Piece(None)] if state.card else []
        self._last = [Piece(card) for card in state.seen[-2:]]

    def deal(self, state: State, then: Callback) -> None:
        """Put the last pair away, and slide two cards from the deck. The left one turns up."""
        already_away, earlier = not self._pair, self._last
        self.show(state)
        self._buried = earlier
        tween = self._motion.tween
        for piece in () if already_away else self._last:
            piece.slide = tween(0, 1, SLIDE_TIME)
        left, right = self._pair
        right.slide = tween(0, 1, SLIDE_TIME)
        left.slide = tween(0, 1, SLIDE_TIME, delay=SECOND_CARD_DELAY)
        left.turn = tween(0, 1, FLIP_TIME, EASE_IN_OUT, delay=SECOND_CARD_DELAY, then=then)

    def turn(self, card: Card, then: Callback) -> None:
        """Turn the right card over."""
        self._pair[1].card = card
        self._pair[1].turn = self._motion.tween(0, 1, FLIP_TIME, EASE_IN_OUT, then=then)

    def draw(self, canvas: Canvas, spread: Spread) -> None:
        self._draw_deck(canvas, spread.deck)
        put_away, reduced = all(piece.slide.done for piece in self._last), self._motion.reduced
        for pieces in ([] if put_away else self._buried, self._last):
            for piece, start, end in zip(pieces, spread.pair, spread.put_away, strict=False):
                piece.draw(canvas, start, end, reduced)
        for piece, end in reversed([*zip(self._pair, spread.pair, strict=False)]):
            if piece.slide.progress:
                piece.draw(canvas, spread.deck, end, reduced)
        if self._last and put_away:
            self._label_last(canvas, spread.put_away[1])

    def _label_last(self, canvas: Canvas, top: Spot) -> None:
        right = self._state.tallies[self._state.last_seat].streak > 0
        corner = top.x + 65 * top.size, top.y - 95 * top.size
        draw_mark(canvas, right, corner, 9 if canvas.layout.compact else 14)
        if not canvas.layout.compact:
            canvas.text(
                "Last round", (top.x - 19, top.y + 62), 18, LILAC, align="centre", width=110
            )

    def _draw_deck(self, canvas: Canvas, deck: Spot) -> None:
        count = len(self._state.deck.cards) - len(self._state.seen) - len(self._pair)
        zoom = deck.size / FULL_DECK
        with canvas.moved(deck.x, deck.y, zoom):
            canvas.box((-55, -78, 110, 156), f"{INK}40", 11)
            for layer in reversed(range(math.ceil(count / CARDS_A_LAYER))):
                area = layer - 57, 4 * layer - 80, 114, 160
                canvas.box(area, CREAM, 11, outline="#B9A9D0", thickness=1.5)
            if count:
                canvas.art(BACK, (0, 0), FULL_DECK)
        label = f"{count} left" if canvas.layout.compact else f"{count} in the deck"
        at = deck.x + 2 * zoom, deck.y + 122 * zoom
        canvas.text(label, at, canvas.layout.smallest_text, align="centre", width=150)
