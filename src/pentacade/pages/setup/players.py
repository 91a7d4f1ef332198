"""The panel on which each seat is given to a person or a computer."""

from collections.abc import Iterator
from functools import partial

from pentacade.core.players import NAME_LENGTH, Player, Seat, named_apart
from pentacade.kit.canvas import Canvas
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import BOLD, CREAM, LILAC, MINT, PLUM, Rect
from pentacade.kit.widgets import Button, Callback, Chooser
from pentacade.pages.setup.draft import FILE, PERSON, Draft
from pentacade.pages.setup.forms import (
    HEADER,
    PATH_LENGTH,
    ROW_HEIGHT,
    TIGHT_PITCH,
    Part,
    caption,
    draw_form,
)

PANEL = Rect(284, 92, 548, 446)
ROOMY_ROWS = 3  # Up to this many seats, each has space for its role and a line about its player.
ROOMY_HEIGHT = 366  # What those seats share.
CAPTIONS = {PERSON: "Person", FILE: "Bot file"}


class PlayersForm:
    """A row for each seat: its name, and who takes it."""

    def __init__(self, draft: Draft, changed: Callback) -> None:
        self._draft, self._changed = draft, changed

    @property
    def _roomy(self) -> bool:
        return len(self._draft.seats) <= ROOMY_ROWS

    @property
    def _pitch(self) -> float:
        return ROOMY_HEIGHT / max(2, len(self._draft.seats))

    def _top(self, number: int) -> float:
        below = 28 + self._pitch * number if self._roomy else TIGHT_PITCH * number
        return PANEL.top + HEADER + below

    @property
    def spare(self) -> Rect:
        """The room that is left under the rows."""
        top = self._top(len(self._draft.seats) - 1) + ROW_HEIGHT + 44
        return Rect(PANEL.left + 20, top, PANEL.width - 40, PANEL.bottom - 16 - top)

    def parts(self) -> Iterator[Part]:
        draft = self._draft
        if draft.can_add or draft.seats[-1].optional:
            for name, left, width, icon, step, enabled in (
                ("Add", 272, 100, "plus", 1, draft.can_add),
                ("Remove", 384, 140, "minus", -1, draft.seats[-1].optional),
            ):
                area = PANEL.left + left, PANEL.top + 14, width, 46
                button = Button(area, name, partial(self._resize, step), icon=icon)
                button.enabled = enabled
                yield Part(name, button, f"{name} a player.")
        for number in range(len(draft.seats)):
            yield from self._seat(number)

    def _seat(self, number: int) -> Iterator[Part]:
        entry, kinds = self._draft.entry(number), self._draft.kinds(self._draft.seats[number])
        area = PANEL.left + 80, self._top(number), 222, ROW_HEIGHT
        if entry.kind == PERSON:
            keep, hint = partial(setattr, entry, "name"), f"Player {number + 1}"
            field = TextField(area, entry.name, keep, placeholder=hint, limit=NAME_LENGTH)
            yield Part(f"name {number}", field, "Type a name. Each name keeps its own records.")
        elif entry.kind == FILE:
            keep = partial(setattr, entry, "path")
            field = TextField(area, entry.path, keep, placeholder="my_bot.py", limit=PATH_LENGTH)
            yield Part(f"path {number}", field, kinds[FILE])
        captions = {kind: CAPTIONS.get(kind, caption(kind)) for kind in kinds}
        area = PANEL.left + 314, self._top(number), 210, ROW_HEIGHT
        chooser = Chooser(area, "", captions, entry.kind, partial(self._seat_kind, number))
        chooser.enabled = len(kinds) > 1
        yield Part(
            f"kind {number}",
            chooser,
            kinds[entry.kind] or "A person, or a computer at any level.",
        )

    def _seat_kind(self, number: int, kind: str) -> None:
        self._draft.entry(number).kind = kind
        self._changed()

    def _resize(self, step: int) -> None:
        self._draft.extra_seats = sum(seat.optional for seat in self._draft.seats) + step
        self._changed()

    def draw(self, canvas: Canvas) -> None:
        draw_form(canvas, PANEL, "Players")
        draft, left = self._draft, PANEL.left + 80
        if len(draft.seats) == 2:
            y = self._top(1) - 62
            canvas.box((PANEL.left + 24, y - 1.5, PANEL.width - 48, 3), PLUM, 1.5)
            rivals = all(seat.scored for seat in draft.seats)
            canvas.pill("against" if rivals else "with", (PANEL.centerx, y), PLUM, CREAM)
        seated = [Player(e.name) if e.kind == PERSON else Player("", e.kind) for e in draft.entries]
        for number, player in enumerate(named_apart(seated)):
            seat, entry, top = draft.seats[number], draft.entry(number), self._top(number)
            avatar = draft.game.avatars(seated)[number]
            canvas.avatar(avatar, (PANEL.left + 44, top + ROW_HEIGHT / 2), 25)
            if entry.kind not in (PERSON, FILE):
                canvas.well((left, top, 222, ROW_HEIGHT))
                canvas.text(player.name, (left + 14, top + 26), 22, CREAM, BOLD, width=160)
                canvas.icon("robot", (left + 198, top + 26), 28, LILAC)
            if self._roomy:
                numbered = seat.role == Seat.role and len(draft.seats) > 1
                role = f"Seat {number + 1}" if numbered else seat.role
                canvas.text(role, (left + 2, top - 22), 18, CREAM, BOLD, width=220)
                about = left + 2, top + ROW_HEIGHT + 8, 440, 30 if len(draft.seats) > 1 else 50
                canvas.paragraph(draft.kinds(seat)[entry.kind], about, 18, LILAC)
                if entry.kind == draft.advised:
                    canvas.pill("Recommended", (PANEL.left + 419, top - 20), MINT)
