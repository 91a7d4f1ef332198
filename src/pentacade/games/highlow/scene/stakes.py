"""The three stakes, as cards to choose between before a call."""

from functools import cache

from pentacade.games.highlow.scene.cloth import draw_mark
from pentacade.games.highlow.stakes import STAKES
from pentacade.games.highlow.text import signed
from pentacade.kit.canvas import Canvas
from pentacade.kit.pictures import Art, svg
from pentacade.kit.theme import BOLD, CREAM, HEADING, INK, LANTERN, LILAC, SLATE, Point, Rect
from pentacade.kit.widgets import Callback, Hotspot

TIMES, MINUS = "\u00d7", "\u2212"
GAIN, LOSS = ("#5FD38D", "#12704A"), ("#FF8F8F", "#C22446")  # Each on dark, and on cream.
QUESTION = "How sure are you?"


@cache
def _coins(count: int) -> Art:
    """Draw a pile of coins, with its origin in the middle."""
    heights = [3.5 * (count - 1) - 7 * coin - 2 for coin in range(count)]
    pile = "".join(
        f'<ellipse cy="{y + 4}" rx="17" ry="9" fill="#C9803A"/>'
        f'<ellipse cy="{y}" rx="17" ry="9" fill="{LANTERN}"/>'
        for y in heights
    )
    return svg(
        f'{pile}<ellipse cy="{heights[-1]}" rx="10" ry="5" fill="#E8A231"/>', -20, -20, 40, 40
    )


def draw_stake(
    canvas: Canvas, area: Rect, stake: int, chosen: bool, size: float, key: str = ""
) -> None:
    """Draw a stake and what it pays. `size` is that of the small print."""
    zoom, radius = size / 14, size
    if chosen:
        canvas.box(area.inflate(8, 8), f"{LANTERN}AA", radius + 4, blur=6)
        canvas.card(area, radius=radius)
    else:
        canvas.panel(area, radius)
    x, y = area.centerx, area.top + 19 * zoom
    middle = x + (canvas.key_cap(key, (area.left + 23, y)).width / 2 if key else 0)
    canvas.art(_coins(stake), (middle - 19 * zoom, y), 0.74 * zoom)
    canvas.text(f"{TIMES}{stake}", (middle, y), 22 * zoom, INK if chosen else CREAM, HEADING)
    reach = min(area.width / 2 - 10, 38 * zoom)
    for row, (label, points) in enumerate(zip(("Right", "Wrong"), STAKES[stake], strict=True)):
        y, plain = area.top + (41 + 15.5 * row) * zoom, SLATE if chosen else LILAC
        colour = GAIN[chosen] if points > 0 else LOSS[chosen] if points else plain
        canvas.text(label, (x - reach, y), size, plain)
        figure = signed(points).replace("-", MINUS)
        canvas.text(figure, (x + reach, y), size, colour, BOLD, align="right")
    if chosen:
        draw_mark(canvas, True, (area.right - 5 * zoom, area.top + 5 * zoom), 10 * zoom)


def draw_question(canvas: Canvas, at: Point, size: float) -> None:
    """Ask for a stake."""
    line = canvas.text(QUESTION, at, size, CREAM, HEADING, align="centre")
    for x in (line.left - size, line.right + size):
        canvas.icon("sparkle", (x, at[1]), size, LANTERN)


class StakeCard(Hotspot):
    """Its number is its key."""

    def __init__(self, stake: int, on_press: Callback) -> None:
        super().__init__(Rect(), on_press, shortcut=str(stake), radius=14)
        self.stake, self.click_focuses, self.shows_key = stake, False, True
        right, wrong = STAKES[stake]
        self.description = f"Stake x{stake}: win {right}, or lose {-wrong or 'nothing'}"

    def draw(self, canvas: Canvas) -> None:
        area = self.rect.move(0, 2 * self.sink - 2 * self.hover)
        size, key = canvas.layout.smallest_text, self.key_label if self.shows_key else ""
        draw_stake(canvas, area, self.stake, bool(self.checked), size, key)
