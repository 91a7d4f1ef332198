"""What a person has earned on the six stages.

Nothing of it is stored. It follows from the marks of their finished runs, so it is right after a
restore, or a merging of people, and no run is played again to find it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from pentacade.core.outing import Outing
from pentacade.core.saves import Saves
from pentacade.games.ninja.game import FIRST_RELEASED, GAME, ROAD
from pentacade.games.ninja.records import COINS, DAMAGE, SCROLLS, SECONDS, ruleset
from pentacade.games.ninja.stages import built_in
from pentacade.games.ninja.world import PHYSICS
from pentacade.games.ninja.world.difficulty import LEVELS
from pentacade.games.ninja.world.stage import Stage

HIDDEN = 3  # scrolls in each stage
GOLD_SHARE = 0.9  # of par
Metal = Literal["gold", "silver", "bronze"]


def time_limits(stage: Stage) -> dict[Metal, int]:
    """Give the most seconds for the better medals. Any win is worth bronze."""
    return {"gold": round(stage.par * GOLD_SHARE), "silver": stage.par}


def metal_for(stage: Stage, seconds: float) -> Metal:
    """Name the medal that a win's time is worth."""
    return next((metal for metal, most in time_limits(stage).items() if seconds <= most), "bronze")


class Feat(NamedTuple):
    """A finished run. An assisted one has no marks, and so comes to nothing but its win."""

    saved_id: int
    difficulty: int
    won: bool
    marks: Mapping[str, float]

    @property
    def seconds(self) -> float | None:
        return self.marks.get(SECONDS)

    @property
    def unhurt(self) -> bool:
        return self.won and self.marks.get(DAMAGE) == 0


@dataclass(frozen=True)
class Standing:
    """All that some runs of one stage have earned."""

    stage: Stage
    played: bool
    won: bool  # with assists or without
    bests: Mapping[int, Feat]  # the fastest win at each difficulty
    scrolls: frozenset[int]  # found in any run, won or lost
    coins: int  # the most in one run
    unhurt_at: int  # the highest difficulty won with no damage, or 0

    @classmethod
    def of(cls, stage: Stage, feats: Iterable[Feat]) -> Self:
        feats = list(feats)
        wins = sorted((f for f in feats if f.seconds), key=lambda f: f.seconds or 0, reverse=True)
        found = {int(feat.marks.get(SCROLLS, 0)) for feat in feats}
        return cls(
            stage=stage,
            played=bool(feats),
            won=any(feat.won for feat in feats),
            bests={feat.difficulty: feat for feat in wins},
            scrolls=frozenset(n for n in range(HIDDEN) if any(bits >> n & 1 for bits in found)),
            coins=max((int(feat.marks.get(COINS, 0)) for feat in feats), default=0),
            unhurt_at=max((feat.difficulty for feat in feats if feat.unhurt), default=0),
        )

    @property
    def times(self) -> dict[int, float]:
        """The best time at each difficulty that has one."""
        return {level: self.bests[level].marks[SECONDS] for level in sorted(self.bests)}

    @property
    def metals(self) -> dict[int, Metal]:
        """The medal for time at each difficulty that has been won."""
        return {level: metal_for(self.stage, seconds) for level, seconds in self.times.items()}

    @property
    def metal(self) -> Metal | None:
        return metal_for(self.stage, min(self.times.values())) if self.bests else None

    @property
    def metal_at(self) -> int:
        """The highest difficulty at which its best medal for time was won, or 0."""
        best = self.metal
        return max((level for level, metal in self.metals.items() if metal == best), default=0)

    @property
    def has_all_scrolls(self) -> bool:
        return len(self.scrolls) == HIDDEN

    @property
    def medals(self) -> int:
        return bool(self.bests) + self.has_all_scrolls + bool(self.unhurt_at)


class Journey:
    """One person's finished runs."""

    def __init__(self, outings: Iterable[Outing]) -> None:
        self._outings: dict[str, list[Outing]] = defaultdict(list)
        for outing in outings:
            self._outings[outing.ruleset].append(outing)
        self.stops = {number: self.standing(built_in(number)) for number in ROAD}

    @classmethod
    def of(cls, saves: Saves, person: str, without: int | None = None) -> Self:
        """Read a person's journey, or what it was but for one stored run."""
        return cls(outing for outing in saves.outings.of(person, GAME.id) if outing.id != without)

    def feats(self, stage: Stage, physics: int = PHYSICS) -> list[Feat]:
        return [
            Feat(outing.id, level, outing.won, outing.marks)
            for level in LEVELS
            for outing in self._outings.get(ruleset(stage, level, physics), ())
        ]

    def standing(self, stage: Stage) -> Standing:
        return Standing.of(stage, self.feats(stage))

    def old_times(self, stage: Stage) -> dict[int, float]:
        """Give the best times on release 1.0.0's edition of a stage, or under its physics."""
        if stage.number in FIRST_RELEASED:
            stage = built_in(stage.number, 1)
        return Standing.of(stage, self.feats(stage, 1)).times if stage.file_format == 1 else {}

    @property
    def won(self) -> list[int]:
        return [number for number, standing in self.stops.items() if standing.won]

    def after(self, number: int) -> int | None:
        """Name the next stage along the road that is yet to be won, or else just the next."""
        place = ROAD.index(number)
        ahead, behind = ROAD[place + 1 :], ROAD[:place]
        unwon = [other for other in (*ahead, *behind) if not self.stops[other].won]
        return next(iter(unwon or ahead), None)
