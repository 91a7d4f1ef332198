"""Rules of thumb, which look one guess ahead: each scores the groups that a guess would make."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from pentacade.games.mastermind.solver.space import CRACKED, Counts, Numbers, Space
from pentacade.games.mastermind.solver.symmetry import distinct_guesses

Scores = NDArray[np.float64]
Rule = Callable[[Space, Counts], Scores]  # From group sizes to a score a guess; lower is better.

# A good guess divides the secrets by about this share of the number of different replies.
# It fits the exact totals of the 360-code and 1,296-code games.
SPLITTING_SHARE = 0.64
DECIMALS = 6  # Sums taken in another order must still tie.


def largest_group(space: Space, sizes: Counts) -> Scores:
    """Knuth's rule: keep the worst case small."""
    return np.asarray(sizes.max(axis=1), np.float64)


def fewest_groups(space: Space, sizes: Counts) -> Scores:
    """The most-parts rule: get as many different replies as can be."""
    return -np.asarray(np.count_nonzero(sizes, axis=1), np.float64)


def estimated_total(space: Space, sizes: Counts) -> Scores:
    """Estimate the guesses needed over all the secrets, from each group's size alone."""
    later = _estimates(space)[sizes[:, CRACKED + 1 :]].sum(axis=1)
    return np.asarray(sizes.sum(axis=1) + later, np.float64).round(DECIMALS)


def best_guess(space: Space, rule: Rule, secrets: Numbers, played: tuple[int, ...]) -> int:
    """Return the guess that a rule likes best: a possible one if it can be, then the first."""
    if len(secrets) <= 2:
        return int(secrets[0])
    guesses = distinct_guesses(space, played)
    scores = rule(space, space.group_sizes(secrets, guesses))
    tied = guesses[scores == scores.min()]
    return int(tied[np.isin(tied, secrets).argmax()])


@cache
def _estimates(space: Space) -> Scores:
    """Estimate the total for a group of each size. For one or two secrets it is exact."""
    replies = np.count_nonzero(space.group_sizes(space.everything, distinct_guesses(space, ())), 1)
    shrinking = max(2.0, SPLITTING_SHARE * replies.max())
    count = np.arange(1, len(space.codes) + 1)
    totals = np.maximum(2 * count - 1, count * (1 + np.log(count) / np.log(shrinking)))
    totals[:2] = 1, 3
    return np.concatenate([[0], totals])
