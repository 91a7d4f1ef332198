"""One player's part of the race: score card, track, pig, and whatever the pig is saying."""

import math
from functools import partial

from pentacade.games.pig.scene.pigs import COLOURS, DEEP_COLOURS, FLAG, Pose, pig_art
from pentacade.games.pig.scene.track import Track
from pentacade.games.pig.text import Cheer, Event
from pentacade.kit.canvas import Canvas
from pentacade.kit.motion import LINEAR, OVERSHOOT, Timeline, Tween
from pentacade.kit.theme import (
    BOLD,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    POP_TIME,
    SCORE_TIME,
    Point,
    Rect,
)

LANE_GAP = 192
CARD = Rect(24, 190, 164, 97)
TRACK = Rect(210, 246, 978, 36)
PIG_SCALE = 0.68
BERRY = DEEP_COLOURS[0]
STRIDES = 4  # In one dash.
STRIDE_HEIGHT, HOP_HEIGHT = 7, 26
SPEECH_TIME = 3.6  # seconds
SPEECH_LINE, SPEECH_GAP, SPEECH_WIDEST = 28, 82, 400
SPEECH_HEIGHT = 84  # Of the bubble's middle above the pig's feet.


class Lane:
    """`motion` carries the race, which the game waits for, and `decor` the talk and the hops."""

    def __init__(self, seat: int, pig: int, goal: int, motion: Timeline, decor: Timeline) -> None:
        self.pig = pig
        self.mood: Pose = "happy"
        self.speech: list[Cheer] = []
        self.banked, self.reach = motion.counter(), motion.counter()
        self._motion, self._decor = motion, decor
        self._card = CARD.move(0, seat * LANE_GAP)
        self._track = Track(TRACK.move(0, seat * LANE_GAP), goal, COLOURS[pig])
        self._dash, self._hop, self._pop = Tween(), Tween(), Tween()

    @property
    def feet(self) -> Point:
        area = self._track.area
        return max(area.left + 40, self._track.x_of(self.reach.value) - 22), area.top - 1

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
        """Stop talking, because there is news. A warning always has its full time."""
        self.speech = [cheer for cheer in self.speech if cheer.event is Event.WARNING]

    def say(self, cheer: Cheer) -> None:
        self.speech = [*self.speech[-1:], cheer]
        self._pop = self._decor.tween(0, 1, POP_TIME, OVERSHOOT)
        self._decor.after(SPEECH_TIME, partial(self._hush, cheer))

    def _hush(self, cheer: Cheer) -> None:
        self.speech = [other for other in self.speech if other is not cheer]

    def draw(self, canvas: Canvas, name: str, status: str, active: bool) -> None:
        area = self._track.area
        self._track.draw(canvas, self.banked.value, self.reach.value)
        canvas.art(FLAG, (area.right - 3, area.bottom - 126))
        goal = str(self._track.goal)
        canvas.text(goal, (area.right + 39, area.centery), 24, CREAM, HEADING, align="centre")
        self._draw_card(canvas, name, status, active)

    def _draw_card(self, canvas: Canvas, name: str, status: str, active: bool) -> None:
        card = self._card
        canvas.card(card) if active else canvas.panel(card)
        left, right = card.left + 16, card.right - 14
        ink, colour = (INK, DEEP_COLOURS[self.pig]) if active else (CREAM, COLOURS[self.pig])
        canvas.text(name, (left, card.top + 23), 22, ink, BOLD, width=right - left)
        score = canvas.text(str(self.banked.shown), (left, card.top + 62), 46, colour, HEADING)
        if active:
            won = self.banked.value >= self._track.goal
            canvas.icon("cup" if won else "play", (right - 14, card.top + 62), 34, colour)
            canvas.pill(status, (card.centerx, card.top - 16), LANTERN)
        elif (room := right - score.right - 6) >= canvas.text_width(status, 18):
            canvas.text(status, (right, card.top + 70), 18, LILAC, align="right", width=room + 1)

    def draw_pig(self, canvas: Canvas) -> None:
        x, y = self.feet
        pose, lift = self.mood, HOP_HEIGHT * abs(math.sin(math.pi * self._hop.value))
        if not self._dash.done:
            stride = self._dash.value * STRIDES
            pose = "run-2" if int(stride) % 2 else "run-1"
            lift += STRIDE_HEIGHT * abs(math.sin(math.pi * stride / 2))
        canvas.ground_shadow((x, y - 2), 100)
        canvas.art(pig_art(self.pig, pose), (x, y - lift), PIG_SCALE)

    def draw_speech(self, canvas: Canvas) -> None:
        if not self.speech:
            return
        widths = [
            max(canvas.text_width(cheer.fact, 20), canvas.text_width(cheer.flourish, 22, BOLD))
            for cheer in self.speech
        ]
        width = min(max(widths) + 2, SPEECH_WIDEST)
        bubble = Rect(0, 0, width + 44, 2 * SPEECH_LINE * len(self.speech) + 22)
        x, y = self.feet
        side = 1 if x + SPEECH_GAP + bubble.width < self._track.area.right - 10 else -1
        gap = SPEECH_GAP - 24 * (1 - self._pop.value)
        bubble.center = x + side * (gap + bubble.width / 2), y - SPEECH_HEIGHT
        with canvas.faded(self._pop.progress * 2):
            canvas.bubble(bubble, (x + side * (gap - 22), bubble.centery + 4))
            for place, cheer in enumerate(self.speech):
                left, top = bubble.left + 22, bubble.top + 25 + 2 * SPEECH_LINE * place
                canvas.text(cheer.fact, (left, top), 20, INK, width=width)
                canvas.text(cheer.flourish, (left, top + SPEECH_LINE), 22, BERRY, BOLD, width=width)
