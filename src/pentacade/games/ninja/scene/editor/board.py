"""The stage on the editor's screen, as the mouse and fingers work on it."""

from collections.abc import Callable
from math import dist, log

from pentacade.games.ninja.scene.editor.lens import ZOOMS, Lens
from pentacade.games.ninja.workshop.bench import Bench
from pentacade.games.ninja.workshop.cells import Block, Cell
from pentacade.kit.theme import Point, Rect

EDGE = 26  # design units; a stroke held this near the edge scrolls the view
EDGE_WAIT = 0.3  # seconds for which it must stay there first
EDGE_SPEED = 380  # design units a second
SECOND_FINGER = 0.35  # Seconds. A stroke younger than this was only the start of a pinch.
SLIP = 6  # design units that a tap may slide without leaving its cell


class Board:
    """One pointer uses the tool. Two fingers, or one with nothing to hold, move the view."""

    def __init__(self, bench: Bench, lens: Lens, release: Callable[[], object]) -> None:
        self.hover: Cell | None = None  # under a mouse whose button is up
        self._bench, self._lens, self._release = bench, lens, release
        self._fingers: dict[int, Point] = {}
        self._pinch: tuple[Point, float] | None = None  # the spot held, and zoom by finger spread
        self._pointer: Point | None = None  # while it is down
        self._seen_at: Point | None = None  # whether down or not
        self._landed: Point | None = None  # until it has slid away from there
        self._held: Point | None = None  # the spot by which the view is being pulled
        self._down_for = self._at_edge_for = 0.0

    @property
    def busy(self) -> bool:
        return self._pointer is not None or self._pinch is not None

    def down(self, point: Point, boxed: bool) -> None:
        if self._pinch:
            return
        self.hover, self._pointer, self._landed = None, point, point
        self._down_for = self._at_edge_for = 0.0
        on_stage = self._lens.rect(Block.of(self._bench.plan)).collidepoint(point)
        if not (on_stage and self._bench.press(self._lens.cell_at(point), boxed)):
            self._held = self._lens.spot_at(point)

    def move(self, point: Point | None, covered: bool) -> bool:
        """Follow the pointer, and say whether that shows. `covered` is over some control."""
        self._seen_at = point
        if self._pointer is None:
            before, over = self.hover, point and not covered and self._lens.area.collidepoint(point)
            self.hover = self._lens.cell_at(point) if point and over and not self._pinch else None
            return self.hover != before
        if point is None or (self._landed and dist(point, self._landed) < SLIP):
            return False
        self._pointer, self._landed = point, None
        if self._held:
            self._lens.hold(self._held, point)
        else:
            self._bench.move_to(self._lens.cell_at(point))
        return True

    def follow_view(self) -> None:
        """Hear that the view has moved under a mouse that is still."""
        if self.hover or self._pointer:
            self.move(self._seen_at, covered=False)

    def up(self) -> None:
        if self._pointer is not None:
            self._pointer = self._held = None
            self._release()

    def let_go(self) -> None:
        self.up()
        self._fingers.clear()
        self.hover = self._pinch = None

    def finger(self, finger: int, point: Point | None) -> None:
        """Follow every finger that landed on the stage. A pinch lasts until all have lifted."""
        count = len(self._fingers)
        if point is None:
            self._fingers.pop(finger, None)
        elif finger in self._fingers or self._lens.area.collidepoint(point):
            self._fingers[finger] = point
        if len(self._fingers) >= 2:
            self._follow_pinch(anew=len(self._fingers) != count)
        elif not self._fingers:
            self._pinch = None

    def _follow_pinch(self, anew: bool) -> None:
        one, other, *_ = self._fingers.values()
        lens, middle = self._lens, Rect(one, (0, 0)).union(Rect(other, (0, 0))).center
        spread = max(dist(one, other), 1)
        if anew or not self._pinch:
            if self._pointer and self._down_for < SECOND_FINGER:
                self._bench.cancel()
            self.up()
            self._pinch = lens.spot_at(middle), lens.cell / spread
        spot, zoom = self._pinch
        # The present zoom has a head start, so that fingers which only mean to slide keep it.
        lens.cell = min(ZOOMS, key=lambda z: abs(log(z / zoom / spread)) - 0.15 * (z == lens.cell))
        lens.hold(spot, middle)

    def update(self, seconds: float) -> bool:
        """Scroll under a stroke that waits at the edge, and say whether the view moved."""
        self._down_for += seconds
        if self._pointer is None or self._held or self._landed:
            return False
        (x, y), lens = self._pointer, self._lens
        inner = lens.area.inflate(-2 * EDGE, -2 * EDGE)
        across, down = (x > inner.right) - (x < inner.left), (y > inner.bottom) - (y < inner.top)
        self._at_edge_for = self._at_edge_for + seconds if across or down else 0.0
        if self._at_edge_for < EDGE_WAIT:
            return False
        cells = EDGE_SPEED * seconds / lens.cell
        lens.slide(across * cells, down * cells)
        self._bench.move_to(lens.cell_at(self._pointer))
        return True
