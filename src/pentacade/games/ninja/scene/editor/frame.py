"""What lies around the stage on the editor's screen, and the line of advice at its foot."""

from functools import partial
from math import inf

from pentacade.games.ninja.scene.editor.commands import Commands
from pentacade.games.ninja.scene.editor.places import WIDE_PANEL
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, CORAL, CREAM, HEADING, INK, LILAC, MINT, Rect
from pentacade.kit.widgets import TopBar

PAGE, EDGE = "#2A2456", "#6A5CAE"
ROUNDING, TRIM = 18, 7  # of the board's corners, and of the band that hides its square ones
TIP_TIME = 3.5  # seconds
WIDE_SAVED = 672  # the x of the word beside the stage's name


def draw_page(canvas: Canvas) -> None:
    """Draw what is behind everything."""
    canvas.fill(canvas.visible, PAGE)
    if not canvas.layout.compact:
        paint = partial(Canvas.panel, area=WIDE_PANEL)
        canvas.layer("palette's panel", WIDE_PANEL.inflate(48, 48), paint, sparse=True)


def draw_edge(canvas: Canvas, board: Rect) -> None:
    """Round the board off."""

    def paint(layer: Canvas) -> None:
        layer.box(band, None, ROUNDING + TRIM, outline=PAGE, thickness=TRIM + 1)
        layer.box(board.inflate(2, 2), None, ROUNDING + 1, outline=EDGE)

    band = board.inflate(2 * TRIM, 2 * TRIM)
    canvas.layer(("board's edge", *board), band, paint, sparse=True)


def draw_title(bar: TopBar, commands: Commands, canvas: Canvas, area: Rect) -> None:
    """Write the page's name in the top bar, and whether the stage is saved."""
    word, icon, colour = ("Saved", "ok", MINT) if commands.safe else ("Not saved", "cross", CORAL)
    if commands.behind:
        word, icon, colour = "Saving", "clock", LILAC
    x, y = area.midleft
    if canvas.layout.compact:
        canvas.text(bar.title, (x, y - 9), 18, bar.accent, HEADING, width=area.width)
        x, y, size = x - 4, y + 12, 14
    else:
        canvas.text(bar.title, (x, y), 30, bar.accent, HEADING)
        x, size = WIDE_SAVED, 20
    canvas.icon(icon, (x + size * 0.6, y), size * 1.2, colour)
    canvas.text(word, (x + size * 1.4, y), size, CORAL if colour == CORAL else LILAC)


class Tip:
    """A line that says what the latest choice does. It takes no press, and soon goes."""

    def __init__(self) -> None:
        self._text, self._left = "", 0.0

    def show(self, text: str, lasting: bool = False) -> None:
        self._text, self._left = text, inf if lasting else TIP_TIME

    def hide(self) -> None:
        self._text = ""

    def update(self, seconds: float) -> bool:
        self._left -= seconds
        over = bool(self._text) and self._left <= 0
        if over:
            self.hide()
        return over

    def draw(self, canvas: Canvas, board: Rect) -> None:
        if self._text:
            size = canvas.layout.smallest_text + 1
            width = min(canvas.text_width(self._text, size, BOLD) + 4, board.width - 44)
            area = Rect(0, 0, width, canvas.paragraph_height(self._text, width, size, BOLD))
            area.center = board.centerx, board.bottom - 16 - area.height / 2
            canvas.box(area.inflate(24, 12), f"{INK}E6", 16)
            canvas.paragraph(self._text, area, size, CREAM, BOLD, align="centre")
