"""The look of the night fair: its colours, type, spacing and timing."""

from enum import Enum
from functools import cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path

from pentacade.kit.geometry import Area as Area
from pentacade.kit.geometry import Point as Point
from pentacade.kit.geometry import Rect as Rect
from pentacade.kit.geometry import lerp

Colour = str  # "#RRGGBB", or "#RRGGBBAA" to see through it.

ART = Path(__file__).parent / "art"
SOUNDS = Path(__file__).parent / "sounds"

INK = "#141433"
NIGHT = "#1D1A42"
DUSK = "#2A2456"
PLUM = "#4A3B82"
LANTERN = "#FFC857"
CORAL = "#FF6B6B"
MINT = "#4ECDC4"
CREAM = "#FFF6E5"
SAND = "#F0DFC0"
WHITE = "#FFFFFF"
SHADOW = "#0A0A22"
LILAC = "#CFC6F2"  # Secondary text on dark.
SLATE = "#5E5286"  # Secondary text on cream.
FADED = "#A79ECB"  # The label of something that cannot be used.

# Sizes, in design units.
DESIGN = WIDTH, HEIGHT = 1280, 720
MARGIN = 24
TOP_BAR = 70
PANEL_RADIUS, BUTTON_RADIUS, KEY_RADIUS = 22, 18, 8
SMALLEST_TEXT, SMALLEST_TARGET = 18, 32

# Durations, in seconds.
PRESS_TIME = 0.08
FOCUS_TIME = 0.12
POP_TIME = 0.18
FADE_TIME = 0.25
FLIP_TIME = 0.32
SCORE_TIME = 0.4
ROLL_TIME = 0.6
SWAY_TIME = 3.0
REDUCED_TIME = 0.1


class Font(Enum):
    """A typeface, as its package and file."""

    HEADING = ("font_fredoka_one", "FredokaOne-Regular.ttf")
    BODY = ("font_source_sans_pro", "SourceSansPro-Semibold.ttf")
    BOLD = ("font_source_sans_pro", "SourceSansPro-Bold.ttf")

    @cached_property
    def file(self) -> Path:
        package, name = self.value
        spec = find_spec(package)
        if spec is None or spec.origin is None:
            raise ModuleNotFoundError(package)
        return Path(spec.origin).parent / "files" / name


HEADING, BODY, BOLD = Font.HEADING, Font.BODY, Font.BOLD


@lru_cache(maxsize=1024)
def mix(first: Colour, second: Colour, share: float) -> Colour:
    """Return the colour that lies a share of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:7]), bytes.fromhex(second[1:7]), strict=True)
    return "#" + "".join(f"{int(lerp(one, other, share) + 0.5):02X}" for one, other in pairs)


def translucent(colour: Colour, opacity: float) -> Colour:
    """Return a colour that can be seen through."""
    return f"{colour[:7]}{round(255 * min(1.0, max(0.0, opacity))):02X}"
