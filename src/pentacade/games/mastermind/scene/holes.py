"""The row that is being built, in which each peg can be chosen to be changed or swapped."""

from collections.abc import Callable
from functools import partial

from pentacade.games.mastermind.codes import COLOURS
from pentacade.games.mastermind.scene.entry import EMPTY, Task
from pentacade.games.mastermind.scene.pegs import MASK, PEG_WIDTH, draw_hole, draw_peg
from pentacade.games.mastermind.scene.rows import shape_of
from pentacade.games.mastermind.scene.situation import Situation
from pentacade.games.mastermind.tokens import PEGS
from pentacade.kit.canvas import Canvas
from pentacade.kit.layout import across
from pentacade.kit.theme import BOLD, HEADING, INK, LANTERN, LILAC, NIGHT, WHITE, Rect
from pentacade.kit.widgets import Hotspot

LABEL_WIDTH, WELL = 68, "#352D68"


class Holes:
    """They lie in a bar of their own, but for a wide layout's guess, which is built on its row."""

    def __init__(self, count: int, on_press: Callable[[int], object]) -> None:
        self.area = Rect()
        self.spots = [Hotspot(Rect(), partial(on_press, n), _ring, radius=12) for n in range(count)]
        for spot in self.spots:
            spot.click_focuses = False

    def refresh(self, now: Situation, row_in_play: Rect | None) -> None:
        """Follow the entry. `row_in_play` is None if that row has scrolled out of sight."""
        entry, places = now.entry, self._places(now, row_in_play)
        for hole, (spot, peg) in enumerate(zip(self.spots, entry.row, strict=True)):
            spot.visible, spot.checked = now.task.takes_pegs and bool(places), hole == entry.chosen
            spot.rect = places[hole] if places else Rect()
            colour = (
                "empty" if peg == EMPTY else "hidden" if now.task is Task.HIDE else COLOURS[peg]
            )
            spot.description = f"Peg {hole + 1}, {colour}"

    def _places(self, now: Situation, row: Rect | None) -> list[Rect]:
        area, count = self.area, len(self.spots)
        if self.spots[0].compact:
            wells = Rect(area.left + LABEL_WIDTH, area.top + 6, area.width - LABEL_WIDTH - 8, 44)
            return across(wells, count, 5)
        if now.task is not Task.GUESS:
            return across(Rect(area.center, (0, 0)).inflate(PEG_WIDTH * count, 62), count, 0)
        if row is None:
            return []
        shape = shape_of(row, now.size)
        side = PEG_WIDTH * shape.scale - 2
        return [Rect(at, (0, 0)).inflate(side, side + 4) for at in shape.pegs]

    def draw(self, canvas: Canvas, now: Situation, secret: str) -> None:
        """Draw the bar, which shows the secret once a game is over."""
        task, area = now.task, self.area
        pegs = [MASK if task is Task.HIDE and peg != EMPTY else peg for peg in now.entry.row]
        if not canvas.layout.compact:
            if task in (Task.HIDE, Task.REVEAL):
                canvas.panel(area, outline=LANTERN)
                self._draw_pegs(canvas, now, "".join(pegs), 1)
            return
        if task.takes_numbers or task is Task.CHOOSE_ROW:
            return
        accent = now.match.game.accent
        canvas.box(area, NIGHT, 16, lower=INK, outline=accent, thickness=2.5)
        x, y = area.left + LABEL_WIDTH / 2 + 2, area.centery
        if task is Task.GUESS or not (task.takes_pegs or secret or task is Task.THINK):
            canvas.text("Guess", (x, y - 11), 14, LILAC, BOLD, align="centre")
            canvas.text(
                str(len(now.board.rows) + 1), (x, y + 9), 20, accent, HEADING, align="centre"
            )
        else:
            canvas.text(
                "Secret", (x, y), 16, accent, HEADING, align="centre", width=LABEL_WIDTH - 10
            )
        for hole, well in enumerate(self._places(now, None)):
            lit = task.takes_pegs and hole == now.entry.next_hole and not now.crossing
            canvas.box(well, WELL, 12, outline=f"{LILAC}88" if lit else None, thickness=2)
        waiting = MASK * len(pegs) if task is Task.THINK else secret or now.board.guess or ""
        self._draw_pegs(canvas, now, "".join(pegs) if task.takes_pegs else waiting, 0.72)

    def _draw_pegs(self, canvas: Canvas, now: Situation, pegs: str, scale: float) -> None:
        for hole, well in enumerate(self._places(now, None)):
            peg = pegs.ljust(len(self.spots), EMPTY)[hole]
            if peg != EMPTY:
                draw_peg(canvas, peg, well.center, scale, now.peg_sizes[hole])
            elif now.hinted_code:
                canvas.art(PEGS[now.hinted_code[hole]], well.center, scale, alpha=0.55)
            else:
                draw_hole(canvas, well.center, 12 * scale)


def _ring(canvas: Canvas, spot: Hotspot) -> None:
    if spot.checked:
        canvas.box(spot.rect.inflate(6, 6), None, 15, outline=f"{LANTERN}AA", thickness=6, blur=4)
        canvas.box(spot.rect.inflate(4, 4), None, 14, outline=WHITE, thickness=3)
    elif spot.hover:
        canvas.box(spot.rect, WHITE, spot.radius, alpha=0.16 * spot.hover)
