"""Controls on which a double click must count once, since a second press would cost something."""

from pentacade.kit.strays import DOUBLE_PRESS
from pentacade.kit.theme import Point
from pentacade.kit.widgets import Button, Hotspot


class OneClick(Hotspot):
    """Ignores the second half of a double click. Keys are as quick as ever."""

    _since_click = DOUBLE_PRESS  # seconds

    def update(self, seconds: float) -> bool:
        self._since_click += seconds
        return super().update(seconds)

    def click(self, point: Point) -> None:
        if self._since_click >= DOUBLE_PRESS:
            self._since_click = 0
            super().click(point)


class OneClickButton(OneClick, Button):
    """The same, as a button."""
