"""Choosing who is playing. A profile is only a name, so there is nothing to sign in to."""

from functools import partial

from pentacade.core.players import NAME_LENGTH, tidy_name
from pentacade.kit.canvas import Canvas
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import BOLD, Rect
from pentacade.kit.widgets import PRIMARY, QUIET, SECONDARY, Button, Widget
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.pager import Pager

COLUMNS, ROWS = 2, 4


def avatar_of(name: str) -> int:
    """Pick a face for a name, the same one every time."""
    return sum(name.casefold().encode(errors="replace")) + 1


class NameButton(Button):
    """A face and a name. The one in use is ticked."""

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        canvas.avatar(avatar_of(self.label), (face.left + 36, face.centery), 23)
        at = face.left + 72, face.centery
        canvas.text(self.label, at, 22, self.text_colour, BOLD, width=face.width - 120)
        if self.icon:
            canvas.icon(self.icon, (face.right - 28, face.centery), 30, self.text_colour)


class Profiles(Pager):
    """Everyone who has played here, and a line for someone new."""

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.names = list(dict.fromkeys([navigator.profile, *navigator.store.profiles()]))
        rows = min(ROWS, -(-len(self.names) // COLUMNS))
        size = 760, 196 + 80 * rows
        super().__init__(navigator.app, "Who is playing?", size, len(self.names), COLUMNS * ROWS)
        self.show_page(0)
        left, top = self.body.left, self.body.bottom - 60
        self.field = self.add(
            TextField(
                (left, top, 500, 58),
                placeholder="A new player's name",
                limit=NAME_LENGTH,
                on_submit=self._add_new,
            )
        )
        area = left + 520, top, 184, 60
        self.add(Button(area, "Add", self._add_new, style=SECONDARY, icon="plus"))

    def item(self, index: int, place: int) -> Widget:
        name, (row, column) = self.names[index], divmod(place, COLUMNS)
        area = self.body.left + 362 * column, self.body.top + 6 + 80 * row, 342, 64
        style, icon = (PRIMARY, "ok") if name == self.navigator.profile else (QUIET, None)
        return NameButton(area, name, partial(self._choose, name), style=style, icon=icon)

    def on_text(self, text: str) -> None:
        self.focus = self.field
        self.field.take_text(text)

    def _add_new(self) -> None:
        if name := tidy_name(self.field.text):
            known = (other for other in self.names if other.casefold() == name.casefold())
            self._choose(next(known, name))
        else:
            self.focus = self.field
            self.app.toast("Type a name first.")

    def _choose(self, name: str) -> None:
        self.navigator.switch_profile(name)
        self.close()
