"""The moves that a simulated person thinks of, and the buttons that they come to, step by step."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from pentacade.games.ninja.solver import moves
from pentacade.games.ninja.solver.moves import ARROWS, BEAT, FULL_JUMP, Move
from pentacade.games.ninja.solver.pilot import Leg, middle, throws
from pentacade.games.ninja.solver.route import Route
from pentacade.games.ninja.world.buttons import Buttons
from pentacade.games.ninja.world.figures import HERO_HEIGHT
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import TILE
from pentacade.games.ninja.world.walls import fits

LOOK_AHEAD = 5  # beats, and tiles
DEEPEST_LANDING = 3  # tiles past an edge

Plan = Callable[[World], Move]
"""A move that can be made in the real world or in an imagined one."""


def stand(world: World) -> Move:
    """Keep still for as long as one looks ahead."""
    return moves.stay(world, LOOK_AHEAD)


def duck(world: World) -> Move:
    """Crouch for as long as one looks ahead."""
    return moves.duck(LOOK_AHEAD)


def halt(world: World) -> Move:
    """Come to rest after a move."""
    if world.hero.grounded:
        yield from moves.duck(2) if world.hero.crouching else moves.stay(world, 2)


def hop(way: int, tiles: int, world: World) -> Move:
    """Jump so many tiles along."""
    x = world.hero.x + way * tiles * TILE
    return moves.fly(world, lambda: x, FULL_JUMP)


def creep(way: int, world: World) -> Move:
    """Take one step, and stop."""
    yield ARROWS[way]
    yield from moves.stay(world, 1)


def sidestep(way: int, world: World) -> Move:
    """Go two tiles, and stop."""
    return moves.stop_at(world, world.hero.x + way * 2 * TILE)


def walk(leg: Leg, world: World) -> Move:
    """Go along the floor, and pull up at a take-off."""
    if len(leg.walk) == 1:
        return leg.follow(world)
    arrives = leg.flight and len(leg.walk) <= LOOK_AHEAD
    if arrives and all(fits(world, middle(spot), world.hero.y, HERO_HEIGHT) for spot in leg.walk):
        return moves.stop_at(world, middle(leg.walk[-1]))
    return leg.go(world, LOOK_AHEAD)


def leap(leg: Leg, off: int = 0) -> Plan:
    """Plan to jump well on to the landing, or so far off that."""
    return partial(leg.leap, inset=min((len(leg.beyond) + 1) // 2, DEEPEST_LANDING), off=off)


def dodges(way: int) -> Iterator[Plan]:
    """Yield the ways to keep out of harm without going on."""
    yield from (duck, partial(hop, way, 0))
    for side in (-way, way):
        yield from (partial(sidestep, side), partial(moves.roll, way=side), partial(hop, side, 4))


def lead_in(world: World, route: Route, way: int, steps: int) -> Iterator[Buttons]:
    """Yield the buttons for some steps of running one way or, for way 0, of keeping still."""
    beats = max(steps, 0) // BEAT + 1
    move = moves.hold(ARROWS[way], beats) if way else moves.stay(world, beats)
    return islice(_held(world, route, move), max(steps, 0))


def carry_out(world: World, route: Route, *plans: Plan) -> Iterator[Buttons]:
    """Yield the buttons for each step of some plans, each up to its landing."""
    for plan in plans:
        yield from _held(world, route, plan(world))
        yield from _held(world, route, moves.come_down(world))


def _held(world: World, route: Route, move: Move) -> Iterator[Buttons]:
    for buttons in move:
        yield from [buttons | throws(world, route)] * BEAT
