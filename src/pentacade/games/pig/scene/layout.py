"""Where everything in the race lies, for each shape of screen and number of players."""

from typing import NamedTuple

from pentacade.games.pig.scene.pigs import PIG_HEIGHT
from pentacade.kit.layout import ACTION_HEIGHT, Layout, across, down
from pentacade.kit.theme import Point, Rect

FLAG_HEIGHT, FLAG_WIDTH = 126, 68  # Of the picture.
WIDE_FIELD = Rect(0, 70, 1280, 424)
TALLEST_LANE, TALLEST_CARD = 150, 64
NARROWEST_CARD = 102  # Enough for a first name of eleven letters.
LARGEST_PIG = 0.5
LEAST_SKY, SKY_SHARE = 26, 0.6  # The sky is given this share of a lane's height, if there is room.
TALK_HEIGHT = 68  # A heading and two lines.
LEAST_SIDE = 280  # The width of the die and the owl, beside the lanes.


class LanePlan(NamedTuple):
    """One player's strip of the field."""

    band: Rect
    card: Rect
    track: Rect
    pig: float
    """The scale of the pig's picture."""
    flag: float


class TrayPlan(NamedTuple):
    """The die, and the turn total beside it."""

    die: Point
    zoom: float
    """Of the die, against its size in the wide layout."""
    total: Rect


class Plan(NamedTuple):
    """The whole screen."""

    lanes: tuple[LanePlan, ...]
    tray: TrayPlan
    talk: Rect
    roll: Rect
    hold: Rect
    board: Rect | None = None
    """A panel behind the die, where it would otherwise lie on the lanes."""


def plan_for(layout: Layout, players: int) -> Plan:
    """Lay the race out."""
    if not layout.compact:
        return _wide(players)
    return (_upright if layout.upright else _sideways)(layout, players)


def _wide(players: int) -> Plan:
    if players == 2:
        lanes = tuple(
            LanePlan(
                Rect(0, 110 + top, 1280, 192),
                Rect(24, 190 + top, 164, 97),
                Rect(210, 246 + top, 978, 36),
                pig=0.68,
                flag=1,
            )
            for top in (0, 192)
        )
    else:
        lanes = tuple(map(_wide_lane, _bands(WIDE_FIELD, players)))
    tray = TrayPlan((580, 600), 1, Rect(687, 520, 250, 170))
    roll, hold = Rect(960, 516, 290, 82), Rect(960, 618, 290, 78)
    return Plan(lanes, tray, Rect(24, 512, 424, 184), roll, hold)


def _wide_lane(band: Rect) -> LanePlan:
    height = min(band.height - 8, 76)
    card = Rect(24, band.bottom - 6 - height, 164, height)
    return _lane(band, card, Rect(210, band.bottom - 38, 978, 30), tall=0.9)


def _upright(layout: Layout, players: int) -> Plan:
    body, actions = layout.body, layout.actions
    hold, roll = across(actions, (1, 1.15), 10)
    talk = Rect(body.left, actions.top - 8 - TALK_HEIGHT, body.width, TALK_HEIGHT)
    height = min(150, (talk.top - layout.top_bar) * (0.32 - 0.016 * players))
    tray = Rect(body.left, talk.top - 2 - height, body.width, height)
    field = Rect(0, layout.top_bar, layout.width, tray.top - layout.top_bar)
    return Plan(_compact_lanes(field, players), _tray(tray), talk, roll, hold)


def _sideways(layout: Layout, players: int) -> Plan:
    left, side = layout.panes(0, min(0.58, 1 - LEAST_SIDE / layout.body.width))
    hold, roll = across((side.left, side.bottom - ACTION_HEIGHT, side.width, ACTION_HEIGHT), 2)
    board = Rect(side.left, side.top, side.width, roll.top - 8 - side.top)
    height = min(96, board.height * 0.42)
    talk = Rect(board.left + 6, board.bottom - 8 - height, board.width - 14, height)
    tray = Rect(board.left + 4, board.top + 4, board.width - 8, talk.top - board.top - 8)
    field = Rect(0, layout.top_bar, left.right + 4, layout.height - layout.top_bar)
    return Plan(_compact_lanes(field, players), _tray(tray), talk, roll, hold, board)


def _tray(area: Rect) -> TrayPlan:
    tall = area.height > area.width * 0.9
    die, total = down(area, (1.1, 1), 0) if tall else across(area, (1, 1.05), 0)
    height = min(area.height - 6, 140)
    total = Rect(total.left + 4, total.centery - height / 2, total.width - 8, height)
    return TrayPlan(die.center, round(min(die.height / 200, die.width / 225), 2), total)


def _bands(field: Rect, players: int) -> list[Rect]:
    """Stack the lanes from the foot of the field, and leave the rest to the sky."""
    share = SKY_SHARE if players <= 4 else 0
    height = int(min(TALLEST_LANE, field.height / (players + share)))
    height = min(height, int((field.height - LEAST_SKY) / players))
    top = field.bottom - players * height
    return [Rect(field.left, top + seat * height, field.width, height) for seat in range(players)]


def _compact_lanes(field: Rect, players: int) -> tuple[LanePlan, ...]:
    lanes = []
    for band in _bands(field, players):
        height = min(band.height - 7, max(54, band.height / 2), TALLEST_CARD)
        card = Rect(
            8, band.bottom - 5 - height, max(NARROWEST_CARD, round(band.width * 0.26)), height
        )
        thickness = min(26, max(18, round(band.height * 0.27)))
        left, top = card.right + 6, band.bottom - 6 - thickness
        lanes.append(_lane(band, card, Rect(left, top, band.right - 36 - left, thickness)))
    return tuple(lanes)


def _lane(band: Rect, card: Rect, track: Rect, tall: float = 0.8) -> LanePlan:
    """Size the pig and the flag for a lane. A pig's ears may reach into the one above."""
    flag = min(0.8 * band.height / FLAG_HEIGHT, (band.right - track.right) / FLAG_WIDTH)
    pig = min(tall * band.height / PIG_HEIGHT, LARGEST_PIG)
    return LanePlan(band, card, track, round(pig, 3), round(flag, 2))
