"""The buttons for two thumbs: where they lie, how they look, and which are held."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import dist
from typing import NamedTuple

from pentacade.games.ninja.scene.artwork import piece
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import Layout
from pentacade.kit.scene import Scene
from pentacade.kit.theme import (
    CORAL,
    CREAM,
    HEADING,
    INK,
    LANTERN,
    MINT,
    PLUM,
    SHADOW,
    WHITE,
    Colour,
    Point,
    Rect,
    mix,
)
from pentacade.kit.widgets import Widget

RADIUS, JUMP_RADIUS = 35, 41
WIDE_SCALE = 1.4  # For a laptop's touch screen.
REACH = 34  # A thumb this far outside the nearest button still holds it.
SEAM = 12  # A thumb this near both Throw and Jump holds the two.
# Crouch lies between Left and Right, and drops through a ledge: passing over it must not count.
CROUCH_DWELL = 0.15  # seconds
LIT = "#8AB8FF"


class Look(NamedTuple):
    """How a button is known."""

    name: str  # for a screen reader
    label: str
    icon: str
    fill: Colour


LOOKS = {
    "left": Look("Run left", "", "left", PLUM),
    "down": Look("Crouch", "Crouch", "down", PLUM),
    "right": Look("Run right", "", "right", PLUM),
    "roll": Look("Roll", "Roll", "roll-icon", MINT),
    "throw": Look("Throw", "Throw", "throw-icon", CORAL),
    "jump": Look("Jump", "Jump", "up", LANTERN),
}
NAMES = {
    **{move: f"the {look.label} button" for move, look in LOOKS.items()},
    "left": "<",
    "right": ">",
    "checkpoint": "the Checkpoint button",
}


def draw_button(canvas: Canvas, move: str, centre: Point, radius: float, lit: bool = False) -> None:
    """Draw a move's button, which is painted once for each look."""
    area = -radius - 2, -radius - 2, 2 * radius + 4, 2.2 * radius + 4
    paint = partial(_paint, LOOKS[move], radius, lit)
    canvas.layer(("thumb", move, radius, lit), area, paint, at=centre)


def _paint(look: Look, radius: float, lit: bool, canvas: Canvas) -> None:
    unit, dark = radius / RADIUS, look.fill == PLUM
    fill = (LIT if dark else mix(look.fill, WHITE, 0.3)) if lit else look.fill
    ink, y = CREAM if dark and not lit else INK, 3 * unit * lit
    canvas.circle((0, 6 * unit), radius, f"{SHADOW}55")
    canvas.circle((0, 4 * unit), radius, mix(fill, "#241A46", 0.4))
    canvas.box(
        (-radius, y - radius, 2 * radius, 2 * radius),
        mix(fill, WHITE, 0.14 if dark else 0.3),
        radius,
        lower=fill,
        outline=WHITE if lit else mix(fill, WHITE, 0.28),
        thickness=(2.5 if lit else 1.5) * unit,
    )
    at, size = ((0, y - 9 * unit), 30 * unit) if look.label else ((0, y), 46 * unit)
    if look.icon.endswith("-icon"):
        canvas.art(piece(look.icon), at, size / 32)
    else:
        canvas.icon(look.icon, at, size, ink)
    if look.label:
        canvas.text(look.label, (0, y + 15 * unit), 15 * unit, ink, HEADING, align="centre")


def _centres(layout: Layout) -> dict[str, Point]:
    """Place the buttons by their distance from the nearer side, and from the foot."""
    if layout.upright:
        left = {"left": (44, 124), "right": (122, 124), "down": (83, 50)}
        right = {"roll": (128, 52), "throw": (112, 136), "jump": (49, 59)}
        lift = max(0, layout.height - 700) / 3
    else:
        left = {"left": (58, 53), "down": (136, 53), "right": (214, 53)}
        right = {"roll": (226, 51), "throw": (148, 51), "jump": (64, 56)}
        lift = 0
    scale = 1 if layout.compact else WIDE_SCALE
    return {
        move: (
            x * scale if move in left else layout.width - x * scale,
            layout.height - y * scale - lift,
        )
        for move, (x, y) in (left | right).items()
    }


