"""A stage's own page: its medals, a person's best time at every difficulty, and the slider."""

from collections.abc import Callable, Mapping

from pentacade.core.words import listed
from pentacade.games.ninja.journey import Journey, time_limits
from pentacade.games.ninja.scene.campaign import badges, dock
from pentacade.games.ninja.scene.choices import COMPACT_PANEL, DifficultyRows
from pentacade.games.ninja.scene.hud import clock_face
from pentacade.games.ninja.scene.notes import Notes
from pentacade.games.ninja.world.difficulty import LEVELS
from pentacade.games.ninja.world.stage import Stage
from pentacade.kit.app import App
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import Layout, across, down, grid
from pentacade.kit.modal import Modal
from pentacade.kit.theme import CREAM, HEADING, LILAC, Rect

IDEAS = {
    1: "Swinging hammers",
    2: "Rafts and springy bamboo",
    3: "Crumbling ice and gusts of wind",
    4: "A tower, climbed by wall jumps",
    5: "Currents and geysers",
    6: "Slick floors and falling icicles",
}
WIDE_SIZE = 1200, 520
SHARES = 24, 48, 58, 26, 96  # down the facts: the idea, medals, terms, a heading and the times
OLD_SHARE = 56


def _in_words(times: Mapping[int, float]) -> str:
    return listed(f"{clock_face(seconds)} at {level}" for level, seconds in times.items())


class Sheet(Modal):
    """Release 1.0.0's times were made on other stages, under other rules, so they stand apart."""

    def __init__(
        self, app: App, journey: Journey, stage: Stage, notes: Notes, changed: Callable[[], object]
    ) -> None:
        title = f"Stage {stage.number}: {stage.name}" if stage.number else stage.name
        super().__init__(app, title, WIDE_SIZE)
        self._stage, self._notes, self._standing = stage, notes, journey.standing(stage)
        old = journey.old_times(stage)
        self._old = f"In Pentacade 1.0.0, by difficulty: {_in_words(old)}." if old else ""
        self._shares = (*SHARES, OLD_SHARE) if old else SHARES
        self._rows = DifficultyRows(self, notes, changed)
        self.focus = self._rows.slider

    def body_height(self, layout: Layout, width: float) -> float:
        return sum(self._shares) + (COMPACT_PANEL + 8 if layout.upright else 0)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        if layout.upright:
            facts, panel = down(self.body, (sum(self._shares), COMPACT_PANEL))
        else:
            facts, panel = across(self.body, 2, layout.margin)
        if layout.compact:
            panel = Rect(panel.left, panel.centery - COMPACT_PANEL / 2, panel.width, COMPACT_PANEL)
        else:
            panel = panel.inflate(0, 300 - panel.height)
        self._parts = down(facts.inflate(-8 * layout.compact, 0), self._shares, 0)
        self._rows.arrange(layout, panel, (-44, -44))

    @property
    def _terms(self) -> str:
        if not self._stage.number:
            return "Medals are for the six stages of the map."
        gold, silver = map(clock_face, time_limits(self._stage).values())
        return (
            f"Win in {gold} for gold, in {silver} for silver, or at all for bronze. "
            "Scrolls are kept from run to run. Assisted runs earn nothing."
        )

    def describe(self) -> str:
        times = _in_words(self._standing.times) if self._standing.times else "none yet"
        sentences = (
            f"{badges.in_words(self._standing)}. {self._terms}",
            f"Best times, by difficulty: {times}.",
            self._old,
            self._rows.reason,
        )
        return " ".join(filter(None, sentences))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        size, standing = canvas.layout.smallest_text, self._standing
        idea, medals, terms, heading, times, *old = self._parts
        room = dock.draw_coins(canvas, idea.right, idea.centery, standing) - idea.left - 6
        words = IDEAS.get(self._stage.number or 0, "")
        canvas.text(words, idea.midleft, size + 2, CREAM, width=room)
        dock.draw_medal_row(canvas, medals, standing)
        canvas.paragraph(self._terms, terms, size, LILAC, valign="middle")
        canvas.text("Your best at each difficulty", heading.midleft, size + 2, CREAM, HEADING)
        for level, cell in zip(LEVELS, grid(times, 5, 2, 4), strict=True):
            chosen = level == self._notes.difficulty
            dock.draw_time(canvas, cell, level, standing, chosen)
        for area in old:
            canvas.paragraph(self._old, area, size, LILAC, valign="middle")
        self._rows.draw(canvas, "Difficulty", self._stage)
