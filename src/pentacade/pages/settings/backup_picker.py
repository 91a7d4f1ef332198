"""Choosing a backup on a device that has no file picker."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pentacade.career.backups import SUFFIX
from pentacade.core.textfile import typed_path
from pentacade.core.words import printable
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import LILAC, MINT
from pentacade.kit.widgets import SECONDARY, Button, Widget
from pentacade.pages.parts.pager import Pager

ROWS, ROW_PITCH = 4, 72
PATH_LENGTH = 400  # characters


class BackupPicker(Pager):
    """The backups in the usual folders, and a line for one that is elsewhere."""

    def __init__(self, app: App, chosen: Callable[[Path], None]) -> None:
        self._chosen, self._paths = chosen, app.platform.files.likely([SUFFIX])
        size = 860, 240 + ROW_PITCH * min(ROWS, len(self._paths))
        super().__init__(app, "Which backup?", size, len(self._paths), ROWS, MINT)
        self.show_page(0)
        left, top = self.body.left, self.body.bottom - 60
        self._field = self.add(
            TextField(
                (left, top, 580, 58),
                placeholder="The file's path",
                limit=PATH_LENGTH,
                on_submit=self._take_typed,
            )
        )
        self.add(Button((left + 600, top, 204, 60), "Restore", self._take_typed, style=SECONDARY))
        self.focus = self.focus or self._field

    def item(self, index: int, place: int) -> Widget:
        path = self._paths[index]
        area = self.body.left, self.body.top + 6 + ROW_PITCH * place, self.body.width, 58
        label = printable(f"{path.name}, in {path.parent.name}")
        return Button(area, label, partial(self.on_drop, path), icon="file", size=22)

    def on_text(self, text: str) -> None:
        self.focus = self._field
        self._field.take_text(text)

    def on_drop(self, path: Path) -> None:
        self.close()
        self._chosen(path)

    def _take_typed(self) -> None:
        if typed := self._field.text.strip().strip("\"'"):  # Windows copies a path in quotes.
            self.on_drop(typed_path(typed))
        else:
            self.focus = self._field
            self.app.toast("Type the file's path first.")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        lead = "Or drop" if self._paths else "I found none in the usual folders. Drop"
        words = f"{lead} the file on this window, or type where it is."
        canvas.text(
            words, (self.body.left, self.body.bottom - 92), 20, LILAC, width=self.body.width
        )
