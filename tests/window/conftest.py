import sys

import pytest

from pentacade.kit.app import App
from pentacade.window.desktop import Desktop
from tests.kit.conftest import Blank
from tests.kit.driver import Driver
from tests.window.tape import recording


@pytest.fixture
def tape(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("SDL keeps its recording locked on Windows")
    with recording(tmp_path / "mix.raw", monkeypatch) as tape:
        yield tape


class DesktopDriver(Driver):
    """Plays a real window, on SDL's dummy driver."""

    def resize(self, size):
        self.platform.screen.window.size = size
        self.platform.screen.settle()
        self.advance()


@pytest.fixture
def driver():
    desktop = Desktop((1280, 720))
    with DesktopDriver(App(desktop)) as driver:
        driver.app.push(Blank(driver.app))
        yield driver
