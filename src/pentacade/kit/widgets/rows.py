"""Settings that each take one labelled row: chooser, toggle and slider."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import TARGET
from pentacade.kit.theme import (
    BOLD,
    CREAM,
    FADED,
    FOCUS_TIME,
    HEADING,
    INK,
    LANTERN,
    LILAC,
    MINT,
    PLUM,
    WHITE,
    Area,
    Point,
    Rect,
    mix,
    translucent,
)
from pentacade.kit.widgets.base import Widget, approach

Value = TypeVar("Value")

ROW = (0, 0, 520, 52)  # An area for a row that its page will put in place.
PADDING = 16
CONTROL_SHARE = 0.56  # Of a labelled row's width.
# In a compact layout:
COMPACT_PADDING, COMPACT_SIZE = 12, 16
LOW_ROW, LABEL_HEIGHT, MARKS_HEIGHT = 48, 24, 26


class Row(Widget):
    """A recess with a label, and room for a control."""

    def __init__(self, area: Area, label: str) -> None:
        super().__init__(area)
        self.label = label
        self.radius = 14

    @property
    def text_size(self) -> float:
        return COMPACT_SIZE if self.compact else 20

    @property
    def stacked(self) -> bool:
        """Whether it has been given the height to put its label over its control."""
        tall = self.rect.height >= self.control_height + LABEL_HEIGHT - 4
        return self.compact and bool(self.label) and tall

    @property
    def control_height(self) -> float:
        return LOW_ROW

    @property
    def control(self) -> Rect:
        x, y, width, height = self.rect
        if self.stacked:
            return Rect(x, y + LABEL_HEIGHT, width, height - LABEL_HEIGHT)
        taken = self.control_width(width) if self.label else width
        return Rect(x + width - taken, y, taken, height)

    def control_width(self, width: float) -> float:
        """Return how much of a row's width its control takes, beside a label."""
        return width * CONTROL_SHARE

    def least_control_width(self, canvas: Canvas) -> float:
        return 0

    def height_in(self, width: float) -> float:
        canvas, taken = self.scene.app.frames.canvas(), self.control_width(width)
        room = width - taken - COMPACT_PADDING - 4
        longest_word = max(canvas.text_width(word, 15, BOLD) for word in self.label.split(" "))
        beside = (
            taken >= self.least_control_width(canvas)
            and longest_word <= room
            and canvas.paragraph_height(self.label, room, 15, BOLD) <= LOW_ROW
        )
        return self.control_height + (LABEL_HEIGHT if self.label and not beside else 0)

    def draw(self, canvas: Canvas) -> None:
        canvas.well(self.rect, self.radius)
        if self.hover:
            canvas.box(self.rect, translucent(WHITE, 0.06), self.radius, alpha=self.hover)
        if self.label:
            self._draw_label(canvas)
        with canvas.faded(1 if self.enabled else 0.45):
            self.draw_control(canvas)

    def _draw_label(self, canvas: Canvas) -> None:
        colour, (_, top, width, height) = CREAM if self.enabled else FADED, self.rect
        left = self.rect.left + (COMPACT_PADDING if self.compact else PADDING)
        room = self.control.left - left - 4
        if self.stacked:
            room = width - 2 * COMPACT_PADDING
            canvas.text(self.label, (left, top + 15), COMPACT_SIZE, colour, BOLD, width=room)
        elif self.compact:
            area = left, top, room, height
            canvas.paragraph(self.label, area, COMPACT_SIZE, colour, BOLD, valign="middle")
        else:
            canvas.text(self.label, (left, self.rect.centery), 20, colour, BOLD, width=room)

    def draw_control(self, canvas: Canvas) -> None:
        raise NotImplementedError


class Chooser(Row, Generic[Value]):
    """Steps through a few values, each with a caption."""

    role = "chooser"

    def __init__(
        self,
        area: Area,
        label: str,
        choices: Mapping[Value, str],
        value: Value,
        on_change: Callable[[Value], object],
    ) -> None:
        super().__init__(area, label)
        self.choices, self.value, self.on_change = choices, value, on_change

    @property
    def caption(self) -> str:
        return self.choices.get(self.value, str(self.value))

    def least_control_width(self, canvas: Canvas) -> float:
        widths = (canvas.text_width(caption, 15, HEADING) for caption in self.choices.values())
        return max(widths, default=0) + 2 * TARGET + 4

    def draw_control(self, canvas: Canvas) -> None:
        area, inset = self.control, 24 if self.compact else 26
        for icon, x in (("left", area.left + inset), ("right", area.right - inset)):
            canvas.box((x - 18, area.centery - 18, 36, 36), PLUM, 11)
            canvas.icon(icon, (x, area.centery), 24)
        if self.compact:
            room = area.inflate(-2 * TARGET, 0)
            canvas.paragraph(
                self.caption, room, 17, LANTERN, HEADING, align="centre", valign="middle"
            )
        else:
            at, width = area.center, area.width - 98
            canvas.text(self.caption, at, 20, LANTERN, HEADING, align="centre", width=width)

    def adjust(self, direction: int) -> bool:
        values = list(self.choices)
        place = values.index(self.value) + direction if self.value in values else 0
        self.choose(place % len(values))
        return True

    def choose(self, place: int) -> None:
        self.value = list(self.choices)[place]
        self.scene.app.play("toggle")
        self.on_change(self.value)

    def activate(self) -> None:
        self.adjust(1)

    def click(self, point: Point) -> None:
        area = self.control
        if point[0] >= area.left:
            self.adjust(-1 if point[0] < area.left + max(TARGET, area.width / 3) else 1)


