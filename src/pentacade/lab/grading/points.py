"""How a result becomes points. The rule is fixed before any student's bot has played."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pentacade.core.coach import Scale
from pentacade.core.errors import BadOption
from pentacade.core.words import quoted
from pentacade.lab.entrants import NUMBER
from pentacade.lab.scoreboard import ROUNDING

AMOUNT = re.compile(rf"(?P<number>{NUMBER}|\.[0-9]{{1,12}}) ?(?P<per_cent>%?)")
MOST_MARKS = 20
MOST_POINTS = 1_000_000
EXAMPLE = "random=0,hold-at:20=80,optimal=100 or 30%=50,45%=100"


@dataclass(frozen=True)
class Mark:
    """A result, and the points that it earns."""

    strategy: str | None
    """The strategy whose result it is, if the teacher named one."""
    mean: float
    points: float


@dataclass(frozen=True)
class PointsRule:
    """Marks from the worst result to the best, and what lies between them."""

    marks: Sequence[Mark]
    most: float
    steps: bool
    scale: Scale

    @classmethod
    def of(cls, marks: Sequence[Mark], most: float, steps: bool, scale: Scale) -> "PointsRule":
        """Put marks in order, or refuse them if a better result would earn less."""
        ordered = sorted(marks, key=lambda mark: (scale.gain(mark.mean), mark.points))
        for worse, better in pairwise(ordered):
            if better.points < worse.points:
                one, other = (
                    f"{mark.points:g} points for {mark.strategy or 'a result'} "
                    f"({scale.amount(mark.mean)})"
                    for mark in (worse, better)
                )
                raise BadOption(
                    f"A better result would earn less: {one}, but {other}. "
                    "Change --scale, or if luck could explain it, play more --games."
                )
        return cls(ordered, most, steps, scale)

    def points(self, mean: float) -> float:
        """Give a working bot its points. Nothing is taken off below the first mark, or added."""
        reached = [m for m in self.marks if self.scale.gain(mean - m.mean) > -ROUNDING]
        if not reached:
            return 0.0 if self.steps else self.marks[0].points
        below, points = reached[-1], reached[-1].points
        if not self.steps and len(reached) < len(self.marks):
            above = self.marks[len(reached)]
            share = max((mean - below.mean) / (above.mean - below.mean), 0)
            points += share * (above.points - below.points)
        return round(points, 2)


def check_points(most: float) -> None:
    """Refuse a number of points that no gradebook would take."""
    if not 0 < most <= MOST_POINTS:
        raise BadOption(f"--points must be more than 0 and at most {MOST_POINTS:,}, not {most:g}.")


def read_marks(text: str, most: float, scale: Scale, steps: bool) -> list[Mark]:
    """Read `random=0,45%=80,optimal=100%`. A strategy's mean is left to be measured."""
    parts = [part.strip() for part in re.split(r"[,;]", text) if part.strip()]
    if not (1 if steps else 2) <= len(parts) <= MOST_MARKS:
        raise BadOption(f"--scale takes from 2 to {MOST_MARKS} marks, as in {EXAMPLE}.")
    return [_mark(part, most, scale) for part in parts]


def _mark(text: str, most: float, scale: Scale) -> Mark:
    result, _, worth = (side.strip() for side in text.rpartition("="))
    if not result or not (found := AMOUNT.fullmatch(worth)):
        raise BadOption(f"{quoted(text)} is no RESULT=POINTS. Write --scale as in {EXAMPLE}.")
    points = float(found["number"]) * (most / 100 if found["per_cent"] else 1)
    if not 0 <= points <= most + ROUNDING:
        raise BadOption(f"{quoted(text)} must give from 0 to {most:g} points, or change --points.")
    if not (found := AMOUNT.fullmatch(result)):
        return Mark(result, math.nan, round(points, 2))
    mean = float(found["number"]) / (100 if found["per_cent"] else 1)
    if scale.is_chance and not 0 <= mean <= 1:
        raise BadOption(f"{quoted(result)} is no chance of winning. Write one as 45% or 0.45.")
    if found["per_cent"] and not scale.is_chance:
        raise BadOption(f"A result here is a number of {scale.unit}, not {quoted(result)}.")
    return Mark(None, mean, round(points, 2))
