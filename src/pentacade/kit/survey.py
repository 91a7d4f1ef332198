"""Finds where a drawing's words lie, without drawing it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pentacade.kit.geometry import Point, Rect
from pentacade.kit.lettering import Measure
from pentacade.kit.platform.drawing import Box, Image, Layer, Pixel, Pixels, Size, Text
from pentacade.kit.theme import SHADOW, Colour

ABOVE, BELOW = 0.36, 0.44  # How far most letters reach from a line's origin, in font sizes.
FAINT = 0.1  # An opacity at which words are not meant to be read.


class Words(NamedTuple):
    """A line of text, with all of the area that its letters take, and the part that shows."""

    text: Text
    area: Rect
    shown: Rect


class Survey:
    """A surface that keeps only the lines of text that can be seen on it, in pixels."""

    def __init__(self, size: Size, measure: Measure) -> None:
        self.size = size
        self.measure: Callable[..., int] = measure
        self.words: list[Words] = []
        self._clip = Rect((0, 0), size)

    def clip(self, area: Pixels) -> None:
        self._clip = Rect(area)

    def draw(self, image: Image, at: Pixel, opacity: float = 1.0) -> None:
        if opacity <= FAINT:
            return
        match image:
            case Text(text, font, size, colour) if text.strip() and colour != SHADOW:
                width = self.measure(text, font, size)
                area = Rect(at[0], at[1] - size * ABOVE, width, size * (ABOVE + BELOW))
                self._note(Words(image, area, area))
            case Box(width, height, fill, blur=0) if fill:
                self.fill((*at, width, height), fill, opacity)
            case Layer():
                image.paint(inner := Survey(image.size, self.measure))
                for words in inner.words:
                    self._note(Words(words.text, words.area.move(*at), words.shown.move(*at)))

    def _note(self, words: Words) -> None:
        if shown := words.shown.clip(self._clip):
            self.words.append(words._replace(shown=shown))

    def fill(self, area: Pixels, colour: Colour, opacity: float = 1.0) -> None:
        """Forget the words whose middle this hides."""
        if opacity >= 1 and len(colour) == len(SHADOW):
            cover = self._clip.clip(area)
            self.words = [w for w in self.words if not cover.collidepoint(w.shown.center)]

    def stamp(self, image: Image, places: Iterable[Point]) -> None:
        pass

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        pass

    def tint(self, area: Pixels, colour: Colour, lower: Colour | None = None) -> None:
        pass
