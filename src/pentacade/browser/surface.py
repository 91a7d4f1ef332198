"""Drawing calls, noted for `web/painter.js` to play."""

import math
from collections import OrderedDict
from collections.abc import Iterable, Sequence

from pentacade.browser.page import PagePainter
from pentacade.kit.pictures import pixel_bounds, sized
from pentacade.kit.platform.drawing import (
    CAPITAL_HEIGHT,
    Backdrop,
    Box,
    Image,
    Layer,
    Picture,
    Pixel,
    Pixels,
    Size,
    Text,
)
from pentacade.kit.theme import INK, Colour, Font, Point

Call = tuple[object, ...]

ENTRY_PIXELS = 2_000  # What an image with no pixels of its own is counted as.


class Images:
    """Numbers each image, and defines it for the page when it is first seen."""

    def __init__(self, painter: PagePainter) -> None:
        self._painter = painter
        # Each one's number and pixels, with the one that was used last at the end.
        self._kept: OrderedDict[Image, tuple[int, int]] = OrderedDict()
        self._definitions: list[Call] = []
        self._pixels = self._count = 0

    def measure(self, text: str, font: Font, size: int) -> int:
        return math.ceil(self._painter.measure(text, font.name, size))

    def number(self, image: Image) -> int:
        if (entry := self._kept.get(image)) is None:
            entry = self._kept[image] = self._define(image)
            self._pixels += entry[1]
        else:
            self._kept.move_to_end(image)
        return entry[0]

    def take_definitions(self) -> list[Call]:
        """Return what the page has yet to hear of. Each follows those that it is made from."""
        definitions, self._definitions = self._definitions, []
        return definitions

    def forget(self, room: int) -> list[int]:
        """Forget the images that were used longest ago, down to so many pixels, and name them."""
        forgotten = []
        while self._pixels > room:
            _, (number, pixels) = self._kept.popitem(last=False)
            self._pixels -= pixels
            forgotten.append(number)
        return forgotten

    def _define(self, image: Image) -> tuple[int, int]:
        recipe, pixels = self._recipe(image)
        self._count += 1
        self._definitions.append((self._count, *recipe))
        return self._count, ENTRY_PIXELS + pixels

    def _recipe(self, image: Image) -> tuple[Call, int]:
        match image:
            case Picture(art, scale, 0, (1, 1), sparse=True):
                area = pixel_bounds(art, scale)
                return ("sparse", self.number(Picture(art, scale)), area), area[2] * area[3]
            case Picture(art, scale, 0, (1, 1)):
                area = pixel_bounds(art, scale)
                return ("svg", sized(art, scale), area), area[2] * area[3]
            case Picture(art, scale, angle, stretch):
                return ("turned", self.number(Picture(art, scale)), angle, *stretch), 0
            case Box():
                return ("box", image._asdict()), image.width * image.height if image.blur else 0
            case Text(text, font, size, colour):
                return ("text", text, font.name, size, colour, round(size * CAPITAL_HEIGHT / 2)), 0
            case Backdrop(art, scale, size, inner):
                picture = self.number(Picture(art, scale))
                return ("backdrop", picture, size, inner, scale, INK), math.prod(size)
            case Layer(_, size, paint, radius, sparse):
                paint(sheet := CallList(self, size))
                return ("layer", sheet.calls, size, radius, sparse), math.prod(size)


class CallList:
    """The browser's `Surface`."""

    def __init__(self, images: Images, size: Size) -> None:
        self.size = size
        self.calls: list[Call] = []
        self.measure = images.measure
        self._number = images.number

    def clip(self, area: Pixels) -> None:
        self.calls.append(("clip", area))

    def draw(self, image: Image, at: Pixel, opacity: float = 1.0) -> None:
        self.calls.append(("draw", self._number(image), *at, opacity))

    def stamp(self, image: Image, places: Iterable[Point]) -> None:
        if corners := [int(length) for place in places for length in place]:
            self.calls.append(("stamp", self._number(image), corners))

    def fill(self, area: Pixels, colour: Colour, opacity: float = 1.0) -> None:
        self.calls.append(("fill", area, colour, opacity))

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        self.calls.append(("polygon", corners, colour))

    def tint(self, area: Pixels, colour: Colour, lower: Colour | None = None) -> None:
        self.calls.append(("tint", area, colour, lower or colour))
