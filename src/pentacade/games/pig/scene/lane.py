"""One player's part of the race: score card, track, pig, and whatever the pig is saying."""

import math
from functools import partial

from pentacade.core.players import Player
from pentacade.games.pig.scene.layout import FLAG_HEIGHT, LanePlan
from pentacade.games.pig.scene.pigs import FLAG, PIG_HEIGHT, Breed, Pose, pig_art
from pentacade.games.pig.scene.track import Track
from pentacade.games.pig.text import Cheer, Event
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.motion import LINEAR, OVERSHOOT, Timeline, Tween
from pentacade.kit.theme import (
    BOLD,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    NIGHT,
    POP_TIME,
    SCORE_TIME,
    Point,
    Rect,
)

FULL_PIG, FULL_CARD = 0.68, 97  # The scale and the height that the sizes below are for.
HEADROOM = 18
BERRY = "#B82A5E"
STRIDES = 4  # In one dash.
STRIDE_HEIGHT, HOP_HEIGHT = 7, 26
SPEECH_TIME = 3.6  # seconds
SPEECH_LINE, SPEECH_GAP, SPEECH_WIDEST = 28, 82, 400
SPEECH_HEIGHT = 84  # Of the bubble's middle above the pig's feet.


class Lane:
    """`motion` carries the race, which the game waits for, and `decor` the talk and the hops."""

    plan: LanePlan

    def __init__(
        self, player: Player, look: Look, goal: int, motion: Timeline, decor: Timeline
    ) -> None:
        self.breed = Breed(look.colour, capped=not player.is_person)
        self.mood: Pose = "happy"
        self.speech: list[Cheer] = []
        self.banked, self.reach = motion.counter(), motion.counter()
        self._player, self._look, self._goal = player, look, goal
        self._motion, self._decor = motion, decor
        self._dash, self._hop, self._pop = Tween(), Tween(), Tween()

    @property
    def _track(self) -> Track:
        return Track(self.plan.track, self._goal, self._look.colour)

    @property
    def _zoom(self) -> float:
        return self.plan.pig / FULL_PIG

    @property
    def feet(self) -> Point:
        area, x = self.plan.track, self._track.x_of(self.reach.value)
        first = area.left + min(40, 58 * self._zoom)
        return max(first, x - 22 * self._zoom), area.top - 1

    @property
    def heart(self) -> Point:
        x, y = self.feet
        return x, y - 0.55 * PIG_HEIGHT * self.plan.pig

    def place(self, banked: int, at_risk: int) -> None:
        """Stand at a score at once, saying nothing."""
        self.banked.set(banked, at_once=True)
        self.reach.set(banked + at_risk, at_once=True)
        self.speech = []

    def race_to(self, banked: int, at_risk: int) -> None:
        """Run forwards to new points, or slide back from lost ones."""
        if banked + at_risk > self.reach.value and not self._motion.reduced:
            self._dash = self._motion.tween(0, 1, SCORE_TIME, LINEAR)
        self.banked.set(banked)
        self.reach.set(banked + at_risk)

    def hop(self, times: int = 1) -> None:
        if not self._decor.reduced:
            self._hop = self._decor.tween(0, times, SCORE_TIME * times, LINEAR)

    def make_way(self) -> None:
        """Stop talking, because there is news. A warning has its full time, while it is true."""
        self.speech = [cheer for cheer in self.speech if cheer.event is Event.WARNING]

    def say(self, cheer: Cheer) -> None:
        self.speech = [*self.speech[-1:], cheer]
        self._pop = self._decor.tween(0, 1, POP_TIME, OVERSHOOT)
        self._decor.after(SPEECH_TIME, partial(self._hush, cheer))

    def _hush(self, cheer: Cheer) -> None:
        self.speech = [other for other in self.speech if other is not cheer]

    def draw(self, canvas: Canvas, status: str, active: bool) -> None:
        area, flag = self.plan.track, self.plan.flag
        self._track.draw(canvas, self.banked.value, self.reach.value)
        canvas.art(FLAG, (area.right - 3 * flag, area.bottom - FLAG_HEIGHT * flag), flag)
        if not canvas.layout.compact:
            at = area.right + 39, area.centery + (0 if flag > 0.6 else 5)
            canvas.text(str(self._goal), at, 24, CREAM, HEADING, align="centre")
        self._draw_card(canvas, status, active)

    @property
    def has_headroom(self) -> bool:
        """Whether a label fits between the card and the lane above."""
        return self.plan.card.top - self.plan.band.top >= HEADROOM

    def _draw_card(self, canvas: Canvas, status: str, active: bool) -> None:
        card, small = self.plan.card, canvas.layout.smallest_text
        zoom = card.height / FULL_CARD
        radius = max(12, 22 * zoom)
        canvas.card(card, radius=radius) if active else canvas.panel(card, radius)
        left, right = card.left + 16 * zoom, card.right - 14 * zoom
        ink, colour = (INK, self._look.deep) if active else (CREAM, self._look.colour)
        name_at, y = (left, card.top + 23 * zoom + (zoom < 1)), card.top + 62 * zoom + (zoom < 1)
        canvas.name(
            self._player.name, name_at, max(small + 1, 22 * zoom), ink, card.right - 4 - left
        )
        score = canvas.text(str(self.banked.shown), (left, y), 46 * zoom, colour, HEADING)
        mark, size = (right - 14 * zoom, y), 34 * zoom
        if active:
            canvas.icon("cup" if self.banked.value >= self._goal else "play", mark, size, colour)
        elif zoom < 1 and not self._player.is_person:
            canvas.icon("robot", mark, size, LILAC)
        elif zoom == 1 and (room := right - score.right - 6) >= canvas.text_width(status, small):
            canvas.text(status, (right, y + 8), small, LILAC, align="right", width=room + 1)

    def draw_status(self, canvas: Canvas, status: str) -> None:
        card, small = self.plan.card, canvas.layout.smallest_text
        above = 16 if card.height == FULL_CARD else small / 2 + 3
        canvas.pill(status, (card.centerx, card.top - above), LANTERN, size=small)

    def draw_pig(self, canvas: Canvas) -> None:
        (x, y), zoom = self.feet, self._zoom
        pose, lift = self.mood, HOP_HEIGHT * abs(math.sin(math.pi * self._hop.value))
        if not self._dash.done:
            stride = self._dash.value * STRIDES
            pose = "run-2" if int(stride) % 2 else "run-1"
            lift += STRIDE_HEIGHT * abs(math.sin(math.pi * stride / 2))
        canvas.ground_shadow((x, y - 2), 100 * zoom)
        canvas.art(pig_art(self.breed, pose), (x, y - lift * zoom), self.plan.pig)

    def draw_risk(self, canvas: Canvas) -> None:
        """Label the points at risk beside the pig, for a track that is too thin to do so."""
        if (points := self.reach.shown - self.banked.shown) <= 0:
            return
        (x, y), track, label = self.heart, self.plan.track, f"+{points} at risk"
        gap, width = 66 * self._zoom, canvas.text_width(label, 14, BOLD) + 22
        left = x + gap if x + gap + width < track.right else max(track.left, x - gap - width)
        canvas.pill(label, (left, min(y + 6, track.top - 15)), NIGHT, LANTERN, 14, "left")

    def draw_speech(self, canvas: Canvas) -> None:
        """Draw a bubble beside the pig. In a narrow lane it is smaller, and holds one cheer."""
        if not self.speech:
            return
        roomy = self.plan.pig == FULL_PIG
        cheers = self.speech if roomy else self.speech[-1:]
        plain, bold, line, rim = (20, 22, SPEECH_LINE, 11) if roomy else (18, 19, 22, 6)
        widths = [
            max(canvas.text_width(cheer.fact, plain), canvas.text_width(cheer.flourish, bold, BOLD))
            for cheer in cheers
        ]
        width = min(max(widths) + 2, SPEECH_WIDEST)
        bubble = Rect(0, 0, width + 44, 2 * (line * len(cheers) + rim))
        (x, y), gap = self.feet, 22 + (SPEECH_GAP - 22) * self._zoom
        side = 1 if x + gap + bubble.width < self.plan.track.right - 10 else -1
        gap -= 24 * (1 - self._pop.value)
        bubble.center = x + side * (gap + bubble.width / 2), y - SPEECH_HEIGHT * self._zoom
        bubble.top = max(bubble.top, canvas.layout.top_bar + 2)
        with canvas.faded(self._pop.progress * 2):
            canvas.bubble(bubble, (x + side * (gap - 22), bubble.centery + 4))
            for place, cheer in enumerate(cheers):
                left, top = bubble.left + 22, bubble.top + rim + line * (2 * place + 0.5)
                canvas.text(cheer.fact, (left, top), plain, INK, width=width)
                canvas.text(cheer.flourish, (left, top + line), bold, BERRY, BOLD, width=width)
