"""What a platform can draw, all in pixels.

An image is a value that says how to make some pixels. Equal values look the same, so a platform
makes each once and keeps it while it has room. Nothing is ever read back but the width of text,
so a platform may also note the calls and play them later.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeAlias

from pentacade.kit.geometry import Point
from pentacade.kit.pictures import Art
from pentacade.kit.theme import Colour, Font

Pixel = tuple[int, int]
Size = tuple[int, int]
Pixels = tuple[int, int, int, int]  # left, top, width, height

CAPITAL_HEIGHT = 0.68  # Of the font size, in every typeface.


class Picture(NamedTuple):
    """SVG at so many pixels to its unit, then stretched and turned about its origin."""

    art: Art
    scale: float
    angle: int = 0  # Degrees clockwise.
    stretch: Point = (1, 1)  # A negative factor mirrors it.
    sparse: bool = False  # A hint: it is large, and mostly either clear or solid.


class Box(NamedTuple):
    """A rounded box, with its origin at its top left corner."""

    width: int
    height: int
    fill: Colour | None
    radius: float  # Half of the shorter side is the most that shows.
    lower: Colour | None = None  # The colour that the fill shades down to.
    outline: Colour | None = None  # It lies inside the edge.
    thickness: float = 0
    blur: float = 0  # A standard deviation.


class Text(NamedTuple):
    """One line of printable text, with its origin at the left and halfway up its capitals."""

    text: str
    font: Font
    size: int
    colour: Colour


class Backdrop(NamedTuple):
    """An opaque picture, carried on to the edges of a larger size. Its origin is the corner."""

    art: Art
    scale: float
    size: Size
    inner: Pixels  # Where the picture itself lies.


@dataclass(frozen=True)
class Layer:
    """Many calls kept as one image, with its origin at its top left corner."""

    key: Hashable  # Stands for all that `paint` depends on.
    size: Size
    paint: Callable[["Surface"], object] = field(compare=False)  # Called on a clear surface.
    radius: float = 0  # If it has one, it is opaque but for its rounded corners.
    sparse: bool = False


Image: TypeAlias = Picture | Box | Text | Backdrop | Layer


class Surface(Protocol):
    """Pixels to draw on: the screen's, or a layer's."""

    @property
    def size(self) -> Size: ...

    def measure(self, text: str, font: Font, size: int) -> int:
        """Return the width of a `Text`."""

    def clip(self, area: Pixels) -> None:
        """Draw only inside an area from now on, whatever the last one was."""

    def draw(self, image: Image, at: Pixel, opacity: float = 1.0) -> None:
        """Put an image's origin on a pixel."""

    def stamp(self, image: Image, places: Iterable[Point]) -> None:
        """Draw one image in many places. Fractions of a pixel may be dropped."""

    def fill(self, area: Pixels, colour: Colour, opacity: float = 1.0) -> None: ...

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        """Fill a shape that is not worth keeping as an image."""

    def tint(self, area: Pixels, colour: Colour, lower: Colour | None = None) -> None:
        """Multiply what is there, and its opacity, by a colour that may shade down to another."""


class Screen(Protocol):
    """What the player sees. It keeps its pixels from one frame to the next."""

    @property
    def surface(self) -> Surface:
        """Where to draw the next frame."""

    @property
    def safe_area(self) -> Pixels:
        """The part of the surface that no notch or system bar covers."""

    @property
    def density(self) -> float:
        """Pixels to a point, which is the unit that a finger's size is known in."""

    @property
    def touch(self) -> bool:
        """Whether it is played with fingers."""

    @property
    def small(self) -> bool:
        """Whether the wide layout's targets would be too small on it, even for a mouse."""

    def prepare(self, image: Image) -> bool:
        """Make an image ahead of need, and say whether it is ready."""

    def keep_frame(self) -> None:
        """Copy what is on the screen, in place of the last copy."""

    def draw_kept_frame(self, opacity: float) -> None:
        """Lay that copy over the surface."""

    def show(self) -> None:
        """End a frame."""

    def set_full_screen(self, wanted: bool) -> None: ...
