"""A habit as a row: what it costs, and whether it is fading."""

from pentacade.career.habits import Pattern, Trend
from pentacade.core.voices import Voice
from pentacade.core.words import plural
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import across
from pentacade.kit.theme import (
    BOLD,
    CORAL,
    CREAM,
    HEADING,
    LANTERN,
    LILAC,
    MINT,
    PANEL_RADIUS,
    Rect,
)
from pentacade.kit.widgets import Callback, Hotspot

TREND_COLOURS = {
    Trend.UNKNOWN: LILAC,
    Trend.GONE: MINT,
    Trend.FADING: MINT,
    Trend.STEADY: LANTERN,
    Trend.GROWING: CORAL,
}
TREND_WORDS = {
    Trend.UNKNOWN: "Play a few more games, and I will see if it fades.",
    Trend.GONE: "It has gone from your latest games!",
    Trend.FADING: "It is fading. Keep it up!",
    Trend.STEADY: "It is not fading yet.",
    Trend.GROWING: "It has been growing lately.",
}


def toll(pattern: Pattern, voice: Voice) -> str:
    """Say how much harm a habit does."""
    if voice == "simple":
        return f"{plural(len(pattern.lapses), 'time')} in {plural(pattern.games, 'game')}"
    return f"{pattern.game.scale.amount(pattern.loss / pattern.games)} a game"


class HabitRow(Hotspot):
    """A press picks the habit. Its bars are the cost in each game, the latest on the right."""

    def __init__(self, pattern: Pattern, voice: Voice, press: Callback) -> None:
        super().__init__(Rect(), press, sound="press", radius=PANEL_RADIUS)
        self.pattern, self.checked, self._toll = pattern, False, toll(pattern, voice)
        names = f"{pattern.habit.name}, in {pattern.game.title}"
        self.description = f"{names}: {self._toll}. {pattern.trend}"

    def draw(self, canvas: Canvas) -> None:
        area, pattern, unit = self.rect, self.pattern, 1 if self.compact else 1.45
        canvas.panel(area)
        if self.checked or self.hovered:
            ring = LANTERN if self.checked else LILAC
            canvas.box(area, None, PANEL_RADIUS, outline=ring, thickness=2 * unit)
        room, colour = area.inflate(-26 * unit, 0), TREND_COLOURS[pattern.trend]
        upper, lower = area.centery - 10 * unit, area.centery + 12 * unit
        bars = Rect(room.right - 70 * unit, upper - 11 * unit, 70 * unit, 21 * unit)
        width = bars.left - room.left - 6
        canvas.text(pattern.habit.name, (room.left, upper), 17 * unit, CREAM, HEADING, width=width)
        self._draw_bars(canvas, bars)
        word = "New" if pattern.trend is Trend.UNKNOWN else pattern.trend
        trend = canvas.text(word, (room.right, lower), 14 * unit, colour, BOLD, align="right")
        game = canvas.text(
            pattern.game.title, (room.left, lower), 14 * unit, pattern.game.accent, BOLD
        )
        left = game.right + 8 * unit
        canvas.text(self._toll, (left, lower), 14 * unit, LILAC, width=trend.left - left - 4)

    def _draw_bars(self, canvas: Canvas, area: Rect) -> None:
        costs, colour = self.pattern.costs, TREND_COLOURS[self.pattern.trend]
        slots = across(area, max(len(costs), 6), 2)[::-1]
        for cost, slot in zip(reversed(costs), slots, strict=False):
            height = 2 + (slot.height - 2) * cost / (max(costs) or 1)
            canvas.box((slot.left, slot.bottom - height, slot.width, height), colour, 1)
