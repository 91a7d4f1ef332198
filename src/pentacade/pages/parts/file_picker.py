"""Asking for one of the player's files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pentacade.core.textfile import typed_path
from pentacade.core.words import printable
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import Layout, across
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import LILAC, MINT, Rect
from pentacade.kit.widgets import SECONDARY, Button
from pentacade.pages.parts.menu import Line, Menu

PATH_LENGTH = 1000  # characters
FIELD_HEIGHT = 58


def ask_for_file(app: App, title: str, suffixes: Sequence[str]) -> None:
    """Let the player pick a file. It comes to the page on top as if it had been dropped there."""
    if not app.platform.files.ask(suffixes):
        app.push(FilePicker(app, title, suffixes))


class FilePicker(Menu):
    """For a device with no picker: the files in the usual folders, and a line for any other."""

    def __init__(self, app: App, title: str, suffixes: Sequence[str]) -> None:
        super().__init__(app, title, MINT)
        paths = app.platform.files.likely(suffixes)
        self.offer([self._line(path) for path in paths])
        self._field = self.add(
            TextField(
                Rect(), placeholder="The file's path", limit=PATH_LENGTH, on_submit=self._take_typed
            )
        )
        self._open = self.add(Button(Rect(), "Open", self._take_typed, style=SECONDARY))
        self.focus = self.focus or self._field

    def _line(self, path: Path) -> Line:
        name, folder = printable(path.name), printable(f"in {path.parent.name}")
        return Line(name, partial(self.on_drop, path), folder, icon="file")

    def foot_height(self, layout: Layout) -> float:
        return FIELD_HEIGHT + 56

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        row = self.foot.left, self.foot.bottom - FIELD_HEIGHT, self.foot.width, FIELD_HEIGHT
        self._field.rect, self._open.rect = across(row, (3, 1), layout.margin)

    def on_text(self, text: str) -> None:
        self.focus = self._field
        self._field.take_text(text)

    def on_drop(self, path: Path) -> None:
        self.close()
        self.app.scenes[-1].on_drop(path)

    def _take_typed(self) -> None:
        if typed := self._field.text.strip().strip("\"'"):  # Windows copies a path in quotes.
            self.on_drop(typed_path(typed))
        else:
            self.focus = self._field
            self.app.toast("Type the file's path first.")

    def describe(self) -> str:
        lead = "Or drop" if self.lines.items else "I found none in the usual folders. Drop"
        return f"{lead} the file on this window, or type where it is."

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area, size = (*self.foot.topleft, self.foot.width, 56), canvas.layout.smallest_text + 2
        canvas.paragraph(self.describe(), area, size, LILAC, valign="middle")
