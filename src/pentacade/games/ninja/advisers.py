"""The two advisers that recommend the next difficulty."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

from pentacade.core.words import plural
from pentacade.games.ninja.world.difficulty import EASIEST, HARDEST, HEART, Difficulty
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND

DEFAULT_ADVISER = "adaptive"

# A player settles where the steps up after wins balance the steps down after losses. These bounds
# make the mean step up a little over half the mean step down, so about five runs in eight are won.
SUPERB_FORM = 0.95
GOOD_FORM = 0.8
NEAR_MISS = 0.95  # of the stage
EARLY_LOSS = 0.4


@dataclass(frozen=True)
class Result:
    """How a run ended. Minutes are exact, so that a half really rounds up."""

    difficulty: int
    won: bool
    minutes: Fraction
    health: int
    progress: float
    par: int  # seconds
    damage: int = 0  # all the health lost on the way, which rice and hearts may have made good

    @classmethod
    def of(cls, world: World) -> Self:
        return cls(
            difficulty=world.difficulty.level,
            won=world.outcome == "won",
            minutes=Fraction(world.steps, 60 * SECOND),
            health=world.health,
            progress=world.progress,
            par=world.stage.par,
            damage=world.damage,
        )

    @property
    def hearts(self) -> int:
        return math.ceil(self.health / HEART)


class Advice(NamedTuple):
    """A difficulty, and one line that says why."""

    difficulty: int
    reason: str


def classic(result: Result) -> Advice:
    """Apply the classic formulas."""
    level, minutes = result.difficulty, result.minutes
    time = f"{float(minutes):.1f} minutes"
    if result.won:
        exact = level - Fraction(4, 5) * minutes + Fraction(result.hearts, 3)
        cause = f"A win in {time} with {plural(result.hearts, 'heart')} left"
    else:
        exact, cause = minutes - level, f"A loss after {time} at difficulty {level}"
    return _advice(level, math.floor(exact + Fraction(1, 2)), cause)


def adaptive(result: Result) -> Advice:
    """Rise by up to two after a win, and fall by up to two after a loss."""
    change, cause = _after_win(result) if result.won else _after_loss(result.progress)
    return _advice(result.difficulty, result.difficulty + change, cause)


def recommend(result: Result) -> dict[str, Advice]:
    """Ask both advisers."""
    return {"classic": classic(result), "adaptive": adaptive(result)}


def _after_win(result: Result) -> tuple[int, str]:
    """Weigh the health kept equally with the pace, which falls from 1 at par to 0 at twice par."""
    full = Difficulty.at(result.difficulty).hearts * HEART
    kept = min(result.health / full, 1)
    late = float(result.minutes * 60) - result.par
    pace = min(max(1 - late / result.par, 0), 1)
    form = (kept + pace) / 2
    time = f"{plural(math.ceil(late), 'second')} over par" if late > 0 else "within par"
    change = 2 if form >= SUPERB_FORM and not result.damage else 1 if form >= GOOD_FORM else 0
    if kept == 1 and result.damage:
        return change, f"You won {time}, but lost {result.damage} health on the way"
    health = "all" if kept == 1 else f"{kept:.0%}"
    return change, f"You won {time} with {health} of your health"


def _after_loss(progress: float) -> tuple[int, str]:
    if progress >= NEAR_MISS:
        return 0, "You very nearly beat the boss"
    return -1 if progress >= EARLY_LOSS else -2, f"You got {progress:.0%} of the way"


def _advice(level: int, wanted: int, cause: str) -> Advice:
    held = min(max(wanted, EASIEST), HARDEST)
    verb = "stay at" if held == level else "go up to" if held > level else "go down to"
    return Advice(held, f"{cause}: {verb} {held}.")
