"""What a run found. These fields are also the keys of `--json`."""

import math
from dataclasses import KW_ONLY, asdict, dataclass, field
from typing import Any

from pentacade.botfile import Fault
from pentacade.core.options import Options


@dataclass(frozen=True)
class Mistake:
    """A position in which a strategy gave something away."""

    position: str
    move: str
    best: str
    loss: float
    """What the move costs each time it is made."""
    times: int
    reason: str
    advise: str
    """The command that ranks every move in this position."""


@dataclass(frozen=True)
class Coaching:
    """The coach's view of some of a strategy's games."""

    games: int
    decisions: int
    best_moves: int
    loss_per_game: float
    exact: bool
    """False if the coach's values are estimates."""
    mistakes: tuple[Mistake, ...]
    """The costliest first, counting each as often as it was made."""


@dataclass(frozen=True)
class Problem:
    """The first of the faults of one kind on one line, and how many games they cost."""

    fault: Fault
    games: int


@dataclass(frozen=True)
class Turns:
    """How long the finished games were, counting every player's turns."""

    mean: float
    median: int
    shares: tuple[float, ...] = field(repr=False)
    """`shares[n]` is the fraction of games that took `n` turns."""


@dataclass(frozen=True)
class FirstPlayer:
    """How often whoever started a finished game won it, with the 95% interval."""

    mean: float
    low: float
    high: float
    advantage: float
    """How far the mean is above one half."""


@dataclass(frozen=True)
class Standing:
    """One strategy's mean result, with its 95% interval."""

    name: str
    games: int
    """0 if the mean is exact, unless they were all forfeited."""
    mean: float
    low: float
    high: float
    forfeits: int
    unplayed: int
    """How many of the forfeits came after the bot was retired."""
    problems: tuple[Problem, ...]
    printed: tuple[str, ...]
    coaching: Coaching | None = field(repr=False)
    turns: Turns | None = field(default=None, repr=False)
    exact: bool = field(default=False, repr=False)
    """True if no sampling went into the mean."""


@dataclass(frozen=True)
class Meeting:
    """How often one strategy beat another, with the 95% interval."""

    name: str
    opponent: str
    mean: float
    low: float
    high: float
    real: bool
    """True if luck does not explain the gap between the two."""


@dataclass(frozen=True)
class Comparison:
    """How far one strategy's mean is ahead of another's, with the 95% interval."""

    better: str
    worse: str
    difference: float
    low: float
    high: float
    real: bool


@dataclass(frozen=True)
class Results:
    """The outcome of `run`. Look a strategy up by name or by place: `results["optimal"].mean`."""

    game: str
    options: Options
    seed: int
    exact: bool
    interrupted: bool
    strategies: tuple[Standing, ...]
    """In the order given."""
    ranking: tuple[str, ...]
    """Their names, best first."""
    meetings: tuple[Meeting, ...] = field(repr=False)
    comparisons: tuple[Comparison, ...] = field(repr=False)
    """Every pair of strategies, the better first. `tune` leaves this empty."""
    _: KW_ONLY
    first_player: FirstPlayer | None = None
    """None where each strategy plays alone."""
    turns: Turns | None = None
    """Of all the games. None where every game is as long."""
    saved_games: tuple[str, ...] = field(default=(), repr=False)
    """The records that `save_games` wrote."""

    def __getitem__(self, key: str | int) -> Standing:
        if isinstance(key, int):
            return self.strategies[key]
        return {standing.name: standing for standing in self.strategies}[key]

    def as_json(self) -> dict[str, Any]:
        """Return the object that `--json` prints."""
        return asdict(self, dict_factory=_json_object)


@dataclass(frozen=True)
class Tuning(Results):
    """The outcome of `tune`. Its strategies are the values that were tried."""

    values: tuple[float, ...]
    best: float | None
    """The strongest value, or the one nearest the target. None if no game was finished."""
    rivals: tuple[float, ...]
    """The other values that this run could not tell from the best."""
    against: str | None
    target: float | None


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run. The workers have ended, and `results` holds what they had found."""

    def __init__(self, results: Results) -> None:
        super().__init__()
        self.results = results


def _json_object(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {
        name: None if isinstance(value, float) and math.isnan(value) else value
        for name, value in fields
    }
