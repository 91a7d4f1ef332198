"""Decides when to draw, and draws: cross-fades, resizing and ambient motion on a budget."""

import time
from collections.abc import Callable

import pygame

from pentacade.kit.canvas import Canvas
from pentacade.kit.display import Display
from pentacade.kit.pictures import SPRITES
from pentacade.kit.preferences import Preferences
from pentacade.kit.theme import FADE_TIME, INK, REDUCED_TIME, Area

RESIZE_REST = 0.15  # Seconds without a change of size, after which art is rendered for it.
AMBIENT_EVERY = 1 / 15  # seconds
AMBIENT_SHARE = 0.015  # Of one core, at most.


class Frames:
    """Draws only what has changed since the last frame."""

    def __init__(
        self, display: Display, preferences: Preferences, paint: Callable[[Canvas], None]
    ) -> None:
        self.stale = True
        self.drawn = 0
        self._display, self._preferences, self._paint = display, preferences, paint
        self._size = self._latest_size = display.surface.size
        self._resting = 0.0
        self._stand_in: pygame.Surface | None = None
        self._fading: pygame.Surface | None = None
        self._fade_left = 0.0
        self._until_ambient = 0.0
        SPRITES.suit(self._size)

    def canvas(self, surface: pygame.Surface | None = None) -> Canvas:
        return Canvas(surface or self._display.surface, self._preferences.larger_text)

    def cross_fade(self) -> None:
        """Fade from what is on the screen to whatever is drawn next."""
        if self.drawn:
            self._fading, self._fade_left = self._display.surface.copy(), 1.0
        self.stale = True

    def advance(self, seconds: float) -> None:
        self._until_ambient -= seconds
        if self._fading:
            reduced, speed = self._preferences.reduced_motion, self._preferences.animation_speed
            self._fade_left -= seconds / (REDUCED_TIME if reduced else FADE_TIME / speed)
            self._fading = self._fading if self._fade_left > 0 else None
            self.stale = True
        size = self._display.surface.size
        if size != self._latest_size:
            self._latest_size, self._resting, self._fading, self.stale = size, 0.0, None, True
        elif size != self._size or self._stand_in:
            self._resting += seconds
            if self._resting >= RESIZE_REST:
                self._size, self._stand_in, self.stale = size, None, True
                SPRITES.suit(size)

    def draw(self, ambient: Area | None) -> bool:
        """Draw a frame if one is needed, and say whether a whole one was."""
        resizing = self._display.surface.size != self._size and self.drawn
        whole, self.stale = self.stale, False
        if whole:
            self._draw_stretched() if resizing else self._draw_whole()
            self._display.show()
            self.drawn += 1
        elif ambient and self._until_ambient <= 0 and not resizing:
            self._draw_ambient(ambient)
        return whole

    def _draw_whole(self) -> None:
        canvas = self.canvas()
        self._paint(canvas)
        if self._fading:
            self._fading.set_alpha(round(255 * self._fade_left))
            canvas.surface.blit(self._fading, (0, 0))

    def _draw_stretched(self) -> None:
        """Art is slow to render, so a window that is being dragged shows its old pixels."""
        surface = self._display.surface
        if self._stand_in is None:
            self._stand_in = pygame.Surface(self._size, 0, surface)
            self._paint(self.canvas(self._stand_in))
        place = self._stand_in.get_rect().fit(surface.get_rect())
        surface.fill(INK)
        surface.blit(pygame.transform.scale(self._stand_in, place.size), place)

    def _draw_ambient(self, area: Area) -> None:
        started, canvas = time.thread_time(), self.canvas()
        with canvas.clipped(area):
            self._paint(canvas)
        self._display.show()
        self._until_ambient = max(AMBIENT_EVERY, (time.thread_time() - started) / AMBIENT_SHARE)
