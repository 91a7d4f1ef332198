"""The road from stop to stop, as a chain of curves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from pentacade.kit.theme import Point

SAMPLES = 24  # to a curve


@dataclass(frozen=True)
class Road:
    """Each leg ends at a stop. It is a start, then two handles and an end for each cubic curve."""

    legs: tuple[tuple[complex, ...], ...]

    def moved(self, origin: complex, scale: float) -> "Road":
        return Road(tuple(tuple(origin + scale * point for point in leg) for leg in self.legs))

    @property
    def stops(self) -> list[Point]:
        return [_point(leg[-1]) for leg in self.legs]

    @property
    def path(self) -> str:
        """All of it, as SVG."""
        first, *rest = [self.legs[0][0], *(point for leg in self.legs for point in leg[1:])]
        handles = " ".join(f"{point.real:.1f} {point.imag:.1f}" for point in rest)
        return f"M{first.real:.1f} {first.imag:.1f}C{handles}"

    @cached_property
    def _paces(self) -> list[list[complex]]:
        return [list(_evenly(list(_along(leg)))) for leg in self.legs]

    def paces(self, leg: int, apart: int) -> list[Point]:
        """Return points of the leg that leads to a stop, so many units apart."""
        return [_point(pace) for pace in self._paces[leg][::apart]]

    def at(self, place: float) -> Point:
        """Find a place on the way: 0 is the first stop, and 0.5 halfway to the second."""
        leg, share = divmod(place, 1)
        if not share:
            return self.stops[int(leg)]
        paces = self._paces[int(leg) + 1]
        return _point(paces[int(share * len(paces))])


def _along(leg: Sequence[complex]) -> Iterator[complex]:
    for first in range(0, len(leg) - 1, 3):
        a, b, c, d = leg[first : first + 4]
        for t in (sample / SAMPLES for sample in range(SAMPLES)):
            yield (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
    yield leg[-1]


def _evenly(points: Sequence[complex]) -> Iterator[complex]:
    """Yield a point for each unit of a line's length."""
    ahead = 0.0
    for start, end in pairwise(points):
        length = abs(end - start)
        while ahead < length:
            yield start + (end - start) * ahead / length
            ahead += 1
        ahead -= length


def _point(place: complex) -> Point:
    return place.real, place.imag
