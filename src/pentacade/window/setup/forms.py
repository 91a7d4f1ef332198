"""The two panels of the set-up page. Each makes its widgets afresh from the draft."""

from collections.abc import Callable, Iterator
from functools import partial

from pentacade.career.stats import boards, show_score
from pentacade.core.errors import PentacadeError
from pentacade.core.options import NO, YES, Choice, ChoiceOrFile, Flag, Option, Whole
from pentacade.core.players import NAME_LENGTH, Player, Seat, named_apart
from pentacade.core.saves import HighScore
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, CREAM, HEADING, LANTERN, LILAC, MINT, PLUM, Rect
from pentacade.kit.widgets import Button, Callback, Chooser, TextField, Toggle, Widget
from pentacade.storage import Store
from pentacade.window.setup.draft import FILE, PERSON, Draft

PLAYERS, RULES = Rect(284, 92, 548, 446), Rect(848, 92, 408, 446)
TO_BEAT = Rect(868, 434, 368, 84)
HEADER, ROW_HEIGHT = 70, 52
ROOMY_HEIGHT, TIGHT_PITCH = 366, 61
ROOMY_ROWS = 3  # Up to this many rows, each has space for a line about it.
PATH_LENGTH = 1000  # characters

Part = tuple[str, Widget, str]  # A name that outlasts rebuilding, the widget, and its help.


def _caption(kind: str) -> str:
    return {PERSON: "Person", FILE: "Bot file"}.get(kind, kind.replace("-", " ").capitalize())


