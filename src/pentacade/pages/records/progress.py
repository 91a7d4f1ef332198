"""A player's streaks, and a chart of how well they have been deciding."""

from collections.abc import Iterator
from datetime import date

from pentacade.career.levels import recommend
from pentacade.career.stats import GRADES_CHARTED, day_streak
from pentacade.core.table_game import TableGame
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import CORAL, CREAM, HEADING, LANTERN, LILAC, MINT, Rect
from pentacade.kit.widgets import Widget
from pentacade.pages.parts.chart import Chart
from pentacade.pages.records.tab import BESIDE_GAMES, Tab, draw_nothing_yet

TILES = Rect(BESIDE_GAMES.topleft, (BESIDE_GAMES.width, 110))
PANEL = Rect(TILES.left, TILES.bottom + 14, TILES.width, BESIDE_GAMES.height - TILES.height - 14)
PLOT = Rect(PANEL.left + 80, PANEL.top + 72, PANEL.width - 120, PANEL.height - 160)
GAP = 14


class ProgressTab(Tab):
    """Luck plays no part in its chart, so a rising line means that the player is learning."""

    title, icon = "Progress", "chart"

    def fill(self) -> Iterator[Widget]:
        yield from self.game_buttons()
        name, people = self.navigator.profile, self.store.people
        totals = next((t for t in people.totals(name) if t.game == self.game.id), None)
        self.tiles = [("die", MINT, f"{totals.played if totals else 0:,}", "Games finished")]
        if totals and totals.contests:
            self.tiles += [
                ("cup", LANTERN, f"{totals.won} of {totals.contests}", "Won without help"),
                ("flame", CORAL, str(totals.streak), f"Win streak (best {totals.best_streak})"),
            ]
        days = day_streak(self.store, name, date.today())
        self.tiles.append(("star", LILAC, str(days), "Days in a row"))
        self.qualities = [g.quality for g in people.grades(name, self.game.id, GRADES_CHARTED)]
        self.advice = recommend(self.store, self.game, name)

    def draw(self, canvas: Canvas) -> None:
        width = (TILES.width + GAP) / len(self.tiles)
        for place, (icon, colour, number, label) in enumerate(self.tiles):
            tile = Rect(TILES.left + place * width, TILES.top, width - GAP, TILES.height)
            canvas.panel(tile)
            canvas.icon(icon, (tile.left + 38, tile.top + 42), 36, colour)
            canvas.text(
                number, (tile.left + 66, tile.top + 42), 38, font=HEADING, width=tile.width - 80
            )
            canvas.text(label, (tile.left + 20, tile.top + 84), 18, LILAC, width=tile.width - 32)
        canvas.panel(PANEL)
        if self.qualities:
            self._draw_chart(canvas)
        elif isinstance(self.game, TableGame):
            words = (
                f"Finish a game of {self.game.title} without help, and I will chart your decisions."
            )
            draw_nothing_yet(canvas, PANEL, words)
        else:
            words = "This game is too quick for me to mark! Your best runs are under High scores."
            draw_nothing_yet(canvas, PANEL, words)

    def _draw_chart(self, canvas: Canvas) -> None:
        title = "Right decisions, game by game"
        canvas.text(title, (PANEL.left + 24, PANEL.top + 32), 22, font=HEADING)
        latest = f"Latest: {self.qualities[-1]:.0%}"
        canvas.pill(latest, (PLOT.right, PANEL.top + 32), self.game.accent, align="right")
        chart = Chart(PLOT, self.qualities, (0, 0.5, 1), "{:.0%}".format, self.game.accent)
        chart.draw(canvas)
        for index in range(len(self.qualities)):
            canvas.circle(chart.point(index), 6, CREAM)
        canvas.text("Older", (PLOT.left, PLOT.bottom + 20), 18, LILAC)
        canvas.text("Newer", (PLOT.right, PLOT.bottom + 20), 18, LILAC, align="right")
        if self.advice:
            at = PANEL.centerx, PANEL.bottom - 32
            canvas.text(self.advice.reason, at, 20, LANTERN, align="centre", width=PANEL.width - 48)
