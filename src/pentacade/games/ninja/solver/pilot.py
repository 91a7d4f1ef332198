"""Turns the next part of a route into a move in the real world."""

from dataclasses import dataclass
from itertools import islice, takewhile

from pentacade.games.ninja.solver import flights, moves
from pentacade.games.ninja.solver.flights import (
    APEX,
    EDGE,
    GROUND,
    PERCHES,
    SPOUT,
    SPRING,
    TAKE_OFFS,
    Spot,
)
from pentacade.games.ninja.solver.moves import ARROWS, BEAT, FULL_JUMP, Move, side_of
from pentacade.games.ninja.solver.route import Route
from pentacade.games.ninja.world import walls
from pentacade.games.ninja.world.buttons import DOWN, THROW, Buttons
from pentacade.games.ninja.world.figures import HERO_HEIGHT, Foe, Ninja
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Raft
from pentacade.games.ninja.world.throwing import THROW_RANGE
from pentacade.games.ninja.world.units import TILE

FORESIGHT = 120  # spots
STRIDE = 4  # tiles of one move on foot
INSET = 2  # tiles beyond the edge at which a jump is aimed
WALL_SIDES = {perch: side for side, perch in flights.WALLS.items()}
SIGHT = THROW_RANGE + 2 * TILE


def middle(spot: Spot) -> int:
    """Return the x of the middle of a spot."""
    return spot[0] * TILE + TILE // 2


def throws(world: World, route: Route) -> Buttons:
    """Press throw if there is something ahead to throw at."""
    hero, terrain = world.hero, route.chart.terrain
    enemies: list[Ninja | Foe] = [*world.ninjas, *world.foes]
    for enemy in enemies:
        if -TILE < (enemy.x - hero.x) * hero.facing < SIGHT and abs(enemy.y - hero.y) < 5 * TILE:
            return THROW
    if terrain.breakable or terrain.floes:
        column, row = hero.x // TILE, (hero.y - 1) // TILE
        for ahead in range(column, column + 7 * hero.facing, hero.facing):
            for cell in (ahead, row), (ahead, row - 1), (ahead, row - 2), (ahead, row - 3):
                if cell in terrain.breakable and cell not in world.broken:
                    return THROW
            if any((ahead, row + down) in terrain.floes for down in range(5)):
                return THROW
    return 0


