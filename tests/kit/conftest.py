import pytest

from pentacade.kit.scene import Scene
from tests.kit.driver import Driver


class Blank(Scene):
    """An empty screen, which notes what reaches it."""

    def __init__(self, app):
        super().__init__(app)
        self.heard = []
        self.seconds = 0.0

    def draw(self, canvas):
        canvas.fill(canvas.visible, "#000000")

    def update(self, seconds):
        self.seconds += seconds

    def on_action(self, action):
        if action in self.actions:
            self.heard.append(action.name)
        return action in self.actions

    def on_text(self, text):
        self.heard.append(text)

    def on_interrupt(self):
        self.heard.append("interrupted")

    def noting(self, word):
        return lambda: self.heard.append(word)


@pytest.fixture
def driver():
    with Driver() as driver:
        driver.app.push(Blank(driver.app))
        yield driver


@pytest.fixture
def scene(driver):
    return driver.scene
