"""Confetti and sparks. They are decoration, so reduced motion leaves them out."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pentacade.kit.canvas import Canvas, icon_art
from pentacade.kit.pictures import Art, svg
from pentacade.kit.preferences import Preferences
from pentacade.kit.theme import CORAL, CREAM, LANTERN, MINT, WIDTH, Colour, Point

FESTIVE = (LANTERN, CORAL, MINT, "#FF9EBB", "#8AB8FF", "#C792FF")
FADE_OUT = 0.35  # seconds
TURN_STEP = 15  # Degrees; few angles keep few sprites.
DRAG = 1.6  # Share of its speed that a particle loses in a second.


@lru_cache(maxsize=32)
def _paper(colour: Colour) -> Art:
    return svg(
        f'<rect x="-4" y="-7" width="8" height="14" rx="2.5" fill="{colour}"/>', -6, -9, 12, 18
    )


@dataclass
class _Particle:
    art: Art
    scale: float
    position: complex
    velocity: complex  # units a second
    gravity: float  # units a second, each second
    spin: float  # degrees a second
    life: float  # seconds


class Particles:
    """All the particles of one scene."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.width: float = WIDTH  # Of the screen that confetti falls on.
        self._random = random.Random(0)
        self._alive: list[_Particle] = []

    def confetti(self, count: int = 120) -> None:
        """Shower the whole screen."""
        between = self._random.uniform
        for _ in range(round(count * (self.width / WIDTH) ** 0.5)):
            art = _paper(self._random.choice(FESTIVE))
            position = complex(between(0, self.width), between(-320, 0))
            velocity = complex(between(-220, 220), between(80, 420))
            spin = between(-400, 400)
            self._add(
                _Particle(art, 1, position, velocity, between(300, 480), spin, between(2, 3.6))
            )

    def burst(
        self,
        at: Point,
        colours: Sequence[Colour] = (LANTERN, CREAM),
        count: int = 16,
        speed: float = 320,
    ) -> None:
        """Throw sparks out from a point."""
        between = self._random.uniform
        for _ in range(count):
            art = icon_art("sparkle", self._random.choice(colours))
            heading = between(0, math.tau)
            velocity = complex(math.cos(heading), math.sin(heading)) * speed * between(0.4, 1)
            scale = self._random.choice((0.5, 0.75))
            self._add(_Particle(art, scale, complex(*at), velocity, 260, 120, between(0.5, 0.9)))

    def _add(self, particle: _Particle) -> None:
        if not self._preferences.reduced_motion:
            self._alive.append(particle)

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether there was anything to move."""
        moving = bool(self._alive)
        for particle in self._alive:
            particle.velocity += (particle.gravity * 1j - particle.velocity * DRAG) * seconds
            particle.position += particle.velocity * seconds
            particle.life -= seconds
        self._alive = [particle for particle in self._alive if particle.life > 0]
        return moving

    def draw(self, canvas: Canvas) -> None:
        for particle in self._alive:
            at = particle.position.real, particle.position.imag
            angle = particle.spin * particle.life // TURN_STEP * TURN_STEP % 180
            alpha = min(1.0, particle.life / FADE_OUT)
            canvas.art(particle.art, at, particle.scale, angle=angle, alpha=alpha)
