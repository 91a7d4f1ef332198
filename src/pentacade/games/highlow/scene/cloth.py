"""The cards on the table: the deck, this round's pair, and the pair before it."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from pentacade.games.highlow.cards import Card
from pentacade.games.highlow.rules import State
from pentacade.games.highlow.scene.artwork import BACK, CARD_SHADOW, face_art
from pentacade.kit.canvas import Canvas
from pentacade.kit.geometry import lerp
from pentacade.kit.motion import EASE_IN_OUT, Timeline, Tween
from pentacade.kit.theme import CORAL, CREAM, FLIP_TIME, INK, LILAC, MINT, Point
from pentacade.kit.widgets import Callback


class Spot(NamedTuple):
    """Where a card lies."""

    x: float
    y: float
    size: float = 1
    angle: float = 0

    def towards(self, other: "Spot", share: float) -> "Spot":
        return Spot(*(lerp(here, there, share) for here, there in zip(self, other, strict=True)))


DECK = Spot(282, 436, 0.76)
PLACES = LEFT, RIGHT = Spot(463, 431), Spot(641, 431)
PUT_AWAY = Spot(768, 528, 0.4, -7), Spot(806, 530, 0.4, 7)

SLIDE_TIME = 0.26  # seconds
SECOND_CARD_DELAY = 0.1  # seconds
LIFT = 14  # How far a card rises as it turns.
CARDS_A_LAYER = 9  # The deck thins by one edge for so many cards.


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
    start: Spot
    end: Spot
    slide: Tween = field(default_factory=Tween)
    turn: Tween = field(default_factory=Tween)

    def draw(self, canvas: Canvas, reduced: bool) -> None:
        turned = self.turn.value if self.card else 0
        if reduced:
            with canvas.faded(self.slide.value):
                if turned < 1:
                    draw_card(canvas, None, self.end)
                with canvas.faded(turned):
                    draw_card(canvas, self.card, self.end)
        elif self.slide.progress or self.start != DECK:
            spot = self.start.towards(self.end, self.slide.value)
            draw_card(canvas, self.card, spot, turned, resting=self.slide.done)


class Cloth:
    """Shows the cards of a view, and moves them when a round is dealt or decided."""

    def __init__(self, motion: Timeline, view: State) -> None:
        self._motion = motion
        self.show(view)

    @property
    def turning(self) -> bool:
        """Whether a card is in the middle of its half turn."""
        return any(not piece.turn.done for piece in self._pair)

    def show(self, view: State) -> None:
        """Lay the cards out at once."""
        self._view = view
        self._buried: list[Piece] = []  # The pair that the last one is about to cover.
        pair = zip((view.card, None), PLACES, strict=True)
        self._pair = [Piece(card, DECK, place) for card, place in pair] if view.card else []
        last = zip(view.seen[-2:], PLACES, PUT_AWAY, strict=False)
        self._last = [Piece(*way) for way in last]

    def deal(self, view: State, then: Callback) -> None:
        """Put the last pair away, and slide two cards from the deck. The left one turns up."""
        already_away, earlier = not self._pair, self._last
        self.show(view)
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

    def draw(self, canvas: Canvas) -> None:
        self._draw_deck(canvas)
        put_away = all(piece.slide.done for piece in self._last)
        for piece in (*(() if put_away else self._buried), *self._last, *reversed(self._pair)):
            piece.draw(canvas, self._motion.reduced)
        if self._last and put_away:
            draw_mark(canvas, self._view.tallies[self._view.last_seat].streak > 0, (832, 492), 14)
            canvas.text("Last round", (787, 592), 18, LILAC, align="centre", width=110)

    def _draw_deck(self, canvas: Canvas) -> None:
        view = self._view
        count = len(view.deck.cards) - len(view.seen) - len(self._pair)
        canvas.box((DECK.x - 55, DECK.y - 78, 110, 156), f"{INK}40", 11)
        for layer in reversed(range(math.ceil(count / CARDS_A_LAYER))):
            area = DECK.x - 57 + layer, DECK.y - 80 + 4 * layer, 114, 160
            canvas.box(area, CREAM, 11, outline="#B9A9D0", thickness=1.5)
        if count:
            canvas.art(BACK, (DECK.x, DECK.y), DECK.size)
        canvas.text(f"{count} in the deck", (DECK.x + 2, 558), 18, align="centre", width=150)
