"""What a run has found so far."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self, TypeAlias

import numpy as np

from pentacade.core.botfile import Fault
from pentacade.core.botfile.fault import Kind
from pentacade.lab.tally import Bounds, Estimate, Floats, Moments

Pairing: TypeAlias = tuple[int, ...]
"""The entrants that play together, by their place in the run: two, or one who plays alone."""
Cause: TypeAlias = tuple[Kind, int | None]
"""A kind of fault, and its line."""

CHANCE: Bounds = (0, 1)
LEAD: Bounds = (-1, 1)
FEWEST_DEALS = 6  # Winning every one of fewer deals happens by luck more than one time in 20.
ROUNDING = 1e-9  # Exact figures that are closer than this are equal.


@dataclass(frozen=True)
class Forfeits:
    """How often each cause has cost a game, and the first example of it."""

    counts: Counter[Cause] = field(default_factory=Counter)
    examples: Mapping[Cause, Fault] = field(default_factory=dict)

    @classmethod
    def of(cls, faults: Sequence[Fault]) -> Self:
        examples = {(fault.kind, fault.line): fault for fault in reversed(faults)}
        return cls(Counter((fault.kind, fault.line) for fault in faults), examples)

    def __add__(self, later: "Forfeits") -> "Forfeits":
        return Forfeits(self.counts + later.counts, {**later.examples, **self.examples})


@dataclass(frozen=True)
class Line:
    """One entrant's totals."""

    games: int = 0
    total: float = 0.0
    spread: Counter[float] = field(default_factory=Counter)
    """How many games ended with each result."""
    forfeits: Forfeits = field(default_factory=Forfeits)
    unplayed: int = 0
    """How many of the forfeits came after it was retired."""

    def __add__(self, later: "Line") -> "Line":
        return Line(
            self.games + later.games,
            self.total + later.total,
            self.spread + later.spread,
            self.forfeits + later.forfeits,
            self.unplayed + later.unplayed,
        )

    @property
    def mean(self) -> float:
        return self.total / self.games if self.games else math.nan


@dataclass(frozen=True)
class Played:
    """The result of some games of one pairing, by side."""

    by_deal: Floats
    """Each side's mean result, with a row for each deal."""
    lines: Sequence[Line]
    retired: Mapping[int, Fault] = field(default_factory=dict)


@dataclass(frozen=True)
class Scoreboard:
    """It is replaced whole and never changed, so that Ctrl-C cannot catch it half counted."""

    pairings: Sequence[Pairing]
    lines: Sequence[Line]
    moments: Moments
    meetings: Sequence[tuple[Line, Moments]]
    """The first side's totals in each pairing."""
    exact: bool = False

    @classmethod
    def blank(cls, entrants: int, pairings: Sequence[Pairing]) -> Self:
        meetings = [(Line(), Moments.of(np.zeros((0, 1))))] * len(pairings)
        return cls(pairings, [Line()] * entrants, Moments.of(np.zeros((0, entrants))), meetings)

    def plus(self, round_: Sequence[Played]) -> "Scoreboard":
        """Add a round: the same deals, played by every pairing."""
        lines, meetings = list(self.lines), []
        by_deal = np.zeros((len(round_[0].by_deal), len(lines)))
        appearances = np.zeros(len(lines))
        for pairing, played, met in zip(self.pairings, round_, self.meetings, strict=True):
            by_deal[:, pairing] += played.by_deal
            appearances[list(pairing)] += 1
            for entrant, line in zip(pairing, played.lines, strict=True):
                lines[entrant] += line
            meetings.append((met[0] + played.lines[0], met[1] + Moments.of(played.by_deal[:, :1])))
        moments = self.moments + Moments.of(by_deal / appearances)
        return replace(self, lines=lines, moments=moments, meetings=meetings)

    def standing(self, entrant: int) -> Estimate:
        """Estimate an entrant's mean result."""
        return self._estimate(self.moments, self._only(entrant), self.lines[entrant].mean, CHANCE)

    def meeting(self, pairing: int) -> Estimate:
        """Estimate the first side's mean result in one pairing."""
        line, moments = self.meetings[pairing]
        return self._estimate(moments, np.ones(1), line.mean, CHANCE)

    def gap(self, one: int, other: int) -> Estimate:
        """Estimate one mean less another. Luck that both had cancels out, deal by deal."""
        mean = self.lines[one].mean - self.lines[other].mean
        return self._estimate(self.moments, self._only(one) - self._only(other), mean, LEAD)

    def is_real(self, gap: Estimate) -> bool:
        """Say whether luck is too poor an explanation of a difference."""
        enough = self.exact or self.moments.deals >= FEWEST_DEALS
        return enough and (gap.low > ROUNDING or gap.high < -ROUNDING)

    def _only(self, entrant: int) -> Floats:
        return np.array([float(place == entrant) for place in range(len(self.lines))])

    def _estimate(self, moments: Moments, weights: Floats, mean: float, bounds: Bounds) -> Estimate:
        if self.exact:
            return Estimate(mean, mean, mean)
        head_to_head = len(self.pairings[0]) > 1
        return moments.estimate(weights, mean, bounds if head_to_head else None)
