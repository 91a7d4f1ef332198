"""The rows on which a game's options are chosen."""

from collections.abc import Iterator
from functools import partial

from pentacade.career.fair_start import Suggestion, suggest
from pentacade.core.options import NO, YES, Choice, ChoiceOrFile, Flag, Option, PerSeat, Whole
from pentacade.kit.layout import TARGET
from pentacade.kit.scene import Scene
from pentacade.kit.text_field import TextField
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import ROW, SECONDARY, Button, Callback, Chooser, Paged, Toggle, Widget
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.file_picker import ask_for_file
from pentacade.pages.setup.draft import Draft, caption
from pentacade.pages.setup.head_starts import ABOUT, HeadStarts

ROW_HEIGHT, GAP = 52, 9
COMPACT_ROW, COMPACT_GAP = 48, 4


class OptionsForm:
    """A row for each option of a draft. Any scene can hold it."""

    def __init__(self, scene: Scene, navigator: Navigator, draft: Draft, changed: Callback) -> None:
        self._scene, self._store = scene, navigator.store
        self._draft, self._changed = draft, changed
        self._list = Paged(scene)
        self.about: dict[Widget, str] = {}  # What the owl says of each row.
        self.fair: Suggestion | None = None  # A head start that has yet to be taken.

    def refresh(self) -> None:
        """Make the rows again from the draft, keeping the focus on the same one."""
        draft, focus = self._draft, self._scene.focus
        focused = focus.label if focus in self.about else None
        fair = suggest(self._store, draft.game, draft.options, draft.seated)
        self.fair = None if fair and fair.options.items() <= draft.options.items() else fair
        self.about = {row: about for option in draft.offered for row, about in self._rows(option)}
        self._list.fill(list(self.about))
        for row in self.about:
            if row.label == focused:
                self._scene.focus, row.glow = row, float(self._scene.app.shows_focus)

    @property
    def height(self) -> float:
        """The height that would hold every row."""
        compact = self._scene.app.layout.compact
        row, gap = (COMPACT_ROW, COMPACT_GAP) if compact else (ROW_HEIGHT, GAP)
        return (row + gap) * len(self.about) - gap

    def arrange(self, area: Rect) -> None:
        gap = COMPACT_GAP if self._scene.app.layout.compact else GAP
        each = (min(area.height, self.height) + gap) / max(1, len(self.about)) - gap
        self._list.arrange(area, max(TARGET, each), gap=gap)

    def _rows(self, option: Option) -> Iterator[tuple[Widget, str]]:
        value, label = option.value_in(self._draft.options), option.label
        choose = partial(self._choose, option)
        if isinstance(option, Flag):
            yield (
                Toggle(ROW, label, value == YES, lambda on: choose(YES if on else NO)),
                option.help,
            )
        elif isinstance(option, PerSeat):
            yield self._head_starts(option), self.fair.reason if self.fair else ABOUT
        elif isinstance(option, Whole):
            numbers = sorted({*range(option.least, option.most + 1, option.step), int(value)})
            yield Chooser(ROW, label, {str(n): str(n) for n in numbers}, value, choose), option.help
        elif isinstance(option, Choice):
            captions = {name: caption(name) for name in option.choices}
            captions.setdefault(value, "Your own")
            about = option.choices.get(value, f"The {option.name} from your file.")
            yield Chooser(ROW, label, captions, value, choose), about
        else:
            keep = partial(self._keep, option)
            yield TextField(ROW, value, keep, label=label), option.help
        if isinstance(option, ChoiceOrFile):
            ask = partial(ask_for_file, self._scene.app, f"Which {option.name}?", [option.suffix])
            about = f"Play with a {option.name} of your own, from a {option.suffix} file."
            yield Button(ROW, f"Open a {option.name}", ask, icon="file"), about

    def _head_starts(self, option: PerSeat) -> Button:
        def ask() -> None:
            app = self._scene.app
            app.push(HeadStarts(app, self._draft, option, self.fair, self._changed))

        button = Button(ROW, option.label, ask, icon="next")
        if self.fair:
            button.style = SECONDARY
        return button

    def _keep(self, option: Option, value: str) -> None:
        self._draft.give({option.name: value})

    def _choose(self, option: Option, value: str) -> None:
        self._keep(option, value)
        self._draft.seat_profile()
        self._changed()
