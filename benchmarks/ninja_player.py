"""A simulated person who plays Ninja Fight, with a reaction time and imperfect timing.

They see the way ahead as the solver's route does, imagine a few moves against what they have
noticed, and make the first that leaves room for error. Each move begins early or late at random,
and each jump is aimed long or short. `ninja_duel` fights the boss.
"""

from functools import cache, partial
from itertools import chain, groupby, islice
from random import Random

from benchmarks import ninja_plans as plans
from benchmarks.ninja_belief import FAR, Belief
from benchmarks.ninja_body import GLANCE, Body
from benchmarks.ninja_duel import Duellist
from benchmarks.ninja_plans import LOOK_AHEAD, Plan
from pentacade.games.ninja.solver import moves
from pentacade.games.ninja.solver.chart import Chart
from pentacade.games.ninja.solver.crossing import Crossing
from pentacade.games.ninja.solver.flights import SPOUT, TAKE_OFFS
from pentacade.games.ninja.solver.moves import BEAT, Move
from pentacade.games.ninja.solver.pilot import Leg, middle
from pentacade.games.ninja.solver.route import Route, to_the_boss
from pentacade.games.ninja.world.buttons import CHECKPOINT
from pentacade.games.ninja.world.movement import RUN_SPEED
from pentacade.games.ninja.world.stage import ICE, Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.step import start
from pentacade.games.ninja.world.units import SECOND, TILE

AIMING_ERROR = 0.5  # of where a jump lands, as a share of the distance run in the timing error
PATIENCE = 8 * 60 * SECOND  # A run that lasts longer is given up, and counts as lost.
MARGINS = (2.0, 1.0, 0.5, 0.0)  # for error, in standard deviations, as a player grows impatient
DITHERING = SECOND  # before settling for the next margin, unless something is on its way
RASH = 10  # spells of dithering, after which a player just goes
LEADS = range(0, LOOK_AHEAD * BEAT + 1, BEAT)  # steps of running before a roll or a jump
CLEARED = 6  # of the route's distance, which is three tiles on foot
GROUND_GIVEN = 20  # of it, at most, in a dodge
SETBACK = 40  # of it, after which a player starts afresh


@cache
def _route(stage: Stage, level: int) -> Route:
    return to_the_boss(Chart(stage, level))


def route_through(stage: Stage, difficulty: int) -> Route:
    """Return the main road. Of all that the difficulty changes, only floes change that."""
    levels = (each.level for each in stage.icicles if each.floats and each.level <= difficulty)
    return _route(stage, max(levels, default=1))


