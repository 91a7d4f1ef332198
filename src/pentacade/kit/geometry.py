"""Points and rectangles, in design units."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

Point = tuple[float, float]


class Rect:
    """Made from four numbers, a corner and a size, or an area. Setting an edge moves it."""

    __slots__ = ("height", "width", "x", "y")

    x: float
    y: float
    width: float
    height: float

    def __init__(self, *parts: float | Point | Area) -> None:
        numbers: Any = parts or (0, 0, 0, 0)
        if len(numbers) == 1:
            (numbers,) = numbers
        elif len(numbers) == 2:
            numbers = *numbers[0], *numbers[1]
        self.x, self.y, self.width, self.height = numbers

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.width, self.height))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rect | tuple) and tuple(self) == tuple(other)

    def __bool__(self) -> bool:
        return bool(self.width and self.height)

    def __repr__(self) -> str:
        return f"Rect{tuple(self)}"

    @property
    def left(self) -> float:
        return self.x

    @left.setter
    def left(self, left: float) -> None:
        self.x = left

    @property
    def top(self) -> float:
        return self.y

    @top.setter
    def top(self, top: float) -> None:
        self.y = top

    @property
    def right(self) -> float:
        return self.x + self.width

    @right.setter
    def right(self, right: float) -> None:
        self.x = right - self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @bottom.setter
    def bottom(self, bottom: float) -> None:
        self.y = bottom - self.height

    @property
    def center(self) -> Point:
        return self.centerx, self.centery

    @center.setter
    def center(self, center: Point) -> None:
        self.x, self.y = center[0] - self.width / 2, center[1] - self.height / 2

    @property
    def centerx(self) -> float:
        return self.x + self.width / 2

    @property
    def centery(self) -> float:
        return self.y + self.height / 2

    @property
    def size(self) -> Point:
        return self.width, self.height

    @property
    def topleft(self) -> Point:
        return self.x, self.y

    @property
    def topright(self) -> Point:
        return self.right, self.y

    @property
    def bottomleft(self) -> Point:
        return self.x, self.bottom

    @property
    def bottomright(self) -> Point:
        return self.right, self.bottom

    @property
    def midtop(self) -> Point:
        return self.centerx, self.y

    @property
    def midbottom(self) -> Point:
        return self.centerx, self.bottom

    @property
    def midleft(self) -> Point:
        return self.x, self.centery

    @property
    def midright(self) -> Point:
        return self.right, self.centery

    def copy(self) -> Rect:
        return Rect(self)

    def move(self, across: float, down: float) -> Rect:
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def inflate(self, across: float, down: float) -> Rect:
        """Return it wider and taller by so much, around the same middle."""
        return Rect(self.x - across / 2, self.y - down / 2, self.width + across, self.height + down)

    def union(self, area: Area) -> Rect:
        """Return the smallest rectangle that holds both."""
        other = Rect(area)
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def clip(self, area: Area) -> Rect:
        """Return the part that lies inside an area, which has no size if there is none."""
        other = Rect(area)
        x, y = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Rect(x, y, width, height) if width > 0 and height > 0 else Rect(self.topleft, (0, 0))

    def clamp(self, area: Area) -> Rect:
        """Return it moved inside an area, or to the middle of one that is too small."""
        x, y, width, height = area
        corner = _inside(self.x, self.width, x, width), _inside(self.y, self.height, y, height)
        return Rect(corner, self.size)

    def fit(self, area: Area) -> Rect:
        """Return the largest rectangle of this shape in the middle of an area."""
        room = Rect(area)
        scale = min(room.width / self.width, room.height / self.height)
        fitted = Rect(0, 0, self.width * scale, self.height * scale)
        fitted.center = room.center
        return fitted

    def contains(self, area: Area) -> bool:
        x, y, width, height = area
        return self.x <= x <= x + width <= self.right and self.y <= y <= y + height <= self.bottom

    def collidepoint(self, point: Point) -> bool:
        """Say whether a point is inside. The right and bottom edges are not."""
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def colliderect(self, area: Area) -> bool:
        return bool(self.clip(area))

    def collidelist(self, areas: Iterable[Area]) -> int:
        """Return the place of the first area that it overlaps, or -1."""
        return next((place for place, area in enumerate(areas) if self.colliderect(area)), -1)


Area = Rect | tuple[float, float, float, float]


def _inside(start: float, length: float, room_start: float, room: float) -> float:
    if length >= room:
        return room_start + (room - length) / 2
    return min(max(start, room_start), room_start + room - length)


def lerp(start: float, end: float, share: float) -> float:
    """Return the number that lies a share of the way from a start to an end, and no further."""
    share = min(1.0, max(0.0, share))
    return start * (1 - share) + end * share
