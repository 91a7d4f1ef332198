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
from pentacade.kit.scene import Scene
from pentacade.kit.theme import HEADING, INK, LANTERN, LILAC, MINT, Rect
from pentacade.kit.widgets import PRIMARY, SECONDARY, Button, TopBar
from pentacade.pages.navigator import Navigator
from pentacade.pages.settings.backup_picker import BackupPicker
from pentacade.storage.merging import Merge

MAKE, RESTORE = Rect(24, 92, 608, 330), Rect(648, 92, 608, 330)
BUBBLE = Rect(290, 456, 966, 226)
CHECKING_TIME = 0.02  # seconds of each frame

PANELS = (
    (
        MAKE,
        ("up", LANTERN, "Back up"),
        "Puts everyone's games, high scores and practice into one file. "
        "Keep it somewhere safe, or take it to another device.",
    ),
    (
        RESTORE,
        ("down", MINT, "Restore"),
        "Adds the games in a backup to those that are here. "
        "Nothing here is lost, and no game is added twice.",
    ),
)
GREETING = (
    "Moving house?",
    "Make a backup on the old device and restore it on the new one. "
    "If you have played on both, I will put the two histories together.",
)


def _button_area(panel: Rect) -> Rect:
    return Rect(panel.left + 104, panel.bottom - 108, 400, 76)


class Backups(Scene):
    """A restore checks a few games each frame, and changes nothing until all are checked."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator = navigator
        self._merge: Merge | None = None
        self._owl, (self._heading, self._words) = OWL, GREETING
        TopBar(self, "Backups", on_back=navigator.back)
        self._buttons = (
            Button(_button_area(MAKE), "Make a backup", self._make, style=PRIMARY, icon="file"),
            Button(_button_area(RESTORE), "Choose a file", self._ask, style=SECONDARY, icon="file"),
        )
        self.focus, _ = map(self.add, self._buttons)

    def _make(self) -> None:
        with self._mistakes_told("I could not make a backup"):
            backup = make_backup(self.navigator.store)
            place = self.app.platform.files.keep(backup_name(date.today()), backup.content)
            self._celebrate("Your backup is ready", f"It holds {backup.holds}: {printable(place)}")

    def _ask(self) -> None:
        if not self.app.platform.files.ask(SUFFIXES):
            self.app.push(BackupPicker(self.app, self.on_drop))

    def on_drop(self, path: Path) -> None:
        if self._merge:
            self.app.toast("Wait until this backup is restored.")
            return
        with self._mistakes_told("Nothing was restored"):
            self._merge = load_backup(path)
            self._owl, self._heading = OWL, "Checking every game"
            self._words = f"Restoring {printable(path.name)}. To stop, go back."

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
            if merged.added and not store.games(player=self.navigator.profile, limit=1):
                sentences.append("Pick your name in the lobby to see yours.")
            is_changed = merged.added or merged.updated
            self._celebrate("Restored!" if is_changed else "Nothing new", " ".join(sentences))

    def _celebrate(self, heading: str, words: str) -> None:
        self._owl, self._heading, self._words = OWL_SMILING, heading, words
        self.app.play("hint")

    @contextmanager
    def _mistakes_told(self, heading: str) -> Iterator[None]:
        try:
            yield
        except PentacadeError as error:
            self._owl, self._heading, self._words = OWL_POINTING, heading, str(error)
            self.app.play("refuse")

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        for panel, (icon, colour, title), words in PANELS:
            canvas.panel(panel)
            canvas.icon(icon, (panel.left + 56, panel.top + 54), 48, colour)
            canvas.text(title, (panel.left + 94, panel.top + 54), 36, colour, HEADING)
            area = panel.left + 32, panel.top + 100, panel.width - 64, 110
            canvas.paragraph(words, area, 24, LILAC)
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