class Person:
    """One run by one player."""

    def __init__(self, stage: Stage, difficulty: int, reaction_ms: int, seed: int) -> None:
        self.world = start(stage, difficulty, seed)
        self.route = route_through(stage, difficulty)
        self.body = Body(self.world, self.route, round(reaction_ms * SECOND / 1000), Random(seed))
        self.duellist = Duellist(reaction_ms, seed)
        self._nearest, self._advanced = FAR, 0  # the least distance of late, and when

    def play(self) -> World:
        """Play to the end, and return the world."""
        world, body = self.world, self.body
        while not world.outcome and world.steps < PATIENCE:
            before = world.steps
            if world.hero.down:
                body.press([0] * (world.hero.down + body.reaction))
                self._nearest = FAR
            elif world.boss.awake:
                body.press([self.duellist.buttons(world)])
            else:
                self._decide(body.look())
            if world.steps == before:
                body.press([0] * BEAT)
        return world

    def _decide(self, belief: Belief) -> None:
        world, body = self.world, self.body
        spot, distance = self.route.chart.locate(world), belief.distance(world)
        if spot is None or distance == FAR:
            if world.hero.grounded:
                body.press([0] * body.reaction + [CHECKPOINT])
            else:
                body.make(moves.come_down)
            return
        if not 0 <= distance - self._nearest <= SETBACK:
            self._nearest, self._advanced = distance, world.steps
        leg = Leg.of(world, self.route, spot)
        if not (world.hero.grounded or spot[2] is SPOUT):
            if world.hero.wall_grace:
                body.hesitate()
            self._leap(leg)
        elif not (self._go_on(belief, leg) or self._improvise(belief, leg)):
            self._bide(belief, leg)

    def _go_on(self, belief: Belief, leg: Leg) -> bool:
        """Leap, run, or get past something, if that looks safe."""
        way, margins = leg.way, self._margins(leg)
        if leg.flight and len(leg.walk) == 1:
            leaps = (
                self._take_off(belief, leg, 0, margin, margin)
                or (margin < self.body.error and self._take_off(belief, leg, way, BEAT, margin))
                for margin in margins
            )
            return any(leaps) or self._move_up(belief, leg)
        brink = (middle(leg.walk[-1]) + way * TILE // 2 - belief.hero.x) * way // RUN_SPEED  # steps
        jumps = leg.flight and leg.flight[0][2] in TAKE_OFFS
        if jumps and brink < max(LOOK_AHEAD * BEAT, 2 * margins[0] + GLANCE):
            for margin in margins:
                if brink >= margin and self._take_off(belief, leg, way, brink - margin, margin):
                    return True
        if belief.gains(ahead := partial(plans.walk, leg), 1):
            (self.body.begin if len(leg.walk) > LOOK_AHEAD else self.body.make)(ahead)
            return True
        return self._get_past(belief, way, margins[-1])

    def _take_off(self, belief: Belief, leg: Leg, way: int, lead: int, margin: int) -> bool:
        """Leap after running or standing for some steps, if that works early and late too."""
        raft = belief.hero.raft
        for steps in dict.fromkeys((max(lead - margin, 0), lead + margin)):
            after = belief.imagine(plans.leap(leg), way, steps)
            if not after or (raft and after.hero.raft is raft):
                return False
            boarded = after.hero.raft and after.hero.raft is leg.next_raft(raft)
            if not boarded and belief.distance(after) >= self.route.distances[leg.walk[-1]]:
                return False
        if self.body.approach(way, lead):
            self._leap(leg)
        return True

    def _leap(self, leg: Leg) -> None:
        self.body.make(plans.leap(leg, off=round(self.body.slip() * RUN_SPEED * AIMING_ERROR)))

    def _move_up(self, belief: Belief, leg: Leg) -> bool:
        """On a raft, make for the end that is nearest the landing."""
        raft, x = belief.hero.raft, belief.hero.x
        if raft is None:
            return False
        deck = (raft.middle(self.world.time) - x) * leg.way + raft.width // 2
        room = min(deck, (middle(leg.flight[-1]) - x) * leg.way)
        return room >= 2 * TILE and self._make_if_safe(belief, partial(plans.creep, leg.way))

    def _get_past(self, belief: Belief, way: int, margin: int) -> bool:
        """Roll or jump: from a standstill, or in the middle of a wide enough spell of running."""
        choices: tuple[Plan, ...] = partial(moves.roll, way=way), partial(plans.hop, way, 6)
        for plan in () if belief.hero.vx else choices:
            if all(belief.gains(plan, CLEARED, 0, lead) for lead in {0, margin}):
                self.body.hesitate()
                self.body.make(plan)
                return True
        spell, plan = max(((_spell(belief, p, way), p) for p in choices), key=lambda s: len(s[0]))
        if spell and len(spell) * BEAT >= 2 * margin:
            if self.body.approach(way, (spell[0] + spell[-1]) // 2):
                self.body.make(plan)
            return True
        return bool(spell and spell[0]) and self._make_if_safe(belief, partial(plans.creep, way))

    def _make_if_safe(self, belief: Belief, plan: Plan) -> bool:
        if safe := bool(belief.imagine(plan)):
            self.body.make(plan)
        return safe

    def _improvise(self, belief: Belief, leg: Leg) -> bool:
        """After long enough, think of something else, as the solver does."""
        if self._dithered(leg) < len(MARGINS):
            return False
        seed = self.body.random.random()

        def idea(world: World) -> Move:
            return Crossing(self.route).improvise(world, Random(seed), 0)

        if good := belief.gains(idea, CLEARED):
            self.body.hesitate()
            self.body.make(idea)
        return good

    def _bide(self, belief: Belief, leg: Leg) -> None:
        """Stand, or else dodge. After very long, just go."""
        if self._dithered(leg) >= RASH:
            self._advanced = self.world.steps
            self.body.make(leg.follow)
        elif belief.imagine(plans.stand):
            self.body.begin(plans.stand)
        else:
            self._dodge(belief, leg.way)

    def _dodge(self, belief: Belief, way: int) -> None:
        """Of the first few dodges that work, prefer one that still does if it is late."""
        body, crouching = self.body, belief.hero.crouching
        working = (plan for plan in plans.dodges(way) if belief.gains(plan, -GROUND_GIVEN))
        few = list(islice(working, 1 if crouching else 3))
        forgiving = (plan for plan in few if belief.imagine(plan, 0, round(body.error)))
        plan = next(chain(forgiving, few), plans.stand)
        if not (plan is plans.duck and crouching):
            body.hesitate()
        (body.begin if plan in (plans.duck, plans.stand) else body.make)(plan)

    def _margins(self, leg: Leg) -> list[int]:
        """List the margins for error to try, in steps. One who cannot stay takes any."""
        column, row, _ = leg.walk[-1]
        icy = ICE in (self.world.stage.tile(column, row + 1), self.world.hero.floor)
        hurried = icy or (column, row) in self.route.chart.terrain.floes
        shares = MARGINS if hurried else MARGINS[: self._dithered(leg) + 1][-1:]
        return [*dict.fromkeys(round(share * self.body.error) for share in shares)]

    def _dithered(self, leg: Leg) -> int:
        """Count the spells spent getting no further. One lasts a round of any raft or geyser."""
        terrain, raft = self.route.chart.terrain, self.world.hero.raft
        periods = [DITHERING, raft.period if raft else 0]
        if leg.flight and len(leg.walk) == 1:
            cell = leg.flight[-1][:2]
            periods += (each.period for each in terrain.rafts.get(cell, ()))
            if (geyser := terrain.geysers.get(cell)) and geyser.spout < geyser.period:
                periods.append(geyser.period)
        return (self.world.steps - self._advanced) // max(periods)


def _spell(belief: Belief, plan: Plan, way: int) -> list[int]:
    """List the first leads in a row after which a move gets past whatever is in the way."""
    spells = groupby(LEADS, lambda lead: belief.gains(plan, CLEARED + lead // 4, way, lead))
    return next((list(leads) for works, leads in spells if works), [])
