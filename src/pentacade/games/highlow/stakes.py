"""What a call wins and loses at each stake, and when each is the best."""

from fractions import Fraction
from typing import NamedTuple


class Payoff(NamedTuple):
    """The points for a right call and for a wrong one."""

    right: int
    wrong: int

    def mean(self, chance: Fraction) -> Fraction:
        return chance * self.right + (1 - chance) * self.wrong


STAKES = {1: Payoff(1, 0), 2: Payoff(2, -2), 3: Payoff(3, -6)}
# Two stakes are worth the same at each of these chances. Both count as x2.
X2_FROM, X2_UP_TO = Fraction(2, 3), Fraction(4, 5)


def best_stake(chance: Fraction) -> int:
    """Return the stake with the highest mean, for a call that is this likely to be right."""
    return 1 + (chance >= X2_FROM) + (chance > X2_UP_TO)
