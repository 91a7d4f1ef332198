"""The pages that set one piece, or the whole stage."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pentacade.games.ninja.scene.editor.guides import Guides
from pentacade.games.ninja.scene.editor.judge import Judge
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.stagefile.pieces import BOSSES, KINDS, LOOK, NAME, Setting, Value
from pentacade.games.ninja.stagefile.plan import Piece
from pentacade.games.ninja.workshop.bench import Bench
from pentacade.games.ninja.workshop.brushes import label_of
from pentacade.games.ninja.workshop.edits import with_setting
from pentacade.games.ninja.world.difficulty import EASIEST, HARDEST
from pentacade.kit.app import App
from pentacade.kit.layout import Layout
from pentacade.kit.modal import PADDING, TITLE_HEIGHT, Modal
from pentacade.kit.text_field import TextField
from pentacade.kit.widgets import ROW, Callback, Chooser, Paged, Slider, Toggle, Widget

Do = Callable[[Callback], object]  # Makes an edit, and saves it.

WIDE_ROW, WIDE_GAP = 56, 10
LONGEST_SLIDER = 20  # values; a finger cannot pick one of more, so they are stepped through
PER_CENT_STEP = 5
PARS = (*range(0, 300, 5), *range(300, 601, 30))  # seconds; a file may give any other
CAPTIONS = {
    "difficulty": "From difficulty",
    "phase": "Head start, %",
    "travel": "Drift right",
    "share": "Time on, %",
    "who": "Boss",
    "text": "Words",
}
UNSET = {"who": "The scenery's own", "name": "Its own", "seconds": "Auto", "height": "All"}


class Form(Modal):
    """A list of rows, each of which acts as it is changed."""

    def __init__(self, app: App, title: str, rows: Sequence[Widget]) -> None:
        height = TITLE_HEIGHT + len(rows) * (WIDE_ROW + WIDE_GAP) - WIDE_GAP + PADDING
        super().__init__(app, title, (720, height))
        self._rows = Paged(self)
        self._rows.fill(rows)
        self.focus = rows[0]

    def body_height(self, layout: Layout, width: float) -> float:
        return self._rows.height_in(width)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        if layout.compact:
            self._rows.arrange(self.body)
        else:
            self._rows.arrange(self.body, WIDE_ROW, gap=WIDE_GAP)


def offered(piece: Piece) -> list[Setting]:
    """List the settings that a piece's page has."""
    return [setting for setting in KINDS[piece.kind].settings if not setting.hidden]


def _one_line(text: str) -> str:
    return " ".join(text.split())


class _Changes:
    """Makes one edit of each unbroken run of changes to a row, so that one Undo takes it back."""

    def __init__(self, bench: Bench, do: Do) -> None:
        self._bench, self._do = bench, do
        self._last: tuple[str, int] | None = None

    def make(self, name: str, change: Callable[[bool], object]) -> None:
        done = self._bench.draft.done
        count = len(done)
        amend = self._last == (name, count)
        self._do(partial(change, amend))
        if amend or len(done) > count:
            self._last = name, len(done)


def piece_form(app: App, bench: Bench, piece: Piece, do: Do) -> Form:
    """Make the page for the chosen piece, from the table of its kind's settings."""
    changes = _Changes(bench, do)

    def change(setting: Setting, value: Value) -> None:
        if isinstance(now := bench.chosen, Piece):
            value = _one_line(value) if isinstance(value, str) else value
            changes.make(setting.name, partial(bench.set_piece, with_setting(now, setting, value)))

    rows = [_row(each, piece.value(each.name), partial(change, each)) for each in offered(piece)]
    return Form(app, label_of(piece.kind), rows)


def _row(setting: Setting, value: Value, change: Callable[[Value], object]) -> Widget:
    label, unset = (
        CAPTIONS.get(setting.name, setting.name.capitalize()),
        UNSET.get(setting.name, ""),
    )
    if setting.longest:
        return TextField(
            ROW, str(value), change, label=label, placeholder=unset, limit=setting.longest
        )
    if setting.choices:
        names = dict.fromkeys((str(setting.default), *setting.choices))
        captions = {name: BOSSES.get(name, name.capitalize() or unset) for name in names}
        return Chooser(ROW, label, captions, str(value), change)
    values = range(min(setting.least, int(setting.default)), setting.most + 1)
    if len(values) <= LONGEST_SLIDER:
        return Slider(ROW, label, values, int(value), change, show=lambda n: str(n or unset or 0))
    numbers = sorted({*values[:: PER_CENT_STEP if "%" in label else 1], int(value)})
    return Chooser(ROW, label, {n: str(n or unset or 0) for n in numbers}, int(value), change)


def stage_form(app: App, bench: Bench, judge: Judge, guides: Guides, do: Do) -> Form:
    """Make the page for the stage's name, look and par, and for how it is tested."""
    changes, plan = _Changes(bench, do), bench.plan

    def rename(text: str) -> None:
        changed = replace(bench.plan, name=_one_line(text) or plan.name)  # It must have one.
        changes.make("name", partial(bench.apply, changed, None))

    def dress(look: str) -> None:
        changes.make("look", partial(bench.apply, replace(bench.plan, look=look), None))

    def set_par(par: int) -> None:
        changes.make("par", partial(bench.apply, replace(bench.plan, par=par), None))

    looks = {look: look.capitalize() for look in LOOK.choices}
    pars = {par: clock_face(par) if par else "A guess" for par in sorted({*PARS, plan.par})}
    levels = range(EASIEST, HARDEST + 1)
    rows = [
        TextField(ROW, plan.name, rename, label="Name", limit=NAME.longest),
        Chooser(ROW, "Scenery", looks, plan.look, dress),
        Chooser(ROW, "Par time", pars, plan.par, set_par),
        Slider(
            ROW,
            "Test at difficulty",
            levels,
            judge.difficulty,
            partial(setattr, judge, "difficulty"),
        ),
        Toggle(ROW, "Show jumps", guides.shows_jumps, partial(setattr, guides, "shows_jumps")),
    ]
    return Form(app, "This stage", rows)
