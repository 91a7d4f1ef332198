"""Lower bounds: totals of guesses that no strategy can beat, so the search skips most guesses."""

from functools import cache

import numpy as np

from pentacade.games.mastermind.solver.space import CRACKED, Counts, Numbers, Space

HOPELESS = 1 << 30  # The bound of a guess that tells the secrets apart in no way.
FEW = 30  # secrets; so few that a bound from the number of groups alone is nearly as high.


def perfect_totals(branches: int, most: int) -> Counts:
    """Return the total for 0 to `most` secrets if each guess cracked one and split the rest evenly.

    One secret falls to the first guess, `branches` to the second, and so on.
    """
    turns: list[int] = []
    turn = 1
    while len(turns) < most:
        turns += [turn] * min(branches ** (turn - 1), most)
        turn += 1
    return np.cumsum([0, *turns[:most]])


class LowerBounds:
    """Lower bounds for sets of secrets, worked out with NumPy."""

    def __init__(self, space: Space) -> None:
        self.space = space
        self.perfect = _perfect_table(len(space.feedbacks), len(space.codes))
        self.reply_bits = np.left_shift(1, space.table, dtype=np.uint16)

    def of_guesses(self, secrets: Numbers, guesses: Numbers) -> tuple[Counts, int]:
        """Return a lower bound for each opening guess, and the most groups that any of them makes.

        No later guess can make more groups, since it has only some of these secrets to split.
        """
        sizes = self.space.group_sizes(secrets, guesses)[:, CRACKED + 1 :]
        branches = int(np.count_nonzero(sizes, axis=1).max())
        bounds = len(secrets) + self.perfect[branches][sizes].sum(axis=1)
        bounds[sizes.max(axis=1) == len(secrets)] = HOPELESS
        return bounds, branches

    def of_secrets(self, secrets: Numbers) -> int:
        """Return a lower bound for these secrets, whatever the opening guess."""
        if len(secrets) > FEW:
            return int(self.of_guesses(secrets, self.space.everything)[0].min())
        # A secret takes three guesses or more, but one in each group may take two, and one
        # that the opening guess cracks takes one. A bit for each reply counts the groups.
        given = np.bitwise_or.reduce(self.reply_bits[secrets])
        return 3 * len(secrets) - int((np.bitwise_count(given) + (given >> CRACKED & 1)).max())


@cache
def _perfect_table(replies: int, most: int) -> Counts:
    return np.array([perfect_totals(max(1, branches), most) for branches in range(replies)])
