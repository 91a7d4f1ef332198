"""The page's canvas: how many pixels it has, and the frames that are sent to it."""

import json
import math
from dataclasses import dataclass

from pentacade.browser.page import PagePainter
from pentacade.browser.surface import CallList, Images
from pentacade.kit.layout import TARGET
from pentacade.kit.platform.drawing import Image, Pixels
from pentacade.kit.theme import HEIGHT, SMALLEST_TARGET, WIDTH

# Painting time grows with the pixels, and few eyes can tell a denser picture from this.
DENSEST, MOST_PIXELS = 2.0, 3_200_000
KEPT_SCREENS, LEAST_KEPT = 20, 16_000_000  # The pixels of all the images that are kept.


@dataclass(frozen=True)
class View:
    """The browser's window, in CSS pixels."""

    width: float
    height: float
    ratio: float = 1.0  # The device's pixels to each of these.
    coarse: bool = False  # Whether its main pointer is a finger.
    insets: tuple[float, float, float, float] = (0, 0, 0, 0)  # left, top, right, bottom


class CanvasScreen:
    """The browser's `Screen`."""

    def __init__(self, painter: PagePainter, view: View) -> None:
        self._painter = painter
        self._images = Images(painter)
        self.surface = CallList(self._images, (1, 1))
        self.fit(view)

    def fit(self, view: View) -> None:
        width, height = max(1.0, view.width), max(1.0, view.height)
        self.density = min(view.ratio, DENSEST, math.sqrt(MOST_PIXELS / (width * height)))
        across, down = (max(1, round(side * self.density)) for side in (width, height))
        left, top, right, bottom = (round(inset * self.density) for inset in view.insets)
        self.surface.size = across, down
        self.safe_area: Pixels = left, top, across - left - right, down - top - bottom
        wide_target = SMALLEST_TARGET * min(width / WIDTH, height / HEIGHT)
        self.touch, self.small = view.coarse, wide_target < TARGET

    def prepare(self, image: Image) -> bool:
        """The page shows no frame until it has made every image that was defined before it."""
        self._images.number(image)
        return True

    def keep_frame(self) -> None:
        self.surface.calls.append(("keep",))

    def draw_kept_frame(self, opacity: float) -> None:
        self.surface.calls.append(("kept", opacity))

    def show(self) -> None:
        size = self.surface.size
        frame = {
            "size": size,
            "images": self._images.take_definitions(),
            "calls": self.surface.calls,
            "forgotten": self._images.forget(max(LEAST_KEPT, KEPT_SCREENS * math.prod(size))),
        }
        self.surface.calls = []
        self._painter.paint(json.dumps(frame, check_circular=False))

    def set_full_screen(self, wanted: bool) -> None:
        self._painter.fullscreen(wanted)
