"""What a platform reports. Places are in the pixels of its screen's surface.

Events are not frozen, which would double the time that a launch takes to define them.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pentacade.kit.geometry import Point

Axis = Literal["across", "down", "LT", "RT"]  # The left stick's two, and the triggers.


class Event:
    """Something that happened."""


@dataclass
class KeyDown(Event):
    """A key goes down. One that is held is not reported again."""

    name: str  # One of `actions.KEYS`, or "#" and the platform's own code.
    prints: str = ""  # The character that it types without Shift, if any.
    shift: bool = False
    command: bool = False  # Ctrl or Cmd


@dataclass
class KeyUp(Event):
    """A key comes up."""

    name: str


@dataclass
class Typed(Event):
    """Text from the keyboard. It follows the `KeyDown` that made it."""

    text: str


@dataclass
class Pasted(Event):
    """Text from the clipboard."""

    text: str


@dataclass
class PadButton(Event):
    """A gamepad's button goes down or comes up."""

    pad: int
    name: str  # One of `actions.BUTTONS`.
    down: bool


@dataclass
class PadTilt(Event):
    """A stick or a trigger moves."""

    pad: int
    axis: Axis
    tilt: float  # From -1 to 1.


class PadRemoved(Event):
    """A gamepad is unplugged."""


@dataclass
class PointerMoved(Event):
    """The mouse or a finger moves, or leaves the screen."""

    at: Point | None


@dataclass
class PointerDown(Event):
    """The main mouse button goes down, or a finger lands."""

    at: Point


@dataclass
class PointerUp(Event):
    """The main mouse button comes up, or a finger lifts."""

    at: Point


@dataclass
class Finger(Event):
    """One of several fingers lands, moves or lifts. The newest is reported as the pointer too."""

    id: int
    at: Point | None  # None once it has lifted.


@dataclass
class Scrolled(Event):
    """The wheel turns or a trackpad is swiped. One swipe sends many of these."""

    down: float  # Only its sign counts.


@dataclass
class FileGiven(Event):
    """A file is dropped on the screen, or chosen in a picker."""

    path: Path


class FocusLost(Event):
    """The keyboard goes to another program."""


class Hidden(Event):
    """The screen cannot be seen until `Resumed`."""


class Resumed(Event):
    """The player is back."""


class Stale(Event):
    """The screen needs a new frame: it was uncovered, or a late image is ready."""


class Quit(Event):
    """The player closes the window."""
