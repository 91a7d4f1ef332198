"""Pictures as arrays of pixels, with no window."""

import io
from collections.abc import Callable

import numpy as np
import pygame
import resvg_py
from numpy.typing import NDArray

from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import WIDE
from pentacade.kit.theme import BODY
from pentacade.window.surface import Sheet, opaque


def from_svg(text: str) -> NDArray[np.uint8]:
    """Draw SVG, with its words in the arcade's own typeface, as rows of red, green and blue."""
    png = resvg_py.svg_to_bytes(
        svg_string=text, skip_system_fonts=True, font_files=[str(BODY.file)]
    )
    return _rows(pygame.image.load(io.BytesIO(png)))


def painted(paint: Callable[[Canvas], None], size: tuple[int, int]) -> NDArray[np.uint8]:
    """Return what a function draws on a canvas, in the same form."""
    paint(Canvas(Sheet(surface := opaque(size)), False, WIDE))
    return _rows(surface)


def _rows(surface: pygame.Surface) -> NDArray[np.uint8]:
    return np.ascontiguousarray(pygame.surfarray.array3d(surface).swapaxes(0, 1))
