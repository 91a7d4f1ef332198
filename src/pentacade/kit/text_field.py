"""A line of text that can be filled in with any device."""

from pentacade.kit.keyboard import Keyboard
from pentacade.kit.theme import Point
from pentacade.kit.widgets.line import KEYBOARD_WIDTH, TextLine


class TextField(TextLine):
    """Takes typing while focused. Its keyboard icon, or the gamepad's A, opens keys on screen."""

    offers_keyboard = True

    def activate(self) -> None:
        if self.scene.app.controls.device == "buttons":
            self.open_keyboard()
        else:
            super().activate()

    def click(self, point: Point) -> None:
        if point[0] > self.rect.right - KEYBOARD_WIDTH - 8:
            self.open_keyboard()

    def open_keyboard(self) -> None:
        self.scene.app.push(Keyboard(self))
