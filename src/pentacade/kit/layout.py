"""The shape that scenes arrange themselves in: the wide design, or a compact one for fingers.

A compact layout's unit is at least a point on any screen of 360 × 640 points or more, either way
up, so a target of `TARGET` units can be tapped and text of `COMPACT_TEXT` units read.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from pentacade.kit.geometry import Area, Point, Rect
from pentacade.kit.theme import HEIGHT, MARGIN, SMALLEST_TEXT, TOP_BAR, WIDTH

TARGET, COMPACT_TEXT, COMPACT_BAR, COMPACT_MARGIN = 44, 14, 52, 8
ACTION_HEIGHT = 62  # Of a main button in a compact layout.
UNDER_THE_LIGHTS = 72  # How far down a compact page is clear of the usual backdrop's bulbs.
# The least and the most design units of a compact layout, each as width and height.
UPRIGHT = (360, 640), (480, 800)
SIDEWAYS = (640, 360), (880, 540)
ROOMY = 800, 440  # A sideways layout has this many units before its unit outgrows a point.
LOW = 400  # A phone on its side has fewer units than this from top to bottom.


@dataclass(frozen=True)
class Layout:
    """A size in design units. Only a compact one varies, to fill its screen."""

    width: float = WIDTH
    height: float = HEIGHT
    compact: bool = False
    mouse: bool = False
    """Whether a compact one is for a mouse and keys, in a small or upright window."""

    @property
    def size(self) -> Point:
        return self.width, self.height

    @property
    def upright(self) -> bool:
        return self.height > self.width

    @property
    def for_fingers(self) -> bool:
        return self.compact and not self.mouse

    @property
    def low(self) -> bool:
        return self.height < LOW

    @property
    def top_bar(self) -> float:
        return COMPACT_BAR if self.compact else TOP_BAR

    @property
    def margin(self) -> float:
        return COMPACT_MARGIN if self.compact else MARGIN

    @property
    def smallest_text(self) -> float:
        return COMPACT_TEXT if self.compact else SMALLEST_TEXT

    @property
    def body(self) -> Rect:
        """All that lies under the top bar and inside the margins."""
        below = Rect(0, self.top_bar, self.width, self.height - self.top_bar)
        return below.inflate(-2 * self.margin, -2 * self.margin)

    @property
    def page(self) -> Rect:
        """The body of a compact page, which keeps under the lights if it can spare the room."""
        body, top = self.body, self.top_bar + 4 if self.low else UNDER_THE_LIGHTS
        return Rect(body.left, top, body.width, body.bottom - top)

    @property
    def actions(self) -> Rect:
        """The row for the main buttons, at the foot of the body."""
        body = self.body
        return Rect(body.left, body.bottom - ACTION_HEIGHT, body.width, ACTION_HEIGHT)

    def panes(self, second_height: float, first_share: float = 0.5) -> tuple[Rect, Rect]:
        """Divide the body in two: one above the other when upright, or else side by side."""
        x, y, width, height = self.body
        if self.upright:
            first = Rect(x, y, width, height - second_height - self.margin)
            return first, Rect(x, y + height - second_height, width, second_height)
        first = Rect(x, y, round((width - self.margin) * first_share), height)
        left = first.right + self.margin
        return first, Rect(left, y, x + width - left, height)


WIDE = Layout()


def layout_for(size: Point, touch: bool, density: float = 1.0, small: bool = False) -> Layout:
    """Choose the layout for a screen. A mouse gets the wide one, unless it is upright or small."""
    width, height = max(1.0, size[0]), max(1.0, size[1])
    if width >= height and not (touch or small):
        return WIDE
    least, most = UPRIGHT if height > width else SIDEWAYS
    scale = min(width / least[0], height / least[1])
    if width >= height:
        scale = min(scale, max(density, min(width / ROOMY[0], height / ROOMY[1])))
    across, down = (int(length / scale + 1e-6) for length in (width, height))
    return Layout(min(most[0], across), min(most[1], down), compact=True, mouse=not touch)


def across(area: Area, shares: int | Sequence[float], gap: float = COMPACT_MARGIN) -> list[Rect]:
    """Cut an area into columns: so many equal ones, or one for each share of the width."""
    left, top, width, height = area
    return [Rect(x, top, part, height) for x, part in _cut(left, width, shares, gap)]


def down(area: Area, shares: int | Sequence[float], gap: float = COMPACT_MARGIN) -> list[Rect]:
    """Cut an area into rows, as `across` does into columns."""
    left, top, width, height = area
    return [Rect(left, y, width, part) for y, part in _cut(top, height, shares, gap)]


def grid(area: Area, columns: int, rows: int, gap: float = COMPACT_MARGIN) -> list[Rect]:
    """Cut an area into equal cells, in reading order."""
    return [cell for row in down(area, rows, gap) for cell in across(row, columns, gap)]


def _cut(start: float, length: float, shares: int | Sequence[float], gap: float) -> list[Point]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    room, whole, parts = length - gap * (len(weights) - 1), sum(weights), []
    for weight in weights:
        parts.append((start, room * weight / whole))
        start += room * weight / whole + gap
    return parts
