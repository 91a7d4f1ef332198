"""The real window, and the frames that reach it."""

import os
import time

import pygame

from pentacade.core.errors import PentacadeError
from pentacade.kit.platform.drawing import Backdrop, Image, Pixels, Size
from pentacade.kit.theme import ART, HEIGHT, INK, WIDTH, Point
from pentacade.window.sprites import SPRITES, order_ahead, sprite_of
from pentacade.window.surface import Sheet, opaque, sprite_for

SMALLEST = (640, 360)
DESKTOP_MARGIN = 20, 60  # Points left free on each side, for a title bar and a taskbar.
RESIZE_REST = 0.15  # Seconds without a change of size, after which art is rendered for it.
UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")  # What SDL falls back on without a screen.


class NoDisplay(PentacadeError):
    """There is no screen to open a window on."""


def require_screen(advice: str) -> None:
    """Refuse to open a window that nobody could see, unless such a driver was asked for."""
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        found = driver not in UNSEEN_DRIVERS or driver == os.environ.get("SDL_VIDEODRIVER")
    except pygame.error:
        found = False
    if not found:
        raise NoDisplay(f"There is no display to open a window on. {advice}")


class Display:
    """The desktop's `Screen`: a resizable window with all the pixels of a dense screen.

    Frames go straight to the window, except in two cases that draw on a sheet and copy it. Art is
    slow to render, so a window that is being dragged shows frames of its old size, stretched. And
    a window with an alpha channel, as on macOS, would let each blend make holes in it.
    """

    def __init__(self, title: str, size: Size | None = None) -> None:
        try:
            pygame.display.init()
            size = size or opening_size(pygame.display.get_desktop_sizes()[0])
            self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
            self.window.get_surface()
        except pygame.error as error:
            raise NoDisplay(f"The window could not be opened ({error}).") from None
        self.window.minimum_size = SMALLEST
        self.window.set_icon(sprite_of(ART / "avatar-3.svg", 1).surface)
        self._full_screen = False
        self._buffer: pygame.Surface | None = None
        self._kept: pygame.Surface | None = None
        self._shown = False
        self._resized_at = 0.0
        self._latest_size = self.window.get_surface().size
        self.settle()

    @property
    def surface(self) -> Sheet:
        own = self.window.get_surface()
        if own.size == self._size and not own.get_masks()[3]:
            self._buffer = None
            return Sheet(own)
        if self._buffer is None or self._buffer.size != self._size:
            self._buffer = opaque(self._size)
        return Sheet(self._buffer)

    @property
    def safe_area(self) -> Pixels:
        return 0, 0, *self._size

    @property
    def touch(self) -> bool:
        return False

    @property
    def small(self) -> bool:
        return False

    @property
    def density(self) -> float:
        return self.window.get_surface().width / self.window.size[0]

    def to_pixel(self, position: Point) -> Point:
        """Find the mouse, which is reported in points, on the surface."""
        place, density = self._place(), self.density
        stretch = self._size[0] / place.width
        return (position[0] * density - place.x) * stretch, (
            position[1] * density - place.y
        ) * stretch

    def follow_size(self) -> bool:
        """Keep up with the window's size, and say whether a new frame is needed."""
        size = self.window.get_surface().size
        changed = size != self._latest_size
        if changed:
            self._latest_size, self._resized_at = size, time.monotonic()
        rested = not self._shown or time.monotonic() - self._resized_at >= RESIZE_REST
        if size != self._size and rested:
            self.settle()
            return True
        return changed

    def settle(self) -> None:
        """Draw at the window's present size from now on."""
        self._size = self.window.get_surface().size
        SPRITES.suit(self._size)

    def prepare(self, image: Image) -> bool:
        if isinstance(image, Backdrop) and SPRITES.live:
            return order_ahead(image.art, image.scale)
        with SPRITES.ahead_of_need():
            sprite_for(image)
        return True

    def keep_frame(self) -> None:
        pixels = self.surface.pixels
        if self._kept and self._kept.size == pixels.size:
            self._kept.blit(pixels, (0, 0))  # New memory of this size is slow to get.
        else:
            self._kept = pixels.copy()
        SPRITES.hurry()

    def draw_kept_frame(self, opacity: float) -> None:
        if self._kept:
            self._kept.set_alpha(round(255 * opacity))
            self.surface.pixels.blit(self._kept, (0, 0))

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def show(self) -> None:
        own = self.window.get_surface()
        if self._buffer and self._buffer.size == own.size:
            own.blit(self._buffer, (0, 0))
        elif self._buffer:
            place = self._place()
            own.fill(INK)
            own.blit(pygame.transform.scale(self._buffer, place.size), place)
        self.window.flip()
        self._shown = True
        SPRITES.end_frame()

    def close(self) -> None:
        self.window.destroy()

    def _place(self) -> pygame.Rect:
        """Return where in the window a frame goes."""
        return pygame.Rect((0, 0), self._size).fit(self.window.get_surface().get_rect())


def opening_size(desktop: Size) -> Size:
    """Return the design's size, or less if a window in the middle of the desktop needs it."""
    width, height = (side - 2 * edge for side, edge in zip(desktop, DESKTOP_MARGIN, strict=True))
    scale = min(1, width / WIDTH, height / HEIGHT)
    return round(WIDTH * scale), round(HEIGHT * scale)
