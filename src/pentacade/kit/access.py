"""The top scene as a list of named controls, for a platform to offer to assistive technology.

A control may have gone by the time that a request for it arrives. The request is then dropped.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pentacade.kit.app import App
from pentacade.kit.modal import Modal
from pentacade.kit.platform.drawing import Pixels
from pentacade.kit.scene import Scene
from pentacade.kit.widgets import Chooser, Slider, TextLine, Toggle, TopBar, Widget
from pentacade.kit.widgets.base import Role


class Control(NamedTuple):
    """A widget as it stands."""

    key: int  # The same for as long as the widget lasts.
    role: Role
    name: str
    area: Pixels
    enabled: bool
    focused: bool
    value: str = ""
    checked: bool | None = None  # None unless it can be on or off.
    choices: tuple[str, ...] = ()  # A chooser's captions.
    position: int = 0  # Among a chooser's or a slider's values, from 0.
    limit: int = 0  # A chooser's or a slider's last position, or a text's greatest length.


def controls(app: App) -> list[Control]:
    """List the controls that can be seen, in the order of Tab."""
    canvas, found = app.frames.canvas(), []
    for widget in _widgets(app):
        if widget.role:
            named = widget.serial, widget.role, widget.spoken_name, canvas.to_pixels(widget.rect)
            found.append(_with_state(widget, Control(*named, widget.enabled, widget.focused)))
    return found


def _with_state(widget: Widget, control: Control) -> Control:
    match widget:
        case Toggle():
            return control._replace(checked=widget.value)
        case Chooser():
            values, captions = list(widget.choices), tuple(widget.choices.values())
            place = values.index(widget.value) if widget.value in values else 0
            return control._replace(
                value=widget.caption, choices=captions, position=place, limit=len(values) - 1
            )
        case Slider():
            place = sum(value < widget.value for value in widget.values)
            shown = widget.show(widget.value)
            return control._replace(value=shown, position=place, limit=len(widget.values) - 1)
        case TextLine():
            return control._replace(value=widget.text, limit=widget.limit)
        case _:
            return control._replace(checked=widget.checked)


def title(app: App) -> str:
    """Name the screen."""
    if isinstance(app.scene, Modal):
        return app.scene.title
    widgets = app.scene.widgets if isinstance(app.scene, Scene) else []
    return next((bar.title for bar in widgets if isinstance(bar, TopBar)), "Pentacade")


def describe(app: App) -> str:
    """Say how things stand: the bar's subtitle, and whatever the scene says of itself."""
    subtitles = [f"{w.subtitle}." for w in _widgets(app) if isinstance(w, TopBar) and w.subtitle]
    return " ".join([*subtitles, app.scene.describe() if app.scene else ""]).strip()


def focus(app: App, key: int) -> None:
    """Follow the platform's own focus."""
    if widget := _find(app, key):
        widget.scene.focus = widget
        app.redraw()


def activate(app: App, key: int) -> None:
    """Press a button, flip a switch, or answer Enter in a text."""
    with _using(app, key) as widget:
        if widget:
            widget.activate()


def adjust(app: App, key: int, direction: int) -> None:
    """Answer Left (-1) or Right (1)."""
    with _using(app, key) as widget:
        if widget:
            widget.adjust(direction)


def choose(app: App, key: int, position: int) -> None:
    """Set a chooser or a slider."""
    with _using(app, key) as widget:
        if isinstance(widget, Chooser | Slider):
            values = widget.choices if isinstance(widget, Chooser) else widget.values
            if 0 <= position < len(values):
                widget.choose(position)


def set_text(app: App, key: int, text: str) -> None:
    """Put what the device's own keyboard has typed in a field."""
    if isinstance(widget := _find(app, key), TextLine):
        widget.change(text)
        app.redraw()


@contextmanager
def _using(app: App, key: int) -> Iterator[Widget | None]:
    """Treat a request as a click on a control: it may be a stray, and it skips an animation."""
    widget = next((widget for widget in _widgets(app) if widget.serial == key), None)
    with app.strays.handling(widget.rect.center if widget else None) as meant:
        if widget and meant and app.scene:
            app.scene.on_input()
        yield _find(app, key) if meant else None
    app.redraw()


def _widgets(app: App) -> list[Widget]:
    return [w for w in app.scene.widgets if w.visible] if isinstance(app.scene, Scene) else []


def _find(app: App, key: int) -> Widget | None:
    return next((w for w in _widgets(app) if w.serial == key and w.enabled), None)
