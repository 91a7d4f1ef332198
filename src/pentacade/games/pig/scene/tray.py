"""The big die that tumbles, and the turn's rolls and total beside it."""

import math
from collections.abc import Callable, Sequence
from random import Random

from pentacade.games.pig.moves import BUST, FACES
from pentacade.games.pig.scene.layout import TrayPlan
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
    Rect,
)

DIE_SCALE = 1.42
# Around the middle of the die.
SPARKLES = (((-96, -64), 26), ((94, -72), 22), ((-96, 68), 16))
SPARKLE_AREA = Rect(-114, -88, 226, 172)
BOUNCES = ((0.5, 74), (0.8, 28), (1.0, 8))  # The share of the roll at which each ends; its height.
TURNS = 6  # Faces shown on the way.
SPIN, SPIN_STEP = 360, 10  # Degrees; few angles keep few sprites.
TILTS = (-10, -6, 7, 11)  # Degrees at rest.
FULL_TOTAL = 170  # The height of the turn total that the sizes here are for.
ROW_STEP, SMALL_SCALE = 40, 0.32
MOST_IN_A_ROW = 12  # Any more would be too small to read.


class Tray:
    """Shows the turn being played, or how the last one ended until the next roll."""

    plan: TrayPlan

    def __init__(self, motion: Timeline) -> None:
        self.face = 5
        self.rolls: Sequence[int] = ()
        self.name, self.outcome, self.colour = "", "", LANTERN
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

    @property
    def twinkling(self) -> Rect:
        (x, y), zoom = self.plan.die, self.plan.zoom
        return Rect(*(length * zoom for length in SPARKLE_AREA)).move(x, y)

    def show(
        self, rolls: Sequence[int], name: str = "", outcome: str = "", colour: Colour = LANTERN
    ) -> None:
        """List a turn's rolls. The total counts the good ones, kept or lost."""
        self.rolls, self.name, self.outcome, self.colour = rolls, name, outcome, colour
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
        self._draw_total(canvas)
        with canvas.moved(*self.plan.die, self.plan.zoom):
            for place, (at, size) in enumerate(SPARKLES):
                twinkle = 0.7 + 0.3 * math.sin(clock * 2 + place * 2)
                canvas.icon("sparkle", at, size, LANTERN, twinkle)
            if self._tumble.done and self.colour == CORAL:
                canvas.glow((0, 0), 130, CORAL, 0.7)
            elif canvas.layout.compact:
                canvas.glow((0, 0), 170, LANTERN, 0.3)
            self._draw_die(canvas)

    def _draw_die(self, canvas: Canvas) -> None:
        progress = 1.0 if self._motion.reduced else self._tumble.progress
        to_go = 1 - EASE_OUT(progress)
        angle = self._tilt - SPIN * to_go // SPIN_STEP * SPIN_STEP
        edge_on = round(abs(math.sin(math.pi * TURNS * to_go / 2)) * to_go, 1)
        height = _height(progress)
        x = -70 * to_go * math.sin(math.pi * progress)
        canvas.ground_shadow((x + 8, 88), 170, 0.7 - height / 160)
        alpha = 0.4 + 0.6 * self._tumble.progress if self._motion.reduced else 1
        stretch = 1 - 0.35 * edge_on, 1
        at = x, -height
        canvas.art(DICE[self.showing], at, DIE_SCALE, angle=angle, stretch=stretch, alpha=alpha)

    def _draw_total(self, canvas: Canvas) -> None:
        area = self.plan.total
        x, zoom = area.centerx, area.height / FULL_TOTAL
        at, size = (x, area.top + 16 * zoom), max(16, 24 * zoom)
        heading = f"{self.name} {self.outcome}" if self.outcome else "Turn total"
        if canvas.text_width(heading, canvas.layout.smallest_text, HEADING) >= area.width - 12:
            heading = self.outcome.capitalize() or "Total"
        canvas.text(heading, at, size, CREAM, HEADING, align="centre", width=area.width - 10)
        colour, total = self.colour if self.rolls else LILAC, str(self.total.shown)
        at = x, area.top + (76 - 40 * (1 - self._pop.value)) * zoom + 12 * (1 - zoom)
        size = 96 * zoom - 20 * (1 - zoom)
        canvas.text(total, at, size, colour, HEADING, align="centre", shadow=True)
        row = Rect(area.left, area.bottom - ROW_STEP * zoom, area.width, ROW_STEP * zoom)
        _draw_rolls(canvas, self.rolls[-MOST_IN_A_ROW:], row)


def _draw_rolls(canvas: Canvas, rolls: Sequence[int], row: Rect) -> None:
    """Draw small dice in a row, smaller if there are many, with a 1 ringed."""
    step, y = min(row.height, row.width / max(1, len(rolls))), row.centery
    for place, face in enumerate(rolls):
        x = row.centerx + step * (place - (len(rolls) - 1) / 2)
        if face == BUST.pips:
            canvas.box((x - step / 2, y - step / 2, step + 1, step + 2), CORAL, step / 4)
        canvas.art(DICE[face], (x, y), SMALL_SCALE * step / ROW_STEP)


def _height(progress: float) -> float:
    """Follow a throw and two bounces, each a parabola."""
    start = 0.0
    for end, top in BOUNCES:
        if progress < end:
            share = (progress - start) / (end - start)
            return 4 * top * share * (1 - share)
        start = end
    return 0.0
