"""Where the parts of the results page lie, in each shape of screen.

A game's last move is made at the foot of the screen or at its right, so the buttons that start
another game lie elsewhere, and those that lie there all lead back to the results.
"""

from dataclasses import dataclass, field

from pentacade.kit.layout import ACTION_HEIGHT, UNDER_THE_LIGHTS, Layout, across, down
from pentacade.kit.theme import Rect

GAP, PADDING = 10, 10
RIBBON_HEIGHT = 34
LOW_ROW, TALL_ROW = 30, 54  # Of the standings, in a compact layout.
LOW_HEADER = 58


@dataclass(frozen=True)
class Places:
    """A place that is empty is not drawn."""

    panel: Rect
    picture: Rect
    headline: Rect
    standings: list[Rect]
    ribbons: Rect
    again: Rect
    new_game: Rect
    owl: Rect
    review: Rect
    share: Rect
    scores_button: Rect = field(default_factory=Rect)
    scores: Rect = field(default_factory=Rect)


def places(layout: Layout, players: int, ribbons: bool) -> Places:
    """Lay out so many players' standings, and a line of ribbons if there are any."""
    if not layout.compact:
        return _wide(players, ribbons)
    return (_upright if layout.upright else _sideways)(layout, players, ribbons)


def _wide(players: int, ribbons: bool) -> Places:
    room = Rect(360, 184, 460, 308 - 44 * ribbons)
    rows = room.inflate(0, min(0, 96 * players - 12 - room.height))
    return Places(
        Rect(24, 92, 820, 420),
        picture=Rect(48, 108, 290, 228),
        headline=Rect(room.left, rows.top - 84, room.width, 76),
        standings=down(rows, players, 12 if players < 4 else 5),
        ribbons=Rect(room.left, 460, room.width, 36) if ribbons else Rect(),
        again=Rect(52, 350, 282, 72),
        new_game=Rect(52, 440, 282, 54),
        owl=Rect(186, 540, 658, 150),
        review=Rect(864, 536, 392, 76),
        share=Rect(864, 632, 392, 62),
        scores=Rect(864, 92, 392, 420),
    )


def _outcome(room: Rect, players: int, ribbons: bool) -> tuple[Rect, Rect, list[Rect], Rect]:
    """Divide some room among the picture, the headline, the standings and the ribbons."""
    left, top, width, height = room
    strip = Rect(left, room.bottom - RIBBON_HEIGHT, width, RIBBON_HEIGHT) if ribbons else Rect()
    height -= strip.height + 4 * ribbons
    pitch = min(TALL_ROW, max(LOW_ROW, (height - 96) / players), (height - LOW_HEADER) / players)
    header = height - pitch * players
    if header >= 170:
        picture = Rect(left, top, width, header - 52)
        headline = Rect(left, picture.bottom, width, 48)
    else:
        picture = Rect(left, top, min(header, width * 0.36), header - 6)
        headline = Rect(picture.right + 6, top, width - picture.width - 6, header - 6)
    return picture, headline, down((left, top + header, width, pitch * players), players, 4), strip


def _upright(layout: Layout, players: int, ribbons: bool) -> Places:
    left, _, width, _ = layout.body
    told = 96 if players > 3 and layout.height < 700 else 116
    owl = Rect(left, layout.actions.top - GAP - told, width, told)
    panel = Rect(left, UNDER_THE_LIGHTS, width, owl.top - GAP - UNDER_THE_LIGHTS)
    room = panel.inflate(-2 * PADDING, -2 * PADDING)
    room.height -= ACTION_HEIGHT + GAP
    new_game, again = across((room.left, room.bottom + GAP, room.width, ACTION_HEIGHT), (4, 5))
    scores, share, review = across(layout.actions, 3)
    return Places(
        panel, *_outcome(room, players, ribbons), again, new_game, owl, review, share, scores
    )


def _sideways(layout: Layout, players: int, ribbons: bool) -> Places:
    first, second = layout.panes(0)
    panel = Rect(first.left, UNDER_THE_LIGHTS, first.width, first.bottom - UNDER_THE_LIGHTS)
    row = layout.actions.clip(second)
    new_game, again = across(row.move(0, UNDER_THE_LIGHTS - row.top), (4, 5))
    room = Rect(row.left, again.bottom + GAP, row.width, row.top - again.bottom - 2 * GAP)
    owl = room.inflate(0, min(0, 170 - room.height))
    outcome = _outcome(panel.inflate(-2 * PADDING, -2 * PADDING), players, ribbons)
    scores, share, review = across(row, 3)
    return Places(panel, *outcome, again, new_game, owl, review, share, scores)
