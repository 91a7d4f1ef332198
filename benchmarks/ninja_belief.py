"""The world as a simulated person believes it to be, and what they can imagine from there."""

from collections.abc import Mapping
from itertools import chain

from benchmarks.ninja_plans import Plan, carry_out, halt, lead_in
from pentacade.games.ninja.solver.route import Route
from pentacade.games.ninja.world import bosses
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import SHURIKEN_LIFE, WIND_UP
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.step import step
from pentacade.games.ninja.world.things import Den

NEVER = 10**6  # steps
FAR = 10**6  # the distance from a place that is off the route


class Belief:
    """A copy of the world without the signals of the last reaction time, or any still to come."""

    def __init__(self, real: World, route: Route, reaction: int, warned: Mapping[Den, int]) -> None:
        """`warned` gives the time at which each foe last began a signal."""
        world, noticed = real.copy(), real.time - reaction
        world.shurikens = [s for s in world.shurikens if SHURIKEN_LIFE - s.life >= reaction]
        world.loose = {icicle: time for icicle, time in world.loose.items() if time <= noticed}
        for ninja in world.ninjas:
            if ninja.timer > WIND_UP - reaction:
                ninja.timer = NEVER
        for foe in world.foes:
            if foe.state in ("warn", "attack") and warned.get(foe.den, real.time) > noticed:
                foe.begin("idle", NEVER)
        bosses.as_seen(world, noticed)
        self.world, self.hero, self.route = world, world.hero, route

    def imagine(self, plan: Plan, way: int = 0, lead: int = 0) -> World | None:
        """Return the world after a lead of running or standing and a move, unless that hurts."""
        dream, route = self.world.copy(), self.route
        for buttons in chain(lead_in(dream, route, way, lead), carry_out(dream, route, plan, halt)):
            if step(dream, buttons):
                _hush(dream)
            if dream.damage > self.world.damage or dream.hero.down:
                return None
        return dream

    def gains(self, plan: Plan, least: int, way: int = 0, lead: int = 0) -> bool:
        """Say whether a move safely gets so much nearer the boss, or breaks a wall."""
        after = self.imagine(plan, way, lead)
        if after is None:
            return False
        opened = after.broken != self.world.broken or after.boss.awake
        return opened or self.distance(after) <= self.distance(self.world) - least

    def distance(self, world: World) -> int:
        """Measure the way that is left in some world."""
        spot = self.route.chart.locate(world)
        return self.route.distances.get(spot, FAR) if spot else FAR


def _hush(dream: World) -> None:
    """Take back any signal that the last step of an imagined world has begun."""
    for kind, x, y in dream.events:
        for foe in dream.foes if kind is Kind.FOE_WARNING else ():
            if (foe.x, foe.y) == (x, y):
                foe.begin("idle", NEVER)
        for ninja in dream.ninjas if kind is Kind.WIND_UP else ():
            if (ninja.x, ninja.y) == (x, y):
                ninja.timer = NEVER
