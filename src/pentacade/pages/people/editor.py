"""One person's name, face, colour and owl, and the ways to merge or delete them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pentacade.career.people import about_deleting, about_merging
from pentacade.core.errors import PentacadeError
from pentacade.core.people import Person
from pentacade.core.players import NAME_LENGTH, tidy_name
from pentacade.kit import faces
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import COLOUR_NAMES, COLOURS, FACE_NAMES, Look
from pentacade.kit.layout import Layout, across, down, grid
from pentacade.kit.modal import Modal
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import CREAM, INK, PLUM, WHITE, Rect, mix
from pentacade.kit.widgets import DANGER, PRIMARY, Button, Callback, Hotspot
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.menu import Line, Menu
from pentacade.pages.parts.question import Question
from pentacade.pages.people.owl_row import owl_row, voice_row

# Shares of the height. A compact layout has a unit for each.
NAME, FACES, SWATCHES, OWL, DANGERS, DONE = 60, 112, 94, 48, 48, 62


def look_of(person: Person) -> Look:
    """Return the face and colour that a person has chosen."""
    return faces.look_of(person.face, person.colour)


class PersonEditor(Modal):
    """A look is kept as it is chosen, and a new name on leaving."""

    def __init__(
        self, navigator: Navigator, name: str, then: Callable[[str], object] | None = None
    ) -> None:
        """`then` is for someone new, and is given the name that they end up with."""
        super().__init__(navigator.app, "Pick a face" if then else "Change a player", (900, 420))
        self._store, self._then = navigator.store, then
        self.person = self._store.person(name)
        self._name = self.add(TextField(Rect(), name, limit=NAME_LENGTH, on_submit=self.close))
        self._name.description = "Name"
        self._faces = [self._choice("face", n, word) for n, word in enumerate(FACE_NAMES)]
        self._colours = [self._choice("colour", n, word) for n, word in enumerate(COLOUR_NAMES)]
        self._owl = self.add(owl_row(navigator, name))
        self._voice = self.add(voice_row(navigator, name))
        self._dangers = [
            self.add(Button(Rect(), "Merge", self._ask_with_whom, icon="person")),
            self.add(Button(Rect(), "Delete", self._ask_to_delete, style=DANGER, icon="erase")),
        ]
        self._dangers[0].enabled = bool(self._others())
        for button in self._dangers:
            button.visible = then is None
        self._done = Button(Rect(), "Done", self.close, style=PRIMARY, icon="ok")
        self.focus = self.add(self._done)
        self._choose()

    def _choice(self, part: str, number: int, word: str) -> Hotspot:
        paint = partial(self._draw_face if part == "face" else self._draw_colour, number)
        spot = Hotspot(Rect(), partial(self._choose, **{part: number}), paint, sound="tick")
        spot.description = f"{word} {part}"
        return self.add(spot)

    def _choose(self, face: int | None = None, colour: int | None = None) -> None:
        now = self._store.person(self.person.name)
        face, colour = now.face if face is None else face, now.colour if colour is None else colour
        self.person = replace(now, face=face, colour=colour)
        self._store.keep_person(self.person)
        for spots, chosen in ((self._faces, face), (self._colours, colour)):
            for number, spot in enumerate(spots):
                spot.checked = number == chosen

    def _others(self) -> list[Person]:
        return [other for other in self._store.roster.everyone() if other.name != self.person.name]

    # Renaming, merging and deleting

    def close(self) -> None:
        old, new = self.person.name, tidy_name(self._name.text) or self.person.name
        if new == old or self._tried(partial(self._store.roster.rename, old, new)):
            super().close()
            if self._then:
                self._then(new)

    def _tried(self, change: Callback) -> bool:
        try:
            change()
        except PentacadeError as error:
            self._name.text = self.person.name
            self.app.play("refuse")
            self.app.toast(str(error))
            return False
        return True

    def _ask_with_whom(self) -> None:
        menu = Menu(self.app, f"Who is {self.person.name} really?")
        menu.columns = 2
        menu.offer(
            [
                Line(other.name, partial(self._ask_to_merge, other.name), look=look_of(other))
                for other in self._others()
            ]
        )
        self.app.push(menu)

    def _ask_to_merge(self, kept: str) -> None:
        gone = self.person.name
        merge = partial(self._store.roster.merge, gone, kept)
        self._ask("Merge", about_merging(self._store, gone, kept), merge, f"{gone} is now {kept}.")

    def _ask_to_delete(self) -> None:
        name = self.person.name
        delete = partial(self._store.roster.delete, name)
        self._ask("Delete", about_deleting(self._store, name), delete, f"{name} was deleted.")

    def _ask(self, verb: str, words: str, change: Callback, done: str) -> None:
        def go_ahead() -> None:
            if self._tried(change):
                self.app.close(self)
                self.app.toast(done)

        question = Question(self.app, f"{verb} {self.person.name}?", words, "Keep", verb, go_ahead)
        question.yes.style = DANGER
        self.app.push(question)

    # The look of the page

    @property
    def _shares(self) -> list[float]:
        return [OWL, OWL, DONE] if self._then else [OWL, OWL, DANGERS, DONE]

    def body_height(self, layout: Layout, width: float) -> float:
        shares = [NAME, *[FACES, SWATCHES] * layout.upright, *self._shares]
        return max(250, sum(shares) + 10 * len(shares))

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        gap = 10 if layout.compact else 20
        if layout.upright:
            shares = [NAME, FACES, SWATCHES, *self._shares]
            name, portraits, colours, *rows = down(self.body, shares, gap)
        else:
            looks, rest = across(self.body, 2, gap + 4)
            portraits, colours = down(looks, (FACES, SWATCHES), gap)
            name, *rows = down(rest, (NAME, *self._shares), gap)
        self._portrait = Rect(name.topleft, (name.height, name.height))
        field = name.left + name.height + 8, name.centery - 26, name.width - name.height - 8, 52
        self._name.rect, self._owl.rect, self._done.rect = Rect(field), rows[0], rows[-1]
        self._voice.rect = rows[1]
        areas = [*grid(portraits, 6, 2, 2), *grid(colours, 4, 2, 4), *across(rows[2], 2, gap)]
        for widget, area in zip([*self._faces, *self._colours, *self._dangers], areas, strict=True):
            widget.rect = area

    def describe(self) -> str:
        look = look_of(self.person)
        colour = COLOUR_NAMES[COLOURS.index(look.colour)]
        return f"{self.person.name} is a {FACE_NAMES[look.face].lower()} in {colour.lower()}."

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        look, radius = look_of(self.person), self._portrait.height / 2
        canvas.glow(self._portrait.center, radius * 1.6, look.colour, 0.4)
        canvas.face(look, self._portrait.center, radius)

    def _draw_face(self, number: int, canvas: Canvas, spot: Hotspot) -> None:
        radius, (x, y) = min(spot.rect.size) / 2 - 1, spot.rect.center
        ring = look_of(self.person).colour if spot.checked else mix(PLUM, WHITE, 0.2 * spot.hovered)
        canvas.face(Look(number, ring), (x, y), radius if spot.checked else radius - 2)
        if spot.checked:
            badge = x + radius * 0.68, y + radius * 0.68
            canvas.circle(badge, 10, CREAM)
            canvas.icon("ok", badge, 16, INK)

    def _draw_colour(self, number: int, canvas: Canvas, spot: Hotspot) -> None:
        colour, area = COLOURS[number], spot.rect.inflate(-2, -4)
        canvas.box(area, mix(colour, WHITE, 0.2 + 0.2 * spot.hovered), 14, lower=colour)
        if spot.checked:
            canvas.box(area, None, 14, outline=WHITE)
            canvas.icon("ok", area.center, 28, INK)
        else:
            size = canvas.layout.smallest_text
            canvas.text(COLOUR_NAMES[number], area.center, size, INK, align="centre")
