"""Where the focus goes next."""

from collections.abc import Sequence

from pentacade.kit.theme import Rect
from pentacade.kit.widgets.base import Widget

SIDEWAYS_COST = 4  # A unit off to the side counts as this many units ahead.


def nearest(start: Rect, direction: tuple[int, int], widgets: Sequence[Widget]) -> Widget | None:
    """Return the widget that an arrow leads to, preferring those in line with the start."""
    across, down = direction

    def ahead(end: Rect) -> float:
        """The gap to cross, which is negative if it is not that way."""
        if across:
            return end.centerx - start.right if across > 0 else start.left - end.centerx
        return end.centery - start.bottom if down > 0 else start.top - end.centery

    def distance(widget: Widget) -> float:
        end = widget.rect
        gap_x = max(0, end.left - start.right, start.left - end.right)
        gap_y = max(0, end.top - start.bottom, start.top - end.bottom)
        off_centre = abs(end.centery - start.centery if across else end.centerx - start.centerx)
        gap, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
        return gap + SIDEWAYS_COST * aside + off_centre / 10

    return min((w for w in widgets if ahead(w.rect) > 0), key=distance, default=None)
