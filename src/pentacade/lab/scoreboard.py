"""What a run has found so far."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self, TypeAlias

import numpy as np

from pentacade.botfile import Fault
from pentacade.botfile.fault import Kind
from pentacade.lab.intervals import Estimate, Floats, Moments

Pairing: TypeAlias = tuple[int, ...]
"""The entrants that play together, by their place in the run: two, or one who plays alone."""
Bounds: TypeAlias = tuple[float, float]
Cause: TypeAlias = tuple[Kind, int | None]
"""A kind of fault, and its line."""

CHANCE: Bounds = (0.0, 1.0)
LEAD: Bounds = (-1.0, 1.0)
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

    lines: Sequence[Line]
    moments: Moments
    opponents: int
    """How many others each entrant meets, or 0 if each plays alone."""
    pairings: Mapping[Pairing, "Scoreboard"] = field(default_factory=dict)
    """Each pairing's own scoreboard, by side."""
    exact: bool = False

    @classmethod
    def blank(cls, entrants: int, pairings: Sequence[Pairing], exact: bool = False) -> "Scoreboard":
        def board(size: int, opponents: int) -> Scoreboard:
            return cls([Line()] * size, Moments.of(np.zeros((0, size))), opponents, exact=exact)

        own = {pairing: board(len(pairing), len(pairing) - 1) for pairing in pairings}
        opponents = sum(len(pairing) - 1 for pairing in pairings if 0 in pairing)
        return replace(board(entrants, opponents), pairings=own)

    def plus(self, round_: Sequence[Played]) -> "Scoreboard":
        """Add a round: the same deals, played by every pairing."""
        lines, pairings = [Line()] * len(self.lines), {}
        by_deal = np.zeros((len(round_[0].by_deal), len(lines)))
        appearances = np.zeros(len(lines))
        for (pairing, own), played in zip(self.pairings.items(), round_, strict=True):
            pairings[pairing] = own._with(played.lines, played.by_deal)
            by_deal[:, pairing] += played.by_deal
            appearances[list(pairing)] += 1
            for entrant, line in zip(pairing, played.lines, strict=True):
                lines[entrant] += line
        return replace(self._with(lines, by_deal / appearances), pairings=pairings)

    def _with(self, lines: Sequence[Line], by_deal: Floats) -> "Scoreboard":
        summed = [so_far + line for so_far, line in zip(self.lines, lines, strict=True)]
        return replace(self, lines=summed, moments=self.moments + Moments.of(by_deal))

    def standing(self, entrant: int) -> Estimate:
        """Estimate an entrant's mean result."""
        return self._estimate(self._only(entrant), self.lines[entrant].mean, CHANCE)

    def gap(self, one: int, other: int) -> Estimate:
        """Estimate one mean less another. LazyRandom that both had cancels out, deal by deal."""
        mean = self.lines[one].mean - self.lines[other].mean
        return self._estimate(self._only(one) - self._only(other), mean, LEAD)

    def differ(self, one: int, other: int) -> bool:
        """Say whether luck is too poor an explanation of the gap between two entrants."""
        gap, enough = self.gap(one, other), self.exact or self.moments.deals >= FEWEST_DEALS
        return enough and (gap.low > ROUNDING or gap.high < -ROUNDING)

    def _only(self, entrant: int) -> Floats:
        return np.array([float(place == entrant) for place in range(len(self.lines))])

    def _estimate(self, weights: Floats, mean: float, bounds: Bounds) -> Estimate:
        if self.exact:
            return Estimate(mean, mean, mean)
        if not self.opponents:
            return self.moments.estimate(weights, mean)
        # After Bonett and Price, imagine one more deal lost, and one won, against one opponent.
        # Without them, winning ten games of ten would be called a certainty.
        imagined = [mean + (end - mean) / self.opponents for end in bounds]
        _, low, high = self.moments.estimate(weights, mean, imagined)
        return Estimate(mean, max(low, bounds[0]), min(high, bounds[1]))
