"""Running totals, and the intervals that follow from them. Their size never depends on the games.

The unit of chance is the deal, not the game: one deal is played from both seats and by every
strategy, so its games are not independent. Each deal gives one observation for each strategy.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]

Z = NormalDist().inv_cdf(0.975)
SMALL_T = {1: 12.706, 2: 4.303, 3: 3.182}


class Estimate(NamedTuple):
    """A mean and its 95% interval. What too few games leave unknown is not a number."""

    mean: float
    low: float
    high: float


def student_t(freedom: int) -> float:
    """Return the half-width of a 95% interval in standard errors, by Fisher's expansion."""
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return SMALL_T.get(freedom) or Z + sum(t / freedom**n for n, t in enumerate(terms, start=1))


@dataclass(frozen=True)
class Moments:
    """The count, sums and sums of products of several figures that each deal gives."""

    deals: int
    sums: Floats
    products: Floats

    @classmethod
    def of(cls, observations: Floats) -> Self:
        """Sum up an array that has a row for each deal."""
        products = np.einsum("di,dj->ij", observations, observations)
        return cls(len(observations), observations.sum(axis=0), products)

    def __add__(self, other: "Moments") -> "Moments":
        return Moments(
            self.deals + other.deals, self.sums + other.sums, self.products + other.products
        )

    def estimate(self, weights: Floats, mean: float, extra: Sequence[float] = ()) -> Estimate:
        """Put an interval round the mean of a weighted sum of the figures, and of `extra` ones."""
        count = self.deals + len(extra)
        if count < 2 or not self.deals:
            return Estimate(mean, math.nan, math.nan)
        centre = (float(weights @ self.sums) + sum(extra)) / count
        squares = float(weights @ self.products @ weights) + sum(value**2 for value in extra)
        variance = max(squares / count - centre**2, 0) / (count - 1)
        reach = student_t(count - 1) * math.sqrt(variance)
        return Estimate(mean, min(centre - reach, mean), max(centre + reach, mean))
