"""What one run has earned, for its results page."""

from pentacade.games.ninja.journey import Feat, Journey, Standing
from pentacade.games.ninja.records import marks_of
from pentacade.games.ninja.scene.campaign.badges import Medal, medals_of
from pentacade.games.ninja.world.state import World
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import across
from pentacade.kit.theme import BOLD, CREAM, HEADING, LILAC, MINT, Rect


class Spoils:
    """The run's own medals, and whether each is news. Scrolls add to those of earlier runs."""

    def __init__(self, world: World, earlier: Journey) -> None:
        stage = world.stage
        marks = {} if world.assisted else {mark.name: mark.value for mark in marks_of(world)}
        feat = Feat(0, world.difficulty.level, world.outcome == "won", marks)
        before, after = earlier.standing(stage), Standing.of(stage, [*earlier.feats(stage), feat])
        time, _, unhurt = medals_of(Standing.of(stage, [feat]))
        if feat.won and world.damage:
            unhurt = unhurt._replace(remark=f"You took {world.damage}")
        self.medals: tuple[Medal, ...] = time, medals_of(after)[1], unhurt
        self.news = (
            after.metals != before.metals,
            after.has_all_scrolls != before.has_all_scrolls,
            after.unhurt_at > before.unhurt_at,
        )

    def describe(self) -> str:
        pairs = zip(self.medals, self.news, strict=True)
        earned = [m.title.lower() + " (new)" * new for m, new in pairs if m.earned]
        return f"Medals: {', '.join(earned) or 'none'}."

    def draw(self, canvas: Canvas, area: Rect, growth: float) -> None:
        """Draw the three medals. A new one has grown by so much."""
        size, compact = canvas.layout.smallest_text, canvas.layout.compact
        canvas.panel(area, 16 if compact else 22)
        cells = across(area.inflate(-14 if compact else -64, -8), (12, 10, 14), 2)
        for medal, new, cell in zip(self.medals, self.news, cells, strict=True):
            side = min(cell.height * 0.8, size * 3.4, area.width * 0.085)
            centre, swell = (cell.left + side / 2, cell.centery), growth if new else 1
            if new:
                canvas.glow(centre, side * 1.2, alpha=0.8)
            if swell > 0.05:
                canvas.art(medal.art, centre, side / 52, stretch=(swell, swell))
            left, rise, large = cell.left + side * 1.15, size * 0.62, size if compact else 22
            above, below, room = (
                (left, centre[1] - rise),
                (left, centre[1] + rise),
                cell.right - left,
            )
            canvas.text(medal.title, above, large, CREAM, HEADING, width=room)
            words, colour = ("New!", MINT) if new else (medal.remark, LILAC)
            canvas.text(words, below, size, colour, BOLD, width=room)
