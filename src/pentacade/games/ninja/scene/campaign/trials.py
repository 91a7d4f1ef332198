"""The time trial: pick anyone's best run of a stage, and race its ghost."""

from functools import partial
from typing import NamedTuple

from pentacade.core.errors import PentacadeError
from pentacade.core.players import Player
from pentacade.games.ninja.journey import Feat, Journey, metal_for
from pentacade.games.ninja.scene.artwork import piece
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.scene.rivals import Rival, start_trial
from pentacade.games.ninja.workshop.ghosts import Ghost
from pentacade.games.ninja.world.stage import Stage
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.host import Host
from pentacade.kit.layout import Layout
from pentacade.kit.modal import Modal
from pentacade.kit.theme import CREAM, HEADING, LANTERN, LILAC, Rect
from pentacade.kit.widgets import ROW, Button, Paged

ABOUT = "Race a ghost, at the difficulty of its run."
NOBODY = "Nobody here has won this stage without assists yet. The first win leaves a ghost to race."
WIDE_SIZE, WIDE_ROW, COMPACT_ROW = (720, 600), 64, 54
NOTE_HEIGHT, EMPTY_HEIGHT = 34, 110


class Entry(NamedTuple):
    """Someone's best run at one difficulty."""

    name: str
    feat: Feat
    seconds: float


def entries_for(host: Host, stage: Stage, difficulty: int) -> list[Entry]:
    """List the ghosts of the house: those nearest to a difficulty first, and then the fastest."""
    standings = {n: Journey.of(host.saves, n).standing(stage) for n in host.saves.profiles()}
    entries = [
        Entry(name, standing.bests[level], seconds)
        for name, standing in standings.items()
        for level, seconds in standing.times.items()
    ]
    return sorted(
        entries, key=lambda e: (abs(e.feat.difficulty - difficulty), e.feat.difficulty, e.seconds)
    )


class GhostButton(Button):
    """A face, a name, a difficulty and a time."""

    def __init__(self, host: Host, stage: Stage, entry: Entry, look: Look) -> None:
        super().__init__(ROW, entry.name, partial(_race, host, stage, entry))
        self._look, self._time = look, clock_face(entry.seconds, hundredths=True)
        self._medal = piece(metal_for(stage, entry.seconds), "medals") if stage.number else None
        self.detail = f"Difficulty {entry.feat.difficulty}"
        self.description = f"Race {entry.name}, {self.detail.lower()}, {self._time}"

    def draw_face(self, canvas: Canvas, face: Rect) -> None:
        size, radius, y = canvas.layout.smallest_text, face.height / 2 - 6, face.centery
        canvas.face(self._look, (face.left + radius + 8, y), radius)
        at = face.right - size, y
        right = canvas.text(self._time, at, size + 6, LANTERN, HEADING, align="right").left - 8
        if self._medal:
            right -= 2 * radius
            canvas.art_in(self._medal, (right, y - radius, 2 * radius, 2 * radius))
        left = face.left + 2 * radius + 18
        canvas.name(self.label, (left, y - size * 0.62), size + 3, CREAM, right - left)
        canvas.text(self.detail, (left, y + size * 0.66), size, LILAC)


def _race(host: Host, stage: Stage, entry: Entry) -> None:
    try:
        ghost = Ghost.recorded(host.saves.record(entry.feat.saved_id))
    except PentacadeError as error:
        host.app.play("refuse")
        host.app.toast(f"That ghost cannot be raced. {error}")
    else:
        start_trial(host, Rival(entry.name, stage, ghost))


class Trials(Modal):
    """Lists the ghosts of one stage."""

    def __init__(self, host: Host, stage: Stage, difficulty: int) -> None:
        super().__init__(host.app, f"Time trial: {stage.name}", WIDE_SIZE)
        entries = entries_for(host, stage, difficulty)
        looks = {e.name: host.app.looks([Player(e.name)])[0] for e in entries}
        self._rows = Paged(self)
        self._rows.fill([GhostButton(host, stage, entry, looks[entry.name]) for entry in entries])
        self.focus = self._rows.items[0] if entries else self.cross
        self.wide_size = WIDE_SIZE[0], min(WIDE_SIZE[1], 116 + self._height(WIDE_ROW))

    def _height(self, row: float) -> float:
        count = len(self._rows.items)
        return NOTE_HEIGHT + count * (row + 6) if count else EMPTY_HEIGHT

    def body_height(self, layout: Layout, width: float) -> float:
        return self._height(COMPACT_ROW)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        x, y, width, height = self.body
        area = x, y + NOTE_HEIGHT, width, height - NOTE_HEIGHT
        self._rows.arrange(area, COMPACT_ROW if layout.compact else WIDE_ROW)

    def describe(self) -> str:
        return ABOUT if self._rows.items else NOBODY

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        size, body = canvas.layout.smallest_text + 2, self.body
        if self._rows.items:
            canvas.text(ABOUT, (body.left + 4, body.top + 10), size, LILAC, width=body.width - 8)
        else:
            canvas.paragraph(NOBODY, body.inflate(-12, 0), size, align="centre", valign="middle")
