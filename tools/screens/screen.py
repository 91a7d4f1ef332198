"""A screen, as the steps that lead to it from the lobby of a new arcade."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from datetime import UTC, datetime
from unittest import mock

import time_machine

from pentacade.kit import access
from pentacade.window.fonts import width_of
from tests.kit.recording import RecordingSurface
from tests.pages.driver import ArcadeDriver

Step = Callable[[ArcadeDriver], object]

NOW = datetime(2026, 9, 23, 15, 30, tzinfo=UTC)
PROFILE = "Mia"
SETTLING_TIME = 1.2  # Seconds, for fades and counters to end.


class Screen:
    """`shows` is some of its words, drawn or spoken, which prove that its steps lead there."""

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
            mock.patch.object(RecordingSurface, "measure", staticmethod(width_of)),
            ArcadeDriver(size, touch=touch) as driver,
        ):
            driver.arcade.switch_profile(PROFILE)
            for step in self.steps:
                step(driver)
            driver.app.keyed &= not touch  # Steps take short cuts by key, which show the focus.
            if self.settle:
                driver.advance(self.settle)
            spoken = [access.describe(driver.app), *(c.name for c in access.controls(driver.app))]
            if not any(self.shows in text for text in (*driver.texts(), *spoken)):
                raise AssertionError(f"{self.name} lacks {self.shows!r}. It has {driver.texts()}")
            yield driver
