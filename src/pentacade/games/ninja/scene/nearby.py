"""What of a stage lies in or near the view, so that a frame costs the same in any size of stage."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from pentacade.games.ninja.scene import decor, waters
from pentacade.games.ninja.scene.camera import CELL, Camera
from pentacade.games.ninja.world.stage import (
    CRACKED,
    CURRENT_LEFT,
    CURRENT_RIGHT,
    ICE,
    WATER,
    Stage,
)
from pentacade.games.ninja.world.things import Thing
from pentacade.games.ninja.world.units import ROWS, TILE, VIEW_WIDTH

STRIDE = 4  # tiles that the view moves before it is looked around again
REACH = 3  # tiles beyond its own place to which a thing is drawn, but for a tall one
TALLEST = 8  # and above it
MOVING = WATER + ICE + CRACKED + CURRENT_LEFT + CURRENT_RIGHT

T = TypeVar("T", bound=Thing)


class Nearby:
    """The things and the changing tiles that can be seen from within a stride of one place."""

    def __init__(self, stage: Stage, column: int, row: int) -> None:
        self._across = across = range(column - REACH, column + VIEW_WIDTH // TILE + STRIDE + REACH)
        self._down = down = range(row - REACH, row + ROWS + STRIDE + TALLEST)
        self.ornaments = decor.ornaments(stage, across, down)
        self.checkpoints = self._of(stage.checkpoints[1:])
        self.hammers, self.springs = self._of(stage.hammers), self._of(stage.springs)
        self.signs, self.pickups = self._of(stage.signs), self._of(stage.pickups)
        # These reach any distance up or down.
        self.geysers = [each for each in stage.geysers if each.x // TILE in across]
        self.icicles = [each for each in stage.icicles if each.x // TILE in across]
        cells = list(self._moving_tiles(stage))
        self.pools, self.flows = waters.pools(cells), waters.flows(cells)
        self.ice = [(column, row) for column, row, tile in cells if tile == ICE]
        self.cracked = [(column, row) for column, row, tile in cells if tile == CRACKED]

    def _of(self, things: Iterable[T]) -> list[T]:
        across, down = self._across, self._down
        return [each for each in things if each.x // TILE in across and each.y // TILE in down]

    def _moving_tiles(self, stage: Stage) -> waters.Cells:
        top = max(0, self._down.start)
        for column in range(max(0, self._across.start), min(self._across.stop, stage.width)):
            tiles = enumerate(stage.columns[column][top : self._down.stop], top)
            yield from ((column, row, tile) for row, tile in tiles if tile in MOVING)


_nearby = lru_cache(maxsize=4)(Nearby)


def nearby(stage: Stage, camera: Camera) -> Nearby:
    """Look around a camera."""
    size = STRIDE * CELL
    return _nearby(stage, int(camera.left // size) * STRIDE, int(camera.top // size) * STRIDE)
