"""A game's side of the lab: how a result is measured, and what can be done faster or exactly."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pentacade.core.errors import PentacadeError
from pentacade.core.lockstep import Lockstep
from pentacade.core.options import Options
from pentacade.core.rules import Move, Rules, State, Strategy, View
from pentacade.core.table_game import TableGame

Policy: TypeAlias = NDArray[Any]
"""All that a strategy does, as an array whose meaning belongs to the game."""


class NotExact(PentacadeError):
    """There is no exact figure, for the reason given."""


@dataclass(frozen=True)
class Boundary:
    """Where a policy changes its mind, as curves for a chart."""

    title: str
    x_label: str
    y_label: str
    x: Sequence[float]
    y: Sequence[float]


class Batch(NamedTuple):
    """Many games, a row for each."""

    results: NDArray[np.float64]
    turns: NDArray[np.intp] | None = None


class Trials(ABC, Generic[State, View, Move]):
    """The lab's hooks for one game with fixed options. Only the first three are required."""

    seats = 1
    """2 if strategies play each other, or 1 if each plays alone on the same luck."""
    rules: Rules[State, View, Move]
    example_bot: str
    """The source of the commented bot that `lab new` writes."""
    helpers: tuple[str, ...] = ()
    """The parts of the view that do some of a student's work, which a teacher may withhold."""
    lockstep: Lockstep | None = None
    """Plays bots' games many times faster than the rules do."""
    no_skill: str | float = "random"
    """What earns a student no points: the result of this strategy, or this result."""
    no_exact = "This game has too many positions to ask a strategy about them all."

    @abstractmethod
    def result(self, state: State, seat: int) -> float:
        """Measure a finished game, in the units of the game's scale."""

    @property
    @abstractmethod
    def forfeit(self) -> float:
        """The result of a game that a bot could not finish: no better than any honest one."""

    @property
    def has_exact(self) -> bool:
        """Whether the game has exact figures, for strategies that are deterministic."""
        return type(self).exact is not Trials.exact

    def spell(self, view: View) -> str:
        """Write a position in full, as `advise` takes it, so that a student can ask about it."""
        return ""

    def batch(self, names: Sequence[str], seeds: NDArray[np.uint64]) -> NDArray[np.float64] | None:
        """Play one game for each seed between built-in strategies, named by seat.

        Returns results as (games, seats), on the dice that `Match` draws from those seeds, or
        None if there is no fast path. A game's result depends on its own seed alone.
        """
        return None

    def turns(self, state: State) -> int | None:
        """Count everyone's turns in a finished game, unless every game has as many."""
        return None

    def counted_batch(self, names: Sequence[str], seeds: NDArray[np.uint64]) -> Batch | None:
        """Do as `batch` does, and count each game's turns too."""
        results = self.batch(names, seeds)
        return None if results is None else Batch(results)

    def known_policy(self, name: str) -> Policy | None:
        """Return a built-in strategy's policy, or None if it must be found by `tabulate`."""
        return None

    def tabulate(self, strategy: Strategy[View, Move]) -> Policy:
        """Ask a deterministic strategy, which returns only legal moves, about every position."""
        raise NotExact(self.no_exact)

    def exact(self, policies: Sequence[Policy]) -> Sequence[float]:
        """Return each seat's true mean result."""
        raise NotExact(self.no_exact)

    def exact_mean(self, policies: Sequence[Policy]) -> float:
        """Return the first policy's true mean result, with the seats averaged."""
        seats = range(len(policies))
        orders = ([*policies[first:], *policies[:first]] for first in seats)
        return sum(self.exact(order)[-first] for first, order in enumerate(orders)) / len(seats)

    def exact_turns(self, policies: Sequence[Policy]) -> Sequence[float]:
        """Return the true chance of each number of `turns`, from 0 up."""
        return ()

    def boundaries(self, policy: Policy) -> Sequence[Boundary]:
        """Chart a policy, for the report to draw beside that of `optimal`."""
        return ()


def example_named(trials: Trials[State, View, Move], file: str) -> str:
    """Return the example bot, with the name of its file in the commands that it suggests."""
    return trials.example_bot.replace("THIS_FILE.py", file)


def trials_for(game: TableGame[State, View, Move], options: Options) -> Trials[State, View, Move]:
    """Call the `open_trials` of a game's `lab` module, which may raise `BadOption`."""
    trials: Trials[State, View, Move] = game.module("lab").open_trials(options)
    return trials
