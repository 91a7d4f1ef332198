"""The big die that tumbles, and the turn's rolls and total beside it."""

import math
from collections.abc import Callable, Sequence
from random import Random

from pentacade.games.pig.moves import BUST, FACES
from pentacade.kit.canvas import DICE, Canvas
from pentacade.kit.motion import EASE_OUT, LINEAR, OVERSHOOT, Timeline, Tween
from pentacade.kit.theme import (
    CORAL,
    CREAM,
    HEADING,
    LANTERN,
    LILAC,
    POP_TIME,
    ROLL_TIME,
    Colour,
    Point,
    Rect,
)

DIE_AT: Point = (580, 600)
DIE_SCALE = 1.42
SPARKLES = (((484, 536), 26), ((674, 528), 22), ((484, 668), 16))
SPARKLE_AREA = Rect(466, 512, 226, 172)
BOUNCES = ((0.5, 74), (0.8, 28), (1.0, 8))  # The share of the roll at which each ends; its height.
TURNS = 6  # Faces shown on the way.
SPIN, SPIN_STEP = 360, 10  # Degrees; few angles keep few sprites.
TILTS = (-10, -6, 7, 11)  # Degrees at rest.
TOTAL_X = 812
ROW_Y, ROW_WIDTH, ROW_STEP, SMALL_SCALE = 670, 250, 40, 0.32
MOST_IN_A_ROW = 12  # Any more would be too small to read.


class Tray:
    """Shows the turn being played, or how the last one ended until the next roll."""

    def __init__(self, motion: Timeline) -> None:
        self.face = 5
        self.rolls: Sequence[int] = ()
        self.heading, self.colour = "", LANTERN
        self.total = motion.counter()
        self._motion = motion
        self._flair = Random(0)  # Only for show: the true face comes from the match.
        self._tumble, self._pop = Tween(), Tween()
        self._passing: list[int] = []
        self._tilt = TILTS[0]

    @property
    def showing(self) -> int:
        """The face that is up at this moment."""
        turn = int(EASE_OUT(self._tumble.progress) * TURNS * 1.05)
        return self._passing[turn] if turn < len(self._passing) else self.face

    def show(self, rolls: Sequence[int], heading: str = "", colour: Colour = LANTERN) -> None:
        """List a turn's rolls. The total counts the good ones, kept or lost."""
        self.rolls, self.heading, self.colour = rolls, heading or "Turn total", colour
        self.total.set(sum(face for face in rolls if face != BUST.pips), at_once=not rolls)

    def throw(self, face: int, then: Callable[[], object]) -> None:
        """Tumble through other faces, and land on this one."""

        def land() -> None:
            self._pop = self._motion.tween(0.8, 1, POP_TIME, OVERSHOOT)
            then()

        passing = [] if self._motion.reduced else self._flair.sample(FACES, TURNS)
        self.face, self._passing = face, [other.pips for other in passing]
        self._tilt = self._flair.choice(TILTS)
        self._tumble = self._motion.tween(0, 1, ROLL_TIME, LINEAR, then=land)

    def draw(self, canvas: Canvas, clock: float) -> None:
        for place, (at, size) in enumerate(SPARKLES):
            canvas.icon("sparkle", at, size, LANTERN, 0.7 + 0.3 * math.sin(clock * 2 + place * 2))
        self._draw_total(canvas)
        if self._tumble.done and self.colour == CORAL:
            canvas.glow(DIE_AT, 130, CORAL, 0.7)
        self._draw_die(canvas)

    def _draw_die(self, canvas: Canvas) -> None:
        x, y = DIE_AT
        progress = 1.0 if self._motion.reduced else self._tumble.progress
        to_go = 1 - EASE_OUT(progress)
        angle = self._tilt - SPIN * to_go // SPIN_STEP * SPIN_STEP
        edge_on = round(abs(math.sin(math.pi * TURNS * to_go / 2)) * to_go, 1)
        height = _height(progress)
        x -= 70 * to_go * math.sin(math.pi * progress)
        canvas.ground_shadow((x + 8, y + 88), 170, 0.7 - height / 160)
        alpha = 0.4 + 0.6 * self._tumble.progress if self._motion.reduced else 1
        stretch = 1 - 0.35 * edge_on, 1
        at = x, y - height
        canvas.art(DICE[self.showing], at, DIE_SCALE, angle=angle, stretch=stretch, alpha=alpha)

    def _draw_total(self, canvas: Canvas) -> None:
        canvas.text(self.heading, (TOTAL_X, 536), 24, CREAM, HEADING, align="centre", width=240)
        colour = self.colour if self.rolls else LILAC
        at = TOTAL_X, 596 - 40 * (1 - self._pop.value)
        canvas.text(str(self.total.shown), at, 96, colour, HEADING, align="centre", shadow=True)
        _draw_rolls(canvas, self.rolls[-MOST_IN_A_ROW:])


def _draw_rolls(canvas: Canvas, rolls: Sequence[int]) -> None:
    """Draw small dice in a row, smaller if there are many, with a 1 ringed."""
    step = min(ROW_STEP, ROW_WIDTH / max(1, len(rolls)))
    for place, face in enumerate(rolls):
        x = TOTAL_X + step * (place - (len(rolls) - 1) / 2)
        if face == BUST.pips:
            canvas.box((x - step / 2, ROW_Y - step / 2, step + 1, step + 2), CORAL, step / 4)
        canvas.art(DICE[face], (x, ROW_Y), SMALL_SCALE * step / ROW_STEP)


def _height(progress: float) -> float:
    """Follow a throw and two bounces, each a parabola."""
    start = 0.0
    for end, top in BOUNCES:
        if progress < end:
            share = (progress - start) / (end - start)
            return 4 * top * share * (1 - share)
        start = end
    return 0.0
