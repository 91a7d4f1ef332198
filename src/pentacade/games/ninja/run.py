"""A run is its inputs: that gives saves, replays, ghosts and proofs that a stage can be won."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from pentacade.games.ninja.physics1 import step as physics1
from pentacade.games.ninja.world import PHYSICS, health
from pentacade.games.ninja.world.buttons import Buttons
from pentacade.games.ninja.world.difficulty import HEART
from pentacade.games.ninja.world.events import Event
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import Assists, World
from pentacade.games.ninja.world.step import start, step

STEPS = {1: physics1.step, PHYSICS: step}  # by the version of the physics


class Hold(NamedTuple):
    """Some buttons, held for some steps."""

    buttons: Buttons
    steps: int


@dataclass(frozen=True)
class GoOn:
    """The choice to go on from the last checkpoint, after the last heart is lost."""


Input = Hold | Assists | GoOn


def can_go_on(world: World) -> bool:
    """Say whether a run was lost for want of hearts. One that is out of time is over."""
    return world.outcome == "lost" and not world.health


def _revive(world: World) -> None:
    """Give back the starting hearts. The hero then respawns, as after any lost heart."""
    world.outcome, world.assisted = None, True
    world.health = HEART * (world.difficulty.hearts + world.granted_hearts)
    world.most_hearts = max(world.most_hearts, world.hearts)


class Run:
    """A world, and everything that was done to it."""

    def __init__(
        self,
        stage: Stage,
        difficulty: int,
        seed: int,
        physics: int = PHYSICS,
        at: tuple[int, int] | None = None,
    ) -> None:
        self.stage = stage
        self.difficulty = difficulty
        self.seed = seed
        self.physics = physics
        self.at = at  # the cell where a try-out starts; no record can hold such a run
        self.world = self.first_world()
        self.inputs: list[Input] = []

    def first_world(self) -> World:
        """Return the world as it was before the first step."""
        if self.physics == 1:
            return physics1.start(self.stage, self.difficulty, self.seed)
        return start(self.stage, self.difficulty, self.seed, self.at)

    def step(self, buttons: Buttons) -> list[Event]:
        """Play one step. After the end there is nothing to play or to note."""
        if self.world.outcome:
            return []
        last = self.inputs[-1] if self.inputs else None
        if isinstance(last, Hold) and last.buttons == buttons:
            self.inputs[-1] = Hold(buttons, last.steps + 1)
        else:
            self.inputs.append(Hold(buttons, 1))
        return STEPS[self.physics](self.world, buttons)

    def assist(self, assists: Assists) -> None:
        """Switch assists from the next step on."""
        if assists != self.world.assists and not self.world.outcome:
            self.inputs.append(assists)
            health.assist(self.world, assists)

    def go_on(self) -> None:
        """Make a lost run an unfinished and assisted one, if it can go on."""
        if can_go_on(self.world):
            self.inputs.append(GoOn())
            _revive(self.world)


class Playback:
    """A run played again from its start, to be watched or raced."""

    def __init__(self, run: Run, inputs: Sequence[Input] | None = None) -> None:
        """Any `inputs` take the place of the run's own, and need not have been played."""
        played = list(run.inputs if inputs is None else inputs)
        self.world = run.first_world()
        self._length = sum(entry.steps for entry in played if isinstance(entry, Hold))
        self._steps = self._play(played)

    @property
    def finished(self) -> bool:
        return self.world.steps >= self._length

    def step(self) -> list[Event]:
        """Play the next step, if there is one."""
        return next(self._steps, [])

    def _play(self, inputs: list[Input]) -> Iterator[list[Event]]:
        world = self.world
        for entry, following in pairwise([*inputs, None]):
            if isinstance(entry, Assists):
                health.assist(world, entry)
            elif isinstance(entry, Hold):
                for _ in range(entry.steps):
                    events = STEPS[world.physics](world, entry.buttons)
                    if isinstance(following, GoOn) and can_go_on(world):
                        _revive(world)  # At once, since a watcher stops at an outcome.
                    yield events
