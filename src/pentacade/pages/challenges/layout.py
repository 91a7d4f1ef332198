"""Where the parts of the challenges page lie, in each shape of screen."""

from dataclasses import dataclass

from pentacade.kit.layout import Layout, across, down
from pentacade.kit.theme import Rect

UNDER_THE_LIGHTS, GAP = 72, 6
STREAK_HEIGHT, FIELD_HEIGHT = 40, 52


@dataclass(frozen=True)
class Places:
    """The panel of codes holds the heading, the field, its button and the words about it."""

    streak: Rect
    cards: list[Rect]
    codes: Rect
    heading: Rect
    field: Rect
    play: Rect
    about: Rect


def places(layout: Layout, games: int) -> Places:
    """Lay out so many games' challenges."""
    if not layout.compact:
        return Places(
            streak=Rect(1016, 566, 240, 130),
            cards=across((24, 92, 1232, 456), games, 14),
            codes=Rect(24, 566, 978, 130),
            heading=Rect(48, 582, 460, 28),
            field=Rect(48, 620, 320, 56),
            play=Rect(384, 620, 140, 56),
            about=Rect(548, 576, 436, 110),
        )
    left, _, width, _ = layout.body
    body = Rect(left, UNDER_THE_LIGHTS, width, layout.body.bottom - UNDER_THE_LIGHTS)
    if layout.upright:
        streak, cards, codes = down(body, (STREAK_HEIGHT, body.height - 204, 152), GAP)
    else:
        cards, side = across(body, (11, 9))
        streak, codes = down(side, (110, side.height - 110))
    room = codes.inflate(-20, -16)
    heading = Rect(room.left + 4, room.top, room.width - 8, 24)
    field, play = across((room.left, heading.bottom + 2, room.width, FIELD_HEIGHT), (5, 2))
    about = Rect(heading.left, field.bottom + 3, heading.width, room.bottom - field.bottom)
    return Places(streak, down(cards, games, GAP - 1), codes, heading, field, play, about)
