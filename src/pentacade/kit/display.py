"""The real window, and the frames that reach it."""

import os

import pygame

from pentacade.core.errors import PentacadeError
from pentacade.kit.pictures import sprite_of
from pentacade.kit.theme import ART, HEIGHT, WIDTH

SMALLEST = (640, 360)
DESKTOP_SHARE = 0.9  # The most of the desktop that a new window takes.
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
    """A resizable window whose surface has all the pixels of a dense screen."""

    def __init__(self, title: str, size: tuple[int, int] | None = None) -> None:
        try:
            pygame.display.init()
            self.window = pygame.Window(
                title, size or _opening_size(), resizable=True, allow_high_dpi=True
            )
            self.window.get_surface()
        except pygame.error as error:
            raise NoDisplay(f"The window could not be opened ({error}).") from None
        self.window.minimum_size = SMALLEST
        self.window.set_icon(sprite_of(ART / "avatar-3.svg", 1).surface)
        self._full_screen = False

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    def to_pixel(self, position: tuple[float, float]) -> tuple[float, float]:
        """The mouse is reported in points, each of which may be several pixels."""
        density = self.surface.width / self.window.size[0]
        return position[0] * density, position[1] * density

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def show(self) -> None:
        self.window.flip()

    def close(self) -> None:
        self.window.destroy()


def _opening_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    if width >= WIDTH and height >= HEIGHT:
        return WIDTH, HEIGHT
    scale = DESKTOP_SHARE * min(width / WIDTH, height / HEIGHT)
    return round(WIDTH * scale), round(HEIGHT * scale)
