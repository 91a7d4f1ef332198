"""The cheapest way through the chart to a goal, from every spot that has one."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush
from itertools import count, permutations

from pentacade.games.ninja.solver.chart import Chart
from pentacade.games.ninja.solver.flights import GROUND, PERCHES, Spot
from pentacade.games.ninja.solver.terrain import Cell, cell_of
from pentacade.games.ninja.world import bosses
from pentacade.games.ninja.world.boss import Arena
from pentacade.games.ninja.world.figures import BOSS_HALF_WIDTH, BOSS_HEIGHT
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Pickup
from pentacade.games.ninja.world.throwing import THROW_RANGE
from pentacade.games.ninja.world.units import TILE

LONGEST_SHOT = THROW_RANGE + BOSS_HALF_WIDTH + TILE
THROW_HEIGHTS = range(5)  # rows above the feet, from a crouch to the top of a jump
DIGGING = 20  # what a wall counts for, against an open cell, in judging which spot is nearest


class Route:
    """Leads to some goals. If they are where a prize is taken, another route leads on."""

    def __init__(
        self,
        chart: Chart,
        goals: Mapping[Spot, int],
        prize: Pickup | None = None,
        then: "Route | None" = None,
    ) -> None:
        """Work backwards from the goals, each at its given distance, by Dijkstra's algorithm."""
        self.chart, self.prize, self.then = chart, prize, then
        self.distances = dict(goals)
        self._onward: dict[Spot, Spot] = {}
        order = count()
        heap = [(distance, next(order), spot) for spot, distance in goals.items()]
        heapify(heap)
        while heap:
            distance, _, spot = heappop(heap)
            if distance > self.distances[spot]:
                continue
            for before, cost in chart.links_to[spot]:
                known = self.distances.get(before)
                if known is None or distance + cost < known:
                    self.distances[before], self._onward[before] = distance + cost, spot
                    heappush(heap, (distance + cost, next(order), before))

    @property
    def exists(self) -> bool:
        """Whether it can be followed from the start."""
        return self.chart.start in self.distances

    @property
    def end(self) -> Cell:
        """Where it leads from the start."""
        return [self.chart.start, *self.ahead(self.chart.start)][-1][:2]

    def rest(self, world: World) -> "Route":
        """Return the part that is left, without the prizes that are taken."""
        return self.then.rest(world) if self.then and self.prize in world.taken else self

    def ahead(self, spot: Spot) -> Iterator[Spot]:
        """Yield the spots that follow one."""
        while spot in self._onward:
            spot = self._onward[spot]
            yield spot
        if self.then:
            yield from self.then.ahead(spot)


def to_the_boss(chart: Chart) -> Route:
    """Lead to the boss's floor or, failing that, as near as there is a place to throw from."""
    arena = bosses.place(chart.stage).arena

    def gap(spot: Spot) -> int:
        return abs(spot[0] * TILE + TILE // 2 - chart.stage.lair.x)

    near = [spot for spot in chart.links_to if spot[2] is GROUND and gap(spot) <= LONGEST_SHOT]
    goals = [spot for spot in near if is_in_arena(arena, spot[:2])]
    goals = goals or sorted((spot for spot in near if _has_a_shot(chart, spot)), key=gap)[:1]
    return Route(chart, dict.fromkeys(goals, 0))


def is_in_arena(arena: Arena, cell: Cell) -> bool:
    """Say whether a hero in a cell stands on the boss's floor."""
    return arena.left <= cell[0] * TILE < arena.right and (cell[1] + 1) * TILE == arena.floor


def _has_a_shot(chart: Chart, spot: Spot) -> bool:
    column, row, _ = spot
    home, feet = cell_of(chart.stage.lair.x, chart.stage.lair.y)
    between = range(min(column, home), max(column, home) + 1)
    return any(
        0 <= feet - (row - up) <= BOSS_HEIGHT // TILE
        and all(chart.terrain.is_open(each, row - up) for each in between)
        for up in THROW_HEIGHTS
    )


def by_way_of(prize: Pickup, then: Route) -> Route:
    """Lead to a prize, by such ways as leave the rest of the route open."""
    column, row = cell_of(prize.x, prize.y)
    goals = {
        spot: distance
        for spot, distance in then.distances.items()
        if spot[0] == column and 0 <= spot[1] - row <= (1 if spot[2] in PERCHES else 2)
    }
    return Route(then.chart, goals, prize, then)


def by_way_of_all(prizes: Sequence[Pickup], last: Route) -> Route | None:
    """Lead to every prize: in the order given, or else in the first order that is possible."""
    for order in permutations(prizes):
        route = last
        for prize in reversed(order):
            route = by_way_of(prize, route)
        if route.exists:
            return route
    return None


def as_near_as_possible(chart: Chart, goal: Cell) -> Route:
    """Lead to the floor that is nearest a cell, for a hero who could fly and, slowly, dig."""
    stage = chart.stage
    heap = [(0, min(goal[0], stage.width - 1), goal[1])]
    seen = set()
    while heap:
        distance, column, row = heappop(heap)
        if (column, row, GROUND) in chart.links_to:
            return Route(chart, {(column, row, GROUND): 0})
        for cell in (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1):
            if cell not in seen and 0 <= cell[0] < stage.width and 0 <= cell[1] < stage.height:
                seen.add(cell)
                heappush(heap, (distance + (1 if chart.terrain.is_open(*cell) else DIGGING), *cell))
    return Route(chart, {chart.start: 0})
