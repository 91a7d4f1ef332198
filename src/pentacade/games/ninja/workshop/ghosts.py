"""A maker's winning run, apart from any stage. It counts only on a stage that it is seen to win."""

from dataclasses import dataclass
from typing import Any, Self

from pentacade.core.errors import BadFile, PentacadeError
from pentacade.core.record import LONGEST_EVENT, SEED
from pentacade.games.ninja.records import FIRST_PHYSICS, read_input, write_input
from pentacade.games.ninja.run import Hold, Playback, Run
from pentacade.games.ninja.world import PHYSICS
from pentacade.games.ninja.world.difficulty import LEVELS
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.step import LONGEST_RUN
from pentacade.games.ninja.world.units import SECOND

MOST_INPUTS = 50_000  # changes of the buttons held: seven a second, for two hours
UNREADABLE = "The maker's run cannot be read."


@dataclass(frozen=True)
class Ghost:
    """It has no assists, and starts at the start."""

    difficulty: int
    seed: int
    physics: int
    inputs: tuple[Hold, ...]

    @classmethod
    def of(cls, run: Run) -> Self:
        holds = tuple(entry for entry in run.inputs if isinstance(entry, Hold))
        return cls(run.difficulty, run.seed, run.physics, holds)

    @classmethod
    def read(cls, fields: Any) -> Self:
        """Check what `fields` gave, which may come from anyone, or raise `BadFile`."""
        try:
            difficulty, seed, physics = fields["difficulty"], fields["seed"], fields["physics"]
            if {type(difficulty), type(seed), type(physics)} != {int}:
                raise BadFile(UNREADABLE)
            lines = fields["inputs"].split("\n", MOST_INPUTS)
        except (TypeError, KeyError, AttributeError):
            raise BadFile(UNREADABLE) from None
        if physics > PHYSICS:
            raise BadFile("The maker's run comes from a newer Pentacade. Update to race it.")
        if not (physics > 0 and difficulty in LEVELS and SEED.least <= seed <= SEED.most):
            raise BadFile(UNREADABLE)
        too_long = BadFile("The maker's run is longer than a run may be.")
        if len(lines) > MOST_INPUTS:
            raise too_long
        ghost = cls(difficulty, seed, physics, tuple(map(_hold, lines)))
        if ghost.steps > LONGEST_RUN:
            raise too_long
        return ghost

    def fields(self) -> dict[str, object]:
        """Put it in the form that JSON takes. The inputs are a record's lines."""
        return {**vars(self), "inputs": "\n".join(map(write_input, self.inputs))}

    @property
    def steps(self) -> int:
        return sum(hold.steps for hold in self.inputs)

    @property
    def seconds(self) -> float:
        return self.steps / SECOND

    @property
    def merit(self) -> tuple[int, int]:
        """The better of two wins is the harder, and then the faster."""
        return self.difficulty, -self.steps

    def suits(self, stage: Stage) -> bool:
        return self.physics >= FIRST_PHYSICS[stage.file_format]

    def playback(self, stage: Stage) -> Playback:
        return Playback(Run(stage, self.difficulty, self.seed, self.physics), self.inputs)


class Proof:
    """Plays a ghost on a stage a little at a time, so that no frame waits for a long one."""

    def __init__(self, ghost: Ghost, stage: Stage) -> None:
        self.ghost, self._steps = ghost, ghost.steps
        self._playback = ghost.playback(stage) if ghost.suits(stage) else None
        self.won: bool | None = None if self._playback else False  # None until it is known.

    @property
    def progress(self) -> float:
        return self._playback.world.steps / self._steps if self._playback else 1

    def advance(self, steps: int) -> None:
        """Play some more. A win counts only on the very last step, so that its time is true."""
        if self._playback and self.won is None:
            world = self._playback.world
            for _ in range(steps):
                self._playback.step()
                if world.outcome or self._playback.finished:
                    self.won = world.outcome == "won" and self._playback.finished
                    return


def _hold(line: str) -> Hold:
    try:
        entry = read_input(line) if len(line) <= LONGEST_EVENT else None
    except PentacadeError:
        entry = None
    if not isinstance(entry, Hold):
        raise BadFile(UNREADABLE)
    return entry
