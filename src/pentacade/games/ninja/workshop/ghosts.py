"""A maker's winning run, apart from any stage. It counts only on a stage that it is seen to win."""

import json
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import inf
from typing import Any, Self

from pentacade.core.errors import BadFile, PentacadeError
from pentacade.core.record import LONGEST_EVENT, SEED, Record
from pentacade.core.stored_json import read_json
from pentacade.games.ninja.records import ASSISTS, FIRST_PHYSICS, read_input, write_input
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

    @classmethod
    def stored(cls, text: str) -> Self | None:
        """Read what `str` gave, if that can be done."""
        try:
            return cls.read(read_json(text))
        except (ValueError, BadFile):
            return None

    @classmethod
    def recorded(cls, record: Record) -> Self:
        """Take a stored run without playing it, or raise `BadFile` if it has assists."""
        numbers = {name: int(record.options.get(name, 1)) for name in ("difficulty", "physics")}
        # Hearts that the difficulty gives anyway are noted in a record, but change nothing.
        lines = (e.text for e in record.events if record.assisted or not ASSISTS.fullmatch(e.text))
        inputs = "\n".join(lines)
        return cls.read({**numbers, "seed": record.seed or 0, "inputs": inputs})

    def __str__(self) -> str:
        return json.dumps(self.fields())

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
    """Finds the best of some ghosts that wins a stage, by playing them a little at a time."""

    def __init__(self, stage: Stage, ghosts: Iterable[Ghost]) -> None:
        self.winner: Ghost | None = None
        self.done = False
        self.progress = 0.0  # of the ghost in hand
        suited = {ghost for ghost in ghosts if ghost.suits(stage)}
        self._steps = self._play(stage, sorted(suited, key=lambda g: g.merit, reverse=True))

    def advance(self, seconds: float = inf) -> None:
        """Play on for about so long."""
        deadline = time.perf_counter() + seconds
        for _ in self._steps:
            if time.perf_counter() >= deadline:
                return
        self.done = True

    def _play(self, stage: Stage, ghosts: Iterable[Ghost]) -> Iterator[None]:
        for ghost in ghosts:
            playback, steps = ghost.playback(stage), ghost.steps
            while not (playback.world.outcome or playback.finished):
                playback.step()
                self.progress = playback.world.steps / steps
                yield
            # A win counts only on the very last step, so that the ghost's time is true.
            if playback.world.outcome == "won" and playback.finished:
                self.winner = ghost
                return


def _hold(line: str) -> Hold:
    try:
        entry = read_input(line) if len(line) <= LONGEST_EVENT else None
    except PentacadeError:
        entry = None
    if not isinstance(entry, Hold):
        raise BadFile(UNREADABLE)
    return entry
