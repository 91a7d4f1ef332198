"""The owl's speech bubble, over the stage."""

from collections.abc import Callable
from math import prod
from typing import NamedTuple

from pentacade.games.ninja.scene.editor.lens import Lens
from pentacade.games.ninja.scene.editor.marks import PIN_HEIGHT
from pentacade.games.ninja.workshop.cells import Block, Cell
from pentacade.kit.canvas import OWL_POINTING, OWL_SMILING, Canvas
from pentacade.kit.layout import TARGET, across
from pentacade.kit.pictures import bounds
from pentacade.kit.scene import Scene
from pentacade.kit.theme import CREAM, HEADING, INK, MINT, PLUM, SAND, Rect
from pentacade.kit.widgets import PRIMARY, Button, Callback, Widget

BAD_NEWS = "#B82E4A"
PADDING = 12
MOST_OFFERS = 2


class Offer(NamedTuple):
    """A button in the bubble."""

    label: str
    key: str
    on_press: Callback


class Note(NamedTuple):
    """Something that the owl says, perhaps about a cell."""

    title: str
    text: str
    bad: bool = False
    cell: Cell | None = None
    offers: tuple[Offer, ...] = ()
    progress: Callable[[], float] | None = None


class Bubble(Widget):
    """It keeps clear of its cell. A tap sends it away."""

    role = None

    def __init__(self, scene: Scene, lens: Lens) -> None:
        super().__init__(Rect())
        self.note: Note | None = None
        self.visible = self.focusable = False
        self._lens = lens
        scene.add(self)
        self._buttons = [
            scene.add(Button(Rect(), "", self.activate, style=PRIMARY)) for _ in range(MOST_OFFERS)
        ]
        self.say(None)

    def say(self, note: Note | None) -> None:
        self.note, self.visible = note, note is not None
        for button in self._buttons:
            button.visible = button.click_focuses = False
        for button, offer in zip(self._buttons, note.offers if note else (), strict=False):
            button.label, button.shortcut, button.on_press = offer
            button.visible = True
        if note:
            self.scene.app.announce(f"{note.title} {note.text}")
            self.place()

    def activate(self) -> None:
        if self.note and not self.note.progress:
            self.say(None)

    def _sizes(self) -> tuple[float, float, float]:
        """Return the sizes of the title and the text, and the width of the owl."""
        return (19, 15, 58) if self.compact else (24, 19, 104)

    def _owl_room(self) -> Rect:
        owl = self._sizes()[2]
        return Rect(self.rect.left + 4, self.rect.top + 8, owl + 12, owl * 0.8 + 12)

    def prepare(self) -> None:
        """Have the owl rendered in spare time, before an edit brings it up."""
        room = self._owl_room()
        for art in (OWL_POINTING, OWL_SMILING):
            size = Rect(bounds(art))
            self.scene.app.frames.prepare(
                art, min(room.width / size.width, room.height / size.height)
            )

    def place(self) -> None:
        if not (note := self.note):
            return
        board, (title, size, owl) = self._lens.area.inflate(-12, -12), self._sizes()
        width = min(board.width, 350 if self.compact else 500)
        words = self.scene.app.frames.canvas().paragraph_height(note.text, width - owl - 30, size)
        height = 2 * PADDING + title * 1.3 + words + 20 * bool(note.progress)
        self.rect = Rect(0, board.top, width, height + (TARGET + 8) * bool(note.offers))
        self.rect.x = board.centerx - width / 2
        if note.cell:
            x, y = self._lens.feet(note.cell)
            marked = Rect(
                x - 30, y - self._lens.cell - PIN_HEIGHT, 60, self._lens.cell + PIN_HEIGHT + 8
            )
            choices = (
                Rect((left, top), self.rect.size).clamp(board)
                for left in (x - width / 2, marked.right, marked.left - width)
                for top in (board.top, board.bottom)
            )
            self.rect = min(choices, key=lambda area: prod(area.clip(marked).size))
        row = Rect(self.rect.left, self.rect.bottom - TARGET - 11, width, TARGET + 1)
        places = across(row.inflate(-2 * PADDING, 0), MOST_OFFERS)[-len(note.offers) :]
        for button, place in zip(self._buttons, places, strict=False):
            button.rect = place

    def draw(self, canvas: Canvas) -> None:
        if not (note := self.note):
            return
        area, (title, size, owl) = self.rect, self._sizes()
        self._draw_tail(canvas, note.cell)
        canvas.bubble(area)
        canvas.art_in(OWL_POINTING if note.bad else OWL_SMILING, self._owl_room())
        left, room, top = area.left + owl + 18, area.width - owl - 30, area.top + PADDING
        colour = BAD_NEWS if note.bad else PLUM
        canvas.text(note.title, (left, top + title * 0.6), title, colour, HEADING, width=room)
        text = canvas.paragraph(note.text, (left, top + title * 1.3, room, area.height), size, INK)
        if note.progress:
            canvas.bar((left, text.bottom + 6, room, 12), note.progress(), MINT, SAND)

    def _draw_tail(self, canvas: Canvas, cell: Cell | None) -> None:
        if cell and self._lens.seen.holds(cell):
            marked, area = self._lens.rect(Block(*cell)), self.rect
            above = area.bottom < marked.top
            ends = (area.bottom, marked.top - PIN_HEIGHT) if above else (marked.bottom, area.top)
            if ends[0] < ends[1] and area.left + 20 < marked.centerx < area.right - 20:
                canvas.fill((marked.centerx - 2, ends[0], 4, ends[1] - ends[0]), CREAM)
