"""Ninja Fight in numbers, for an agent that learns."""

from itertools import product
from typing import TYPE_CHECKING

from pentacade.core.options import Options
from pentacade.games.ninja import senses
from pentacade.games.ninja.records import to_record
from pentacade.games.ninja.run import Run
from pentacade.games.ninja.stages import stage_of
from pentacade.games.ninja.world.buttons import BUTTONS, DOWN, JUMP, LEFT, RIGHT, ROLL, THROW
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.units import SECOND

if TYPE_CHECKING:
    from pentacade.kit.canvas import Canvas

ACTIONS = [sum(held) for held in product((0, THROW), (0, JUMP, DOWN, ROLL), (0, RIGHT, LEFT))]
WHOLE_STAGE = 100  # The reward for winning, paid as the run gets on. Each health lost costs 1.


class NinjaAttempt:
    """One run, played by an agent."""

    def __init__(self, run: Run) -> None:
        self.run, self.world = run, run.world

    @property
    def over(self) -> bool:
        return self.world.outcome is not None

    def act(self, action: int, seconds: float) -> float:
        before = self._earned()
        for _ in range(round(seconds * SECOND)):
            self.run.step(ACTIONS[action])
        return self._earned() - before

    def observe(self) -> list[int]:
        return senses.numbers(self.world)

    def facts(self) -> dict[str, object]:
        world = self.world
        return {"progress": world.progress, "seconds": world.seconds, "won": world.outcome == "won"}

    def text(self) -> str:
        world = self.world
        state = f"{world.progress:.0%} of the way, health {world.health}, {world.seconds:.1f} s"
        return "\n".join([f"{world.stage.name}: {state}", *senses.lines(world)])

    def paint(self, canvas: "Canvas") -> None:
        from pentacade.games.ninja.scene.view import View
        from pentacade.kit.preferences import Preferences

        View(self.world, Preferences(reduced_motion=True)).draw(canvas, 1)

    def record(self) -> str:
        return str(to_record(self.run, "Agent"))

    def _earned(self) -> float:
        return WHOLE_STAGE * self.world.progress - self.world.damage


class NinjaCourse:
    """A stage at one difficulty."""

    def __init__(self, stage: Stage, difficulty: int) -> None:
        self.stage, self.difficulty, self.highs = stage, difficulty, senses.HIGHS
        self.moves = [
            " ".join(name for name, button in BUTTONS.items() if held & button) or "wait"
            for held in ACTIONS
        ]

    def start(self, seed: int) -> NinjaAttempt:
        return NinjaAttempt(Run(self.stage, self.difficulty, seed))


def open_course(options: Options) -> NinjaCourse:
    """Give an environment its numbers for these options."""
    return NinjaCourse(stage_of(options["stage"]), int(options["difficulty"]))
