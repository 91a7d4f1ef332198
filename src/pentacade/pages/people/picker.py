"""Choosing a person. A profile is only a name and a look, so there is nothing to sign in to."""

from collections.abc import Callable, Collection
from functools import partial

from pentacade.core.players import NAME_LENGTH, tidy_name
from pentacade.kit.layout import Layout, across
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import SECONDARY, Button, Widget
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.menu import Line, Menu
from pentacade.pages.people.editor import PersonEditor, look_of

FIELD_HEIGHT = 56


class PersonPicker(Menu):
    """Everyone who has played here, and a line for someone new, who then picks a face."""

    columns = 2

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        chosen: str,
        on_pick: Callable[[str], object],
        seated: Collection[str] = (),
    ) -> None:
        super().__init__(navigator.app, title)
        self.navigator, self.chosen, self._on_pick, self._seated = (
            navigator,
            chosen,
            on_pick,
            seated,
        )
        hint = "A new player's name"
        self.field = self.add(
            TextField(Rect(), placeholder=hint, limit=NAME_LENGTH, on_submit=self._add_new)
        )
        self._add = self.add(Button(Rect(), "Add", self._add_new, style=SECONDARY, icon="plus"))

    @property
    def names(self) -> list[str]:
        """Those who have no seat yet come first."""
        everyone = [person.name for person in self.navigator.store.roster.everyone()]
        profile = self.navigator.profile  # On a first visit it is a stand-in, who is not stored.
        wanted = not everyone or profile in (*everyone, *self._seated, self.chosen)
        names = dict.fromkeys([profile] * wanted + everyone)
        return sorted(names, key=lambda name: name in self._seated and name != self.chosen)

    def on_show(self) -> None:
        self.offer([widget for name in self.names for widget in self.widgets_for(name)])
        self.arrange(self.app.layout)

    def widgets_for(self, name: str) -> list[Widget]:
        look, chosen = look_of(self.navigator.store.person(name)), name == self.chosen
        detail = "Has a seat" if name in self._seated and not chosen else ""
        return [Line(name, partial(self._pick, name), detail, look=look, chosen=chosen)]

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
        name = tidy_name(self.field.text)
        if known := [other for other in self.names if other.casefold() == name.casefold()]:
            self._pick(known[0])
        elif name:
            self.app.push(PersonEditor(self.navigator, name, then=self._pick))
        else:
            self.focus = self.field
            self.app.toast("Type a name first.")

    def _pick(self, name: str) -> None:
        self._on_pick(name)
        self.close()


class Profiles(PersonPicker):
    """Asks who is at the controls. Each name has a pencil, which changes that person."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, "Who is playing?", navigator.profile, navigator.switch_profile)

    def on_show(self) -> None:
        self.chosen = self.navigator.profile
        super().on_show()

    def widgets_for(self, name: str) -> list[Widget]:
        pencil = Button(Rect(), f"Change {name}", partial(self._edit, name), icon="pencil")
        pencil.icon_only = True
        return [*super().widgets_for(name), pencil]

    def _edit(self, name: str) -> None:
        self.app.push(PersonEditor(self.navigator, name))

    def shape(self, layout: Layout) -> tuple[float, int, float]:
        height, columns, gap = super().shape(layout)
        return height, 2 * columns, gap

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        for line, pencil in zip(self.lines.items[::2], self.lines.items[1::2], strict=True):
            both = line.rect.union(pencil.rect)
            shares = both.width - both.height, both.height
            line.rect, pencil.rect = across(both, shares, 6)
