"""What the two panels of the set-up page share. Each makes its widgets afresh from the draft."""

from typing import NamedTuple

from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import CREAM, HEADING, Rect
from pentacade.kit.widgets import Widget

HEADER, ROW_HEIGHT, TIGHT_PITCH = 70, 52, 61
PATH_LENGTH = 1000  # characters


class Part(NamedTuple):
    """A widget, with a name that outlasts it and what the owl says about it."""

    name: str
    widget: Widget
    about: str


def caption(name: str) -> str:
    """Write the name of a strategy or a choice as a label."""
    return name.replace("-", " ").capitalize()


def draw_form(canvas: Canvas, panel: Rect, title: str) -> None:
    """Draw a form's panel and heading."""
    canvas.panel(panel)
    canvas.text(title, (panel.left + 24, panel.top + 38), 24, CREAM, HEADING)
