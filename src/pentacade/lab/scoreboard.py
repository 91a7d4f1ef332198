"""What a run has found so far."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Self, TypeAlias

import numpy as np

from pentacade.botfile import Fault
from pentacade.botfile.fault import Kind
from pentacade.core.players import Player
from pentacade.lab.entrants import Entrant
from pentacade.lab.intervals import Estimate, Floats, Moments
from pentacade.lab.referee import RefereedGame

Pairing: TypeAlias = tuple[int, ...]
"""The entrants that play together, by their place in the run: two, or one who plays alone."""
Bounds: TypeAlias = tuple[float, float]
Cause: TypeAlias = tuple[Kind, int | None]
"""A kind of fault, and its line."""

CHANCE: Bounds = (0.0, 1.0)
LEAD: Bounds = (-1.0, 1.0)
FEWEST_DEALS = 6  # Winning every one of fewer deals happens by luck more than one time in 20.
ROUNDING = 1e-9  # Exact figures that are closer than this are equal.
GAMES_KEPT = 3  # of those that each cause has cost


@dataclass(frozen=True)
class Transcript:
    """Enough of one game to play it again."""

    seed: int
    players: tuple[Player, ...]
    moves: tuple[str, ...]
    fault: Fault | None = None

    @classmethod
    def of(cls, game: RefereedGame, lineup: Sequence[Entrant]) -> Self:
        seated = [lineup[side] for side in game.sides]
        players = (Player(e.name, e.player if isinstance(e.player, str) else None) for e in seated)
        fault = next(iter(game.faults.values()), None)
        return cls(game.seed, tuple(players), tuple(map(str, game.moves)), fault)


@dataclass(frozen=True)
class Forfeits:
    """How often each cause has cost a game, and the first example of it."""

    counts: Counter[Cause] = field(default_factory=Counter)
    examples: Mapping[Cause, Fault] = field(default_factory=dict)
    games: Mapping[Cause, tuple[Transcript, ...]] = field(default_factory=dict)
    """The first few, of those that were played as far as their fault."""

    @classmethod
    def of(cls, faults: Sequence[Fault]) -> Self:
        examples = {(fault.kind, fault.line): fault for fault in reversed(faults)}
        return cls(Counter((fault.kind, fault.line) for fault in faults), examples)

    @classmethod
    def among(cls, played: Sequence[RefereedGame], lineup: Sequence[Entrant], side: int) -> Self:
        """Find one side's forfeits in some games."""
        lost = [(game, game.faults[side]) for game in played if side in game.faults]
        games: dict[Cause, tuple[Transcript, ...]] = {}
        for game, fault in lost:
            kept = games.get((fault.kind, fault.line), ())
            if game.over and len(kept) < GAMES_KEPT:
                games[fault.kind, fault.line] = (*kept, Transcript.of(game, lineup))
        return replace(cls.of([fault for _, fault in lost]), games=games)

    def __add__(self, later: "Forfeits") -> "Forfeits":
        games = {
            cause: (*self.games.get(cause, ()), *later.games.get(cause, ()))[:GAMES_KEPT]
            for cause in {**self.games, **later.games}
        }
        return Forfeits(self.counts + later.counts, {**later.examples, **self.examples}, games)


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
    turns: tuple[float, ...] = ()
    """How many of its finished games took each number of turns, from 0 up."""

    def __add__(self, later: "Line") -> "Line":
        return Line(
            self.games + later.games,
            self.total + later.total,
            self.spread + later.spread,
            self.forfeits + later.forfeits,
            self.unplayed + later.unplayed,
            tuple(map(sum, zip_longest(self.turns, later.turns, fillvalue=0.0))),
        )

    def repeated(self, games: int, seatings: int) -> "Line":
        """Scale up the line of a true result, whose turns are those of a game in each seating."""
        counts = Counter(dict.fromkeys(self.forfeits.counts, games))
        return Line(
            games,
            self.total * games,
            forfeits=replace(self.forfeits, counts=counts),
            turns=tuple(share * games / seatings for share in self.turns),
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
    openings: Floats | None = None
    """Between two, a row for each deal: the games that the first seat won, and those finished."""

    def repeated(self, games: int) -> "Played":
        """Count a true result, which is that of one game, as if so many had all given it."""
        deals = (-(-games // len(self.lines)), 1)
        lines = [line.repeated(games, len(self.lines)) for line in self.lines]
        openings = None if self.openings is None else np.tile(self.openings, deals)
        return Played(np.tile(self.by_deal, deals), lines, openings=openings)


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
    openings: Moments = field(default_factory=lambda: Moments.of(np.zeros((0, 1))))
    """Of the first seat's share of each deal's finished games."""

    @classmethod
    def blank(
        cls, entrants: int, pairings: Sequence[Pairing], known: Collection[Pairing] = ()
    ) -> "Scoreboard":
        """Start a scoreboard. The `known` pairings will be given their true results."""

        def board(size: int, opponents: int, exact: bool) -> Scoreboard:
            return cls([Line()] * size, Moments.of(np.zeros((0, size))), opponents, exact=exact)

        own = {
            pairing: board(len(pairing), len(pairing) - 1, pairing in known) for pairing in pairings
        }
        opponents = sum(len(pairing) - 1 for pairing in pairings if 0 in pairing)
        return replace(board(entrants, opponents, len(known) == len(pairings)), pairings=own)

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
        openings = self.openings + _openings(round_)
        board = self._with(lines, by_deal / appearances)
        return replace(board, pairings=pairings, openings=openings)

    def _with(self, lines: Sequence[Line], by_deal: Floats) -> "Scoreboard":
        summed = [so_far + line for so_far, line in zip(self.lines, lines, strict=True)]
        return replace(self, lines=summed, moments=self.moments + Moments.of(by_deal))

    def standing(self, entrant: int) -> Estimate:
        """Estimate an entrant's mean result."""
        return self._estimate(self._only(entrant), self.lines[entrant].mean, CHANCE)

    def gap(self, one: int, other: int) -> Estimate:
        """Estimate one mean less another. Luck that both had cancels out, deal by deal."""
        mean = self.lines[one].mean - self.lines[other].mean
        return self._estimate(self._only(one) - self._only(other), mean, LEAD)

    def differ(self, one: int, other: int) -> bool:
        """Say whether luck is too poor an explanation of the gap between two entrants."""
        gap, enough = self.gap(one, other), self.exact or self.moments.deals >= FEWEST_DEALS
        return enough and (gap.low > ROUNDING or gap.high < -ROUNDING)

    def is_exact(self, entrant: int) -> bool:
        """Say whether none of an entrant's results came from playing games."""
        own = [board.exact for pairing, board in self.pairings.items() if entrant in pairing]
        return all(own) if own else self.exact

    def _only(self, entrant: int) -> Floats:
        return np.array([float(place == entrant) for place in range(len(self.lines))])

    def _estimate(self, weights: Floats, mean: float, bounds: Bounds) -> Estimate:
        if all(map(self.is_exact, weights.nonzero()[0].tolist())):
            return Estimate(mean, mean, mean)
        if not self.opponents:
            return self.moments.estimate(weights, mean)
        # After Bonett and Price, imagine one more deal lost, and one won, against one opponent.
        # Without them, winning ten games of ten would be called a certainty.
        imagined = [mean + (end - mean) / self.opponents for end in bounds]
        _, low, high = self.moments.estimate(weights, mean, imagined)
        return Estimate(mean, max(low, bounds[0]), min(high, bounds[1]))


def _openings(round_: Sequence[Played]) -> Moments:
    counted = (played.openings for played in round_ if played.openings is not None)
    won, finished = sum(counted, np.zeros((1, 2))).T
    return Moments.of((won[finished > 0] / finished[finished > 0])[:, None])
