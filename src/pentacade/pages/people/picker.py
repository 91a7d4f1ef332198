"""Choosing a person. A profile is only a name and a look, so there is nothing to sign in to."""

from collections.abc import Callable
from functools import partial

from pentacade.core.players import NAME_LENGTH, Player, tidy_name
from pentacade.kit.layout import Layout, across
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import SECONDARY, Button
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.menu import Line, Menu

FIELD_HEIGHT = 56


class PersonPicker(Menu):
    """Everyone who has played here, and a line for someone new."""

    columns = 2

    def __init__(
        self, navigator: Navigator, title: str, chosen: str, on_pick: Callable[[str], object]
    ) -> None:
        super().__init__(navigator.app, title)
        self.navigator, self._chosen, self._on_pick = navigator, chosen, on_pick
        self.names = list(dict.fromkeys([navigator.profile, *navigator.store.profiles()]))
        self.offer([self._line(name) for name in self.names])
        hint = "A new player's name"
        self.field = self.add(
            TextField(Rect(), placeholder=hint, limit=NAME_LENGTH, on_submit=self._add_new)
        )
        self._add = self.add(Button(Rect(), "Add", self._add_new, style=SECONDARY, icon="plus"))

    def _line(self, name: str) -> Line:
        (look,) = self.app.looks([Player(name)])
        return Line(name, partial(self._pick, name), look=look, chosen=name == self._chosen)

    def foot_height(self, layout: Layout) -> float:
        return FIELD_HEIGHT + layout.margin + 4

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        row = self.foot.left, self.foot.bottom - FIELD_HEIGHT, self.foot.width, FIELD_HEIGHT
        self.field.rect, self._add.rect = across(row, (3, 1), layout.margin)

    def on_text(self, text: str) -> None:
        self.focus = self.field
        self.field.take_text(text)

    def _add_new(self) -> None:
        if name := tidy_name(self.field.text):
            known = (other for other in self.names if other.casefold() == name.casefold())
            self._pick(next(known, name))
        else:
            self.focus = self.field
            self.app.toast("Type a name first.")

    def _pick(self, name: str) -> None:
        self._on_pick(name)
        self.close()


def switch_player(navigator: Navigator) -> PersonPicker:
    """Ask who is at the controls."""
    return PersonPicker(navigator, "Who is playing?", navigator.profile, navigator.switch_profile)
