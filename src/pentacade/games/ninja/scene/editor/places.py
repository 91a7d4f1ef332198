"""Where the editor's parts lie, in each shape of screen."""

from collections.abc import Sequence
from typing import NamedTuple

from pentacade.kit.layout import TARGET, Layout, across, down, grid
from pentacade.kit.theme import Rect

GAP = 5  # in a compact layout
SWATCH = 58  # the least width of one that its name fits
TOOLS = 6
ACTION_SHARES = (0.8, 2, 2, 1.15)  # from the start, from here, the check, and sharing
ROOMY = 470  # the height from which a sideways screen gives the overview a row of its own
WIDE_PANEL = Rect(24, 86, 288, 610)


class Places(NamedTuple):
    """The overview lies along a tower's side, and under any other stage."""

    board: Rect
    overview: Rect
    size: Rect  # the button for changing that
    tools: Sequence[Rect]
    actions: Sequence[Rect]
    shelves: Rect | None = None
    slots: Sequence[Rect] = ()  # for swatches, if there is no room for shelves


def places_for(layout: Layout, tower: bool) -> Places:
    """Lay out the editor."""
    if not layout.compact:
        return _wide(tower)
    return _upright(layout, tower) if layout.upright else _sideways(layout, tower)


def _share_out(area: Rect, tower: bool, thickness: float, gap: float) -> tuple[Rect, Rect, Rect]:
    """Divide an area between the board, the overview and the button at its end."""
    cut, along = (across, down) if tower else (down, across)
    depth, length = (area.width, area.height) if tower else (area.height, area.width)
    board, strip = cut(area, (depth - thickness - gap, thickness), gap)
    overview, size = along(strip, (length - thickness - gap, thickness), gap)
    return board, overview, size


def _wide(tower: bool) -> Places:
    panel = WIDE_PANEL.inflate(-24, -24)
    shelves, tools = down(panel, (446, 128), 12)
    actions = across((328, 630, 928, 66), (0.8, 2.5, 2.45, 1.45), 14)
    parts = _share_out(Rect(328, 86, 928, 528), tower, 64, 12)
    return Places(*parts, grid(tools, TOOLS // 2, 2, 6), actions, shelves)


def _upright(layout: Layout, tower: bool) -> Places:
    body, rows = layout.body, 2 if layout.height >= 740 else 1
    heights = (SWATCH + GAP) * rows - GAP, 50, 50
    rest = body.height - sum(heights) - 3 * GAP
    stage, slots, tools, actions = down(body, (rest, *heights), GAP)
    swatches = grid(slots, min(8, int((slots.width + 3) // SWATCH)), rows, 3)
    shares = (0.92, 1.45, 1.95, 0.72) if layout.width < 440 else ACTION_SHARES
    parts = _share_out(stage, tower, TARGET + 1, GAP)
    return Places(*parts, across(tools, TOOLS, 3), across(actions, shares, GAP), slots=swatches)


def _sideways(layout: Layout, tower: bool) -> Places:
    body = layout.body
    widths = 2 * SWATCH + 3, body.width - 3 * SWATCH - 3 - 2 * GAP, SWATCH
    slots, middle, tools = across(body, widths, GAP)
    swatches = grid(slots, 2, min(8, int((slots.height + 3) // SWATCH)), 3)
    stage, actions = down(middle, (middle.height - 48 - GAP, 48), GAP)
    if tower or layout.height >= ROOMY:
        parts, buttons = (
            _share_out(stage, tower, TARGET + 1, GAP),
            across(actions, ACTION_SHARES, GAP),
        )
    else:
        widths_left = (48, 60, 104, 116, 48) if actions.width > 480 else (44, 56, 84, 112, 44)
        rest = actions.width - sum(widths_left) - 5 * GAP
        overview, size, *buttons = across(actions, (rest, *widths_left), GAP)
        parts = stage, overview, size
    return Places(*parts, down(tools, TOOLS, 3), buttons, slots=swatches)
