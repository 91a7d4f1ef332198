"""Where the parts of the waiting room lie, in each shape of screen."""

from dataclasses import dataclass

from pentacade.kit.layout import UNDER_THE_LIGHTS, Layout, across
from pentacade.kit.theme import Rect

GAP = 8
BUNTING, HEADING, HINT = 24, 30, 24  # Their heights, in a compact layout.
STRIP = 60


@dataclass(frozen=True)
class Places:
    """From the top down, as they lie when upright."""

    ticket: Rect
    game: Rect
    bunting: Rect
    heading: Rect
    seats: Rect
    hint: Rect
    actions: Rect


def places(layout: Layout) -> Places:
    """Lay the waiting room out."""
    if not layout.compact:
        left, right = Rect(24, 112, 570, 330), Rect(618, 108, 638, 490)
        game, actions = Rect(24, 462, 570, 128), Rect(24, 614, 1232, 82)
        return Places(left, game, *_stage(right, 1.4), actions)
    (x, _, width, _), top, actions = layout.body, UNDER_THE_LIGHTS, layout.actions
    if layout.upright:
        spare = layout.height - 640
        ticket = Rect(x, top, width, 150 + spare * 0.25)
        game = Rect(x, ticket.bottom + GAP, width, STRIP + spare * 0.1)
        below = game.bottom + GAP
        return Places(
            ticket, game, *_stage(Rect(x, below, width, actions.top - 4 - below)), actions
        )
    left, right = across((x, top, width, actions.top - GAP - top), 2, 2 * GAP)
    ticket = Rect(left.topleft, (left.width, min(230, left.height - STRIP - GAP)))
    game = Rect(x, ticket.bottom + GAP, left.width, left.bottom - ticket.bottom - GAP)
    right.height = actions.bottom - top
    return Places(ticket, game, *_stage(right), Rect(actions.topleft, (left.width, actions.height)))


def _stage(area: Rect, scale: float = 1) -> tuple[Rect, Rect, Rect, Rect]:
    x, y, width, _ = area
    bunting = Rect(x, y, width, BUNTING * scale)
    heading = Rect(x, bunting.bottom, width, HEADING * scale)
    hint = Rect(x, area.bottom - HINT * scale, width, HINT * scale)
    return bunting, heading, Rect(x, heading.bottom, width, hint.top - heading.bottom), hint
