"""Were the dice fair? Each player's face counts, beside the expected ones."""

from collections.abc import Iterator

from pentacade.career.stats import Dice
from pentacade.core.words import plural
from pentacade.kit.canvas import DICE, OWL_SMILING, Canvas
from pentacade.kit.layout import across
from pentacade.kit.theme import CREAM, HEADING, INK, LANTERN, MINT, NIGHT, WHITE, Rect, mix
from pentacade.kit.widgets import Chooser, Widget
from pentacade.pages.parts.owl_says import draw_owl_saying
from pentacade.pages.records.tab import Tab, draw_nothing_yet

NOTHING = "No dice have been rolled yet. I count every one!"


class DiceTab(Tab):
    """The computers' dice are here too, since those are the ones that people suspect."""

    title, icon = "Dice", "die"
    _roller: tuple[str, bool] | None = None  # A name, and whether it is a computer's.

    def fill(self) -> Iterator[Widget]:
        names = {(name, False): name for name in (self.name, *self.store.profiles())}
        names |= {(name, True): f"{name} (computer)" for name in self.store.people.computers()}
        roller, (left, top, width, _) = self._roller or (self.name, False), self.area
        self._count(roller)
        if self.compact:
            chooser = Chooser((left + 8, top + 10, width - 16, 46), "", names, roller, self._count)
        else:
            area = left + 24, top + 22, 620, 56
            chooser = Chooser(area, "Dice rolled by", names, roller, self._count)
        chooser.description = "Dice rolled by"
        yield chooser

    def _count(self, roller: tuple[str, bool]) -> None:
        self._roller, self.dice = roller, Dice(self.store.people.faces(*roller))

    def describe(self) -> str:
        dice = self.dice
        counts = ", ".join(f"{count:,} of {face}" for face, count in enumerate(dice.counts, 1))
        expected = f"Fair dice give about {dice.expected:,.1f} of each."
        return f"Rolled {counts}. {expected} {dice.verdict}" if dice.rolls else NOTHING

    def draw(self, canvas: Canvas) -> None:
        area, dice = self.area, self.dice
        canvas.panel(area)
        if not dice.rolls:
            draw_nothing_yet(canvas, area, NOTHING)
            return
        heading = plural(dice.rolls, "die", "dice")
        if not self.compact:
            self._draw_bars(canvas, Rect(area.left + 40, area.top + 92, 760, 412))
            bubble = Rect(area.right - 364, area.top + 100, 340, 210)
            canvas.bubble(bubble, (bubble.centerx, bubble.bottom + 22))
            left, room = bubble.left + 24, bubble.width - 48
            canvas.text(heading, (left, bubble.top + 38), 30, INK, HEADING, width=room)
            canvas.paragraph(dice.verdict, (left, bubble.top + 68, room, 130), 22, INK)
            canvas.art(OWL_SMILING, (bubble.centerx, area.bottom - 24), 1.05)
            return
        told = 100 if canvas.layout.upright else 64
        owl = Rect(area.left + 10, area.bottom - told - 10, area.width - 20, told)
        self._draw_bars(canvas, Rect(owl.left, area.top + 62, owl.width, owl.top - area.top - 70))
        draw_owl_saying(canvas, owl, heading, dice.verdict, OWL_SMILING)

    def _draw_bars(self, canvas: Canvas, area: Rect) -> None:
        dice, small = self.dice, canvas.layout.smallest_text
        side, head = 38 if self.compact else 72, small * 2
        plot = Rect(area.left, area.top + head, area.width, area.height - head - side - 6)
        columns, unit = across(plot, len(dice.counts), 0), plot.height / max(dice.counts)
        for face, (count, column) in enumerate(zip(dice.counts, columns, strict=True), start=1):
            width, height = min(84, column.width - 10), max(4, count * unit)
            bar = column.centerx - width / 2, plot.bottom - height, width, height
            canvas.box(bar, mix(MINT, WHITE, 0.2), min(12, height / 2), lower=mix(MINT, NIGHT, 0.3))
            canvas.art_in(DICE[face], (column.left, plot.bottom + 6, column.width, side))
        level = plot.bottom - dice.expected * unit
        canvas.line([(plot.left, level), (plot.right, level)], LANTERN, 3, dash=8)
        for count, column in zip(dice.counts, columns, strict=True):
            canvas.pill(f"{count:,}", (column.centerx, plot.bottom - small - 2), INK, CREAM, small)
        legend = f"- - -  Expected: {dice.expected:,.1f} each"
        canvas.text(legend, (area.right - 4, area.top + small * 0.8), small, LANTERN, align="right")
