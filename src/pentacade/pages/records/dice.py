"""Were the dice fair? Each player's face counts, beside the expected ones."""

from collections.abc import Iterator

from pentacade.career.stats import Dice
from pentacade.core.words import plural
from pentacade.kit.canvas import DICE, OWL_SMILING, Canvas
from pentacade.kit.theme import CREAM, HEADING, INK, LANTERN, MINT, NIGHT, WHITE, Rect, mix
from pentacade.kit.widgets import Chooser, Widget
from pentacade.pages.records.tab import BODY, Tab, draw_nothing_yet

PLOT = Rect(BODY.left + 40, BODY.top + 130, 760, 290)
BUBBLE = Rect(BODY.right - 364, BODY.top + 100, 340, 210)


class DiceTab(Tab):
    """The computers' dice are here too, since those are the ones that people suspect."""

    title, icon = "Dice", "die"

    def fill(self) -> Iterator[Widget]:
        profile = self.navigator.profile
        names = {(name, False): name for name in (profile, *self.store.profiles())}
        names |= {(name, True): f"{name} (computer)" for name in self.store.people.computers()}
        area = BODY.left + 24, BODY.top + 22, 620, 56
        self._count((profile, False))
        yield Chooser(area, "Dice rolled by", names, (profile, False), self._count)

    def _count(self, player: tuple[str, bool]) -> None:
        self.dice = Dice(self.store.people.faces(*player))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(BODY)
        dice = self.dice
        if not dice.rolls:
            draw_nothing_yet(canvas, BODY, "No dice have been rolled yet. I count every one!")
            return
        pitch, unit = PLOT.width / len(dice.counts), PLOT.height / max(dice.counts)
        for place, count in enumerate(dice.counts):
            x, height = PLOT.left + pitch * (place + 0.5), max(4, count * unit)
            bar = x - 42, PLOT.bottom - height, 84, height
            canvas.box(bar, mix(MINT, WHITE, 0.2), min(12, height / 2), lower=mix(MINT, NIGHT, 0.3))
            canvas.art_in(DICE[place + 1], (x - 34, PLOT.bottom + 16, 68, 68))
        level = PLOT.bottom - dice.expected * unit
        canvas.line([(PLOT.left, level), (PLOT.right, level)], LANTERN, 3, dash=8)
        for place, count in enumerate(dice.counts):
            canvas.pill(
                f"{count:,}", (PLOT.left + pitch * (place + 0.5), PLOT.bottom - 22), INK, CREAM, 20
            )
        canvas.pill(
            f"- - -  Expected: {dice.expected:,.1f} each",
            (BODY.right - 24, BODY.top + 50),
            align="right",
        )
        canvas.bubble(BUBBLE, (BUBBLE.centerx, BUBBLE.bottom + 22))
        left, room = BUBBLE.left + 24, BUBBLE.width - 48
        heading = plural(dice.rolls, "die", "dice")
        canvas.text(heading, (left, BUBBLE.top + 38), 30, INK, HEADING, width=room)
        canvas.paragraph(dice.verdict, (left, BUBBLE.top + 68, room, 130), 22, INK)
        canvas.art(OWL_SMILING, (BUBBLE.centerx, BODY.bottom - 24), 1.05)
