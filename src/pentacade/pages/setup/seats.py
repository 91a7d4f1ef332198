"""The seats of a game about to begin, and the pages on which each is filled."""

import math
from functools import partial

from pentacade.core.options import PerSeat
from pentacade.core.players import Seat
from pentacade.kit.layout import grid
from pentacade.kit.scene import Scene
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import DANGER, QUIET, SECONDARY, Button, Callback
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.file_picker import ask_for_file
from pentacade.pages.parts.menu import Line, Menu
from pentacade.pages.people.picker import PersonPicker
from pentacade.pages.setup.banner import Banner
from pentacade.pages.setup.draft import FILE, PERSON, Draft, Entry, caption

COLUMNS = 3
WIDEST = 0.42  # The share of the width that one banner may take.


class SeatsForm:
    """A banner for each seat of a draft, and one for a free seat. Any scene can hold it."""

    def __init__(self, scene: Scene, navigator: Navigator, draft: Draft, changed: Callback) -> None:
        self._scene, self._navigator, self._draft, self._changed = scene, navigator, draft, changed
        self.banners: list[Banner] = []
        self.seat_for_file: int | None = None  # The seat for which a bot's file was last asked.

    @property
    def rows(self) -> int:
        return math.ceil(len(self.banners) / COLUMNS)

    def refresh(self) -> None:
        """Make the banners again from the draft, keeping the focus in its place."""
        scene, draft = self._scene, self._draft
        focused = [banner is scene.focus for banner in self.banners]
        scene.remove(*self.banners)
        looks, self.banners = scene.app.looks(draft.seated), []
        for number, (seat, player) in enumerate(zip(draft.seats, draft.seated, strict=True)):
            role, tags = "" if seat.role == Seat.role else seat.role, self._tags(number)
            banner = Banner(player.name, partial(self.ask, number), looks[number])
            banner.tag = " ".join(tags) or (role if len(draft.seats) > 1 else "")
            banner.computer = not player.is_person
            who = ", ".join([player.name, *["computer"] * banner.computer, *tags])
            banner.description = f"{role or f'Seat {number + 1}'}: {who}. Change"
            self.banners.append(banner)
        if draft.free_seat:
            self.banners.append(Banner("Add a player", partial(self.ask, len(draft.seats))))
        for banner in self.banners:
            scene.add(banner).long = any(other.tag for other in self.banners)
        if any(focused):
            scene.focus = self.banners[min(focused.index(True), len(self.banners) - 1)]

    def _tags(self, number: int) -> list[str]:
        draft = self._draft
        entry, options = draft.entries[number], draft.options
        per_seat = (option for option in draft.offered if isinstance(option, PerSeat))
        starts = (option.numbers(options, len(draft.seats))[number] for option in per_seat)
        level = [] if entry.kind == PERSON else [caption(entry.kind)]
        return [*level, *(f"+{points}" for points in starts if points)]

    def about(self, banner: Banner) -> str:
        """Say a line about whoever has a seat."""
        draft, number = self._draft, self.banners.index(banner)
        if number == len(draft.seats):
            return "There is room for another person, or a computer."
        about = draft.kinds(draft.seats[number])[draft.entries[number].kind]
        return about or "Choose who sits here. Each person keeps their own records."

    def arrange(self, area: Rect) -> None:
        columns = math.ceil(len(self.banners) / self.rows)
        gap = self._scene.app.layout.margin / 2 + 4
        width = min(area.width, columns * (area.width * WIDEST + gap))
        cells = grid(area.inflate(width - area.width, 0), columns, self.rows, gap)
        for banner, cell in zip(self.banners, cells, strict=False):
            banner.rect = cell

    # Filling a seat

    def ask(self, number: int, computers: bool | None = None) -> None:
        """Open the list of people or of computers, at first that of whoever sits there now."""
        draft, app = self._draft, self._scene.app
        taken = number < len(draft.seats)
        seat = draft.game.seats(draft.options)[number]
        entry = draft.entries[number] if taken else Entry(PERSON)
        computers = entry.kind != PERSON if computers is None else computers
        title = f"Seat {number + 1}" if seat.role == Seat.role else seat.role
        if computers:
            page = Menu(app, title, draft.game.accent)
            page.columns, page.tall = 2, True
            kinds = {kind: about for kind, about in draft.kinds(seat).items() if kind != PERSON}
            page.offer([self._computer(page, number, entry, *kind) for kind in kinds.items()])
        else:
            pick = partial(self._seat_person, number)
            seated = [other.name for other in draft.entries if other.kind == PERSON]
            page = PersonPicker(self._navigator, title, entry.name, pick, seated)
        tabs = []
        if seat.person and len(draft.kinds(seat)) > 1:
            for label, icon, theirs in (("People", "person", False), ("Computers", "robot", True)):
                tabs.append(Button(Rect(), label, partial(self.ask, number, theirs), icon=icon))
                tabs[-1].checked = theirs == computers
                tabs[-1].style = SECONDARY if theirs == computers else QUIET
        if taken and draft.can_remove:
            remove = partial(self._remove, page, number)
            tabs.append(Button(Rect(), "Remove", remove, style=DANGER, icon="minus"))
        page.head_with(tabs)
        app.restack([*app.scenes[: app.scenes.index(self._scene) + 1], page])

    def _computer(self, page: Menu, number: int, entry: Entry, kind: str, about: str) -> Line:
        def choose() -> None:
            page.close()
            if kind == FILE:
                self.seat_for_file = number
                ask_for_file(page.app, "Which bot?", [".py"])
            else:
                self._draft.seat(number, Entry(kind))
                self._changed()

        label = caption(kind) + " (recommended)" * (kind == self._draft.advised)
        icon = "file" if kind == FILE else "robot"
        return Line(label, choose, about, icon=icon, chosen=kind == entry.kind)

    def _seat_person(self, number: int, name: str) -> None:
        self._draft.seat(number, Entry(PERSON, name))
        self._changed()

    def _remove(self, page: Menu, number: int) -> None:
        self._draft.remove(number)
        self._changed()
        page.close()
