"""The quest to cross a stage."""

from collections.abc import Hashable
from random import Random

from pentacade.games.ninja.solver import moves
from pentacade.games.ninja.solver.flights import Spot
from pentacade.games.ninja.solver.moves import ARROWS, BEAT, FULL_JUMP, Move
from pentacade.games.ninja.solver.pilot import STRIDE, Leg, throws
from pentacade.games.ninja.solver.route import Route
from pentacade.games.ninja.world.buttons import ROLL
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Raft
from pentacade.games.ninja.world.units import TILE

LONGEST_WAIT = 40  # beats, unless it is for a raft


class Crossing:
    """Follows a route, and improvises where enemies or timing spoil that."""

    def __init__(self, route: Route) -> None:
        self.route = route

    def place(self, world: World) -> tuple[Hashable, int] | None:
        route, spot = self._locate(world)
        if spot not in route.distances:
            return None
        return (route.prize, spot, len(world.broken)), route.distances[spot] // 2

    def left(self, world: World) -> int:
        route, spot = self._locate(world)
        assert spot
        return route.distances[spot] + bool(route.prize)

    def obvious(self, world: World) -> Move:
        return self._finished(world, self._leg(world).follow(world))

    def improvise(self, world: World, luck: Random, tries: int) -> Move:
        return self._finished(world, self._improvised(world, luck, tries))

    def _locate(self, world: World) -> tuple[Route, Spot | None]:
        chart = self.route.chart
        return self.route.rest(world), chart.locate(world) if world.steps else chart.start

    def _leg(self, world: World) -> Leg:
        route, spot = self._locate(world)
        assert spot
        return Leg.of(world, route, spot)

    def _finished(self, world: World, move: Move) -> Move:
        """Add a landing to a move, and throws."""
        for part in move, moves.come_down(world):
            for buttons in part:
                yield buttons | throws(world, self.route)

    def _improvised(self, world: World, luck: Random, tries: int) -> Move:
        """Perhaps wait or step back, and then go on in one of several ways."""
        opening = luck.random()
        if opening < 0.45:
            yield from moves.stay(world, beats := _wait(world, luck, tries))
            if beats > LONGEST_WAIT:
                return  # That took long to play, so keep the moment rather than risk it.
        elif opening < 0.55:
            yield from moves.duck(luck.randint(1, 8))
        elif opening < 0.65:
            yield from moves.hold(ARROWS[-self._leg(world).way], luck.randint(1, 4))
        if self.place(world):
            yield from _go_on(world, luck, self._leg(world))


def _go_on(world: World, luck: Random, leg: Leg) -> Move:
    """Follow the leg, leap sooner or later than it says, roll, jump blindly, or do nothing."""
    hero, kind = world.hero, luck.random()
    if kind < 0.25:
        yield from leg.follow(world)
    elif kind < 0.55 and leg.flight and len(leg.walk) <= STRIDE:
        run_up = len(leg.walk) + (hero.raft.width // TILE if hero.raft else 1)
        yield from moves.hold(ARROWS[leg.way], luck.randint(0, run_up) if hero.grounded else 0)
        yield from leg.leap(world, luck.choice((None, None, FULL_JUMP, 1, 2)), luck.randint(0, 3))
    elif kind < 0.68:
        yield from moves.roll(world, leg.way)
    elif kind < 0.95:
        yield from _blind_flight(world, luck, leg.way if luck.random() < 0.8 else -leg.way)


def _wait(world: World, luck: Random, tries: int) -> int:
    """Choose some beats to wait: perhaps until a raft is about to turn."""
    hero = world.hero
    columns = world.stage.carriers_near[max(hero.x // TILE - 6, 0) : hero.x // TILE + 7 : 2]
    rafts = [each for near in columns for each in near if isinstance(each, Raft)]
    if rafts and tries > 3 and luck.random() < 0.2:
        turn = luck.choice(rafts).turns_in(world.time) // BEAT
        return max(turn - luck.randint(0, 15), 1)
    return luck.randint(1, min(2 + tries, LONGEST_WAIT))


def _blind_flight(world: World, luck: Random, way: int) -> Move:
    """Take a run-up or a roll, and jump for some place, perhaps by way of another."""
    hero = world.hero
    if hero.grounded and luck.random() < 0.5:
        yield from moves.hold(ARROWS[way] | luck.choice((0, 0, ROLL)), luck.randint(1, 3))
    first, last = (hero.x + way * luck.randint(0, 11 * TILE) for _ in range(2))
    if luck.random() < 0.3:
        last = hero.x - way * luck.randint(0, 4 * TILE)
    turn = world.time + luck.choice((0, luck.randint(0, 6) * BEAT))
    jump = luck.choice((0, 1, 2, FULL_JUMP, FULL_JUMP, FULL_JUMP))
    cling = luck.choice((0, way))
    yield from moves.fly(world, lambda: first if world.time < turn else last, jump, cling)
