"""What is written over and under the tray: the cheering banner, and the rolls left."""

from pentacade.games.yahtzee.rules import ROLLS_A_TURN
from pentacade.kit.canvas import Canvas
from pentacade.kit.motion import LINEAR, OVERSHOOT, Timeline, Tween
from pentacade.kit.theme import FADED, HEADING, INK, LANTERN, Rect

BANNER_TIME = 2.0  # seconds
EDGE = 0.12  # The share of that time spent arriving, and leaving.
DROP = 40


class Banner:
    """A cheer that drops in over the tray's rim and fades. Nobody waits for it."""

    def __init__(self, decor: Timeline) -> None:
        self._decor, self._words, self._life = decor, "", Tween()

    @property
    def showing(self) -> bool:
        return not self._life.done

    def show(self, words: str) -> None:
        self._words = words
        if self._decor.reduced:
            self._life = self._decor.after(BANNER_TIME, lambda: None)
        else:
            self._life = self._decor.tween(0, 1, BANNER_TIME, LINEAR)

    def draw(self, canvas: Canvas, place: Rect) -> None:
        if not self.showing:
            return
        time = 0.5 if self._decor.reduced else self._life.progress
        zoom = place.height / 76
        area = place.move(0, DROP * (OVERSHOOT(min(1, time / EDGE)) - 1))
        with canvas.faded(min(time, 1 - time) / EDGE):
            canvas.glow(area.center, 220 * zoom, alpha=0.45)
            canvas.card(area, LANTERN, 30 * zoom)
            for x in (area.left + 30 * zoom, area.right - 30 * zoom):
                canvas.icon("sparkle", (x, area.centery - 2), 30 * zoom, INK)
            at, room = (area.centerx, area.centery - 3), area.width - 104 * zoom
            canvas.text(self._words, at, 44 * zoom, INK, HEADING, align="centre", width=room)


def draw_rolls_left(canvas: Canvas, left: int) -> None:
    """Draw a die for each roll of the turn, struck out once it is used."""
    canvas.text("Rolls left", (28, 634), 22, font=HEADING, shadow=True)
    for roll in range(ROLLS_A_TURN):
        x, y, used = 42 + 36 * roll, 673, roll < ROLLS_A_TURN - left
        canvas.icon("die", (x, y), 34, FADED if used else LANTERN, 0.6 if used else 1)
        if used:
            canvas.line([(x - 13, y + 14), (x + 13, y - 14)], FADED, 3)
    canvas.text(f"{left} of {ROLLS_A_TURN}", (142, 673), 22, LANTERN, HEADING)
