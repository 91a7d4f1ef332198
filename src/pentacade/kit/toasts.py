"""Short notices that show over any screen, and then go."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, CREAM, INK, LANTERN, POP_TIME, Point, Rect

LEAST_SECONDS = 2.5
LETTERS_A_SECOND = 18  # A slow reader's pace.
LONGEST_QUEUE = 4
WIDTHS, COMPACT_WIDTHS = (820, 520, 340), (520, 320, 220)  # Of its words, to choose from.
MOST_LINES = 5
STRIDE = 12  # Between the heights that are tried.
CLEARANCE = 4  # All round.
# What it costs to cover the whole of something.
CONTROL, HEADLINE, MINOR = 10.0, 20.0, 3.0
GRAZE = 0.2  # The share of that which is added for touching it at all.


class Obstacle(NamedTuple):
    """Something that a notice should not cover."""

    area: Rect
    cost: float


class Toasts:
    """Shows one notice at a time, where it hides least. Any thread may add one."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=LONGEST_QUEUE)
        self.showing = ""
        self.plate: Rect | None = None  # Where it is, once it has been drawn.
        self._age = self._life = 0.0

    def add(self, text: str) -> None:
        if text != self.showing and text not in self.waiting:
            self.waiting.append(text)

    @property
    def _opacity(self) -> float:
        return max(0.0, min(1.0, self._age / POP_TIME, (self._life - self._age) / POP_TIME))

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether it looks any different."""
        before = self._opacity
        self._age += seconds
        if self._age >= self._life:
            self.showing = self.waiting.popleft() if self.waiting else ""
            self._age, self.plate = 0.0, None
            self._life = LEAST_SECONDS + len(self.showing) / LETTERS_A_SECOND if self.showing else 0
        return self._opacity != before

    def dismiss_at(self, point: Point) -> bool:
        """Fade out the notice if it lies at a point, and say whether it did."""
        hit = self.plate is not None and self.plate.collidepoint(point)
        if hit:
            self._life = min(self._life, self._age + POP_TIME)
        return hit

    def draw(self, canvas: Canvas, obstacles: Callable[[], Sequence[Obstacle]] = tuple) -> None:
        if not self.showing:
            return
        if self.plate is None:
            self.plate = self._best_place(canvas, obstacles())
        size, (across, down) = _style(canvas)
        with canvas.faded(self._opacity):
            canvas.shadow(self.plate, 18)
            canvas.box(self.plate, INK, 18, outline=LANTERN, thickness=3)
            words = self.plate.inflate(-across, -down)
            canvas.paragraph(self.showing, words, size, CREAM, BOLD, align="centre")

    def _best_place(self, canvas: Canvas, obstacles: Sequence[Obstacle]) -> Rect:
        """Of places that hide equally little, take one near the top bar."""
        near = [
            Obstacle(area.inflate(2 * CLEARANCE, 2 * CLEARANCE), cost) for area, cost in obstacles
        ]
        best, least, layout = Rect(), math.inf, canvas.layout
        for plate in self._places(canvas):
            straying = round(abs(plate.top - layout.top_bar) / layout.height, 1)
            if (cost := straying + harm(plate, near, least - straying)) < least:
                best, least = plate, cost
        return best

    def _places(self, canvas: Canvas) -> Iterator[Rect]:
        """List the plates that would hold the notice, the more natural ones first."""
        layout, text = canvas.layout, self.showing
        size, (across, down) = _style(canvas)
        room = canvas.design.inflate(-2 * layout.margin, -2 * CLEARANCE)
        longest = min(room.width - across, canvas.text_width(text, size, BOLD) + 4)
        tallest = canvas.paragraph_height("\n" * (MOST_LINES - 1), longest, size, BOLD)
        widths = {min(longest, width) for width in (COMPACT_WIDTHS if layout.compact else WIDTHS)}
        for width in sorted(widths, reverse=True):
            height = canvas.paragraph_height(text, width, size, BOLD)
            if height > tallest and width < max(widths):
                return
            plate = Rect(0, 0, width + across, min(height, tallest) + down)
            tops = range(round(room.top), round(room.bottom - plate.height) + 1, STRIDE)
            spare = room.width - plate.width
            for share in (0.5, 0.25, 0.75, 0, 1) if spare > 4 * STRIDE else (0.5,):
                for top in sorted(tops, key=lambda top: (top < layout.top_bar + CLEARANCE, top)):
                    yield plate.move(room.left + spare * share, top)


def _style(canvas: Canvas) -> tuple[float, Point]:
    """Return the size of a notice's text, and the room that its plate adds across and down."""
    return (15, (24, 18)) if canvas.layout.compact else (20, (48, 30))


def harm(plate: Rect, obstacles: Sequence[Obstacle], enough: float = math.inf) -> float:
    """Weigh what a plate would hide, and stop counting at a sum that is enough to rule it out."""
    total, top, bottom = 0.0, plate.top, plate.bottom
    for area, cost in obstacles:
        if total >= enough:
            break
        if top - area.height < area.y < bottom and (hidden := plate.clip(area)):
            total += cost * (GRAZE + hidden.width * hidden.height / (area.width * area.height))
    return total
