"""Which part of a stage is in view, and how large."""

from math import ceil, floor

from pentacade.games.ninja.workshop.cells import Block, Cell
from pentacade.kit.theme import Point, Rect

ZOOMS = (8, 12, 16, 20, 24, 32, 48)  # design units to a cell; few, since each has its own pictures
HEADROOM = 56  # design units above the stage, which bring its top out from under the buttons
MARGIN = 2  # cells that are kept between the cursor and the edge of the view


class Lens:
    """A spot is a place on the stage in cells, and a point is one on the screen."""

    def __init__(self, area: Rect, whole: Block, cell: int) -> None:
        self.area, self.whole, self.cell = area, whole, cell
        self.corner: Point = 0, 0  # the spot at the area's top left

    @property
    def span(self) -> Point:
        """The width and height of the view, in cells."""
        return self.area.width / self.cell, self.area.height / self.cell

    @property
    def middle(self) -> Point:
        return self.spot_at(self.area.center)

    @property
    def seen(self) -> Block:
        """The cells that are in view, wholly or partly."""
        (x, y), (width, height) = self.corner, self.span
        left, top = floor(x), floor(y)
        return Block(left, top, ceil(x + width) - left, ceil(y + height) - top).clip(self.whole)

    def spot_at(self, point: Point) -> Point:
        (x, y), area = self.corner, self.area
        return x + (point[0] - area.left) / self.cell, y + (point[1] - area.top) / self.cell

    def cell_at(self, point: Point) -> Cell:
        """Return the cell under a point, or the nearest one in view."""
        x, y = self.spot_at(point)
        return self.seen.nearest((floor(x), floor(y)))

    def point_at(self, spot: Point) -> Point:
        (x, y), area = self.corner, self.area
        return area.left + (spot[0] - x) * self.cell, area.top + (spot[1] - y) * self.cell

    def feet(self, cell: Cell) -> Point:
        """Return the point in the middle of a cell's bottom edge."""
        return self.point_at((cell[0] + 0.5, cell[1] + 1))

    def rect(self, block: Block) -> Rect:
        return Rect(self.point_at(block[:2]), (block.width * self.cell, block.height * self.cell))

    def hold(self, spot: Point, point: Point) -> None:
        """Bring a spot as near to a point as the stage's edges allow."""
        (width, height), whole = self.span, self.whole
        x = spot[0] - (point[0] - self.area.left) / self.cell
        y = spot[1] - (point[1] - self.area.top) / self.cell
        spare = whole.width - width
        self.corner = (
            min(max(x, 0), spare) if spare > 0 else spare / 2,
            min(max(y, -min(HEADROOM / self.cell, height / 2)), whole.height - height),
        )

    def look_at(self, spot: Point) -> None:
        self.hold(spot, self.area.center)

    def slide(self, across: float, down: float) -> None:
        """Move the view by so many cells."""
        self.hold((self.corner[0] + across, self.corner[1] + down), self.area.topleft)

    def reveal(self, cell: Cell) -> None:
        """Move no further than brings a cell well into view."""
        slides = []
        for place, start, length in zip(cell, self.corner, self.span, strict=True):
            margin = min(MARGIN, length / 4)
            before, past = place - margin - start, place + 1 + margin - start - length
            slides.append(min(before, 0) + max(past, 0))
        self.slide(*slides)

    def zoom(self, steps: int, about: Point) -> None:
        """Look closer, or further off, keeping one point still."""
        spot = self.spot_at(about)
        self.cell = ZOOMS[min(max(ZOOMS.index(self.cell) + steps, 0), len(ZOOMS) - 1)]
        self.hold(spot, about)

    def refit(self, area: Rect, whole: Block) -> None:
        """Take another area or size of stage, keeping the middle of the view."""
        middle = self.middle
        self.area, self.whole = area, whole
        self.look_at(middle)
