"""What all widgets share: a place, the focus, a shortcut, and a little motion."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import Literal, Protocol, TypeVar

from pentacade.kit.actions import Action
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.controls import Press
from pentacade.kit.layout import TARGET, Layout
from pentacade.kit.motion import Timeline
from pentacade.kit.theme import BUTTON_RADIUS, FOCUS_TIME, PRESS_TIME, Area, Point, Rect

Callback = Callable[[], object]
Shortcut = Action | str | None  # An action, or the print on a key: "H", "1", "Space", "Up".
Role = Literal["button", "switch", "chooser", "slider", "textbox"]
AnyWidget = TypeVar("AnyWidget", bound="Widget")

_serials = count(1)


def approach(value: float, target: float, step: float) -> float:
    """Move a value towards a target by no more than a step."""
    return min(target, value + step) if value < target else max(target, value - step)


class Owner(Protocol):
    """What a widget knows of the scene that it is on."""

    app: App
    motion: Timeline
    widgets: list[Widget]
    focus: Widget | None
    hovered: Widget | None
    pressed: Widget | None

    def add(self, widget: AnyWidget) -> AnyWidget: ...

    def remove(self, *widgets: Widget) -> None: ...

    def cycle_focus(self, step: int) -> None: ...


class Widget:
    """A control. Change its attributes at any time; `hover`, `glow` and `sink` run from 0 to 1."""

    scene: Owner
    role: Role | None = "button"  # None for what only shows something.
    label = ""

    def __init__(self, area: Area, shortcut: Shortcut = None) -> None:
        self.rect = Rect(area)
        self.shortcut = shortcut
        self.description = ""  # What it does, for a screen reader, where no label says so.
        self.checked: bool | None = None  # For a screen reader, if it can be on or off.
        self.serial = next(_serials)
        self.visible = True
        self.enabled = True
        self.focusable = True  # Whether Tab and the arrows stop here.
        self.click_focuses = True
        self.radius: float = BUTTON_RADIUS
        self.hover = self.glow = self.sink = 0.0

    @property
    def usable(self) -> bool:
        return self.visible and self.enabled

    @property
    def compact(self) -> bool:
        return self.scene.app.layout.compact

    @property
    def spoken_name(self) -> str:
        return self.description or self.label

    @property
    def focused(self) -> bool:
        return self.scene.focus is self

    @property
    def hovered(self) -> bool:
        return self.scene.hovered is self

    @property
    def key_label(self) -> str:
        """What its key cap says. A compact layout keeps no room for one."""
        return "" if self.compact else self.key_name

    @property
    def key_name(self) -> str:
        """The name of its shortcut on the device in use, if it has one there."""
        controls = self.scene.app.controls
        if isinstance(self.shortcut, Action):
            return controls.label(self.shortcut)
        if controls.device == "buttons":
            return ""
        return self.shortcut or ""

    def answers(self, press: Press) -> bool:
        if isinstance(self.shortcut, Action):
            return self.scene.app.controls.means(press, self.shortcut)
        return press.label == self.shortcut and not press.command

    def fit(self, layout: Layout) -> None:
        """Take its own place in a layout, if its scene does not give it one."""

    def height_in(self, width: float) -> float:
        """Return the height that it needs in a compact list of a width."""
        return TARGET + 8

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether it looks any different."""
        before = self.hover, self.glow, self.sink
        held = self.scene.pressed is self and self.hovered
        self.hover = approach(self.hover, self.hovered and self.enabled, seconds / FOCUS_TIME)
        ringed = self.focused and self.scene.app.shows_focus
        self.glow = approach(self.glow, ringed and self.enabled, seconds / FOCUS_TIME)
        self.sink = approach(self.sink, held, seconds / PRESS_TIME)
        return before != (self.hover, self.glow, self.sink)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.focus_ring(self.rect, self.radius, self.glow)

    def activate(self) -> None:
        """Answer Enter, the gamepad's A or its shortcut."""

    def click(self, point: Point) -> None:
        self.activate()

    def drag(self, point: Point) -> None:
        """Follow the mouse while its button is down."""

    def adjust(self, direction: int) -> bool:
        """Answer Left (-1) or Right (1), or return False to let the focus move."""
        return False

    def wants(self, press: Press) -> bool:
        """Claim a press while focused, before any shortcut sees it."""
        return False

    def take_press(self, press: Press) -> None:
        """Answer a press that it claimed."""

    def take_text(self, text: str) -> bool:
        return False


class Hotspot(Widget):
    """A part of the picture that can be chosen, such as a die or a row of a score card."""

    def __init__(
        self,
        area: Area,
        on_press: Callback,
        paint: Callable[[Canvas, Hotspot], object] | None = None,
        *,
        shortcut: Shortcut = None,
        sound: str | None = None,
        radius: float = BUTTON_RADIUS,
    ) -> None:
        super().__init__(area, shortcut)
        self.on_press, self.paint, self.sound, self.radius = on_press, paint, sound, radius

    def draw(self, canvas: Canvas) -> None:
        if self.paint:
            self.paint(canvas, self)

    def activate(self) -> None:
        self.sink = 1.0
        if self.sound:
            self.scene.app.play(self.sound)
        self.on_press()
