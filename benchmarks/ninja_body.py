"""A simulated person's eyes and hands: they notice late, and press early or late."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from random import Random

from benchmarks.ninja_belief import Belief
from benchmarks.ninja_duel import TIMING_ERROR
from benchmarks.ninja_plans import Plan, carry_out, lead_in
from pentacade.games.ninja.solver.moves import BEAT
from pentacade.games.ninja.solver.route import Route
from pentacade.games.ninja.world.buttons import Buttons
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.step import step
from pentacade.games.ninja.world.things import Den

GLANCE = 2 * BEAT  # steps between looks at the way ahead
SIGNALS = (Kind.WIND_UP, Kind.ENEMY_THROW, Kind.FOE_WARNING, Kind.SHAKE)


class Body:
    """All that touches the real world."""

    def __init__(self, world: World, route: Route, reaction: int, random: Random) -> None:
        self.world, self.route, self.random = world, route, random
        self.reaction = reaction  # steps
        self.error = TIMING_ERROR * reaction  # the standard deviation of a press, in steps
        self.on_step: Callable[[World], None] | None = None
        self._warned: dict[Den, int] = {}  # when each foe last began a signal
        self._dawning: set[int] = set()  # times at which a signal will be noticed

    def look(self) -> Belief:
        """Return what has been noticed by now."""
        return Belief(self.world, self.route, self.reaction, self._warned)

    def slip(self) -> int:
        """Draw the steps by which a press is late, or early if they are fewer than none."""
        return round(self.random.gauss(0, self.error))

    def hesitate(self) -> None:
        """Be late for a move that cannot be early, since it is only now decided on."""
        self.press(lead_in(self.world, self.route, 0, abs(self.slip())))

    def approach(self, way: int, steps: int) -> bool:
        """Run or stand for about so many steps. Return False if a signal cuts that short."""
        return self.press(lead_in(self.world, self.route, way, steps + self.slip()), alert=True)

    def make(self, plan: Plan) -> None:
        """Make a move, with no second thoughts."""
        self.press(carry_out(self.world, self.route, plan))

    def begin(self, plan: Plan) -> None:
        """Make the start of a move, until the next glance or a signal."""
        world, hero, until = self.world, self.world.hero, self.world.steps + GLANCE

        def busy(_: Buttons) -> bool:
            return world.steps < until or bool(hero.rolling) or not (hero.grounded or hero.grace)

        self.press(takewhile(busy, carry_out(world, self.route, plan)), alert=True)

    def press(self, steps: Iterable[Buttons], alert: bool = False) -> bool:
        """Press buttons, and say whether that went on to the end."""
        world, was_down = self.world, self.world.hero.down
        for buttons in steps:
            step(world, buttons)
            self._watch()
            free = world.hero.grounded and not world.hero.rolling
            startled = alert and free and world.time in self._dawning
            if startled or world.outcome or (world.hero.down and not was_down):
                return False
        return True

    def _watch(self) -> None:
        world = self.world
        if self.on_step:
            self.on_step(world)
        if any(event.kind in SIGNALS for event in world.events):
            self._dawning.add(world.time + self.reaction)
            for foe in world.foes:
                if foe.state == "warn" and foe.timer == world.difficulty.warning:
                    self._warned[foe.den] = world.time
