"""Which part of a stage's height is shown, and how large. Its whole width always is.

This is only the picture: the world's own camera, which decides who throws, knows nothing of it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from math import ceil, exp
from typing import NamedTuple

from pentacade.games.ninja.scene.camera import CELL, ZOOM, Lettering
from pentacade.games.ninja.world.stage import AIR, ICE, LEDGE, SOLID, SPIKES, Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import ROWS
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import WIDE
from pentacade.kit.theme import HEIGHT, INK, WIDTH, Rect

# In the stage's design units:
SOLES = 14  # shown below a footing
HERO, HEADROOM = 92, 32
BELOW = 3 * CELL  # shown under the hero's floor in a tall stage, where that is seldom the lowest
FADE = 56  # in which the stage's foot darkens, where the screen goes on below it

EASING = 7  # The picture closes its gap this many times a second.
SMALLEST_WORDS = 0.8  # Of their size in the wide layout, which keeps the least at 14 points.


class Frame(NamedTuple):
    """A place for the picture, and how much of its head and its foot other things cover."""

    area: Rect
    head: float = 0
    foot: float = 0

    @property
    def zoom(self) -> float:
        return self.area.width / WIDTH


@lru_cache(maxsize=8)
def lowest_footing(stage: Stage) -> float:
    """Return the y of the lowest place where anyone can stand."""
    floors = [
        row * CELL
        for tiles in stage.ground
        for row in range(1, stage.height)
        if tiles[row] in (SOLID, LEDGE, ICE) and tiles[row - 1] in (AIR, SPIKES)
    ]
    return max([*floors, *(raft.y * ZOOM for raft in stage.rafts)], default=HEIGHT)


class Framing:
    """Rests with the lowest footing just clear of the thumbs, and rises when the hero climbs."""

    def __init__(self, frame: Frame, world: World) -> None:
        self.frame = frame
        self._floor = world.hero.y  # The one last stood on, or as far as a fall has gone below it.
        self.top = self._wanted(world)  # The view's y at the top of the frame.

    @property
    def lettering(self) -> Lettering:
        zoom = self.frame.zoom
        return Lettering(self.top + self.frame.head / zoom, max(1, SMALLEST_WORDS / zoom))

    def follow(self, world: World, seconds: float) -> None:
        """Ease after the hero, but never so slowly as to lose its head or its feet."""
        hero = world.hero
        self._floor = hero.y if hero.grounded or hero.wall else max(self._floor, hero.y)
        wanted, feet = self._wanted(world), (hero.y - world.camera_y) * ZOOM
        top = wanted + (self.top - wanted) * exp(-EASING * seconds)
        top = max(top, min(wanted, self._showing(feet)))
        self.top = min(top, max(wanted, feet - HERO))

    def _showing(self, footing: float) -> float:
        """Return the least `top` that has a footing clear of the frame's foot."""
        return footing + SOLES - (self.frame.area.height - self.frame.foot) / self.frame.zoom

    def footing(self, world: World) -> float:
        """Return the y in the view down to which nothing may be covered."""
        lowest = lowest_footing(world.stage)
        if world.boss.awake and world.stage.height > ROWS:
            lowest = max(world.boss.arena[2], world.hero.y) * ZOOM
        elif world.stage.height > ROWS:
            lowest = min(lowest, self._floor * ZOOM + BELOW)
        return min(lowest - world.camera_y * ZOOM, ROWS * CELL)

    def _wanted(self, world: World) -> float:
        frame, feet = self.frame, (world.hero.y - world.camera_y) * ZOOM
        rest = self._showing(self.footing(world))
        if not world.stage.upward:  # A climber needs to see up, and not down to the view's foot.
            rest = max(rest, HEIGHT - frame.area.height / frame.zoom)
        return max(0, min(rest, feet - HERO - HEADROOM - frame.head / frame.zoom))

    def scale(self, canvas: Canvas) -> float:
        """Return the pixels to one of the stage's design units."""
        return canvas.to_pixels(self.frame.area)[2] / WIDTH

    @contextmanager
    def stage(self, canvas: Canvas) -> Iterator[Canvas]:
        """Give a canvas of the wide design's size, of which the frame shows a part."""
        area = self.frame.area
        left, top, width, _ = canvas.to_pixels(area)
        scale = self.scale(canvas)  # It moves by whole pixels, so no picture is made afresh.
        whole = canvas.in_design((left, top - round(self.top * scale), width, ceil(HEIGHT * scale)))
        with canvas.clipped(area), canvas.inset(whole, canvas.larger_text, WIDE) as stage:
            yield stage
        if (below := area.bottom - whole.bottom) > 1:
            fade = 0, 0, area.width, FADE * self.frame.zoom
            paint = partial(Canvas.box, area=fade, fill=f"{INK}00", radius=0, lower=INK)
            canvas.layer(("fade", fade), fade, paint, at=(area.left, whole.bottom - fade[3]))
            canvas.fill((area.left, whole.bottom - 1, area.width, below + 1), INK)


def draw_bars(canvas: Canvas, area: Rect) -> None:
    """Fill what a window has around the picture, so that no shape of it sees more of the world."""
    x, y, width, height = whole = canvas.visible
    for bar in (
        (x, y, width, area.top - y),
        (x, area.bottom, width, whole.bottom - area.bottom),
        (x, y, area.left - x, height),
        (area.right, y, whole.right - area.right, height),
    ):
        if min(bar[2:]) > 0:
            canvas.fill(bar, INK)
