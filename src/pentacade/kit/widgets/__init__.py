"""The controls of a screen. Each works by touch, mouse, keyboard and gamepad."""

from pentacade.kit.widgets.base import Callback, Hotspot, Widget
from pentacade.kit.widgets.button import DANGER, PRIMARY, QUIET, SECONDARY, Button, Style
from pentacade.kit.widgets.line import TextLine
from pentacade.kit.widgets.paging import Paged, PageTurner
from pentacade.kit.widgets.players import Chip, PlayerStrip, strip_height
from pentacade.kit.widgets.rows import ROW, Chooser, Slider, Toggle
from pentacade.kit.widgets.top_bar import TopBar

__all__ = [
    "DANGER",
    "PRIMARY",
    "QUIET",
    "ROW",
    "SECONDARY",
    "Button",
    "Callback",
    "Chip",
    "Chooser",
    "Hotspot",
    "PageTurner",
    "Paged",
    "PlayerStrip",
    "Slider",
    "Style",
    "TextLine",
    "Toggle",
    "TopBar",
    "Widget",
    "strip_height",
]
