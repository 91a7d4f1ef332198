"""The fortune teller, who reacts to each round and gives the verdict."""

import math

from pentacade.games.highlow.scene.artwork import teller_art
from pentacade.games.highlow.scene.cloth import draw_mark
from pentacade.games.highlow.scene.layout import Booth, Spread
from pentacade.games.highlow.text import signed
from pentacade.kit.canvas import Canvas
from pentacade.kit.motion import LINEAR, Timeline, Tween
from pentacade.kit.theme import CORAL, LANTERN, MINT

VERDICT_TIME = 0.75  # Seconds for which a decided pair rests, unless a press hurries it.


class Teller:
    """`gain` is what the pair on the table won or lost, or None until both lie face up."""

    def __init__(self, decor: Timeline) -> None:
        self.gain: int | None = None
        self._decor, self._reaction, self._right = decor, Tween(), False

    def react(self, gain: int) -> None:
        self.gain, self._right = gain, gain > 0
        self._reaction = self._decor.tween(0, 1, VERDICT_TIME, LINEAR)

    def wait(self) -> None:
        self.gain = None

    def draw(self, canvas: Canvas, booth: Booth) -> None:
        swing = 0 if self._decor.reduced else math.sin(math.pi * self._reaction.value)
        reacting = self.gain is not None or not self._reaction.done
        mood = "waiting" if not reacting else "pleased" if self._right else "sorry"
        height = 1 + swing * (0.04 if self._right else -0.04)
        canvas.art(teller_art(mood), booth.paws, booth.size, stretch=(1, height))
        if self._right:
            canvas.glow(booth.ball, 90 * booth.size, LANTERN, 0.8 * swing)

    def draw_verdict(self, canvas: Canvas, spread: Spread) -> None:
        if self.gain is None:
            return
        word, colour = ("Right!", MINT) if self._right else ("Missed", CORAL)
        left, right = spread.pair
        below, size = (-18, 20) if canvas.layout.compact else (42, 26)
        at = (left.x + right.x) / 2, right.area.bottom + below
        with canvas.faded(5 * self._reaction.value):
            corner = right.x + 68 * right.size, right.y - 98 * right.size
            draw_mark(canvas, self._right, corner, 22 * right.size)
            canvas.pill(f"{word} {signed(self.gain)}" if self.gain else word, at, colour, size=size)