class Toggle(Row):
    """On or off."""

    role = "switch"

    def __init__(
        self, area: Area, label: str, value: bool, on_change: Callable[[bool], object]
    ) -> None:
        super().__init__(area, label)
        self.value, self.on_change = value, on_change
        self._knob = float(value)

    @property
    def stacked(self) -> bool:
        return False

    def control_width(self, width: float) -> float:
        return 116 if self.compact else 128

    def update(self, seconds: float) -> bool:
        before, self._knob = self._knob, approach(self._knob, self.value, seconds / FOCUS_TIME)
        return super().update(seconds) or before != self._knob

    def draw_control(self, canvas: Canvas) -> None:
        track = Rect(self.rect.right - 76, self.rect.centery - 16, 64, 32)
        canvas.box(track, MINT if self.value else PLUM, 16)
        knob = track.left + 16 + 32 * self._knob, track.centery
        canvas.circle(knob, 12, CREAM)
        if self.value:
            canvas.icon("ok", knob, 18, INK)
        word, colour = ("On", MINT) if self.value else ("Off", LILAC)
        at = track.left - 10, track.centery
        canvas.text(word, at, self.text_size, colour, HEADING, align="right")

    def activate(self) -> None:
        self.value = not self.value
        self.scene.app.play("toggle")
        self.on_change(self.value)


class Slider(Row):
    """A whole number in a range. `marks` label values under the track, given a row 80 high."""

    role = "slider"

    def __init__(
        self,
        area: Area,
        label: str,
        values: range,
        value: int,
        on_change: Callable[[int], object],
        *,
        show: Callable[[int], str] = str,
        marks: Mapping[int, str] | None = None,
    ) -> None:
        super().__init__(area, label)
        self.values, self.value, self.on_change, self.show = values, value, on_change, show
        self.marks = marks or {}
        self._sliding = False

    @property
    def control_height(self) -> float:
        return LOW_ROW + (MARKS_HEIGHT if self.marks else 0)

    def least_control_width(self, canvas: Canvas) -> float:
        return 300 if self.marks else 180

    @property
    def _narrow(self) -> bool:
        """Whether the value is written over the track, for want of room beside it."""
        cramped = self.rect.width < 180 or len(self.show(self.values[-1])) > len("100%")
        return self.compact and not self.label and cramped

    @property
    def track(self) -> Rect:
        area, lift = self.control, 14 if self.marks else 0
        if self._narrow:
            return Rect(area.left + 18, area.bottom - 22, area.width - 36, 12)
        if self.compact:
            return Rect(area.left + 24, area.centery - 6 - lift, area.width - 94, 12)
        return Rect(area.left + 28, area.centery - 6 - lift, area.width - 110, 12)

    def x_of(self, value: int) -> float:
        first, last = self.values[0], self.values[-1]
        return self.track.left + self.track.width * (value - first) / max(1, last - first)

    def caption_places(self, canvas: Canvas) -> dict[int, float]:
        """Centre each mark's caption under its value, as nearly as its neighbours allow."""
        size = canvas.layout.smallest_text
        halves = {v: canvas.text_width(self.marks[v], size, BOLD) / 2 + 6 for v in self.marks}
        middles, left, right = {}, self.rect.left, self.rect.right
        for value in sorted(halves):
            middles[value] = max(self.x_of(value), left + halves[value])
            left = middles[value] + halves[value]
        for value in reversed(middles):
            middles[value] = min(middles[value], right - halves[value])
            right = middles[value] - halves[value]
        return middles

    def draw_control(self, canvas: Canvas) -> None:
        track, x, small = self.track, self.x_of(self.value), canvas.layout.smallest_text
        canvas.box(track.inflate(12, 0), PLUM, 6)
        filled = track.left - 6, track.top, x - track.left + 12, track.height
        canvas.box(filled, mix(LANTERN, WHITE, 0.25), 6, lower=LANTERN)
        middles = self.caption_places(canvas)
        for value, caption in self.marks.items():
            tip, y = self.x_of(value), track.bottom + 11
            canvas.polygon([(tip, y), (tip - 5, y + 6), (tip + 5, y + 6)], MINT, rounding=1)
            canvas.text(caption, (middles[value], y + 19), small, MINT, BOLD, align="centre")
        knob = 10 if self._narrow else 14
        canvas.circle((x, track.centery), knob, CREAM, outline=LANTERN, thickness=4)
        if self._narrow:
            above = self.rect.centerx, (self.rect.top + track.top) / 2 - 1
            canvas.text(self.show(self.value), above, small, LANTERN, HEADING, align="centre")
            return
        at = self.rect.right - 12, track.centery
        shown, room = self.show(self.value), 44 if self.compact else 56
        canvas.text(shown, at, self.text_size, LANTERN, HEADING, align="right", width=room)

    def adjust(self, direction: int) -> bool:
        ahead = [value for value in self.values if (value - self.value) * direction > 0]
        if ahead:
            self._change(min(ahead, key=lambda value: abs(value - self.value)))
        return True

    def choose(self, place: int) -> None:
        self._change(self.values[place])

    def drag(self, point: Point) -> None:
        self._sliding = self._sliding or point[0] >= self.control.left
        if self._sliding:
            self._change(min(self.values, key=lambda value: abs(self.x_of(value) - point[0])))

    def update(self, seconds: float) -> bool:
        self._sliding = self._sliding and self.scene.pressed is self
        return super().update(seconds)

    def _change(self, value: int) -> None:
        if value != self.value:
            self.value = value
            self.on_change(value)
            self.scene.app.play("tick")
