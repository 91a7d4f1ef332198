"""The tray: dice that tumble in, settle, and hop into their holders."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from pentacade.games.yahtzee.scene import cells
from pentacade.games.yahtzee.scene.layout import TrayLayout
from pentacade.games.yahtzee.scoring import FACES
from pentacade.games.yahtzee.tray import PLACES, Tray
from pentacade.kit.canvas import DICE, Canvas
from pentacade.kit.geometry import lerp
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
KEYS_Y = 528
DIE_SCALE = 0.7
MOST_TILT = 13  # degrees; any more and neighbours would touch
SPIN_STEP = 12  # Degrees; few angles keep few sprites.
STAGGER = 0.035  # seconds between one die and the next
FLICKERS = 8  # Faces that a die shows as it tumbles.
BOUNCE_HEIGHT = 46
STITCH = "#3B9B76"


def draw_die(
    canvas: Canvas, face: int, at: Point, angle: float = 0, lift: float = 0, size: float = 1
) -> None:
    """Draw a die over its shadow, which stays on the felt."""
    x, y = at
    shadow = x - 28 * size, y - 26 * size, 70 * size, 70 * size
    canvas.box(shadow, "#06282888", 22 * size, blur=6 * size, alpha=1 - min(lift, 60) / 120)
    canvas.art(DICE[face], (x, y - lift * size), DIE_SCALE * size, angle=angle)


def draw_holder(canvas: Canvas, at: Point, size: float = 1, text: float = 18) -> None:
    """Draw the plate that marks the die at a point as held, with the word in a size of text."""
    x, y = at
    foot = 42 if size == 1 else text * 1.45
    plate = Rect(x - 43 * size, y - 44 * size, 86 * size, 88 * size + foot)
    canvas.box(plate, "#FFD06B", 18 * size, lower="#F5B13F")
    if text:
        y, zoom = plate.bottom - foot / 2 - 2, min(text / 18, 1)
        canvas.icon("lock", (x - 24 * zoom, y), 22 * zoom, INK)
        canvas.text(
            "Held", (x + 12 * zoom, y + 1), text, INK, HEADING, align="centre", width=text * 2.8
        )


@dataclass
class _Die:
    """Where one die rests when it is loose, and how far it is through moving."""

    drop: float = 0  # How far down its lane, from 0 to 1.
    tilt: float = 0
    spin: float = 0
    flight: Tween = field(default_factory=Tween)
    hold: Tween = field(default_factory=lambda: Tween(0, 0))


class Felt:
    """Shows a `Tray`, and moves from one to the next."""

    def __init__(self, motion: Timeline, decor: Timeline, layout: TrayLayout) -> None:
        self.layout = layout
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
        self._dice[place] = _Die(between(0, 1), tilt, spin)

    def draw_tray(self, canvas: Canvas) -> None:
        area, felt = self.layout.area, self.layout.felt
        if not canvas.layout.compact:
            canvas.art(ART / "tray.svg", area.topleft)
            return
        radius = 22 if self.layout.labelled else 15
        inner = radius - (felt.left - area.left)
        canvas.box(area, "#E6A871", radius, lower="#A5603F")
        canvas.box(felt, "#0E3F40", inner)
        canvas.box(felt.inflate(0, -3).move(0, 1.5), "#23866A", inner, lower="#145A4E")
        if self.layout.labelled:
            canvas.art(cells.dashed(felt.width - 10, felt.height - 12, "none", STITCH), felt.center)

    def draw_cup(self, canvas: Canvas, words: str, lift: float) -> None:
        """Draw the cup that waits for a turn's first roll: over its words, or else beside them."""
        felt = self.layout.felt
        if canvas.layout.compact:
            scale = (felt.height - 12) / 170
            room = felt.width - 160 * scale - 24
            length = min(room, canvas.text_width(words, 22, HEADING))
            x, y = felt.centerx - length / 2 - 4, felt.centery
            area = Rect(x + 80 * scale + 4, felt.top, length + 2, felt.height)
            canvas.paragraph(words, area, 22, font=HEADING, align="centre", valign="middle")
        else:
            scale, x, y, at = 1, felt.centerx, felt.centery - 22, (felt.centerx, KEYS_Y - 6)
            canvas.text(words, at, 24, font=HEADING, align="centre", width=440, shadow=True)
        canvas.ground_shadow((x + 6 * scale, y + 76 * scale), 150 * scale)
        canvas.art(ART / "cup.svg", (x, y - 6 * lift), scale, angle=-8 * lift)

    def draw_die(self, canvas: Canvas, place: int, hover: float) -> None:
        layout, die, face = self.layout, self._dice[place], self.tray.dice[place]
        x, held, size = layout.lanes[place].centerx, die.hold.value, layout.size
        loose_y = lerp(*layout.loose_y, die.drop)
        y = loose_y + (layout.held_y - loose_y) * held
        with canvas.faded(self._presence.value):
            if not die.flight.done:
                self._draw_tumbling(canvas, die, face, complex(x, y))
                return
            with canvas.faded(held):
                text = canvas.layout.smallest_text * layout.labelled
                draw_holder(canvas, (x, layout.held_y), size, text)
            draw_die(canvas, face, (x, y), die.tilt * (1 - held), 5 * hover, size)
            if place in self.tray.held and not layout.labelled:
                _draw_badge(canvas, "lock", (x + 36 * size, y + 30 * size))
            if place in self.starred and canvas.layout.compact:
                _draw_badge(canvas, "star", (x - 34 * size, y - 32 * size))
            elif place in self.starred:
                canvas.icon("star", (x, layout.held_y - 68), 34, LANTERN)

    def _draw_tumbling(self, canvas: Canvas, die: _Die, face: int, rest: complex) -> None:
        time, felt, size = die.flight.progress, self.layout.felt, self.layout.size
        if self._motion.reduced:
            with canvas.faded(time):
                draw_die(canvas, face, (rest.real, rest.imag), die.tilt, size=size)
            return
        left = 1 - EASE_OUT(time)
        at = rest + (complex(felt.right - 60, felt.bottom + 32) - rest) * left
        lift = BOUNCE_HEIGHT * abs(math.cos(2.5 * math.pi * time)) * (1 - time) ** 1.5
        angle = die.tilt + die.spin * left // SPIN_STEP * SPIN_STEP
        shown = FACES[(face - 1 + int(FLICKERS * left) * 5) % len(FACES)]
        with canvas.faded(time * 10):
            draw_die(canvas, shown, (at.real, at.imag), angle, lift, size)


def _draw_badge(canvas: Canvas, icon: str, at: Point) -> None:
    canvas.circle(at, 11, INK)
    canvas.icon(icon, at, 18, LANTERN)


class DieSpot(Hotspot):
    """A die's lane, with its key underneath."""

    def __init__(self, felt: Felt, place: int, on_press: Callback) -> None:
        super().__init__(Rect(), on_press, shortcut=str(place + 1))
        self.felt, self.place, self.click_focuses = felt, place, False

    def draw(self, canvas: Canvas) -> None:
        felt, at = self.felt, (self.rect.centerx, KEYS_Y)
        felt.draw_die(canvas, self.place, self.hover)
        if self.compact:
            return
        if felt.pointer == self.place:
            canvas.icon("up", at, 32, LANTERN)
        elif felt.pointer is None and self.enabled and self.key_label:
            canvas.key_cap(self.key_label, at, INK)
