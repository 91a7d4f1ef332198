"""The vault, whose wheel turns with each guess and whose door opens on the secret."""

import math

from pentacade.games.mastermind.scene.pegs import ART, draw_code
from pentacade.games.mastermind.scene.places import Figure
from pentacade.kit.canvas import Canvas
from pentacade.kit.motion import EASE_IN_OUT, Timeline, Tween

VAULT_SIZE = 340  # With its coins and its shelf.
HINGE = -130  # From the centre.
SPOKE = 72  # degrees
SWING = 84  # degrees
TURN_TIME, SPIN_TIME, SWING_TIME = 0.5, 0.5, 0.55  # seconds
ANGLE_STEP = 6  # Degrees; few angles keep few sprites.


class Vault:
    """Drawn around the centre of its door."""

    def __init__(self) -> None:
        self._wheel = self._door = Tween(0, 0)

    def set(self, opened: bool) -> None:
        self._wheel, self._door = Tween(0, 0), Tween(0, float(opened))

    def turn(self, timeline: Timeline) -> None:
        """Try the wheel, by one spoke."""
        if not timeline.reduced:
            angle = self._wheel.end % 360
            self._wheel = timeline.tween(angle, angle + SPOKE, TURN_TIME, EASE_IN_OUT)

    def open(self, timeline: Timeline) -> None:
        if not timeline.reduced:
            self._wheel = timeline.tween(self._wheel.value, 720, SPIN_TIME, EASE_IN_OUT)
        self._door = timeline.tween(0, 1, SWING_TIME, EASE_IN_OUT, delay=SPIN_TIME)

    def draw(self, canvas: Canvas, place: Figure, secret: str) -> None:
        with canvas.moved(*place.at, place.scale):
            self._draw(canvas, secret)

    def _draw(self, canvas: Canvas, secret: str) -> None:
        canvas.art(ART / ("ledge.svg" if canvas.layout.compact else "alcove.svg"), (0, 0))
        canvas.art(ART / "vault.svg", (0, 0))
        opened = self._door.value
        if opened > 0:
            canvas.glow((0, 0), 150, alpha=0.5 * opened)
            draw_code(canvas, secret, len(secret), (6, 6), 0.86 if len(secret) < 5 else 0.72)
        width = round(math.cos(math.radians(SWING * opened)), 2)
        door = HINGE * (1 - width), 0
        canvas.art(ART / "vault-door.svg", door, stretch=(width, 1))
        angle = self._wheel.value // ANGLE_STEP * ANGLE_STEP % 360
        canvas.art(ART / "vault-wheel.svg", door, angle=angle, stretch=(width, 1))
        canvas.art(ART / "vault-hinges.svg", (0, 0))
