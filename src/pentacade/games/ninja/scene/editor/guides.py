"""What the editor shows around the cursor: the hero, a jump, the brush, and what is chosen."""

from pentacade.games.ninja.scene.editor import marks
from pentacade.games.ninja.scene.editor.lens import Lens
from pentacade.games.ninja.scene.editor.pace import Pace
from pentacade.games.ninja.scene.editor.pictures import draw_piece, draw_reach
from pentacade.games.ninja.stagefile.plan import Piece, Plan
from pentacade.games.ninja.workshop.bench import Bench, Tool
from pentacade.games.ninja.workshop.bodies import body, footing, piece_at, settled
from pentacade.games.ninja.workshop.cells import Block, Cell
from pentacade.games.ninja.workshop.trails import Spot, jump_arc
from pentacade.kit.canvas import Canvas
from pentacade.kit.theme import CORAL, LANTERN, MINT, WHITE, Rect

FAINT = 0.5
ARC, ARC_DOT_EVERY = "#9CF5EC", 2  # steps
LABELLED = 16  # the least zoom at which the arc has room for its name


class Guides:
    """It plays the jumps again only when the plan or the place has changed."""

    def __init__(self, bench: Bench, lens: Lens, pace: Pace) -> None:
        self.shows_jumps = True
        self._bench, self._lens, self._pace = bench, lens, pace
        self._asked: tuple[Plan, Cell] | None = None
        self._arcs: list[list[Spot]] = []  # towards the boss, and in a tower away from it too

    def draw_hero(self, canvas: Canvas, cursor: Cell) -> None:
        """Show where a test run would begin, and how far a jump from there goes."""
        bench, lens = self._bench, self._lens
        if bench.gesture or bench.chosen or not (spot := footing(bench.plan, cursor)):
            return
        if spot != bench.find("start"):
            draw_piece(canvas, lens, Piece("start", *spot), bench.plan.look, FAINT)
        if self.shows_jumps:
            for number, arc in enumerate(self._jumps(spot)):
                marks.draw_dots(canvas, lens, arc[::-ARC_DOT_EVERY], ARC)
                if number == 0:
                    self._name_arc(canvas, arc)

    def _jumps(self, spot: Cell) -> list[list[Spot]]:
        plan = self._bench.plan
        stale = not self._asked or self._asked[0] is not plan or self._asked[1] != spot
        if stale and (not self._asked or self._pace.allows()):
            boss = self._bench.find("boss")
            way = -1 if boss and boss[0] < spot[0] else 1
            ways = (way, -way) if plan.height > plan.width else (way,)
            self._asked, self._arcs = (plan, spot), [jump_arc(plan, spot, each) for each in ways]
        return self._arcs if self._asked and self._asked[1] == spot else []

    def _name_arc(self, canvas: Canvas, arc: list[Spot]) -> None:
        lens, layout = self._lens, canvas.layout
        x, y = lens.point_at(min(arc, key=lambda spot: spot[1]))
        fits = lens.area.inflate(-24, -110).contains(Rect(x - 60, y - 36, 120, 30))
        if fits and lens.cell >= LABELLED and not self._bench.draft.done:
            canvas.pill("A full jump", (x, y - 24), MINT, size=layout.smallest_text)

    def draw_cursor(self, canvas: Canvas, cell: Cell) -> None:
        """Show what a press in a cell would do."""
        bench, lens, plan = self._bench, self._lens, self._bench.plan
        under, brush = piece_at(plan, cell), bench.brush
        block = body(under) if under and not bench.gesture else Block(*cell)
        if bench.tool in (Tool.DRAW, Tool.BOX) and not (under or bench.gesture or brush.tile):
            draw_piece(canvas, lens, settled(plan, brush.piece(cell)), plan.look, FAINT)
        marks.draw_frame(canvas, lens.rect(block), CORAL if bench.tool == Tool.ERASE else WHITE, 2)

    def draw_chosen(self, canvas: Canvas) -> None:
        bench, lens = self._bench, self._lens
        if isinstance(bench.chosen, Piece):
            draw_reach(canvas, lens, bench.chosen)
        if block := bench.chosen_block:
            area = lens.rect(block).clip(lens.area.inflate(20, 20))
            marks.draw_frame(canvas, area, LANTERN)