class ThumbButton(Widget):
    """One move's button. A mouse holds it too, and a screen reader taps it."""

    def __init__(self, move: str, changed: Callable[[], object], tap: Callable[[], object]) -> None:
        super().__init__(Rect())
        self.move, self.label, self._changed, self._tap = move, LOOKS[move].name, changed, tap
        self.lit = self.focusable = False

    def gap_to(self, point: Point) -> float:
        return dist(point, self.rect.center) - self.radius

    def drag(self, point: Point) -> None:
        self._changed()

    def click(self, point: Point) -> None:
        self._changed()

    def activate(self) -> None:
        self._tap()

    def update(self, seconds: float) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        draw_button(canvas, self.move, self.rect.center, self.radius, self.lit)


@dataclass
class _Touch:
    moves: frozenset[str]
    wait: float = 0  # Seconds until it counts.


class Thumbs:
    """Follows every finger. `on_press` hears of each move as it comes to be held."""

    def __init__(self, scene: Scene, on_press: Callable[[str], object]) -> None:
        self._scene, self._on_press = scene, on_press
        self._touches: dict[int, _Touch] = {}
        self.held: frozenset[str] = frozenset()
        self._tray = 0.0, 0.0, 0.0, 0.0
        self.buttons = {
            move: scene.add(ThumbButton(move, self._settle, partial(on_press, move)))
            for move in LOOKS
        }

    @property
    def top(self) -> float:
        return min(button.rect.top for button in self.buttons.values())

    @property
    def shown(self) -> bool:
        return self.buttons["jump"].visible

    def arrange(self, layout: Layout) -> None:
        for move, centre in _centres(layout).items():
            button = self.buttons[move]
            button.radius = JUMP_RADIUS if move == "jump" else RADIUS
            button.radius *= 1 if layout.compact else WIDE_SCALE
            button.rect = Rect(0, 0, 2 * button.radius, 2 * button.radius)
            button.rect.center = centre
        x, y, width, height = self.buttons["left"].rect.union(self.buttons["right"].rect)
        self._tray = x - 7, y - 6, width + 14, height + 16

    def show(self, visible: bool) -> None:
        self.let_go()
        for button in self.buttons.values():
            button.visible = visible

    def touch(self, finger: int, point: Point | None) -> None:
        """Follow a finger as it lands, slides or lifts."""
        before = self._touches.get(finger)
        if point is None:
            self._touches.pop(finger, None)
        elif (moves := self._under(point)) != (before and before.moves):
            passing = before is not None and "down" in moves
            self._touches[finger] = _Touch(moves, CROUCH_DWELL if passing else 0)
        self._settle()

    def wait(self, seconds: float) -> None:
        for touch in self._touches.values():
            touch.wait -= seconds
        self._settle()

    def let_go(self) -> None:
        self._touches.clear()
        self._settle()

    def _under(self, point: Point) -> frozenset[str]:
        gaps = {move: button.gap_to(point) for move, button in self.buttons.items()}
        if max(gaps["throw"], gaps["jump"]) <= SEAM:
            return frozenset(("throw", "jump"))
        nearest = min(gaps, key=gaps.__getitem__)
        return frozenset([nearest] if gaps[nearest] <= REACH else [])

    def _settle(self) -> None:
        held = {move for t in self._touches.values() if t.wait <= 0 for move in t.moves}
        pressed = self._scene.pressed
        if isinstance(pressed, ThumbButton) and pressed.hovered and not self._touches:
            held.add(pressed.move)  # by a mouse
        before, self.held = self.held, frozenset(held)
        for move in self.held ^ before:
            self.buttons[move].lit = move in held
            if move in held:
                self._on_press(move)

    def draw_tray(self, canvas: Canvas) -> None:
        """Draw the recess that joins the left thumb's buttons, when they are in a row."""
        if self.shown and not canvas.layout.upright:
            paint = partial(Canvas.box, area=self._tray, fill=f"{INK}A8", radius=self._tray[3])
            canvas.layer(("tray", self._tray), self._tray, paint)
