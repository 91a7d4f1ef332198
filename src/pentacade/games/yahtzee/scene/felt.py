"""The tray: dice that tumble in, settle, and hop into their holders."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from pentacade.games.yahtzee.scoring import FACES
from pentacade.games.yahtzee.tray import PLACES, Tray
from pentacade.kit.canvas import DICE, Canvas
from pentacade.kit.motion import EASE_OUT, LINEAR, OVERSHOOT, Timeline, Tween
from pentacade.kit.theme import (
    FADE_TIME,
    HEADING,
    INK,
    LANTERN,
    POP_TIME,
    ROLL_TIME,
    Point,
    Rect,
)
from pentacade.kit.widgets import Callback, Hotspot

ART = Path(__file__).parents[1] / "art"
FELT = Rect(45, 289, 515, 279)
TRAY_CORNER = (22, 260)
FIRST_X, SPACING = 114, 94
HELD_Y, KEYS_Y = 394, 528
LOOSE_Y = (392, 452)
THROWN_FROM = complex(500, 600)
DIE_SCALE = 0.7
MOST_TILT = 13  # degrees; any more and neighbours would touch
SPIN_STEP = 12  # Degrees; few angles keep few sprites.
STAGGER = 0.035  # seconds between one die and the next
FLICKERS = 8  # Faces that a die shows as it tumbles.
BOUNCE_HEIGHT = 46


def place_x(place: int) -> float:
    """Give the middle of a die's lane."""
    return FIRST_X + SPACING * place


def draw_die(canvas: Canvas, face: int, at: Point, angle: float = 0, lift: float = 0) -> None:
    """Draw a die over its shadow, which stays on the felt."""
    x, y = at
    canvas.box((x - 28, y - 26, 70, 70), "#06282888", 22, blur=6, alpha=1 - min(lift, 60) / 120)
    canvas.art(DICE[face], (x, y - lift), DIE_SCALE, angle=angle)


def draw_holder(canvas: Canvas, at: Point, alpha: float = 1) -> None:
    """Draw the plate that marks the die at a point as held."""
    x, y = at
    with canvas.faded(alpha):
        canvas.box((x - 43, y - 44, 86, 130), "#FFD06B", 18, lower="#F5B13F")
        canvas.icon("lock", (x - 24, y + 63), 22, INK)
        canvas.text("Held", (x + 12, y + 64), 18, INK, HEADING, align="centre", width=50)


@dataclass
class _Die:
    """Where one die rests when it is loose, and how far it is through moving."""

    y: float = HELD_Y
    tilt: float = 0
    spin: float = 0
    flight: Tween = field(default_factory=Tween)
    hold: Tween = field(default_factory=lambda: Tween(0, 0))


class Felt:
    """Shows a `Tray`, and moves from one to the next."""

    def __init__(self, motion: Timeline, decor: Timeline) -> None:
        self.tray = Tray()
        self.starred: frozenset[int] = frozenset()  # The places that a hint would hold.
        self.pointer: int | None = None  # The place that a cheat's next typed face is for.
        self._motion, self._decor = motion, decor
        self._dice = [_Die() for _ in PLACES]
        self._presence = Tween()

    def show(self, tray: Tray) -> None:
        """Put the dice down at once."""
        self.tray, self._presence = tray, Tween()
        for place in PLACES:
            self._scatter(place)
            self._dice[place].hold = Tween(end=place in tray.held)

    def hold(self, tray: Tray) -> None:
        """Move dice into and out of their holders."""
        for place in tray.held ^ self.tray.held:
            die = self._dice[place]
            die.hold = self._decor.tween(die.hold.value, place in tray.held, POP_TIME, OVERSHOOT)
        self.tray = tray

    def throw(self, tray: Tray, then: Callable[[], object]) -> None:
        """Tumble the loose dice in, and call back when the last has stopped."""
        self.tray, self._presence = tray, Tween()
        for order, place in enumerate(tray.loose):
            self._scatter(place)
            last = then if place == tray.loose[-1] else None
            self._dice[place].flight = self._motion.tween(
                0, 1, ROLL_TIME, LINEAR, delay=STAGGER * order, then=last
            )

    def sweep(self, delay: float) -> None:
        """Fade the dice away."""
        self._presence = self._motion.tween(1, 0, FADE_TIME, delay=delay)

    def _scatter(self, place: int) -> None:
        # Only for looks, and the same each time so that a game shown twice looks the same.
        between = Random(f"{self.tray.dice} {place}").uniform
        tilt, spin = between(-MOST_TILT, MOST_TILT), between(300, 560)
        self._dice[place] = _Die(between(*LOOSE_Y), tilt, spin)

    def draw_tray(self, canvas: Canvas) -> None:
        canvas.art(ART / "tray.svg", TRAY_CORNER)

    def draw_cup(self, canvas: Canvas, words: str, lift: float) -> None:
        """Draw the cup that waits for a turn's first roll."""
        x, y = FELT.centerx, FELT.centery - 22
        canvas.ground_shadow((x + 6, y + 76), 150)
        canvas.art(ART / "cup.svg", (x, y - 6 * lift), angle=-8 * lift)
        at = x, KEYS_Y - 6
        canvas.text(words, at, 24, font=HEADING, align="centre", width=440, shadow=True)

    def draw_die(self, canvas: Canvas, place: int, hover: float) -> None:
        die, face, x = self._dice[place], self.tray.dice[place], place_x(place)
        held = die.hold.value
        rest = complex(x, die.y + (HELD_Y - die.y) * held)
        with canvas.faded(self._presence.value):
            if not die.flight.done:
                self._draw_tumbling(canvas, die, face, rest)
                return
            draw_holder(canvas, (x, HELD_Y), held)
            draw_die(canvas, face, (x, rest.imag), die.tilt * (1 - held), 5 * hover)
            if place in self.starred:
                canvas.icon("star", (x, HELD_Y - 68), 34, LANTERN)

    def _draw_tumbling(self, canvas: Canvas, die: _Die, face: int, rest: complex) -> None:
        time = die.flight.progress
        if self._motion.reduced:
            with canvas.faded(time):
                draw_die(canvas, face, (rest.real, rest.imag), die.tilt)
            return
        left = 1 - EASE_OUT(time)
        at = rest + (THROWN_FROM - rest) * left
        lift = BOUNCE_HEIGHT * abs(math.cos(2.5 * math.pi * time)) * (1 - time) ** 1.5
        angle = die.tilt + die.spin * left // SPIN_STEP * SPIN_STEP
        shown = FACES[(face - 1 + int(FLICKERS * left) * 5) % len(FACES)]
        with canvas.faded(time * 10):
            draw_die(canvas, shown, (at.real, at.imag), angle, lift)


class DieSpot(Hotspot):
    """A die's lane, with its key underneath."""

    def __init__(self, felt: Felt, place: int, on_press: Callback) -> None:
        super().__init__((place_x(place) - 45, 346, 90, 200), on_press, shortcut=str(place + 1))
        self.felt, self.place, self.click_focuses = felt, place, False

    def draw(self, canvas: Canvas) -> None:
        felt, at = self.felt, (place_x(self.place), KEYS_Y)
        if not felt.tray.dice:
            return
        felt.draw_die(canvas, self.place, self.hover)
        if felt.pointer == self.place:
            canvas.icon("up", at, 32, LANTERN)
        elif felt.pointer is None and self.enabled and self.key_label:
            canvas.key_cap(self.key_label, at, INK)
