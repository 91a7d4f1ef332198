"""The panel on which a game's options are chosen."""

from collections.abc import Callable, Iterator
from functools import partial

from pentacade.career.stats import boards, show_score
from pentacade.core.errors import PentacadeError
from pentacade.core.options import NO, YES, Choice, ChoiceOrFile, Flag, Option, Whole
from pentacade.core.saves import HighScore
from pentacade.kit.canvas import Canvas
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import BOLD, CREAM, HEADING, LANTERN, LILAC, Rect
from pentacade.kit.widgets import Callback, Chooser, Toggle, Widget
from pentacade.pages.setup.draft import FILE, Draft
from pentacade.pages.setup.forms import (
    HEADER,
    PATH_LENGTH,
    ROW_HEIGHT,
    TIGHT_PITCH,
    Part,
    caption,
    draw_form,
)
from pentacade.storage import Store

PANEL = Rect(848, 92, 408, 446)
TO_BEAT = Rect(868, 434, 368, 84)
NOTE_HEIGHT = 78
ALL_NOTED = 2  # With more options than this, only the first has room for a note.


class OptionsForm:
    """A row for each of the game's options, and the score to beat under them."""

    def __init__(self, draft: Draft, changed: Callback, store: Store) -> None:
        self._draft, self._changed = draft, changed
        self._store = store
        self.spare = Rect()  # The room that is left under the rows.
        self._best: tuple[str, HighScore] | None = None
        self._notes: list[tuple[str, Rect]] = []

    def parts(self) -> Iterator[Part]:
        options, top = self._draft.game.options, PANEL.top + HEADER
        self._notes = []
        for option in options:
            area = Rect(PANEL.left + 20, top, PANEL.width - 40, ROW_HEIGHT)
            yield Part(option.name, self._widget(option, area), option.help)
            top += TIGHT_PITCH
            if option.name in self._draft.paths:
                yield Part(
                    f"{option.name} path",
                    self._path_field(option, area.move(0, TIGHT_PITCH)),
                    option.help,
                )
                top += TIGHT_PITCH
            if len(options) <= ALL_NOTED or option is options[0]:
                self._notes.append(
                    (self._about(option), Rect(area.left + 6, top, area.width - 12, NOTE_HEIGHT))
                )
                top += NOTE_HEIGHT + 10
        self._best = self._to_beat() if top < TO_BEAT.top else None
        bottom = TO_BEAT.top if self._best else PANEL.bottom
        self.spare = Rect(PANEL.left + 20, top - 12, PANEL.width - 40, bottom - top)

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
        value = option.value_in(self._draft.options)
        choose: Callable[[str], None] = partial(self._choose, option)
        if isinstance(option, Flag):
            return Toggle(area, option.label, value == YES, lambda on: choose(YES if on else NO))
        if isinstance(option, Whole):
            numbers = sorted({*range(option.least, option.most + 1, option.step), int(value)})
            return Chooser(area, option.label, {str(n): str(n) for n in numbers}, value, choose)
        if isinstance(option, Choice):
            captions = {name: caption(name) for name in option.choices}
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
        draw_form(canvas, PANEL, "Options")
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
