"""How a simulated person fights a boss: by doing what its signals say.

They notice a signal, a shuriken or an opening only after their reaction time. Each jump, roll and
stop is early or late by a normal error, and a wrong stop takes a reaction time to put right.
"""

import random
from collections import deque
from collections.abc import Hashable, Iterable

from pentacade.games.ninja.world.boss import Hazard
from pentacade.games.ninja.world.bosses import as_seen
from pentacade.games.ninja.world.buttons import DOWN, JUMP, LEFT, RIGHT, ROLL, THROW, Buttons
from pentacade.games.ninja.world.figures import (
    BOSS_HEIGHT,
    HAND_HEIGHT,
    HERO_HALF_WIDTH,
    SHURIKEN_LIFE,
)
from pentacade.games.ninja.world.movement import GROUND_ACCELERATION, RUN_SPEED
from pentacade.games.ninja.world.stage import SLICK
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.step import step
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT

TIMING_ERROR = 0.2  # the standard deviation of a press, as a share of the reaction time
THROWING_DISTANCE = 8 * TILE
ELBOW_ROOM = 6 * TILE  # kept from the arena's ends, when there is nothing else to do
FULL_JUMP = [JUMP] * 24 + [0] * 12
JUMP_LEAD, ROLL_LEAD, CLIMB_LEAD = 21, 14, 16  # steps before a hazard arrives
GLANCE = 3  # steps between looks at a shuriken
LOOK_AHEAD = 46  # steps
PASSING = 12  # steps that one may take to go by
SIDESTEPS = (FULL_JUMP, [LEFT] * 20, [RIGHT] * 20, [LEFT | ROLL], [RIGHT | ROLL])


def towards(way: int) -> Buttons:
    """Return the button that runs one way."""
    return RIGHT if way > 0 else LEFT


