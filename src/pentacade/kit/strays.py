"""Presses that were meant for the last screen, and must not act on the one that has replaced it."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from pentacade.kit.geometry import Point
from pentacade.kit.layout import TARGET

Source = str | Point | None  # A key or button, the place of a click, or anything else.

# In seconds:
DOUBLE_PRESS = 0.3  # The longest gap between the halves of a double press.
SURPRISE = 1.0  # To notice a screen that has opened by itself.
LULL = 0.6  # Without a press, which shows that someone who was pressing away has noticed.
LONGEST = 3.0


class Strays:
    """After a press opens a screen, the same press again is a stray. After none, any press is."""

    def __init__(self) -> None:
        self._handling: list[Source] = []
        self._opener: list[Source] = []  # Empty if the screen opened by itself.
        self._age = self._until = 0.0

    def wait(self, seconds: float) -> None:
        self._age += seconds

    def expect(self) -> None:
        """Note that another screen has come to the top."""
        self._opener, self._age = self._handling[-1:], 0.0
        self._until = DOUBLE_PRESS if self._opener else SURPRISE

    def clear(self) -> None:
        self._until = 0.0

    @contextmanager
    def handling(self, source: Source) -> Iterator[bool]:
        """Handle an event, and learn whether it is meant for the screen on top."""
        stray = source is not None and self._age < self._until and self._suspects(source)
        if stray and not self._opener:
            self._until = min(LONGEST, max(self._until, self._age + LULL))
        self._handling.append(source)
        try:
            yield not stray
        finally:
            self._handling.pop()

    def _suspects(self, source: str | Point) -> bool:
        match self._opener, source:
            case [], _:
                return True
            case [tuple() as opener], tuple():
                return math.dist(opener, source) < TARGET
            case _:
                return self._opener == [source]
