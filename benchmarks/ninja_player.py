"""A simulated person who plays Ninja Fight, with a reaction time and imperfect timing.

They see the way ahead as the solver's route does, imagine a few moves against what they have
noticed, and make the first that leaves room for error. Each move begins early or late at random,
and each jump is aimed long or short. `ninja_duel` fights the boss.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain, dropwhile, islice, takewhile
from operator import itemgetter
from random import Random

from benchmarks.ninja_duel import TIMING_ERROR, Duellist
from benchmarks.ninja_senses import Senses, hush
from pentacade.games.ninja.solver import moves
from pentacade.games.ninja.solver.chart import Chart
from pentacade.games.ninja.solver.crossing import Crossing
from pentacade.games.ninja.solver.flights import SPOUT, TAKE_OFFS
from pentacade.games.ninja.solver.moves import ARROWS, BEAT, FULL_JUMP, Move
from pentacade.games.ninja.solver.pilot import Leg, middle, throws
from pentacade.games.ninja.solver.route import Route, to_the_boss
from pentacade.games.ninja.world.buttons import CHECKPOINT, Buttons
from pentacade.games.ninja.world.figures import HERO_HEIGHT
from pentacade.games.ninja.world.movement import RUN_SPEED
from pentacade.games.ninja.world.stage import ICE, Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.step import start, step
from pentacade.games.ninja.world.units import SECOND, TILE
from pentacade.games.ninja.world.walls import fits

AIMING_ERROR = 0.5  # of where a jump lands, as a share of the distance run in the timing error
PATIENCE = 8 * 60 * SECOND  # A run that lasts longer is given up, and counts as lost.
GLANCE = 2 * BEAT  # between looks at the way ahead
LOOK_AHEAD = 5  # beats, and tiles
MARGINS = (2.0, 1.0, 0.5, 0.0)  # of error, in standard deviations, as a player grows impatient
DITHERING = SECOND  # before settling for the next margin, unless something is on its way
FAR = 10**6

Plan = Callable[[World], Move]
"""A move that can be made in the real world or in an imagined one."""


@cache
def _route(stage: Stage, level: int) -> Route:
    return to_the_boss(Chart(stage, level))


def route_through(stage: Stage, difficulty: int) -> Route:
    """Return the main road. Of all that the difficulty changes, only floes change that."""
    levels = (each.level for each in stage.icicles if each.floats and each.level <= difficulty)
    return _route(stage, max(levels, default=1))


def hop(way: int, tiles: int, world: World) -> Move:
    """Jump so many tiles along."""
    x = world.hero.x + way * tiles * TILE
    return moves.fly(world, lambda: x, FULL_JUMP)


def step_along(way: int, world: World) -> Move:
    """Take one step, and stop."""
    yield ARROWS[way]
    yield from moves.stay(world, 1)


def duck(world: World) -> Move:
    """Crouch for as long as one looks ahead."""
    return moves.duck(LOOK_AHEAD)


def dodges(way: int) -> Iterator[Plan]:
    """Yield the ways to keep out of harm without going on."""
    yield duck
    yield partial(hop, way, 0)
    for side in (-way, way):
        yield lambda world, side=side: moves.stop_at(world, world.hero.x + side * 2 * TILE)
        yield partial(moves.roll, way=side)
        yield partial(hop, side, 4)


class Person:
    """One run by one player."""

    def __init__(self, stage: Stage, difficulty: int, reaction_ms: int, seed: int) -> None:
        self.world = start(stage, difficulty, seed)
        self.route = route_through(stage, difficulty)
        self.random = Random(seed)
        self.senses = Senses(round(reaction_ms * SECOND / 1000))
        self.error = TIMING_ERROR * self.senses.reaction  # steps
        self.duellist = Duellist(reaction_ms, seed)
        self.on_step: Callable[[World], None] | None = None
        self._nearest, self._advanced = FAR, 0  # the least distance of late, and when

    def play(self) -> World:
        """Play to the end, and return the world."""
        world = self.world
        while not world.outcome and world.steps < PATIENCE:
            before = world.steps
            if world.hero.down:
                self._press([0] * (world.hero.down + self.senses.reaction))
                self._nearest = FAR
            elif world.boss.awake:
                self._step(self.duellist.buttons(world))
            else:
                self._decide()
            if world.steps == before:
                self._press([0] * BEAT)
        return world

    def _decide(self) -> None:
        world, spot = self.world, self.route.chart.locate(self.world)
        if spot is None or spot not in self.route.distances:
            self._make(moves.come_down)
            if world.hero.grounded and self._distance(world) == FAR:
                self._press([0] * self.senses.reaction + [CHECKPOINT])
            return
        if abs(self.route.distances[spot] - self._nearest - 20) > 20:  # Gained, or fell far back.
            self._nearest, self._advanced = self.route.distances[spot], world.steps
        belief, leg = self.senses.belief(world), Leg.of(world, self.route, spot)
        if not (world.hero.grounded or spot[2] is SPOUT):
            self._press(self._lead(world, 0, abs(self._slip()) if world.hero.wall_grace else 0))
            self._make(self._leap(leg, self._slip()))
        elif not (self._go_on(belief, leg) or self._improvise(belief, leg)):
            self._bide(belief, leg)

    def _go_on(self, belief: World, leg: Leg) -> bool:
        """Run, leap, or get past something, if that looks safe."""
        hero, way = belief.hero, leg.way
        margins = self._margins(belief, leg)
        if leg.flight and len(leg.walk) == 1:
            leaps = (
                self._take_off(belief, leg, 0, margin, margin)
                or (margin < self.error and self._take_off(belief, leg, way, BEAT, margin))
                for margin in margins
            )
            return any(leaps) or self._board(belief, leg)
        brink = max((middle(leg.walk[-1]) + way * TILE // 2 - hero.x) * way // RUN_SPEED, 0)
        jumps = leg.flight and leg.flight[0][2] in TAKE_OFFS
        if jumps and brink < max(LOOK_AHEAD * BEAT, 2 * margins[0] + GLANCE):
            for margin in margins:
                if brink >= margin and self._take_off(belief, leg, way, brink - margin, margin):
                    return True
        ahead = partial(self._walk, leg)
        if self._gains(belief, ahead, 1):
            self._make(ahead, GLANCE if len(leg.walk) > LOOK_AHEAD else FAR)
            return True
        return self._get_past(belief, way, margins[-1])

    def _walk(self, leg: Leg, world: World) -> Move:
        """Go along the floor, and pull up at a take-off."""
        if len(leg.walk) == 1:
            return leg.follow(world)
        clear = all(fits(world, middle(spot), world.hero.y, HERO_HEIGHT) for spot in leg.walk[:6])
        if clear and len(leg.walk) <= LOOK_AHEAD and leg.flight:
            return moves.stop_at(world, middle(leg.walk[-1]))
        return leg.go(world, LOOK_AHEAD)

    def _board(self, belief: World, leg: Leg) -> bool:
        """On a raft, move up to the end that is nearest the landing."""
        raft, hero = belief.hero.raft, belief.hero
        if not raft or (hero.x - raft.middle(belief.time)) * leg.way > raft.width // 2 - 2 * TILE:
            return False
        if (middle(leg.flight[-1]) - hero.x) * leg.way < 2 * TILE:
            return False
        shuffle = partial(step_along, leg.way)
        if safe := bool(self._imagine(belief, shuffle)):
            self._make(shuffle)
        return safe

    def _leap(self, leg: Leg, slip: int) -> Plan:
        off = round(slip * RUN_SPEED * AIMING_ERROR)
        return partial(leg.leap, inset=min((len(leg.beyond) + 1) // 2, 3), off=off)

    def _take_off(self, belief: World, leg: Leg, way: int, lead: int, margin: int) -> bool:
        """Leap after running or standing for some steps, if that works early and late too."""
        goal, raft = self.route.distances[leg.walk[-1]], belief.hero.raft
        for steps in dict.fromkeys((max(lead - margin, 0), lead + margin)):
            after = self._imagine(belief, self._leap(leg, 0), way, steps)
            if not after or (raft and after.hero.raft is raft):
                return False
            boarded = after.hero.raft and after.hero.raft is leg.next_raft(raft)
            if not boarded and self._distance(after) >= goal:
                return False
        if self._press(self._lead(self.world, way, lead + self._slip()), alert=True):
            self._make(self._leap(leg, self._slip()))
        return True

    def _get_past(self, belief: World, way: int, margin: int) -> bool:
        """Roll or jump: from a standstill, or in the middle of a wide enough spell of running."""
        plans = partial(moves.roll, way=way), partial(hop, way, 6)
        for plan in () if belief.hero.vx else plans:
            if all(self._gains(belief, plan, 6, 0, lead) for lead in {0, margin}):
                self._press(self._lead(self.world, 0, abs(self._slip())))
                self._make(plan)
                return True
        best: list[int] = []
        for plan in plans:
            leads = range(0, LOOK_AHEAD * BEAT + 1, BEAT)
            works = ((n, self._gains(belief, plan, 6 + n // 4, way, n)) for n in leads)
            spell = [n for n, _ in takewhile(itemgetter(1), dropwhile(lambda w: not w[1], works))]
            if len(spell) > len(best):
                best, chosen = spell, plan
        if best and len(best) * BEAT >= 2 * margin:
            lead = (best[0] + best[-1]) // 2 + self._slip()
            if self._press(self._lead(self.world, way, lead), alert=True):
                self._make(chosen)
            return True
        creep = partial(step_along, way)
        if best and best[0] and self._imagine(belief, creep):
            self._make(creep)
            return True
        return False

    def _improvise(self, belief: World, leg: Leg) -> bool:
        """After long enough, think of something else, as the solver does."""
        if self.world.steps - self._advanced < len(MARGINS) * self._dithering(belief, leg):
            return False
        seed = self.random.random()

        def idea(world: World) -> Move:
            return Crossing(self.route).improvise(world, Random(seed), 0)

        if good := self._gains(belief, idea, 4):
            self._press(self._lead(self.world, 0, abs(self._slip())))
            self._make(idea)
        return good

    def _bide(self, belief: World, leg: Leg) -> None:
        """Stand, or else dodge. With no way to keep safe, or after very long, just go."""
        stand = partial(moves.stay, beats=LOOK_AHEAD)
        if self.world.steps - self._advanced > 10 * self._dithering(belief, leg):
            self._advanced = self.world.steps
            self._make(leg.follow)
        elif self._imagine(belief, stand):
            self._make(stand, GLANCE)
        else:
            self._dodge(belief, leg.way)

    def _dodge(self, belief: World, way: int) -> None:
        """Prefer a dodge that still works if it is late."""
        late = 0 if belief.hero.crouching else round(self.error)
        plans = [*islice((p for p in dodges(way) if self._gains(belief, p, -20)), 3 if late else 1)]
        forgiving = (plan for plan in plans if self._imagine(belief, plan, 0, late))
        plan = next(chain(forgiving, plans), None)
        if not (plan is duck and belief.hero.crouching):
            self._press(self._lead(self.world, 0, abs(self._slip()) if plan else BEAT))
        if plan:
            self._make(plan, GLANCE if plan is duck else FAR)

    def _margins(self, belief: World, leg: Leg) -> list[int]:
        """List the margins of error to try, in steps. One who cannot stay takes any."""
        waited = (self.world.steps - self._advanced) // self._dithering(belief, leg)
        terrain, (column, row, _) = self.route.chart.terrain, leg.walk[-1]
        unsteady = belief.stage.tile(column, row + 1) == ICE or (column, row) in terrain.floes
        count = len(MARGINS) if unsteady or belief.hero.floor == ICE else waited + 1
        shares = MARGINS if count > len(MARGINS) - 1 and not waited else MARGINS[:count][-1:]
        return [*dict.fromkeys(round(share * self.error) for share in shares)]

    def _dithering(self, belief: World, leg: Leg) -> int:
        """Count the steps to wait for a good chance: a whole round of any raft or geyser."""
        terrain = self.route.chart.terrain
        periods = [DITHERING, belief.hero.raft.period if belief.hero.raft else 0]
        if leg.flight and len(leg.walk) == 1:
            cell = leg.flight[-1][:2]
            periods += (raft.period for raft in terrain.rafts.get(cell, ()))
            if (geyser := terrain.geysers.get(cell)) and geyser.spout < geyser.period:
                periods.append(geyser.period)
        return max(periods)

    def _distance(self, world: World) -> int:
        spot = self.route.chart.locate(world)
        return self.route.distances.get(spot, FAR) if spot else FAR

    def _gains(self, belief: World, plan: Plan, least: int, way: int = 0, lead: int = 0) -> bool:
        after = self._imagine(belief, plan, way, lead)
        if after is None:
            return False
        opened = after.broken != belief.broken or after.boss.awake
        return opened or self._distance(after) <= self._distance(belief) - least

    def _imagine(self, belief: World, plan: Plan, way: int = 0, lead: int = 0) -> World | None:
        """Return the world after a move and a halt, or None if that hurts."""
        world = belief.copy()

        def halt() -> Move:
            if world.hero.grounded:
                yield from moves.duck(2) if world.hero.crouching else moves.stay(world, 2)

        for buttons in chain(
            self._lead(world, way, lead),
            self._steps(world, plan),
            self._steps(world, lambda _: halt()),
        ):
            step(world, buttons)
            if world.damage > belief.damage or world.hero.down:
                return None
            if world.events:
                hush(world)
        return world

    def _lead(self, world: World, way: int, steps: int) -> Iterator[Buttons]:
        """Yield the buttons for some steps of running one way, or else of keeping still."""
        beats = max(steps, 0) // BEAT + 1
        move = moves.hold(ARROWS[way], beats) if way else moves.stay(world, beats)
        return islice(self._held(world, move), max(steps, 0))

    def _steps(self, world: World, plan: Plan) -> Iterator[Buttons]:
        yield from self._held(world, plan(world))
        yield from self._held(world, moves.come_down(world))

    def _held(self, world: World, move: Move) -> Iterator[Buttons]:
        for buttons in move:
            yield from [buttons | throws(world, self.route)] * BEAT

    def _slip(self) -> int:
        return round(self.random.gauss(0, self.error))

    def _make(self, plan: Plan, most: int = FAR) -> None:
        """Make a move, or its first few steps, which something newly noticed may cut short."""
        world = self.world

        def wanted() -> Iterator[Buttons]:
            for played, buttons in enumerate(self._steps(world, plan)):
                if (
                    played >= most
                    and (world.hero.grounded or world.hero.grace)
                    and not world.hero.rolling
                ):
                    return
                yield buttons

        self._press(wanted(), alert=most < FAR)

    def _press(self, steps: Iterable[Buttons], alert: bool = False) -> bool:
        """Press buttons, and say whether that went on to the end."""
        world, was_down = self.world, self.world.hero.down
        for buttons in steps:
            noticed = self._step(buttons)
            startled = alert and noticed and world.hero.grounded and not world.hero.rolling
            if startled or world.outcome or (world.hero.down and not was_down):
                return False
        return True

    def _step(self, buttons: Buttons) -> bool:
        step(self.world, buttons)
        if self.on_step:
            self.on_step(self.world)
        return self.senses.watch(self.world)
