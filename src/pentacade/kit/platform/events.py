"""What a platform reports. Places are in the pixels of its screen's surface."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pentacade.kit.geometry import Point

Axis = Literal["across", "down", "LT", "RT"]  # The left stick's two, and the triggers.


class Event:
    """Something that happened."""


@dataclass(frozen=True)
class KeyDown(Event):
    """A key goes down. One that is held is not reported again."""

    name: str  # One of `actions.KEYS`, or "#" and the platform's own code.
    prints: str = ""  # The character that it types without Shift, if any.
    shift: bool = False
    command: bool = False  # Ctrl or Cmd


@dataclass(frozen=True)
class KeyUp(Event):
    """A key comes up."""

    name: str


@dataclass(frozen=True)
class Typed(Event):
    """Text from the keyboard. It follows the `KeyDown` that made it."""

    text: str


@dataclass(frozen=True)
class Pasted(Event):
    """Text from the clipboard."""

    text: str


@dataclass(frozen=True)
class PadButton(Event):
    """A gamepad's button goes down or comes up."""

    pad: int
    name: str  # One of `actions.BUTTONS`.
    down: bool


@dataclass(frozen=True)
class PadTilt(Event):
    """A stick or a trigger moves."""

    pad: int
    axis: Axis
    tilt: float  # From -1 to 1.


class PadRemoved(Event):
    """A gamepad is unplugged."""


@dataclass(frozen=True)
class PointerMoved(Event):
    """The mouse or a finger moves, or leaves the screen."""

    at: Point | None


@dataclass(frozen=True)
class PointerDown(Event):
    """The main mouse button goes down, or a finger lands."""

    at: Point


@dataclass(frozen=True)
class PointerUp(Event):
    """The main mouse button comes up, or a finger lifts."""

    at: Point


@dataclass(frozen=True)
class Finger(Event):
    """One of several fingers lands, moves or lifts. The newest is reported as the pointer too."""

    id: int
    at: Point | None  # None once it has lifted.


@dataclass(frozen=True)
class Scrolled(Event):
    """The wheel turns or a trackpad is swiped. One swipe sends many of these."""

    down: float  # Only its sign counts.


@dataclass(frozen=True)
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
