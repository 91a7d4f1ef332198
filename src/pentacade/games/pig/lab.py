"""Pig's side of the lab: exact results, many games at once, and the hold boundary."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from pentacade.core.errors import BadOption
from pentacade.core.options import Options
from pentacade.core.positions import Positions
from pentacade.core.rules import Strategy
from pentacade.core.trials import Batch, Boundary, Trials
from pentacade.games.pig.batch import Stopper, turns_taken
from pentacade.games.pig.computers import POLICIES_KEPT, Computer, policy_of
from pentacade.games.pig.lockstep import SMALLEST_GAIN, PigLockstep
from pentacade.games.pig.moves import Move
from pentacade.games.pig.options import HEAD_START, goal_of
from pentacade.games.pig.policies import Policy, duel, game_lengths
from pentacade.games.pig.rules import PigRules, State, View, legal_moves

CHARTED_OPPONENTS = (0, 30, 60)  # per cent of the goal

EXAMPLE_BOT = '''\
"""A Pig bot. Change it, then try it against perfect play:

    pentacade lab run pig THIS_FILE.py optimal --exact
    pentacade lab tune pig THIS_FILE.py:LIMIT=15..30 --exact
"""

LIMIT = 20  # The turn total at which this bot holds.


def choose(view, moves, rng):
    """Return "roll" or "hold".

    view.score       your banked points
    view.opponent    your opponent's banked points
    view.turn_total  the points that a 1 would lose
    view.goal        the score that wins
    moves            the legal moves: you cannot hold before you have rolled
    rng              a random.Random, if you want to toss a coin
    """
    # Should this depend on who is ahead? On how near the goal is?
    if view.turn_total >= LIMIT:
        return "hold"
    return "roll"
'''


@lru_cache(POLICIES_KEPT)
def _stopper(computer: Computer, goal: int) -> Stopper:
    return Stopper(policy_of(computer, goal))


class PigTrials(Trials[State, View, Move]):
    """A result is 1 for a win and 0 for a loss."""

    seats = 2
    lockstep: PigLockstep
    example_bot = EXAMPLE_BOT

    def __init__(self, goal: int, starts: tuple[int, int] = (0, 0)) -> None:
        self.goal, self.starts = goal, starts
        self.rules = PigRules(goal, starts)
        self.lockstep = PigLockstep(self.rules)

    def result(self, state: State, seat: int) -> float:
        return float(state.scores[seat] >= self.goal)

    @property
    def forfeit(self) -> float:
        return 0.0

    def spell(self, view: View) -> str:
        return f"--score {view.score} --opponent {view.opponent} --turn-total {view.turn_total}"

    def batch(self, names: Sequence[str], seeds: NDArray[np.uint64]) -> NDArray[np.float64]:
        return self.counted_batch(names, seeds).results

    def turns(self, state: State) -> int:
        return state.turn

    def counted_batch(self, names: Sequence[str], seeds: NDArray[np.uint64]) -> Batch:
        seats = [_stopper(Computer.named(name), self.goal) for name in names]
        turns = turns_taken(seats, seeds, self.starts)
        wins = turns % 2 == 1
        return Batch(np.column_stack([wins, ~wins]).astype(np.float64), turns)

    def known_policy(self, name: str) -> Policy:
        return policy_of(Computer.named(name), self.goal)

    def tabulate(self, strategy: Strategy[View, Move]) -> Policy:
        rng = Random(0)

        def ask(positions: Positions) -> list[str]:
            return [str(strategy(v, legal_moves(v.turn_total), rng)) for v, _, _ in positions]

        return self.lockstep.policy(self.lockstep.survey(ask))

    def exact(self, policies: Sequence[Policy]) -> Sequence[float]:
        first, _ = duel(policies[0], policies[1], self.starts)
        return first, 1 - first

    def exact_mean(self, policies: Sequence[Policy]) -> float:
        if self.starts[0] != self.starts[1]:
            return super().exact_mean(policies)
        return sum(duel(policies[0], policies[1], self.starts)) / 2  # One duel gives both seats.

    def exact_turns(self, policies: Sequence[Policy]) -> Sequence[float]:
        return game_lengths(policies[0], policies[1], self.starts)

    def boundaries(self, policy: Policy) -> Sequence[Boundary]:
        return [self._boundary(policy, self.goal * share // 100) for share in CHARTED_OPPONENTS]

    def _boundary(self, policy: Policy, opponent: int) -> Boundary:
        """Chart the first turn total at which holding is likely, or else the one that wins."""
        scores = [0, *range(SMALLEST_GAIN, self.goal)]
        stops = []
        for score in scores:
            holds = np.flatnonzero(
                policy[score, opponent, SMALLEST_GAIN : self.goal - score] >= 0.5
            )
            stops.append(int(holds[0]) + SMALLEST_GAIN if holds.size else self.goal - score)
        title = f"When the opponent has {opponent}"
        return Boundary(title, "Own score", "Turn total at which it stops", scores, stops)


def open_trials(options: Options) -> PigTrials:
    """Give the lab its hooks for these options."""
    first, second, *more = HEAD_START.listed_in(options) or (0, 0)
    if more:
        raise BadOption("The lab plays Pig with two seats. Give two head starts, as in 0,20.")
    return PigTrials(goal_of(options), (first, second))
