"""A player's streaks, and a chart of how well they have been deciding."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from pentacade.career.levels import recommend
from pentacade.career.stats import GRADES_CHARTED, day_streak
from pentacade.core.table_game import TableGame
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import grid
from pentacade.kit.theme import CORAL, CREAM, HEADING, LANTERN, LILAC, MINT, Colour, Rect
from pentacade.kit.widgets import Widget
from pentacade.pages.parts.chart import Chart
from pentacade.pages.records.tab import Tab, draw_nothing_yet

TITLE = "Right decisions, game by game"


class Tile(NamedTuple):
    """One number, and what it counts."""

    icon: str
    colour: Colour
    number: str
    label: str


class ProgressTab(Tab):
    """Luck plays no part in its chart, so a rising line means that the player is learning."""

    title, icon = "Progress", "chart"

    def fill(self) -> Iterator[Widget]:
        yield from self.game_picker()
        name, people = self.name, self.store.people
        totals = next((t for t in people.totals(name) if t.game == self.game.id), None)
        self.tiles = [Tile("die", MINT, f"{totals.played if totals else 0:,}", "Games finished")]
        if totals and totals.contests:
            self.tiles += [
                Tile("cup", LANTERN, f"{totals.won} of {totals.contests}", "Won without help"),
                Tile("flame", CORAL, str(totals.streak), f"Streak (best {totals.best_streak})"),
            ]
        days = day_streak(self.store, name, date.today())
        self.tiles.append(Tile("star", LILAC, str(days), "Days in a row"))
        self.qualities = [g.quality for g in people.grades(name, self.game.id, GRADES_CHARTED)]
        self.advice = recommend(self.store, self.game, name)

    def _about_the_chart(self) -> str:
        if self.qualities:
            shares = ", ".join(f"{quality:.0%}" for quality in self.qualities)
            return (
                f"{TITLE}, the oldest first: {shares}. {self.advice.reason if self.advice else ''}"
            )
        if isinstance(self.game, TableGame):
            title = self.game.title
            return f"Finish a game of {title} without help, and I will chart your decisions."
        return "This game is too quick for me to mark! Your best runs are under Scores."

    def describe(self) -> str:
        tiles = (f"{tile.label}: {tile.number}." for tile in self.tiles)
        return " ".join([f"{self.game.title}.", *tiles, self._about_the_chart()])

    def draw(self, canvas: Canvas) -> None:
        (left, top, width, height), gap = self.area, 6 if self.compact else 14
        columns = 2 if canvas.layout.upright else len(self.tiles)
        rows = len(self.tiles) // columns
        taken = rows * ((60 if self.compact else 110) + gap)
        areas = grid((left, top, width, taken - gap), columns, rows, gap)
        for tile, area in zip(self.tiles, areas, strict=True):
            _draw_tile(canvas, area, tile)
        panel = Rect(left, top + taken, width, height - taken)
        canvas.panel(panel)
        if self.qualities:
            self._draw_chart(canvas, panel)
        else:
            draw_nothing_yet(canvas, panel, self._about_the_chart())

    def _draw_chart(self, canvas: Canvas, panel: Rect) -> None:
        small, accent = canvas.layout.smallest_text, self.game.accent
        room, y = panel.inflate(-2 * self.padding - 8, -16), panel.top + small * 1.7
        latest = "Latest: " * (not canvas.layout.upright) + f"{self.qualities[-1]:.0%}"
        pill = canvas.pill(latest, (room.right, y), accent, size=small, align="right")
        canvas.text(TITLE, (room.left, y), small + 4, font=HEADING, width=pill.left - room.left - 6)
        if self.advice:
            words, size = self.advice.reason, small + 2 * (not self.compact)
            height = canvas.paragraph_height(words, room.width, size) + small / 2
            room.height -= height
            area = room.left, room.bottom, room.width, height
            canvas.paragraph(words, area, size, LANTERN, align="centre")
        left, top = room.left + small * 3.3, y + small * 2
        plot = Rect(left, top, room.right - left - 8, room.bottom - top - small * 2.1)
        chart = Chart(plot, self.qualities, (0, 0.5, 1), "{:.0%}".format, accent)
        chart.draw_grid(canvas)
        chart.draw_line(canvas)
        for index in range(len(self.qualities)):
            canvas.circle(chart.point(index), small / 3.2, CREAM)
        canvas.text("Older", (plot.left, plot.bottom + small), small, LILAC)
        canvas.text("Newer", (plot.right, plot.bottom + small), small, LILAC, align="right")


def _draw_tile(canvas: Canvas, area: Rect, tile: Tile) -> None:
    unit, small = area.height / 110, canvas.layout.smallest_text
    left, y = area.left + 18 * unit, area.top + 42 * unit
    canvas.panel(area, 16 if canvas.layout.compact else 22)
    canvas.icon(tile.icon, (left + 20 * unit, y), 40 * unit, tile.colour)
    room = area.width - 76 * unit
    canvas.text(tile.number, (left + 48 * unit, y), 40 * unit, font=HEADING, width=room)
    room = area.width - 22 * unit
    canvas.text(tile.label, (left, area.top + 82 * unit), small, LILAC, width=room)
