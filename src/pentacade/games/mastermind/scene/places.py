"""The places that a layout gives to the parts of the scene."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pentacade.kit.theme import Point, Rect

MOST_ROWS_SHOWN = 10  # On one board.
MOST_ROWS_OFFERED = 6  # Of those that conflict.


@dataclass(frozen=True)
class PanelPlaces:
    """One board."""

    area: Rect
    rows: Sequence[Rect]
    header: Rect
    arrows: Sequence[Rect]
    """The buttons that scroll up and down."""
    scroll_step: int = 1
    """How many rows one step of scrolling passes."""
    one_target: Rect | None = None
    """What is pressed in place of the rows, if they are too low for a finger."""


@dataclass(frozen=True, kw_only=True)
class KeypadPlaces:
    """The buttons. Colours, numbers and conflicting rows take turns in the same space."""

    colours: Sequence[Rect]
    numbers: Sequence[Sequence[Rect]]
    """A line for the right places and a line for the wrong ones, each from 0 up."""
    questions: Sequence[Rect]
    """The label of each line of numbers."""
    rows: Sequence[Sequence[Rect]]
    """For each number of conflicting rows from 0 up, the places of their buttons."""
    okay: Rect
    lesser: Sequence[Rect] | Rect
    """Where the other way, Cross out and Erase are; or one area, shared by those that show."""


@dataclass(frozen=True)
class Figure:
    """Where a picture's origin is, and how large it is drawn."""

    at: Point
    scale: float = 1


@dataclass(frozen=True, kw_only=True)
class Places:
    """The whole screen. A part for which there is no room has no size, or is None."""

    panels: Sequence[PanelPlaces]
    """In the order of the boards."""
    keypad: KeypadPlaces
    entry: Rect
    """Holds a secret as it is entered, and in a compact layout a guess too."""
    vault: Figure | None
    owl: Figure
    bubble: Rect
    """All the room that the owl's words may take."""
    legend: Rect = field(default_factory=Rect)
    desk: Rect = field(default_factory=Rect)
    """The dark ground under the keypad, where the backdrop has none."""
