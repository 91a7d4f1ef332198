"""Where the parts of the review lie, in each shape of screen."""

from dataclasses import dataclass, field

from pentacade.kit.layout import TARGET, Layout, across
from pentacade.kit.theme import Rect

GAP = 8
NOTES_HEIGHT = 40
LEAST_CARD = 356  # Its width, beside the result.


@dataclass(frozen=True)
class Places:
    """The wide layout shows everything at once. A compact one turns the leaves of one card."""

    result: Rect
    whose: Rect
    graph: Rect
    cards: Rect
    rematch: Rect
    replay: Rect
    turner: Rect = field(default_factory=Rect)
    parts: Rect = field(default_factory=Rect)
    notes: Rect = field(default_factory=Rect)
    bubble: Rect = field(default_factory=Rect)
    chip: Rect = field(default_factory=Rect)
    lesson: Rect = field(default_factory=Rect)
    """An opened card, which covers the graph and the parts."""
    close: Rect = field(default_factory=Rect)
    table: Rect = field(default_factory=Rect)


def places(layout: Layout, notes: bool) -> Places:
    """Lay a review out, with a line of notes if there are any."""
    if not layout.compact:
        return _wide(NOTES_HEIGHT * notes)
    return _upright(layout) if layout.upright else _sideways(layout)


def _wide(notes: float) -> Places:
    return Places(
        result=Rect(868, 92, 388, 168),
        whose=Rect(882, 204, 360, 44),
        graph=Rect(24, 92, 820, 330 - notes),
        cards=Rect(24, 562, 820, 134),
        rematch=Rect(1030, 534, 226, 72),
        replay=Rect(1030, 628, 226, 66),
        parts=Rect(24, 436, 820, 112),
        notes=Rect(24, 428 - notes, 820, notes),
        bubble=Rect(868, 272, 388, 216),
        chip=Rect(594, 102, 238, 40),
        lesson=Rect(24, 92, 820, 456),
        close=Rect(44, 468, 250, 58),
        table=Rect(544, 468, 280, 58),
    )


def _upright(layout: Layout) -> Places:
    left, top, width, _ = layout.page
    turner = Rect(left, layout.actions.top - 6 - TARGET, width, TARGET)
    result = Rect(left, top, width, 104 + (layout.height - 640) * 0.3)
    whose, graph = across(result.inflate(-12, -12), (9, 11), 4)
    card = Rect(left, result.bottom + GAP, width, turner.top - result.bottom - GAP - 6)
    rematch, replay = across(layout.actions, (4, 5))
    return Places(result, whose, graph, card, rematch, replay, turner)


def _sideways(layout: Layout) -> Places:
    share = max(0.52, LEAST_CARD / layout.page.width)
    card, second = across(layout.page, (share, 1 - share))
    row = layout.actions.clip(second)
    turner = Rect(row.left, row.top - GAP - TARGET, row.width, TARGET)
    result = Rect(row.left, card.top, row.width, turner.top - GAP - card.top)
    inner = result.inflate(-12, -12)
    whose = Rect(inner.topleft, (inner.width, 60))
    graph = Rect(inner.left, whose.bottom + 4, inner.width, inner.height - 64)
    rematch, replay = across(row, (4, 5))
    return Places(result, whose, graph, card, rematch, replay, turner)
