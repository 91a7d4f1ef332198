"""A simulated person who plays Ninja Fight, with a reaction time and imperfect timing.

The player imagines a few simple plans against what they have noticed, and takes the first that
looks safe. They understand the physics, but they do not know when or where an enemy will throw,
notice a shuriken only after their reaction time, press early or late at random, and cannot correct
a press until they have had time to see what it did.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import groupby

from pentacade.games.ninja.world.buttons import DOWN, JUMP, LEFT, RIGHT, ROLL, THROW, Buttons
from pentacade.games.ninja.world.figures import WIND_UP, Hero, Shuriken
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.step import start, step
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT

TIMING_ERROR = 0.2  # the standard deviation of a press, as a share of the reaction time
PATIENCE = 6 * 60 * SECOND  # A run that lasts longer is given up, and counts as lost.
GLANCE = 10  # steps between looks at the way ahead
LOOK_AHEAD = 36  # steps
LEADS = range(0, 31, 5)  # steps of running before a move
LONGEST_FALL = 90  # steps
HALT = 8  # steps
THROWING_DISTANCE = 190 * UNIT
DUELLING_DISTANCE = 132 * UNIT
NEVER = 10**6

Plan = list[Buttons]
"""The buttons for each step. The last are held until the hero lands."""

ADVANCES = (
    [RIGHT | JUMP] * 24 + [RIGHT],
    [RIGHT | ROLL] + [RIGHT] * 26,
    [RIGHT | JUMP] * 26 + [0],
    [DOWN] * 16 + [RIGHT] * 24,
)
STAND = [0] * 24
HOP = [RIGHT | JUMP] + [JUMP] * 7 + [0]
DODGES = (
    STAND,
    [JUMP] * 24 + [0],
    [DOWN] * 30,
    [LEFT] * 14 + [0] * 16,
    [RIGHT] * 14 + [0] * 16,
    [LEFT | ROLL] + [0] * 30,
    [LEFT | JUMP] * 24 + [0],
)
BACK_OFF = [LEFT | JUMP] * 12 + [0]
RUN_UP = [LEFT] * 24


def aimed(world: World, buttons: Buttons) -> Buttons:
    """Add a throw whenever an enemy is close ahead."""
    x = world.hero.x
    if world.boss.x - x < THROWING_DISTANCE:
        return buttons | THROW
    for ninja in world.ninjas:
        if 0 < ninja.x - x < THROWING_DISTANCE:
            return buttons | THROW
    return buttons


def to_a_halt(hero: Hero, plan: Plan) -> Iterator[Buttons]:
    """Yield a plan's buttons, its last ones until the hero lands, and then none for a moment."""
    yield from plan
    for _ in range(LONGEST_FALL):
        if hero.grounded:
            break
        yield plan[-1]
    yield from [0] * HALT


def imagine(belief: World, plan: Plan) -> World | None:
    """Return the world after a plan, or None if it hurts."""
    world = belief.copy()
    hero, health = world.hero, world.health
    for buttons in to_a_halt(hero, plan):
        step(world, aimed(world, buttons))
        if world.health < health or hero.down:
            return None
    return world if hero.grounded or world.outcome else None


