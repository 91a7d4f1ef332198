"""Settings that each take one row, with a label at the left: chooser, toggle and slider."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from pentacade.kit.canvas import Canvas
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


class Row(Widget):
    """A recess with a label, and room for a control."""

    def __init__(self, area: Area, label: str) -> None:
        super().__init__(area)
        self.label = label
        self.radius = 14

    @property
    def control(self) -> Rect:
        width = self.rect.width * (CONTROL_SHARE if self.label else 1)
        return Rect(self.rect.right - width, self.rect.top, width, self.rect.height)

    def draw(self, canvas: Canvas) -> None:
        canvas.well(self.rect, self.radius)
        if self.hover:
            canvas.box(self.rect, translucent(WHITE, 0.06), self.radius, alpha=self.hover)
        if self.label:
            at = self.rect.left + PADDING, self.rect.centery
            colour = CREAM if self.enabled else FADED
            canvas.text(self.label, at, 20, colour, BOLD, width=self.control.left - at[0] - 4)
        with canvas.faded(1 if self.enabled else 0.45):
            self.draw_control(canvas)

    def draw_control(self, canvas: Canvas) -> None:
        raise NotImplementedError


class Chooser(Row, Generic[Value]):
    """Steps through a few values, each with a caption."""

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

    def draw_control(self, canvas: Canvas) -> None:
        area = self.control
        for icon, x in (("left", area.left + 26), ("right", area.right - 26)):
            canvas.box((x - 18, area.centery - 18, 36, 36), PLUM, 11)
            canvas.icon(icon, (x, area.centery), 24)
        caption = self.choices.get(self.value, str(self.value))
        room = area.width - 98
        canvas.text(caption, area.center, 20, LANTERN, HEADING, align="centre", width=room)

    def adjust(self, direction: int) -> bool:
        values = list(self.choices)
        place = values.index(self.value) + direction if self.value in values else 0
        self.value = values[place % len(values)]
        self.scene.app.play("toggle")
        self.on_change(self.value)
        return True

    def activate(self) -> None:
        self.adjust(1)

    def click(self, point: Point) -> None:
        area = self.control
        if point[0] >= area.left:
            self.adjust(-1 if point[0] < area.left + area.width / 3 else 1)


class Toggle(Row):
    """On or off."""

    def __init__(
        self, area: Area, label: str, value: bool, on_change: Callable[[bool], object]
    ) -> None:
        super().__init__(area, label)
        self.value, self.on_change = value, on_change
        self._knob = float(value)

    @property
    def control(self) -> Rect:
        return Rect(self.rect.right - 128, self.rect.top, 128, self.rect.height)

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
        canvas.text(word, (track.left - 10, track.centery), 20, colour, HEADING, align="right")

    def activate(self) -> None:
        self.value = not self.value
        self.scene.app.play("toggle")
        self.on_change(self.value)


class Slider(Row):
    """A whole number in a range. `marks` label values under the track, given a row 80 high."""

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
    def track(self) -> Rect:
        area, lift = self.control, 14 if self.marks else 0
        return Rect(area.left + 28, area.centery - 6 - lift, area.width - 110, 12)

    def x_of(self, value: int) -> float:
        first, last = self.values[0], self.values[-1]
        return self.track.left + self.track.width * (value - first) / max(1, last - first)

    def draw_control(self, canvas: Canvas) -> None:
        track, x = self.track, self.x_of(self.value)
        canvas.box(track.inflate(12, 0), PLUM, 6)
        filled = track.left - 6, track.top, x - track.left + 12, track.height
        canvas.box(filled, mix(LANTERN, WHITE, 0.25), 6, lower=LANTERN)
        for value, caption in self.marks.items():
            tip, y = self.x_of(value), track.bottom + 11
            canvas.polygon([(tip, y), (tip - 5, y + 6), (tip + 5, y + 6)], MINT, rounding=1)
            half = canvas.text_width(caption, 18, BOLD) / 2 + 8
            middle = min(max(tip, self.rect.left + half), self.rect.right - half)
            canvas.text(caption, (middle, y + 19), 18, MINT, BOLD, align="centre")
        canvas.circle((x, track.centery), 14, CREAM, outline=LANTERN, thickness=4)
        at = self.rect.right - 12, track.centery
        canvas.text(self.show(self.value), at, 20, LANTERN, HEADING, align="right", width=56)

    def adjust(self, direction: int) -> bool:
        ahead = [value for value in self.values if (value - self.value) * direction > 0]
        if ahead:
            self._change(min(ahead, key=lambda value: abs(value - self.value)))
        return True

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
