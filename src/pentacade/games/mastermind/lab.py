"""Mastermind in the lab: each strategy plays solo, against the same secrets."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from pentacade.core.batch_draws import scramble, tickets
from pentacade.core.errors import BadOption
from pentacade.core.options import Options
from pentacade.core.rules import Chance, Strategy
from pentacade.core.trials import Batch, Policy, Trials
from pentacade.games.mastermind.board import View
from pentacade.games.mastermind.codes import Row, Rows, Size
from pentacade.games.mastermind.computers import COMPUTERS
from pentacade.games.mastermind.moves import Guess, Move, all_guesses
from pentacade.games.mastermind.options import size_of
from pentacade.games.mastermind.rules import SOLO_GUESSES, Mastermind, Mode, State
from pentacade.games.mastermind.solver.space import MOST_TABULATED, Numbers, space_of

UNCRACKED = SOLO_GUESSES + 1  # What a code counts as if ten guesses do not find it.

EXAMPLE_BOT = '''\
"""A Mastermind bot. Fewer guesses are better, and a code not cracked in ten counts as 11."""


def choose(view, moves, rng):
    """Return the next guess, such as "guess royg".

    view.rows      the guesses so far, each as (guess, (exact, misplaced))
    view.possible  the codes that fit every row, in order
    view.pegs, view.colours, view.repeats   the size of the game
    view.feedback(secret, guess)            the two numbers that a guess would get
    moves          every legal move
    rng            a random.Random; leave it alone if you want --exact to work
    """
    # This takes the first code that could be the secret. Can you do better? For each code,
    # count the different feedbacks that it could get, and pick the code with the most.
    return "guess " + view.possible[0]
'''


class MastermindTrials(Trials[State, View, Move]):
    """A policy is the number of guesses that a strategy takes for each secret."""

    example_bot = EXAMPLE_BOT
    helpers = ("possible", "feedback", "telling_rows")
    no_skill = UNCRACKED  # Its `random` heeds every clue, and is hard to beat.

    def __init__(self, size: Size) -> None:
        self.size = size
        self.rules = Mastermind(Mode.SOLO, size)

    def result(self, state: State, seat: int) -> float:
        board = state.board_of(seat)
        return len(board.rows) if board.cracked else UNCRACKED

    @property
    def forfeit(self) -> float:
        return UNCRACKED

    def spell(self, view: View) -> str:
        return " ".join(f"{guess}={clue.spelling.replace(' ', ',')}" for guess, clue in view.rows)

    def batch(self, names: Sequence[str], seeds: NDArray[np.uint64]) -> NDArray[np.float64] | None:
        # Playing all the secrets of a larger game could take longer than the games asked for.
        policy = self.known_policy(names[0]) if len(self.size.codes) <= MOST_TABULATED else None
        if policy is None:
            return None
        hiding = self.rules.pending(self.rules.start())
        assert isinstance(hiding, Chance)
        secrets = tickets(scramble(seeds, hiding.key), len(hiding.outcomes))
        return policy[secrets, None].astype(np.float64)

    def turns(self, state: State) -> int:
        return len(state.board.rows)

    def counted_batch(self, names: Sequence[str], seeds: NDArray[np.uint64]) -> Batch | None:
        results = self.batch(names, seeds)
        return None if results is None else Batch(results, _guesses_made(results[:, 0]))

    def known_policy(self, name: str) -> Policy | None:
        return (
            _built_in(self.size, name)
            if name in COMPUTERS and COMPUTERS[name].deterministic
            else None
        )

    def tabulate(self, strategy: Strategy[View, Move]) -> Policy:
        space, legal, rng = space_of(self.size), all_guesses(self.size), Random(0)
        guesses = np.full(len(space.codes), UNCRACKED)
        waiting: list[tuple[Rows, Numbers]] = [((), space.everything)]
        while waiting:
            rows, secrets = waiting.pop()
            move = strategy(View(self.size, rows), legal, rng)
            assert isinstance(move, Guess)
            guess = space.number[move.code]
            if guess in secrets:
                guesses[guess] = len(rows) + 1
            if len(rows) + 1 < SOLO_GUESSES:
                for reply, group in space.groups(guess, secrets).items():
                    waiting.append(((*rows, Row(move.code, space.feedbacks[reply])), group))
        return guesses

    def exact(self, policies: Sequence[Policy]) -> Sequence[float]:
        return [float(policy.mean()) for policy in policies]

    def exact_turns(self, policies: Sequence[Policy]) -> Sequence[float]:
        (policy,) = policies
        return [int(secrets) / len(policy) for secrets in np.bincount(_guesses_made(policy))]


def _guesses_made(results: Policy) -> NDArray[np.intp]:
    return results.clip(max=SOLO_GUESSES).astype(np.intp)


@lru_cache(maxsize=16)
def _built_in(size: Size, name: str) -> Policy:
    return MastermindTrials(size).tabulate(COMPUTERS[name])


def open_trials(options: Options) -> MastermindTrials:
    """Give the lab its hooks for these options."""
    if options["mode"] != Mode.SOLO:
        raise BadOption("In the lab each strategy plays solo. Leave out --mode and --equal-turns.")
    return MastermindTrials(size_of(options))
