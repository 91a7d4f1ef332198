"""A screen, as the steps that lead to it from the lobby of a new arcade."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from datetime import UTC, datetime
from unittest import mock

import time_machine

from tests.pages.driver import ArcadeDriver

Step = Callable[[ArcadeDriver], object]

NOW = datetime(2026, 9, 23, 15, 30, tzinfo=UTC)
PROFILE = "Mia"
SETTLING_TIME = 1.2  # Seconds, for fades and counters to end.


class Screen:
    """`shows` is some of the text on it, which proves that its steps still lead there."""

    def __init__(self, name: str, shows: str, *steps: Step, settle: float = SETTLING_TIME) -> None:
        self.name, self.shows, self.steps, self.settle = name, shows, steps, settle

    @contextmanager
    def visit(
        self, size: tuple[int, int] = (1280, 720), touch: bool = False
    ) -> Iterator[ArcadeDriver]:
        """Open the screen. The date, the store, the luck and the timing are always the same."""
        with (
            tempfile.TemporaryDirectory() as home,
            chdir(home),
            mock.patch.dict(os.environ, PENTACADE_HOME=home),
            time_machine.travel(NOW, tick=False),
            ArcadeDriver(size, touch=touch) as driver,
        ):
            driver.arcade.switch_profile(PROFILE)
            for step in self.steps:
                step(driver)
            if self.settle:
                driver.advance(self.settle)
            if not any(self.shows in text for text in driver.texts()):
                raise AssertionError(f"{self.name} lacks {self.shows!r}. It has {driver.texts()}")
            yield driver
