"""Where the viewer of a record puts things, and how it shows its commentary."""

from collections.abc import Iterable, Sequence

from pentacade.kit.canvas import OWL_POINTING, Canvas
from pentacade.kit.layout import TARGET, Layout, across
from pentacade.kit.scene import Scene
from pentacade.kit.theme import (
    BOLD,
    CREAM,
    FADED,
    HEIGHT,
    INK,
    LANTERN,
    PANEL_RADIUS,
    PLUM,
    TOP_BAR,
    WIDTH,
    Rect,
)
from pentacade.kit.toasts import Obstacle, harm
from pentacade.kit.widgets import TopBar, Widget

# The wide layout:
SHRINK = 0.8  # The table is drawn this much of its size, without its own bar.
STAGE = Rect(12, TOP_BAR + 4, WIDTH * SHRINK, (HEIGHT - TOP_BAR) * SHRINK)
COMMENTARY = Rect(STAGE.right + 10, STAGE.top, 222, STAGE.height)
GAP = 12
MASK = 12  # The width of a frame in the page's colour, which rounds the table's corners.
CONTROLS = (24, 166), (210, 200), (430, 130), (580, 432), (1032, 224)  # Each one's left and width.
# A compact one, which has no room to shrink the table:
SIDEWAYS_CONTROLS = 372  # Their width, in the top bar.
OWL_ROOM, REMARK_SIZE = 52, 15


def control_areas(layout: Layout) -> list[Rect]:
    """Place Previous, Play, Next, the slider and Try. Upright, they hide the table's buttons."""
    if not layout.compact:
        return [Rect(left, 624, width, 68) for left, width in CONTROLS]
    row, last = layout.actions, 52
    if not layout.upright:
        row, last = Rect(layout.body.right - SIDEWAYS_CONTROLS, 4, SIDEWAYS_CONTROLS, TARGET), 68
    buttons = TARGET + 1, TARGET + 8, TARGET + 1
    return across(row, (*buttons, row.width - sum(buttons) - last - 16, last), gap=4)


class CaptionBar(TopBar):
    """In a compact layout the caption takes the place of the title."""

    caption = ""

    def has_room_for_sound(self, layout: Layout) -> bool:
        return not layout.compact

    def draw_compact(self, canvas: Canvas, area: Rect) -> None:
        if not canvas.layout.upright:
            area = Rect(area.topleft, (area.width - SIDEWAYS_CONTROLS - 6, area.height))
        canvas.paragraph(self.caption, area.inflate(0, 2), 16, CREAM, BOLD, valign="middle")


class Remark(Widget):
    """The owl's comment, over the table of a compact layout. A tap folds it away, or back."""

    def __init__(self) -> None:
        super().__init__(Rect())
        self.description, self.checked, self.click_focuses = "The owl's comment", True, False
        self.text, self._open = "", Rect()

    def show(self, text: str, layout: Layout, obstacles: Sequence[Obstacle]) -> None:
        """Lie across the top or the foot of the table, whichever hides less."""
        self.text, self.visible, self.checked = text, bool(text), True
        body, canvas = layout.body, self.scene.app.frames.canvas()
        words = canvas.paragraph_height(text, body.width - OWL_ROOM - 12, REMARK_SIZE)
        height = max(TARGET + 16, words + 24)
        foot = layout.actions.top - layout.margin if layout.upright else body.bottom
        tops = foot - height, layout.top_bar + 2
        places = (Rect(body.left, top, body.width, height) for top in tops)
        self.rect = self._open = min(places, key=lambda place: harm(place, obstacles))

    def activate(self) -> None:
        self.checked = not self.checked
        self.rect = self._open if self.checked else Rect(self._open.topleft, (OWL_ROOM, 60))

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.rect
        canvas.card(self.rect, radius=16)
        canvas.art_in(OWL_POINTING, (x + 2, y + 4, OWL_ROOM - 4, 48))
        if self.checked:
            words = x + OWL_ROOM, y + 10, width - OWL_ROOM - 12, height - 24
            canvas.paragraph(self.text, words, REMARK_SIZE, INK, valign="middle")


def draw_whole_table(canvas: Canvas, table: Scene) -> None:
    """Draw the table of a compact layout."""
    table.render(canvas)
    if canvas.layout.upright:
        whole, top = canvas.visible, canvas.layout.actions.top - 6
        canvas.fill((whole.left, top, whole.width, whole.bottom - top), INK)


def draw_smaller_table(canvas: Canvas, table: Scene) -> None:
    """Draw the table of the wide layout."""
    canvas.fill(canvas.visible, INK)
    bar = TOP_BAR * SHRINK
    whole = STAGE.left, STAGE.top - bar, STAGE.width, STAGE.height + bar
    # Larger text makes up for the smaller table.
    with canvas.inset(whole, larger_text=True) as smaller:
        table.render(smaller)
    mask = STAGE.inflate(2 * MASK, 2 * MASK)
    canvas.box(mask, None, PANEL_RADIUS + MASK, outline=INK, thickness=MASK)
    canvas.box(STAGE.inflate(2, 2), None, PANEL_RADIUS, outline=PLUM)


def draw_commentary(canvas: Canvas, caption: str, comment: str, earlier: Iterable[str]) -> None:
    """Draw the wide layout's panel, with as many of the earlier captions as fit."""
    canvas.panel(COMMENTARY)
    x, top, width, _ = room = COMMENTARY.inflate(-28, -32)
    top = canvas.paragraph(caption, room, 20, font=BOLD).bottom + GAP
    if comment:
        rest = x, top, width, room.bottom - top
        top = canvas.paragraph(comment, rest, 20, LANTERN).bottom + GAP
    for words in filter(None, earlier):
        height = canvas.paragraph_height(words, width, 18)
        if top + height > room.bottom:
            break
        top = canvas.paragraph(words, (x, top, width, height), 18, FADED).bottom + GAP
