"""Where things in the world fall on the canvas, at a moment between two steps."""

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import NamedTuple, Self

from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Den
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT, VIEW_WIDTH
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import HEIGHT, WIDTH, Point

ZOOM = WIDTH / VIEW_WIDTH  # design units to a subpixel
CELL = round(TILE * ZOOM)  # design units to a tile
WINGS = 80 * UNIT  # Nothing is drawn further than this from its own place.


class Moment(NamedTuple):
    """The little that has to be kept from before a step, to draw between it and the next."""

    time: int
    camera: int
    camera_y: int
    x: int
    y: int
    foes: Mapping[Den, tuple[int, int]]

    @classmethod
    def of(cls, world: World) -> Self:
        hero, foes = world.hero, {foe.den: (foe.x, foe.y) for foe in world.foes}
        return cls(world.time, world.camera, world.camera_y, hero.x, hero.y, foes)


class Lettering(NamedTuple):
    """How to write among the figures, so that it can be read in a small picture."""

    ceiling: float = 0  # the y below which no panel hides words
    scale: float = 1  # by which words are enlarged


PLAIN = Lettering()


@dataclass(frozen=True)
class Camera:
    """One frame's view of the world."""

    left: float  # design units from the start of the stage
    drop: float  # design units that a shake has moved everything down
    lag: float  # how much of the latest step is not shown yet, from 0 to 1
    seconds: float  # on the scenery's own clock, which runs on after the world has ended
    calm: bool  # whether the player wants reduced motion
    lettering: Lettering = PLAIN
    top: float = 0  # design units from the top of the stage

    def at(self, x: float, y: float) -> Point:
        return x * ZOOM - self.left, y * ZOOM - self.top + self.drop

    def pixels(self, canvas: Canvas, places: Iterable[Point]) -> list[Point]:
        """Find where many places fall at once, for `canvas.stamp`."""
        (left, top), zoom = canvas.to_pixel((-self.left, self.drop - self.top)), ZOOM * canvas.scale
        return [(left + round(x * zoom), top + round(y * zoom)) for x, y in places]

    def writing(self, canvas: Canvas, at: Point, below: float = 0) -> AbstractContextManager[None]:
        """Write around a point as the origin, but at least so far below the panels."""
        ceiling, scale = self.lettering
        return canvas.moved(at[0], max(at[1], ceiling + below * scale), scale)

    def between(self, before: float, now: float) -> float:
        """Return the value to show of something that changed in the latest step."""
        return now + (before - now) * self.lag

    def sees(self, x: float, reach: float = WINGS) -> bool:
        return -reach * ZOOM < x * ZOOM - self.left < WIDTH + reach * ZOOM

    def shows(self, x: float, y: float, reach: float = WINGS) -> bool:
        """Say whether a point is in view, or within reach of it, both across and down."""
        return self.sees(x, reach) and -reach * ZOOM < y * ZOOM - self.top < HEIGHT + reach * ZOOM

    def beat(self, steps: int) -> int:
        """Count up once in so many steps, to pick the frames of an animation."""
        return int(self.seconds * SECOND) // steps
