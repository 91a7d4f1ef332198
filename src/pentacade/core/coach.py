"""What a coach can say about a position. Hints, the tutor and reviews are all built on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from pentacade.core.rules import Move, Move_co

View_contra = TypeVar("View_contra", contravariant=True)


@dataclass(frozen=True)
class Scale:
    """What a game's values measure, and how large a loss must be to matter."""

    name: str
    """As in `chance to win` or `final score`."""
    unit: str
    """`%` for a chance from 0 to 1, or else a plural such as `points`."""
    slip: float
    """A smaller loss than this still counts as the right move."""
    mistake: float
    """The tutor speaks up at this loss, and the move comes back as a puzzle."""
    lower_is_better: bool = False
    decimals: int = 1

    @property
    def is_chance(self) -> bool:
        return self.unit == "%"

    @property
    def digits(self) -> int:
        """How many decimal places of a value are shown."""
        return self.decimals + 2 * self.is_chance

    def gain(self, change: float) -> float:
        """Sign a change in value so that more is better."""
        return -change if self.lower_is_better else change

    def cost_of(self, loss: float) -> float:
        """Return the change in value that a loss makes."""
        return 0.0 - self.gain(loss)

    def show_sum(self, start: float, changes: Sequence[float]) -> list[str]:
        """Write a start, some changes and their result, rounded so that they still add up.

        A change for the better has a plus, even where lower is better.
        """
        first, *rest = (round(number, self.digits) for number in (start, *changes[1:]))
        result = round(start + sum(changes), self.digits)
        signed = (result - first - sum(rest), *rest)  # The first change takes up the rounding.
        gains = (self.show(self.gain(change), signed=True) for change in signed)
        return [self.show(first), *gains, self.show(result)]

    def show(self, value: float, signed: bool = False) -> str:
        """Write a value briefly, as in `51.1%` or `+12.5`."""
        number, suffix = (value * 100, "%") if self.is_chance else (value, "")
        return f"{number:{'+' if signed else ''}z.{self.decimals}f}{suffix}"

    def amount(self, value: float, signed: bool = False) -> str:
        """Write a value with its unit."""
        return self.show(value, signed) + ("" if self.is_chance else f" {self.unit}")


@dataclass(frozen=True, slots=True)
class Rated(Generic[Move_co]):
    """A move, and what it is worth with perfect play afterwards."""

    move: Move_co
    value: float


@dataclass(frozen=True)
class Advice(Generic[Move_co]):
    """Every legal move, best first, with the reason for the best."""

    options: tuple[Rated[Move_co], ...]
    objective: str
    """A phrase that follows `aims for`, as in `the best chance of winning`."""
    exact: bool
    why: str
    """The heart of the reason. It continues `action`, if there is one."""
    action: str = ""
    """What to do, in a few words, as in `Roll again`."""
    figures: str = ""
    """A sentence of numbers that bear the reason out."""
    details: Mapping[str, int | float | str] = field(default_factory=dict)
    """Further facts about the position, which `advise --json` adds to its object."""
    are_chances: bool = False
    """True if the values are chances, although the game's scale is in other units."""
    on_scale: "Advice[Move_co] | None" = None
    """Where the coach plays to win in place of the game's scale, its advice for that scale."""
    costs: Mapping[object, float] = field(default_factory=dict)
    """There, what each move's loss counts as on that scale."""

    @property
    def best(self) -> Move_co:
        return self.options[0].move

    @property
    def gist(self) -> str:
        """Say what to do and why, without the figures."""
        return f"{self.action}: {self.why}" if self.action else self.why

    @property
    def reason(self) -> str:
        return f"{self.gist} {self.figures}".rstrip()

    @property
    def small_print(self) -> str:
        """Say whether the values are exact, and what they aim for."""
        return f"{'Exact' if self.exact else 'An estimate'}. The coach aims for {self.objective}."

    def loss(self, move: object) -> float:
        """Return how much worse a move is than the best, or 0 for one that has no value."""
        best = self.options[0].value
        return next((abs(best - rated.value) for rated in self.options if rated.move == move), 0.0)

    def cost(self, move: object) -> float:
        """Return a move's loss as it compares with the scale's `slip` and `mistake`."""
        return self.costs.get(move, 0.0) if self.on_scale else self.loss(move)


class Coach(Protocol[View_contra, Move]):
    """Values positions and moves, knowing only what the seat knows."""

    def advise(self, view: View_contra) -> Advice[Move]:
        """Rank the moves of a seat that faces a coached decision."""

    def value(self, view: View_contra) -> float:
        """Return the seat's expected result with perfect play, in any state, the last included."""

    def explain(self, view: View_contra, move: Move) -> str:
        """Say, kindly and simply, why the best move beats this one."""