class Duellist:
    """Give `buttons` the world before each step, while the boss is awake."""

    def __init__(self, reaction_ms: int, seed: int) -> None:
        self.reaction = round(reaction_ms * SECOND / 1000)
        self.random = random.Random(seed)
        self.plan: deque[Buttons] = deque()
        self.slips: dict[Hashable, int] = {}
        self.goal: tuple[Hashable, int] = (None, 0)  # why they are walking, and to which x
        self.arrived = 0  # the time at which they last came to rest there

    def buttons(self, world: World) -> Buttons:
        """Choose what to hold for one step."""
        if self.plan:
            return self.plan.popleft()
        noticed = world.time - self.reaction
        hazards = [hazard for hazard in world.boss.hazards if hazard.born <= noticed]
        wish = self.escape(world, hazards)
        if wish is None:
            wish = self.pursue(world)
        if not self.plan and world.shurikens and world.time % GLANCE == 0:
            self.sidestep(world, wish)
        return self.plan.popleft() if self.plan else wish

    def slip(self, reason: Hashable) -> int:
        """Return the error, in steps, with which one thing is timed."""
        if reason not in self.slips:
            self.slips[reason] = round(self.random.gauss(0, TIMING_ERROR * self.reaction))
        return self.slips[reason]

    def escape(self, world: World, hazards: list[Hazard]) -> Buttons | None:
        """Answer the hazards, if any needs it."""
        left, right, floor = world.boss.arena
        for hazard in hazards:
            cornered = hazard.area[0] < left + 2 * TILE or hazard.area[2] > right - 2 * TILE
            if hazard.name == "tongue" and cornered:
                middle = (hazard.starts + hazard.ends) // 2
                return self.meet(world, hazard, middle - world.time + self.slip(hazard)) or 0
            if hazard.name == "tide" or 2 * hazard.half_width == right - left:
                return self.climb(world, hazard)
        threats = [(steps, h) for h in hazards if (steps := _arrival(world, h)) is not None]
        if threats:
            steps, hazard = min(threats)
            if (answer := self.meet(world, hazard, steps + self.slip(hazard))) is not None:
                return answer
        if world.boss.wind and any(hazard.name in ("spikes", "jaws") for hazard in hazards):
            firm = world.hero.y == floor and not threats
            return DOWN if firm else towards(-world.boss.wind)
        places = [h for h in hazards if h.x == h.to_x or _stops_at_hero(world, h)]
        if places:
            return self.keep_out(world, places)
        return 0 if threats else None

    def meet(self, world: World, hazard: Hazard, steps: int) -> Buttons | None:
        """Duck, roll or jump as something comes along the floor."""
        hero = world.hero
        if hazard.y < world.boss.arena.floor:
            return DOWN if steps < SECOND and hero.y == world.boss.arena.floor else None
        if not hero.grounded or _stops_at_hero(world, hazard):
            return None
        if hazard.high and steps <= ROLL_LEAD:
            self.plan += [towards(hazard.x - hazard.to_x) | ROLL] + [0] * 20
        elif not hazard.high and steps <= JUMP_LEAD:
            self.plan += FULL_JUMP
        return 0 if self.plan else None

    def keep_out(self, world: World, hazards: list[Hazard]) -> Buttons:
        """Make for the nearest place that is not marked."""
        hero, (left, right, _) = world.hero, world.boss.arena
        marked = [(h.area[0] - HERO_HALF_WIDTH, h.area[2] + HERO_HALF_WIDTH) for h in hazards]
        reason = max(hazard.born for hazard in hazards)
        unsafe = any(start <= hero.x <= end for start, end in marked)
        if self.goal[0] != reason or (unsafe and 0 < self.arrived < world.time - self.reaction):
            spots = _clear_spots(marked, left + HERO_HALF_WIDTH, right - HERO_HALF_WIDTH)
            costs = ((abs(x - hero.x) - 2 * margin, x) for x, margin in spots)
            spot = min(costs, default=(0, hero.x))[1] if unsafe else hero.x
            self.aim(reason, spot + unsafe * RUN_SPEED * self.slip((reason, world.time)))
        return self.walk(world, self.goal[1])

    def climb(self, world: World, hazard: Hazard) -> Buttons:
        """Get above the floor, by whatever the arena has."""
        hero, room, (left, right, floor) = world.hero, world.boss.room, world.boss.arena
        due = hazard.starts - world.time + self.slip(hazard) <= CLIMB_LEAD
        if hazard.name == "fire":
            rising = due and (hero.vy < 0 or hero.y == floor)
            return towards(2 * hero.x - left - right) | (JUMP if rising else 0)
        if hazard.name == "frost" and due and hero.y == floor:
            self.plan += FULL_JUMP
        places = {"tide": room.springs, "flood": room.geysers}.get(hazard.name, room.perches)
        return self.walk(world, min(places, key=lambda x: abs(x - hero.x), default=hero.x))

    def pursue(self, world: World) -> Buttons:
        """With nothing to escape: take an opening, bait a trap, or get some room."""
        hero, boss, (left, right, floor) = world.hero, world.boss, world.boss.arena
        noticed = boss.act.starts <= world.time - self.reaction
        if boss.open and noticed:
            return self.attack(world)
        if boss.lure is not None:
            if self.goal[0] != ("lure", boss.lure):
                self.goal, self.arrived = (("lure", boss.lure), boss.lure), world.time
            seen = self.arrived <= world.time - self.reaction
            return self.walk(world, boss.lure if seen else hero.x)
        if boss.act.pose not in ("idle", "release") or not noticed:
            return self.walk(world, hero.x)
        if hero.grounded and hero.y < floor:
            return DOWN
        return self.walk(world, min(max(hero.x, left + ELBOW_ROOM), right - ELBOW_ROOM))

    def attack(self, world: World) -> Buttons:
        """Get to where a throw will count, and throw."""
        hero, boss, (left, right, floor) = world.hero, world.boss, world.boss.arena
        way = 1 if boss.x > hero.x else -1
        level = -6 * UNIT < boss.y - (hero.y - HAND_HEIGHT) < BOSS_HEIGHT + 4 * UNIT
        leap = JUMP if hero.vy < 0 or not world.held & JUMP else 0
        if boss.act.guard == "back" and (hero.x - boss.x) * boss.facing > -TILE // 2:
            return towards(-boss.facing)
        if floor - boss.y > 5 * TILE:  # Only a kick off the wall reaches it.
            wall = 1 if 2 * boss.x > left + right else -1
            if hero.kicking or (level and hero.facing != wall):
                return leap | (THROW if level else 0)
            near = min(hero.x - left, right - hero.x) < TILE
            return towards(wall) | (leap if near else 0)
        if abs(boss.x - hero.x) > THROWING_DISTANCE or hero.facing != way:
            return towards(way)
        if level:
            return THROW | (JUMP if hero.vy < 0 else 0)
        return leap if hero.y > boss.y else DOWN | towards(left + right - 2 * hero.x)

    def aim(self, reason: Hashable, x: int) -> None:
        self.goal, self.arrived = (reason, x), 0

    def walk(self, world: World, x: int) -> Buttons:
        """Run to a place, and pull up in time. On a slick floor that takes a crouch."""
        hero = world.hero
        gap, braking = x - hero.x, hero.vx * hero.vx // (2 * GROUND_ACCELERATION)
        if abs(gap) > 4 * UNIT + (braking if gap * hero.vx > 0 else 0):
            return towards(gap)
        self.arrived = self.arrived or world.time
        return DOWN if hero.floor == SLICK and hero.vx else 0

    def sidestep(self, world: World, wish: Buttons) -> None:
        """If a shuriken they have noticed is about to hit, take the first way out that works."""
        belief = world.copy()
        as_seen(belief, world.time - self.reaction)
        belief.shurikens = [s for s in belief.shurikens if SHURIKEN_LIFE - s.life >= self.reaction]
        closing = ((world.hero.x - s.x, s.vx - world.hero.vx) for s in belief.shurikens)
        passing = [gap // speed + PASSING for gap, speed in closing if gap * speed > 0]
        steps = min(passing, default=0)
        if not 0 < steps <= LOOK_AHEAD or _survives(belief, [wish] * steps):
            return
        for plan in ([DOWN] * steps, *SIDESTEPS):
            if _survives(belief, plan + [0] * (steps - len(plan))):
                self.plan += [wish] * max(self.slip(world.time), 0) + plan
                return


def _survives(belief: World, plan: list[Buttons]) -> bool:
    world = belief.copy()
    for buttons in plan:
        step(world, buttons)
    return world.health >= belief.health


def _arrival(world: World, hazard: Hazard) -> int | None:
    """Count the steps until something moving along the floor reaches the hero, if it will."""
    hero, reach = world.hero, hazard.half_width + HERO_HALF_WIDTH
    way = (hazard.to_x > hazard.x) - (hazard.to_x < hazard.x)
    ahead = (hero.x - hazard.at(world.time)[0]) * way
    if not way or ahead < -reach or (hero.x - hazard.to_x) * way > reach:
        return None
    steps = ahead * (hazard.ends - hazard.starts) // abs(hazard.to_x - hazard.x)
    return max(hazard.starts - world.time, 0) + steps


def _stops_at_hero(world: World, hazard: Hazard) -> bool:
    """Say whether a hazard's path ends so near that backing away is the easy answer."""
    left, right, floor = world.boss.arena
    way = 1 if hazard.to_x > hazard.x else -1
    room = left < hazard.to_x + way * (hazard.half_width + 2 * TILE) < right
    near = (hazard.to_x - world.hero.x) * way < TILE
    return hazard.x != hazard.to_x and hazard.y == floor and room and near


def _clear_spots(marked: list[tuple[int, int]], left: int, right: int) -> Iterable[tuple[int, int]]:
    """Yield places well clear of the marks, or amid a narrow gap, with the room to spare."""
    for start, end in [*sorted(marked), (right, right)]:
        if left < min(start, right):
            margin = min((min(start, right) - left) // 2, 3 * TILE)
            yield from ((left + margin, margin), (min(start, right) - margin, margin))
        left = max(left, end)
