"""What a simulated person has noticed, and what they can imagine from that."""

from pentacade.games.ninja.world import bosses
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import SHURIKEN_LIFE, WIND_UP
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Den

NEVER = 10**6  # steps
SIGNALS = (Kind.WIND_UP, Kind.ENEMY_THROW, Kind.FOE_WARNING, Kind.SHAKE)
HOSTILE = ("warn", "attack")


class Senses:
    """Lets a signal through only once the reaction time has passed."""

    def __init__(self, reaction: int) -> None:
        self.reaction = reaction  # steps
        self._warned: dict[Den, int] = {}  # when each foe last began a signal
        self._dawning: set[int] = set()  # times at which a signal will be noticed

    def watch(self, world: World) -> bool:
        """Look at the world after a step, and say whether something has just been noticed."""
        if any(event.kind in SIGNALS for event in world.events):
            self._dawning.add(world.time + self.reaction)
            for foe in world.foes:
                if foe.state == "warn" and foe.timer == world.difficulty.warning:
                    self._warned[foe.den] = world.time
        return world.time in self._dawning

    def belief(self, real: World) -> World:
        """Return a copy of the world without what is not yet noticed, or is still to come."""
        world, noticed = real.copy(), real.time - self.reaction
        world.shurikens = [s for s in world.shurikens if SHURIKEN_LIFE - s.life >= self.reaction]
        world.loose = {icicle: time for icicle, time in world.loose.items() if time <= noticed}
        for ninja in world.ninjas:
            if ninja.timer > WIND_UP - self.reaction:
                ninja.timer = NEVER
        for foe in world.foes:
            if foe.state in HOSTILE and self._warned.get(foe.den, real.time) > noticed:
                foe.begin("idle", NEVER)
        bosses.as_seen(world, noticed)
        return world


def hush(dream: World) -> None:
    """Take back any signal that the last step of an imagined world has begun."""
    for event in dream.events:
        if event.kind is Kind.FOE_WARNING:
            for foe in dream.foes:
                if (foe.x, foe.y) == (event.x, event.y):
                    foe.begin("idle", NEVER)
        elif event.kind is Kind.WIND_UP:
            for ninja in dream.ninjas:
                if ninja.x == event.x:
                    ninja.timer = NEVER
