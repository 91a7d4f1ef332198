"""Taking in a stage's link or file."""

from pathlib import Path

from pentacade.core.errors import PentacadeError
from pentacade.core.words import printable
from pentacade.games.ninja.game import STAGE
from pentacade.games.ninja.scene.gallery.received import FromFile, FromLink
from pentacade.games.ninja.scene.gallery.speech import Speech, draw_speech
from pentacade.games.ninja.workshop.links import LONGEST_LINK, read_link
from pentacade.kit.canvas import OWL_POINTING, Canvas
from pentacade.kit.host import Host
from pentacade.kit.layout import ACTION_HEIGHT, Layout, down
from pentacade.kit.modal import Modal
from pentacade.kit.theme import Rect
from pentacade.kit.widgets import SECONDARY, Button, TextLine

SPEECH_HEIGHT, FIELD_HEIGHT = 150, 56
LONGEST_TYPED = 12  # characters; more than these at once have been pasted


def follow_link(host: Host, text: str) -> None:
    """Show the stage in a link, or else what is wrong, over the present page."""
    try:
        host.app.push(FromLink(host, read_link(text)))
    except PentacadeError as error:
        _refuse(host, "I cannot open that link", error)


def follow_file(host: Host, path: Path) -> None:
    """Do the same for a file."""
    try:
        host.app.push(FromFile(host, path))
    except PentacadeError as error:
        _refuse(host, f"I cannot open {printable(path.name)}", error)


def _refuse(host: Host, heading: str, error: PentacadeError) -> None:
    host.app.play("refuse")
    host.app.push(Opening(host, Speech(heading, str(error), OWL_POINTING)))


class LinkField(TextLine):
    """Hands on whatever is pasted into it. Nobody types a link of this length."""

    def __init__(self, page: "Opening") -> None:
        super().__init__(Rect(), placeholder="Paste the link here", limit=LONGEST_LINK)
        self._page, self.on_submit = page, lambda: page.take(self.text)

    def change(self, text: str) -> None:
        if len(text) - len(self.text) > LONGEST_TYPED:
            self._page.take(text)
        else:
            super().change(text)


class Opening(Modal):
    """Asks for a link or a file, after saying why the last would not do."""

    def __init__(self, host: Host, fault: Speech | None = None) -> None:
        super().__init__(host.app, "Open a friend's stage", (720, 440), host.game.accent)
        self._host, self._fault = host, fault
        self.focus = self._field = self.add(LinkField(self))
        self._file = self.add(
            Button(Rect(), "Choose a file", self._ask_for_file, style=SECONDARY, icon="file")
        )

    def body_height(self, layout: Layout, width: float) -> float:
        return SPEECH_HEIGHT + FIELD_HEIGHT + ACTION_HEIGHT + 16

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        gap = min(layout.margin, 16)
        heights = self.body.height - FIELD_HEIGHT - ACTION_HEIGHT - 2 * gap, FIELD_HEIGHT
        areas = down(self.body, (*heights, ACTION_HEIGHT), gap)
        self._speech, self._field.rect, self._file.rect = areas

    def take(self, text: str) -> None:
        self.close()
        follow_link(self._host, text)

    def on_paste(self, text: str) -> None:
        self.take(text)

    def _ask_for_file(self) -> None:
        self._host.ask_for_file("Which stage?", [STAGE.suffix])

    def on_drop(self, path: Path) -> None:
        self.close()
        follow_file(self._host, path)

    def _invitation(self) -> Speech:
        keys = "Cmd+V" if self.app.platform.keyboard == "mac" else "Ctrl+V"
        touched = self.app.layout.for_fingers and not self.app.platform.installed
        how = "paste it in the box" if touched else f"press {keys} here"
        return Speech("Were you sent a stage?", f"Copy its link, and {how}. Or choose its file.")

    def describe(self) -> str:
        return str(self._fault or self._invitation())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_speech(canvas, self._speech, self._fault or self._invitation())