def _heading(canvas: Canvas, panel: Rect, title: str) -> None:
    canvas.panel(panel)
    canvas.text(title, (panel.left + 24, panel.top + 38), 24, CREAM, HEADING)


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
        return (
            PLAYERS.top
            + HEADER
            + (28 + self._pitch * number if self._roomy else TIGHT_PITCH * number)
        )

    @property
    def spare(self) -> Rect:
        """The room that is left under the rows."""
        top = self._top(len(self._draft.seats) - 1) + ROW_HEIGHT + 44
        return Rect(PLAYERS.left + 20, top, PLAYERS.width - 40, PLAYERS.bottom - 16 - top)

    def parts(self) -> Iterator[Part]:
        draft = self._draft
        if draft.can_add or draft.seats[-1].optional:
            for name, left, width, icon, step, enabled in (
                ("Add", 240, 100, "plus", 1, draft.can_add),
                ("Remove", 352, 140, "minus", -1, draft.seats[-1].optional),
            ):
                area = PLAYERS.left + 32 + left, PLAYERS.top + 14, width, 46
                button = Button(area, name, partial(self._resize, step), icon=icon)
                button.enabled = enabled
                yield name, button, f"{name} a player."
        for number in range(len(draft.seats)):
            yield from self._seat(number)

    def _seat(self, number: int) -> Iterator[Part]:
        entry, kinds = self._draft.entry(number), self._draft.kinds(self._draft.seats[number])
        area = PLAYERS.left + 80, self._top(number), 222, ROW_HEIGHT
        if entry.kind == PERSON:
            keep, hint = partial(setattr, entry, "name"), f"Player {number + 1}"
            field = TextField(area, entry.name, keep, placeholder=hint, limit=NAME_LENGTH)
            yield f"name {number}", field, "Type a name. Each name keeps its own records."
        elif entry.kind == FILE:
            keep = partial(setattr, entry, "path")
            field = TextField(area, entry.path, keep, placeholder="my_bot.py", limit=PATH_LENGTH)
            yield f"path {number}", field, kinds[FILE]
        captions = {kind: _caption(kind) for kind in kinds}
        area = PLAYERS.left + 314, self._top(number), 210, ROW_HEIGHT
        chooser = Chooser(area, "", captions, entry.kind, partial(self._seat_kind, number))
        chooser.enabled = len(kinds) > 1
        yield (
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
        _heading(canvas, PLAYERS, "Players")
        draft, left = self._draft, PLAYERS.left + 80
        if len(draft.seats) == 2:
            y = self._top(1) - 62
            canvas.box((PLAYERS.left + 24, y - 1.5, PLAYERS.width - 48, 3), PLUM, 1.5)
            rivals = all(seat.scored for seat in draft.seats)
            canvas.pill("against" if rivals else "with", (PLAYERS.centerx, y), PLUM, CREAM)
        seated = [Player(e.name) if e.kind == PERSON else Player("", e.kind) for e in draft.entries]
        for number, player in enumerate(named_apart(seated)):
            seat, entry, top = draft.seats[number], draft.entry(number), self._top(number)
            canvas.avatar(number, (PLAYERS.left + 44, top + ROW_HEIGHT / 2), 25)
            if entry.kind not in (PERSON, FILE):
                canvas.well((left, top, 222, ROW_HEIGHT))
                canvas.text(player.name, (left + 14, top + 26), 22, CREAM, BOLD, width=160)
                canvas.icon("robot", (left + 198, top + 26), 28, LILAC)
            if self._roomy:
                role = f"Seat {number + 1}" if seat.role == Seat.role else seat.role
                canvas.text(role, (left + 2, top - 22), 18, CREAM, BOLD, width=220)
                about = left + 2, top + ROW_HEIGHT + 8, 440, 30 if len(draft.seats) > 1 else 50
                canvas.paragraph(draft.kinds(seat)[entry.kind], about, 18, LILAC)
                if entry.kind == draft.advised:
                    canvas.pill("Recommended", (PLAYERS.left + 419, top - 20), MINT)


class RulesForm:
    """A row for each of the game's options, and the score to beat under them."""

    def __init__(self, draft: Draft, changed: Callback, store: Store) -> None:
        self._draft, self._changed = draft, changed
        self._store = store
        self.spare = Rect()  # The room that is left under the rows.
        self._best: tuple[str, HighScore] | None = None
        self._notes: list[tuple[str, Rect]] = []

    def parts(self) -> Iterator[Part]:
        options, top = self._draft.game.options, RULES.top + HEADER
        self._notes = []
        for option in options:
            area = Rect(RULES.left + 20, top, RULES.width - 40, ROW_HEIGHT)
            yield option.name, self._widget(option, area), option.help
            top += TIGHT_PITCH
            if option.name in self._draft.paths:
                yield (
                    f"{option.name} path",
                    self._path_field(option, area.move(0, TIGHT_PITCH)),
                    option.help,
                )
                top += TIGHT_PITCH
            if len(options) < ROOMY_ROWS or option is options[0]:
                self._notes.append(
                    (self._about(option), Rect(area.left + 6, top, area.width - 12, 78))
                )
                top += 88
        self._best = self._to_beat() if top < TO_BEAT.top else None
        bottom = TO_BEAT.top if self._best else RULES.bottom
        self.spare = Rect(RULES.left + 20, top - 12, RULES.width - 40, bottom - top)

    def _to_beat(self) -> tuple[str, HighScore] | None:
        game = self._draft.game
        try:
            ruleset = game.ruleset(game.settle(self._draft.options))
        except PentacadeError:  # Options that clash have no scores. Play says why.
            return None
        tables = (board for board in boards(self._store, game, 1) if board.ruleset == ruleset)
        return next(((board.name, board.entries[0]) for board in tables), None)

    def _about(self, option: Option) -> str:
        if isinstance(option, Choice) and option.name not in self._draft.paths:
            return option.choices.get(self._draft.options[option.name], option.help)
        return option.help

    def _path_field(self, option: Option, area: Rect) -> Widget:
        paths, hint = self._draft.paths, "Drop a file, or type its path"
        keep = partial(paths.__setitem__, option.name)
        return TextField(area, paths[option.name], keep, placeholder=hint, limit=PATH_LENGTH)

    def _widget(self, option: Option, area: Rect) -> Widget:
        value = self._draft.options[option.name]
        choose: Callable[[str], None] = partial(self._choose, option)
        if isinstance(option, Flag):
            return Toggle(area, option.label, value == YES, lambda on: choose(YES if on else NO))
        if isinstance(option, Whole):
            numbers = sorted({*range(option.least, option.most + 1, option.step), int(value)})
            return Chooser(area, option.label, {str(n): str(n) for n in numbers}, value, choose)
        if isinstance(option, Choice):
            captions = {name: _caption(name) for name in option.choices}
            if isinstance(option, ChoiceOrFile):
                captions |= (
                    {FILE: "A file"} if value in captions else {value: "Your own", FILE: "A file"}
                )
                value = FILE if option.name in self._draft.paths else value
            return Chooser(area, option.label, captions, value, choose)
        keep = partial(self._draft.options.__setitem__, option.name)
        return TextField(area, value, keep, label=option.label)

    def _choose(self, option: Option, value: str) -> None:
        if value == FILE:
            self._draft.paths[option.name] = ""
            self._draft.options[option.name] = option.default or ""
        else:
            self._draft.give({option.name: value})
        self._draft.seat_profile()
        self._changed()

    def draw(self, canvas: Canvas) -> None:
        _heading(canvas, RULES, "Options")
        for note, area in self._notes:
            canvas.paragraph(note, area, 18, LILAC)
        if self._best:
            name, best = self._best
            left, y = TO_BEAT.left + 76, TO_BEAT.centery
            canvas.well(TO_BEAT)
            canvas.icon("cup", (TO_BEAT.left + 40, y), 52, LANTERN)
            canvas.text(f"Record: {name}", (left, y - 15), 18, LILAC, width=190)
            canvas.text(best.player, (left, y + 13), 22, CREAM, BOLD, width=190)
            at = TO_BEAT.right - 18, y
            canvas.text(show_score(best.value), at, 40, LANTERN, HEADING, align="right", width=80)
