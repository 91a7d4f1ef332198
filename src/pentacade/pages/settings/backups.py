"""Making a backup, and restoring one."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from pentacade.career.backups import SUFFIXES, backup_name, load_backup, make_backup, restored
from pentacade.core.errors import PentacadeError
from pentacade.core.words import printable
from pentacade.kit.canvas import OWL, OWL_POINTING, OWL_SMILING, Canvas
from pentacade.kit.layout import ACTION_HEIGHT, Layout, across, down
from pentacade.kit.scene import Scene
from pentacade.kit.theme import HEADING, INK, LANTERN, LILAC, MINT, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, TopBar
from pentacade.pages.navigator import Navigator
from pentacade.pages.parts.file_picker import ask_for_file
from pentacade.pages.parts.owl_says import draw_owl_saying
from pentacade.storage.merging import Merge

MAKE, RESTORE = Rect(24, 92, 608, 330), Rect(648, 92, 608, 330)
BUBBLE = Rect(290, 456, 966, 226)
CHECKING_TIME = 0.02  # seconds of each frame

PANELS = (
    (
        ("up", LANTERN, "Back up"),
        "Puts everyone's games, high scores, practice and stages into one file. "
        "Keep it somewhere safe, or take it to another device.",
    ),
    (
        ("down", MINT, "Restore"),
        "Adds the games and stages in a backup to those that are here. "
        "Nothing here is lost, and nothing is added twice.",
    ),
)
GREETING = (
    "Moving house?",
    "Make a backup on the old device and restore it on the new one. "
    "If you have played on both, I will put the two histories together.",
)


class Backups(Scene):
    """A restore checks a few games each frame, and changes nothing until all are checked."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator = navigator
        self._merge: Merge | None = None
        self._owl, (self._heading, self._words) = OWL, GREETING
        TopBar(self, "Backups", on_back=navigator.back)
        self._buttons = (
            Button(Rect(), "Make a backup", self._make, style=PRIMARY, icon="file"),
            Button(Rect(), "Choose a file", self._ask, style=SECONDARY, icon="file"),
        )
        self.focus, _ = map(self.add, self._buttons)

    def arrange(self, layout: Layout) -> None:
        if layout.compact:
            left, top, width, height = layout.page
            told = max(130, height * 0.24) if layout.upright else height * 0.27
            self._speech = Rect(left, top + height - told, width, told)
            above = left, top, width, height - told - 12
            self._panels = down(above, 2) if layout.upright else across(above, 2)
        else:
            self._panels = [MAKE, RESTORE]
        side, foot, height = (12, 12, ACTION_HEIGHT) if layout.compact else (104, 32, 76)
        for button, panel in zip(self._buttons, self._panels, strict=True):
            top = panel.bottom - foot - height
            button.rect = Rect(panel.left + side, top, panel.width - 2 * side, height)

    def _make(self) -> None:
        with self._mistakes_told("I could not make a backup"):
            backup = make_backup(self.navigator.store)
            place = self.app.platform.files.keep(backup_name(date.today()), backup.content)
            self._celebrate("Your backup is ready", f"It holds {backup.holds}: {printable(place)}")

    def _ask(self) -> None:
        ask_for_file(self.app, "Which backup?", SUFFIXES)

    def on_drop(self, path: Path) -> None:
        if self._merge:
            self.app.toast("Wait until this backup is restored.")
            return
        with self._mistakes_told("Nothing was restored"):
            self._merge = load_backup(path)
            words = f"Restoring {printable(path.name)}. To stop, go back."
            self._say(OWL, "Checking every game", words)

    def update(self, seconds: float) -> None:
        if merge := self._merge:
            deadline = time.perf_counter() + CHECKING_TIME
            while time.perf_counter() < deadline and self._merge:
                if not merge.check_next():
                    self._merge = None
                    self._restore(merge)
            self.redraw()
        for button in self._buttons:
            button.enabled = self._merge is None

    def _restore(self, merge: Merge) -> None:
        store = self.navigator.store
        with self._mistakes_told("Nothing was restored"):
            merged = store.merge(merge)
            sentences = restored(merged)
            profile, stages = self.navigator.profile, merged.stages
            has_own = store.games(player=profile, limit=1) or store.stages.of(profile)
            if (merged.added or stages["added"]) and not has_own:
                sentences.append("Pick your name in the lobby to see yours.")
            is_changed = merged.added or merged.updated or stages["added"] or stages["updated"]
            self._celebrate("Restored!" if is_changed else "Nothing new", " ".join(sentences))

    def _say(self, owl: Path, heading: str, words: str) -> None:
        self._owl, self._heading, self._words = owl, heading, words
        self.app.announce(f"{heading}: {words}")

    def _celebrate(self, heading: str, words: str) -> None:
        self._say(OWL_SMILING, heading, words)
        self.app.play("hint")

    @contextmanager
    def _mistakes_told(self, heading: str) -> Iterator[None]:
        try:
            yield
        except PentacadeError as error:
            self._say(OWL_POINTING, heading, str(error))
            self.app.play("refuse")

    def describe(self) -> str:
        return " ".join([*(f"{title}: {words}" for (_, _, title), words in PANELS), self._words])

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        zoom = 0.62 if canvas.layout.compact else 1
        for panel, button, ((icon, colour, title), words) in zip(
            self._panels, self._buttons, PANELS, strict=True
        ):
            canvas.panel(panel)
            y, top = panel.top + 54 * zoom, panel.top + 96 * zoom
            canvas.icon(icon, (panel.left + 56 * zoom, y), 48 * zoom, colour)
            canvas.text(title, (panel.left + 94 * zoom, y), 36 * zoom, colour, HEADING)
            area = panel.left + 32 * zoom, top, panel.width - 64 * zoom, button.rect.top - top - 4
            canvas.paragraph(words, area, 16 if canvas.layout.compact else 24, LILAC)
        if not canvas.layout.compact:
            self._draw_large_owl(canvas)
            return
        bubble = draw_owl_saying(canvas, self._speech, self._heading, self._words, self._owl)
        if self._merge:
            bar = bubble.left + 16, bubble.bottom - 18, bubble.width - 32, 10
            canvas.bar(bar, self._merge.progress, MINT)

    def _draw_large_owl(self, canvas: Canvas) -> None:
        canvas.glow((140, 580), 150, LILAC, 0.2)
        canvas.ground_shadow((140, 680), 170)
        canvas.art(self._owl, (140, 684), 1.35)
        canvas.bubble(BUBBLE, (BUBBLE.left - 28, BUBBLE.centery))
        left, width = BUBBLE.left + 32, BUBBLE.width - 64
        canvas.text(self._heading, (left, BUBBLE.top + 46), 32, INK, HEADING, width=width)
        room = 60 if self._merge else 130
        canvas.paragraph(self._words, (left, BUBBLE.top + 80, width, room), 24, INK)
        if self._merge:
            canvas.bar((left, BUBBLE.bottom - 60, width, 26), self._merge.progress, MINT)
