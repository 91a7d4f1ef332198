"""Every spot that the toy hero can reach from the start, and every move between two of them."""

from collections.abc import Iterator
from functools import cache

from pentacade.core.progress import Progress, unwatched
from pentacade.games.ninja.solver.flights import (
    APEX,
    EDGE,
    FALL,
    GROUND,
    SPOUT,
    SPRING,
    WALLS,
    Beat,
    Spot,
)
from pentacade.games.ninja.solver.terrain import Terrain, cell_of
from pentacade.games.ninja.world.figures import HERO_HALF_WIDTH
from pentacade.games.ninja.world.jumping import JUMP_SPEED
from pentacade.games.ninja.world.stage import CRACKED, ICE, SPIKES, VEIL, Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Gust
from pentacade.games.ninja.world.units import TILE

# Crossing a column costs more in the air than on foot, so the cheapest way has the shortest jumps.
STRIDE = 2
AIR_BEAT = 1
LOW_ROOF = 2
SLIM_HOLD = 50  # for a kick off a wall that only the feet or only the hands reach
WIND = 12
WAITING = 4  # for something that comes and goes
CRUMBLING = 20  # waiting for a floor to give way, or breaking it
TILE_COSTS = {SPIKES: 30, CRACKED: 6, VEIL: 3}  # of being in one

REPORT_EVERY = 5000  # spots

Link = tuple[Spot, int]
"""A spot, and the cost of the move to it or from it."""


class Chart:
    """The toy game, played out in full."""

    def __init__(self, stage: Stage, level: int, progress: Progress = unwatched) -> None:
        self.stage = stage
        self.terrain = Terrain(stage, level)
        self._fits, self._passage = cache(self.terrain.fits), cache(self._trace)
        first = stage.checkpoints[0]
        self.start = self._stepping_into(*cell_of(first.x, first.y))
        self.links_to: dict[Spot, list[Link]] = {self.start: []}
        spots = [self.start]
        for number, spot in enumerate(spots):  # The list grows as it is read.
            if number % REPORT_EVERY == 0:
                progress("Looking at the stage", 0.0)
            for after, cost in self._moves(*spot):
                if after not in self.links_to:
                    self.links_to[after] = []
                    spots.append(after)
                self.links_to[after].append((spot, cost))

    def locate(self, world: World) -> Spot | None:
        """Find the perch that the real hero is on, if any."""
        return next((spot for spot in self._perches(world) if spot in self.links_to), None)

    def _perches(self, world: World) -> Iterator[Spot]:
        hero = world.hero
        column, row = cell_of(hero.x, hero.y)
        if hero.grounded:
            for up in (TILE // 2, 0, TILE) if hero.raft else (0,):  # A lift can be between rows.
                for x in (hero.x, hero.x - HERO_HALF_WIDTH, hero.x + HERO_HALF_WIDTH - 1):
                    yield *cell_of(x, hero.y - up), GROUND
        elif hero.vy < -JUMP_SPEED:
            yield from ((column + x, row + y, SPRING) for y in range(5) for x in (0, -1, 1, -2, 2))
        elif hero.grace and (crest := self.terrain.crests.get((column, row + 1))):
            yield *crest, SPOUT
        elif hero.wall_grace:
            yield from ((column, row + y, WALLS[hero.last_wall]) for y in (0, 1, -1))

    def _moves(self, column: int, row: int, done: Beat) -> Iterator[Link]:
        toll = TILE_COSTS.get(self.stage.tile(column, row), 0)
        if done is GROUND:
            yield from self._on_foot(column, row, toll)
        elif (done is WALLS[-1] or done is WALLS[1]) and self._fits(column, row + 1):
            yield self._arriving(column, row + 1, EDGE), AIR_BEAT  # a slide
        if done.rise <= 0 and done is not GROUND and row > 0:  # Nothing is climbed above the top.
            yield from self._wall_holds(column, row)
        if done is not SPOUT and (crest := self.terrain.crests.get((column, row))):
            yield (*crest, SPOUT), WAITING + row - crest[1]
        if self._fits(column, row):
            for beat in done.then:
                yield from self._flying(column, row, beat, toll + beat.strain + AIR_BEAT)

    def _on_foot(self, column: int, row: int, toll: int) -> Iterator[Link]:
        terrain = self.terrain
        if not terrain.is_firm(column, row):
            toll += 1
        for beside in (column - 1, column + 1):
            if self._fits(beside, row):
                yield self._stepping_into(beside, row), toll + STRIDE
            elif terrain.is_open(beside, row):
                yield self._stepping_into(beside, row), toll + STRIDE + LOW_ROOF
        if terrain.is_open(column, row + 1):
            slow = self.stage.tile(column, row + 1) in (ICE, CRACKED)
            yield self._arriving(column, row + 1, FALL), toll + (CRUMBLING if slow else STRIDE)
        if (column, row) in terrain.rafts and (column, row - 1) in terrain.rafts:
            yield (column, row - 1, GROUND), 1

    def _wall_holds(self, column: int, row: int) -> Iterator[Link]:
        for side, perch in WALLS.items():
            low, high = (self.terrain.is_wall(column + side, each) for each in (row, row - 1))
            if low or high:
                yield (column, row, perch), AIR_BEAT if low and high else SLIM_HOLD

    def _flying(self, column: int, row: int, beat: Beat, cost: int) -> Iterator[Link]:
        """Yield where a beat can end. The step aside may come at any row on the way."""
        rows, straight_on = self._passage(column, row, beat.rise, beat)
        stays, windy = 0 in beat.sides, self.stage.carriers_near[column]
        for side in filter(None, beat.sides):
            way_in = [each for each in rows if self._fits(column + side, each)]
            stays = stays or not way_in
            ends = {
                self._passage(column + side, each, beat.rise - row + each, beat)[1]: None
                for each in way_in
            }
            for end in filter(None, ends):
                yield end, cost + STRIDE + beat.haste
                if windy and self._blown(column, row, side) and self._fits(end[0] + side, end[1]):
                    yield self._arriving(end[0] + side, end[1], beat), cost + WIND
        if stays and straight_on:
            yield straight_on, cost

    def _trace(self, column: int, row: int, rise: int, beat: Beat) -> tuple[list[int], Spot | None]:
        """Rise or fall in a column. Return the rows passed, and the spot reached, if alive."""
        rows = [row]
        for _ in range(abs(rise)):
            if rise < 0 and self.terrain.holds(column, row):
                break
            if not self._fits(column, row - 1 if rise > 0 else row + 1):
                return rows, (column, row, APEX) if rise > 0 else None
            row += -1 if rise > 0 else 1
            rows.append(row)
        return rows, self._arriving(column, row, beat)

    def _arriving(self, column: int, row: int, beat: Beat) -> Spot:
        lands = beat.rise <= 0 and self.terrain.holds(column, row)
        return self._stepping_into(column, row) if lands else (column, row, beat)

    def _stepping_into(self, column: int, row: int) -> Spot:
        if (column, row) in self.terrain.springs:
            return column, row, SPRING
        return column, row, GROUND if self.terrain.holds(column, row) else EDGE

    def _blown(self, column: int, row: int, side: int) -> bool:
        return any(
            isinstance(gust, Gust)
            and gust.direction == side
            and gust.covers(column * TILE, row * TILE + TILE)
            for gust in self.stage.carriers_near[column]
        )
