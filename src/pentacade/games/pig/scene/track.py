"""A race track: a solid bar of banked points, and a striped one of those at risk."""

from dataclasses import dataclass

from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import BOLD, INK, LANTERN, NIGHT, WHITE, Colour, Rect, mix

RIM = 4
THIN, THICK = 26, 36  # A thin track has no labels, and only a thick one labels banked points.
TICKS = 10
LABEL_ROOM = 26  # What a label needs beside its own width.


@dataclass(frozen=True)
class Track:
    """Where a track lies, and the score at its end."""

    area: Rect
    goal: int
    colour: Colour

    @property
    def groove(self) -> Rect:
        rim = RIM if self.area.height > THIN else RIM - 1
        return self.area.inflate(-2 * rim, -2 * rim)

    def x_of(self, points: float) -> float:
        """Place a score. Even the smallest has room for the bar's rounded end."""
        groove = self.groove
        start = groove.height * min(points / 2, 1)
        return groove.left + start + (groove.width - groove.height) * min(points / self.goal, 1)

    def draw(self, canvas: Canvas, banked: float, reach: float) -> None:
        groove = self.groove
        radius, labelled = groove.height / 2, self.area.height > THIN and not canvas.layout.compact
        canvas.box(self.area, NIGHT, radius + RIM)
        for tick in range(1, TICKS):
            x = self.x_of(self.goal * tick / TICKS)
            canvas.box((x - 1.5, groove.centery - radius / 2, 3, radius), "#6C5CAD", 1.5)
        safe, far = self.x_of(banked), self.x_of(reach)
        if far > safe + 1:
            # One long picture, slid along, saves drawing new stripes for every width.
            left = max(groove.left + radius, safe - radius)
            canvas.circle((groove.left + radius, groove.centery), radius, LANTERN)
            with canvas.clipped((left, groove.top, far - left + 1, groove.height)):
                canvas.stripes(groove.move(far - groove.right, 0), radius=radius)
            if labelled:
                self._label_risk(canvas, round(reach - banked), safe, far)
        if banked >= 0.5:
            bar = groove.left, groove.top, max(safe - groove.left, groove.height), groove.height
            canvas.box(bar, mix(self.colour, WHITE, 0.3), radius, lower=self.colour)
            if labelled and self.area.height >= THICK:
                self._label_banked(canvas, round(banked), safe)

    def _label_banked(self, canvas: Canvas, points: int, right: float) -> None:
        room = right - self.groove.left - LABEL_ROOM
        if label := _longest_that_fits(canvas, room, f"{points} banked", str(points)):
            canvas.text(label, (right - 14, self.area.centery), 18, INK, BOLD, align="right")

    def _label_risk(self, canvas: Canvas, points: int, left: float, right: float) -> None:
        room = right - left - LABEL_ROOM - 16
        if label := _longest_that_fits(canvas, room, f"+{points} at risk", f"+{points}"):
            canvas.pill(label, ((left + right) / 2, self.area.centery), INK, LANTERN)
        elif points and right + 120 < self.area.right:
            canvas.pill(
                f"+{points} at risk", (right + 2, self.area.centery), NIGHT, LANTERN, align="left"
            )


def _longest_that_fits(canvas: Canvas, room: float, *labels: str) -> str:
    return next((label for label in labels if canvas.text_width(label, 18, BOLD) <= room), "")
