"""The exact search for the fewest guesses on average.

It works in totals: the guesses needed, added up over all the secrets that are still possible.
Totals are whole numbers, so ties are real ties. A guess costs one for each secret, plus the total
of each group that the replies sort them into.
"""

from functools import cache

import numpy as np

from pentacade.core import fast
from pentacade.games.mastermind.codes import Size
from pentacade.games.mastermind.solver.bounds import HOPELESS, LowerBounds
from pentacade.games.mastermind.solver.space import Counts, Numbers, space_of
from pentacade.games.mastermind.solver.symmetry import distinct_guesses, first_twins

Played = tuple[int, ...]  # The guesses so far, which tell what symmetry is left.

MOST_PEGS, MOST_COLOURS = 4, 6  # The largest game that can be searched while a player waits.
SYMMETRIC_GUESSES = 2  # After more guesses than this, too few twins are left to look for them.
MOST_REMEMBERED = 100_000  # sets of secrets, about 30 MB


def searchable(size: Size) -> bool:
    """Say whether a game is small enough to solve exactly."""
    return not size.junior and size.pegs <= MOST_PEGS and size.colours <= MOST_COLOURS


class Search:
    """Branch and bound, remembering what it has proved about each set of secrets."""

    def __init__(self, bounds: LowerBounds) -> None:
        self.space = bounds.space
        self._bounds = bounds
        self._totals: dict[bytes, int] = {}
        self._at_least: dict[bytes, int] = {}

    def total(self, secrets: Numbers, played: Played = (), limit: int = HOPELESS) -> int:
        """Return the least total for these secrets, or just a bound if that reaches `limit`."""
        bound = self._bound(secrets)
        key = secrets.tobytes()
        if len(secrets) <= 2 or bound >= limit:
            return bound
        if (known := self._totals.get(key)) is not None:
            return known
        guesses = self._worth_trying(played)
        bounds, branches = self._bounds.of_guesses(secrets, guesses)
        best = limit
        tried = set()
        hopeful = np.flatnonzero(bounds < limit)
        for line in hopeful[np.argsort(bounds[hopeful], kind="stable")].tolist():
            if bounds[line] >= best or best == bound:
                break
            guess = int(guesses[line])
            split = self.space.replies_to(guess, secrets).tobytes()
            if split not in tried:
                tried.add(split)
                best = min(best, self._total_after(guess, secrets, played, branches, best))
        self._at_least[key] = best
        if best < limit:
            self._totals[key] = best
        return best

    def best_guess(self, secrets: Numbers, played: Played = ()) -> int:
        """Return a guess with the least total: a possible one if it can be, then the first."""
        if len(secrets) <= 2:
            return int(secrets[0])
        least = self.total(secrets, played)
        guesses = self._worth_trying(played)
        bounds, branches = self._bounds.of_guesses(secrets, guesses)
        hopeful = guesses[bounds <= least]
        in_order = hopeful[np.argsort(~np.isin(hopeful, secrets), kind="stable")].tolist()
        return next(
            int(guess)
            for guess in in_order
            if self._total_after(guess, secrets, played, branches, least + 1) == least
        )

    def totals(self, secrets: Numbers, played: Played = ()) -> Counts:
        """Return the least total after each guess there is, however poor."""
        totals = np.zeros(len(self.space.codes), np.intp)
        by_split: dict[bytes, int] = {}
        for guess in distinct_guesses(self.space, played).tolist():
            split = self.space.replies_to(guess, secrets).tobytes()
            if split not in by_split:
                groups = self.space.groups(guess, secrets).values()
                by_split[split] = sum(self.total(group, (*played, guess)) for group in groups)
            totals[guess] = len(secrets) + by_split[split]
        return totals[first_twins(self.space, played)]

    def _total_after(
        self, guess: int, secrets: Numbers, played: Played, branches: int, limit: int
    ) -> int:
        """Total up one guess, raising each group's bound in steps and giving up at `limit`."""
        groups = sorted(self.space.groups(guess, secrets).values(), key=len, reverse=True)
        parts = self._bounds.perfect[branches].take([len(group) for group in groups]).tolist()
        total: int = len(secrets) + sum(parts)
        for index, group in enumerate(groups):
            rise = max(0, self._bound(group) - parts[index])
            parts[index] += rise
            total += rise
            if total >= limit:
                return total
        for group, part in zip(groups, parts, strict=True):
            total += self.total(group, (*played, guess), limit - total + part) - part
            if total >= limit:
                break
        return total

    def _bound(self, secrets: Numbers) -> int:
        if len(secrets) <= 2:
            return 2 * len(secrets) - 1  # Guess one of them, and then the other.
        key = secrets.tobytes()
        if (bound := self._at_least.get(key)) is None:
            if len(self._at_least) >= MOST_REMEMBERED:
                self._at_least.clear()
                self._totals.clear()
            bound = self._at_least[key] = self._bounds.of_secrets(secrets)
        return bound

    def _worth_trying(self, played: Played) -> Numbers:
        if len(played) > SYMMETRIC_GUESSES:
            return self.space.everything
        return distinct_guesses(self.space, played)


@cache
def search_of(size: Size) -> Search:
    """Return the search that this process shares for one size.

    Compiled bounds make it three times as fast, but loading Numba takes longer than any hint.
    They pay only over a long run, so they wait to be asked for.
    """
    if fast.wanted(by_default=False):
        with fast.starting_numba():
            from pentacade.games.mastermind.solver.compiled import CompiledBounds

            return Search(CompiledBounds(space_of(size)))
    return Search(LowerBounds(space_of(size)))
