"""Decides when to draw, and draws: cross-fades, and ambient motion on a budget."""

import time
from collections import deque
from collections.abc import Callable

from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import Layout, layout_for
from pentacade.kit.pictures import Art
from pentacade.kit.platform.drawing import Picture, Screen
from pentacade.kit.preferences import Preferences
from pentacade.kit.survey import Survey, Words
from pentacade.kit.theme import FADE_TIME, REDUCED_TIME, Area

AMBIENT_EVERY = 1 / 15  # seconds
AMBIENT_SHARE = 0.015  # Of the time, at most.
EASY_FRAME = 0.012  # Seconds. A frame that took less has time to spare.


class Frames:
    """Draws only what has changed since the last frame."""

    def __init__(
        self, screen: Screen, preferences: Preferences, paint: Callable[[Canvas], None]
    ) -> None:
        self.stale = True
        self.drawn = 0
        self._screen, self._preferences, self._paint = screen, preferences, paint
        self._size = screen.surface.size
        self._fade_left = 0.0
        self._until_ambient = 0.0
        self._ahead: deque[Callable[[], object]] = deque()
        self.layout = self._fitting_layout()

    def _fitting_layout(self) -> Layout:
        screen = self._screen
        return layout_for(screen.safe_area[2:], screen.touch, screen.density, screen.small)

    def canvas(self) -> Canvas:
        screen = self._screen
        return Canvas(screen.surface, self._preferences.larger_text, self.layout, screen.safe_area)

    def in_spare_time(self, work: Callable[[], object]) -> None:
        """Do a little work after a frame that was quick."""
        self._ahead.append(work)

    def prepare(self, art: Art, scale: float = 1.0) -> None:
        """Have a picture made in spare time, so that the frame that first shows it is on time."""
        self.in_spare_time(lambda: self._screen.prepare(Picture(art, scale * self.canvas().scale)))

    def prepare_backdrop(self) -> None:
        """Do the same for the usual backdrop."""
        self.in_spare_time(lambda: self._screen.prepare(self.canvas().backdrop_image()))

    def survey(self, paint: Callable[[Canvas], object]) -> list[Words]:
        """Find the lines of text that a drawing would put on the screen."""
        screen = self._screen
        survey = Survey(screen.surface.size, screen.surface.measure)
        paint(Canvas(survey, self._preferences.larger_text, self.layout, screen.safe_area))
        return survey.words

    def cross_fade(self) -> None:
        """Fade from what is on the screen to whatever is drawn next."""
        if self.drawn:
            self._screen.keep_frame()
            self._fade_left = 1.0
        self.stale = True

    def advance(self, seconds: float) -> None:
        self._until_ambient -= seconds
        self.layout = self._fitting_layout()
        if self._fade_left > 0:
            reduced, speed = self._preferences.reduced_motion, self._preferences.animation_speed
            self._fade_left -= seconds / (REDUCED_TIME if reduced else FADE_TIME / speed)
            self.stale = True
        if (size := self._screen.surface.size) != self._size:
            self._size, self._fade_left, self.stale = size, 0.0, True

    def draw(self, ambient: Area | None) -> bool:
        """Draw a frame if one is needed, and say whether a whole one was."""
        started = time.perf_counter()
        whole, self.stale = self.stale, False
        if whole:
            self._draw_whole()
        elif ambient and self._until_ambient <= 0:
            self._draw_ambient(ambient)
        if self._ahead and time.perf_counter() - started < EASY_FRAME:
            self._ahead.popleft()()
        return whole

    def _draw_whole(self) -> None:
        self._paint(self.canvas())
        if self._fade_left > 0:
            self._screen.draw_kept_frame(self._fade_left)
        self._screen.show()
        self.drawn += 1

    def _draw_ambient(self, area: Area) -> None:
        started, canvas = time.perf_counter(), self.canvas()
        with canvas.clipped(area):
            self._paint(canvas)
        self._screen.show()
        self._until_ambient = max(AMBIENT_EVERY, (time.perf_counter() - started) / AMBIENT_SHARE)