class Person:
    """One run by one player."""

    def __init__(self, stage: Stage, difficulty: int, reaction_ms: int, seed: int) -> None:
        self.world = start(stage, difficulty, seed)
        self.random = random.Random(seed)
        self.reaction = round(reaction_ms * SECOND / 1000)
        self.thrown: dict[int, tuple[Shuriken, int]] = {}  # by id, with the step it appeared
        self.stalled = 0  # looks since the last advance

    def play(self) -> World:
        """Play to the end, and return the world."""
        while not self.world.outcome and self.world.steps < PATIENCE:
            if self.world.hero.down:
                self.press([0] * (self.world.hero.down + self.reaction))
            else:
                self.decide(self.belief())
        return self.world

    def belief(self) -> World:
        """Return the world without what is not yet noticed: shurikens, and throws to come."""
        world, noticed = self.world.copy(), self.world.steps - self.reaction
        pairs = zip(world.shurikens, self.world.shurikens, strict=True)
        world.shurikens = [copy for copy, real in pairs if self.thrown[id(real)][1] <= noticed]
        for ninja in world.ninjas:
            if ninja.timer > WIND_UP - self.reaction:
                ninja.timer = NEVER
        world.boss.timer = world.boss.attack_timer = NEVER
        return world

    def decide(self, belief: World) -> None:
        hero = belief.hero
        distance = belief.boss.x - hero.x
        if not hero.grounded:
            steering = ([RIGHT], [0], [LEFT]) if distance > THROWING_DISTANCE else ([0], [LEFT])
            self.glide(self.first_safe(belief, steering), GLANCE)
        elif distance < DUELLING_DISTANCE - TILE // 2:
            self.dodge(belief, (BACK_OFF, *DODGES))
        elif distance < DUELLING_DISTANCE:
            self.dodge(belief, (HOP, *DODGES))
        elif self.gains(belief, [RIGHT] * LOOK_AHEAD, 4 * TILE):
            self.stalled = 0
            self.press([RIGHT] * GLANCE)
        elif not self.advance(belief):
            self.stalled += 1
            if self.stalled % 12 == 0 and not hero.raft and imagine(belief, RUN_UP):
                self.press(RUN_UP)
            else:
                self.dodge(belief, DODGES)

    def gains(self, belief: World, plan: Plan, distance: int) -> bool:
        """Say whether a plan safely gets this much further, or as far as the duel."""
        after = imagine(belief, plan)
        if after is None or after.boss.x - after.hero.x < DUELLING_DISTANCE - TILE:
            return False
        if belief.hero.raft and after.hero.raft == belief.hero.raft:
            return False  # A passenger stands still until there is somewhere to get off.
        climbed = max(belief.hero.y - after.hero.y, 0) if self.stalled else 0
        goal = min(belief.hero.x + distance, belief.boss.x - DUELLING_DISTANCE)
        return after.hero.x + climbed >= goal

    def advance(self, belief: World) -> bool:
        """Aim for the middle of the widest spell in which some move works, if it is wide enough."""
        wanted = 3 if self.stalled < 15 else 2 if self.stalled < 40 else 1
        best: list[int] = []
        for move in ADVANCES:
            works = (self.gains(belief, [RIGHT] * n + move, n * 2 * UNIT + TILE) for n in LEADS)
            for safe, spell in groupby(zip(works, LEADS, strict=True), key=lambda pair: pair[0]):
                leads = [lead for _, lead in spell]
                if safe and len(leads) > len(best):
                    best, chosen = leads, move
            if len(best) >= 3:
                break
        # Waiting is only better than a tight move where the hero can stay.
        if not best or (len(best) < wanted and imagine(belief, STAND * 2)):
            return False
        self.stalled = 0
        if self.press([RIGHT] * max((best[0] + best[-1]) // 2 + self.slip(), 0)):
            self.commit(chosen)
        return True

    def dodge(self, belief: World, plans: Sequence[Plan]) -> None:
        plan = self.first_safe(belief, plans)
        if plan is STAND:
            self.press([0] * GLANCE)
        else:
            self.press([0] * abs(self.slip()))
            self.commit(plan)

    def first_safe(self, belief: World, plans: Sequence[Plan]) -> Plan:
        return next((plan for plan in plans if imagine(belief, plan)), plans[0])

    def slip(self) -> int:
        return round(self.random.gauss(0, TIMING_ERROR * self.reaction))

    def commit(self, plan: Plan) -> None:
        """Play a move through. No correction comes sooner than the reaction time."""
        self.press([self.world.held & ~JUMP] if self.world.held & JUMP else [])
        self.press(plan)
        self.glide(plan[-1:], self.reaction - len(plan))

    def glide(self, plan: Plan, most: int) -> None:
        """Repeat a plan of one step until the hero lands."""
        for _ in range(most):
            if not self.world.hero.grounded:
                self.press(plan)

    def press(self, plan: Plan) -> bool:
        """Press buttons. Return False if a newly noticed shuriken cuts that short, on foot."""
        world = self.world
        for buttons in plan:
            step(world, aimed(world, buttons))
            known = self.thrown
            self.thrown = {id(s): known.get(id(s), (s, world.steps)) for s in world.shurikens}
            noticed = any(at + self.reaction == world.steps for _, at in self.thrown.values())
            if noticed and world.hero.grounded and not world.hero.rolling:
                return False
        return True