@dataclass(frozen=True)
class Leg:
    """The next part of a route: a walk, then a flight to a perch, and the walk beyond that."""

    route: Route
    walk: list[Spot]  # from where the hero is to the take-off
    flight: list[Spot]  # up to and with the landing; empty if none is in sight
    beyond: list[Spot]

    @classmethod
    def of(cls, world: World, route: Route, spot: Spot) -> "Leg":
        """Read the route from a perch. For a passenger, the flight is the one off the raft."""
        spots = [spot, *islice(route.ahead(spot), FORESIGHT)]
        perches = [n for n, each in enumerate(spots) if n and each[2] in PERCHES]
        if raft := world.hero.raft:
            aboard = takewhile(lambda n: _is_on(route, spots[n], raft), perches)
            walk, first = [spot], max(aboard, default=0) + 1
        else:
            walk = _walk(route, spots)
            first = len(walk)
        last = next((n for n in perches if n >= first), None)
        if last is None:
            return cls(route, walk, [], [])
        return cls(route, walk, spots[first : last + 1], _walk(route, spots[last:])[1:])

    @property
    def way(self) -> int:
        """Which way it leads at first: 1 for right, and -1 for left."""
        columns = (spot[0] - self.walk[0][0] for spot in self.walk + self.flight + self.beyond)
        return -1 if next(filter(None, columns), 1) < 0 else 1

    def follow(self, world: World) -> Move:
        """Make the next move along it."""
        if len(self.walk) > 1:
            return self.go(world, STRIDE)
        if self.flight:
            return self.leap(world)
        return moves.run_to(world, self.route.prize.x if self.route.prize else world.boss.x)

    def go(self, world: World, tiles: int) -> Move:
        """Go some of the way on foot: rolling under a low roof, and breaking a cracked wall."""
        column, row, _ = self.walk[1]
        if walls.stands(world, column, row):
            yield ARROWS[self.way]
            yield from moves.duck(4)
        elif not self.route.chart.terrain.fits(column, row):
            yield from moves.roll(world, self.way)
        else:
            yield from moves.run_to(world, middle(self.walk[: tiles + 1][-1]))

    def leap(self, world: World, jump: int | None = None, inset: int = INSET, off: int = 0) -> Move:
        """Make the flight, from wherever the hero is. `off` shifts the place that is aimed at."""
        hero, first = world.hero, self.flight[0]
        if jump is None:
            jump = FULL_JUMP if self._needs_a_jump(hero.raft) else 0
        raft = self.next_raft(hero.raft)
        if hero.grounded and not jump:
            if first[0] == self.walk[-1][0] and first[1] > self.walk[-1][1]:
                yield from moves.stop_at(world, middle(first))
                yield DOWN
            else:
                beyond = 2 * TILE * self.way if first[2] is EDGE else 0
                yield from moves.run_to(world, middle(first) + beyond)
        if jump or not hero.grounded or first[2] is SPOUT:
            yield from moves.fly(
                world,
                lambda: self._aim(world, self._target(world, raft, inset, off)),
                jump,
                cling=WALL_SIDES.get(self.flight[-1][2], 0),
            )

    def next_raft(self, ridden: Raft | None) -> Raft | None:
        """Return the raft that the flight is to land on, if any."""
        terrain, (column, row, perch) = self.route.chart.terrain, self.flight[-1]
        if perch is not GROUND or terrain.is_firm(column, row):
            return None
        return next((r for r in terrain.rafts.get((column, row), ()) if r is not ridden), None)

    def _needs_a_jump(self, ridden: Raft | None) -> bool:
        """A raft is boarded and left by jumping, even where the toy walks."""
        (_, row, perch), (_, next_row, beat) = self.walk[-1], self.flight[0]
        if perch is SPRING or beat is SPOUT:
            return False
        boards = beat is GROUND and (ridden is not None or next_row <= row)
        return boards or beat in TAKE_OFFS or beat is APEX or next_row < row

    def _target(self, world: World, raft: Raft | None, inset: int, off: int) -> int:
        """Return the x at which to land."""
        column, row, perch = landing = self.flight[-1]
        if raft:
            return raft.middle(world.time + BEAT) + off
        if perch is SPOUT:
            geyser = self.route.chart.terrain.geysers[column, row]
            return (middle(landing) + 2 * geyser.x) // 3 + off
        if side := WALL_SIDES.get(perch):
            # A wall that hangs above the hero is not run at before the head is level with it.
            head = (world.hero.y - HERO_HEIGHT) // TILE
            level = head <= row or walls.stands(world, column + side, head)
            return middle(landing) + side * (3 * TILE if level else -TILE // 4)
        return middle([landing, *self.beyond][: inset + 1][-1]) + off

    def _aim(self, world: World, target: int) -> int:
        """Aim at the target, but first at a prize on the way, and keep out from under a roof."""
        hero, prize = world.hero, self.route.prize
        rising = hero.vy < 0 or hero.grounded or hero.wall_grace
        feet = (hero.y + hero.vy * BEAT - 1) // TILE
        before = self.walk[-1]
        for spot in self.flight:
            column, row, _ = spot
            roofed = any(walls.stands(world, column, each) for each in range(row, feet))
            if rising and roofed and not walls.stands(world, column, feet):
                return middle(before)
            wanted = prize and prize not in world.taken and prize.x // TILE == column
            if prize and wanted and (rising or hero.y < prize.y + TILE):
                return prize.x + side_of(world, prize.x) * TILE // 2
            if column != before[0]:
                before = spot
        return target


def _walk(route: Route, spots: list[Spot]) -> list[Spot]:
    """Take the first spot, and those that follow in one line on the same footing, rafts apart."""
    terrain, (column, row, perch) = route.chart.terrain, spots[0]
    way = spots[1][0] - column if perch is GROUND and len(spots) > 1 else 0
    floe, walk = terrain.floes.get((column, row)), spots[:1]
    for spot in spots[1:] if way else ():
        column += way
        steady = terrain.floes.get((column, row)) is floe if floe else terrain.is_firm(column, row)
        if spot != (column, row, GROUND) or not steady:
            break
        walk.append(spot)
    return walk


def _is_on(route: Route, spot: Spot, raft: Raft) -> bool:
    terrain = route.chart.terrain
    afloat = spot[2] is GROUND and not terrain.is_firm(*spot[:2])
    return afloat and raft in terrain.rafts.get(spot[:2], ())
