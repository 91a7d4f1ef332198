"""Where everything stands at the fair, in each shape of screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pentacade.kit.layout import ACTION_HEIGHT, TARGET, Layout, across
from pentacade.kit.theme import Point, Rect
from pentacade.pages.lobby.doors import Door
from pentacade.pages.parts.stall import STALL_HEIGHT, STALL_WIDTH

GROUND = 544  # Where the stalls stand in the wide layout.
FOOT_ROW = Rect(362, 638, 894, 62)
IN_THE_BAR = Rect(708, 12, 170, 46)
ROOMY = 4  # With more doors than this, the wide layout moves the last to the top bar.
OWL_WIDTH = 76
LANTERN_HOOKS = tuple(
    (middle + offset, height)
    for middle in (300, 980)
    for offset, height in ((-87, 82), (0, 97), (87, 82))
)


class Spot(NamedTuple):
    """Where a picture has its origin, and how large it is."""

    at: Point
    scale: float


@dataclass(frozen=True)
class Fairground:
    """The places of the lobby's parts."""

    stalls: Sequence[Spot]
    doors: Sequence[Rect]
    profile: Rect
    logo: Spot
    lanterns: Sequence[Spot]
    owl: Spot | None


def fairground(layout: Layout, stalls: int, doors: Sequence[Door]) -> Fairground:
    """Lay out so many stalls, and these doors."""
    if not layout.compact:
        return _wide(layout, stalls, doors)
    return (_upright if layout.upright else _sideways)(layout, stalls, doors)


def _in_a_row(count: int, middle: float, ground: float, pitch: float, scale: float) -> list[Spot]:
    return [Spot((middle + pitch * (n - (count - 1) / 2), ground), scale) for n in range(count)]


def _wide(layout: Layout, stalls: int, doors: Sequence[Door]) -> Fairground:
    pitch = min(STALL_WIDTH, (layout.width - 30) / stalls)
    if len(doors) > ROOMY:
        shares = [len(door.label.split()[0]) + 9 for door in doors[:-1]]
        areas = [*across(FOOT_ROW, shares, 10), IN_THE_BAR]
    else:
        areas = across(FOOT_ROW, [len(door.label) + 8.5 for door in doors], 14)
    return Fairground(
        _in_a_row(stalls, layout.width / 2, GROUND, pitch, pitch / STALL_WIDTH),
        areas,
        profile=Rect(24, FOOT_ROW.top + 2, 236, FOOT_ROW.height - 2),
        logo=Spot((640, 123), 1),
        lanterns=[Spot(hook, 0.62) for hook in LANTERN_HOOKS],
        owl=Spot((304, 702), 0.54),
    )


def _sideways(layout: Layout, stalls: int, doors: Sequence[Door]) -> Fairground:
    row, pitch, zoom = layout.actions, layout.body.width / stalls, layout.width / 1280
    zoom = max(zoom, layout.height / 720)  # Of the backdrop, from which the lanterns hang.
    cropped, ground = (1280 * zoom - layout.width) / 2, row.top - 12
    scale = min(pitch / STALL_WIDTH, (ground - 92) / STALL_HEIGHT)
    sky = ground - STALL_HEIGHT * scale
    return Fairground(
        _in_a_row(stalls, layout.width / 2, ground, pitch, scale),
        across(row, [1.6 if door.detail else 1 for door in doors]),
        profile=Rect(layout.margin, 4, 172, TARGET + 2),
        logo=Spot((layout.width / 2, sky * 0.5), zoom),
        lanterns=[Spot((x * zoom - cropped, y * zoom), 0.62 * zoom) for x, y in LANTERN_HOOKS],
        owl=None,
    )


def _upright(layout: Layout, stalls: int, doors: Sequence[Door]) -> Fairground:
    row, middle = layout.actions, layout.width / 2
    small = iter(across(row, sum(not door.detail for door in doors), 6))
    areas = []
    for door in doors:
        row = row.move(0, -ACTION_HEIGHT - 8) if door.detail else row
        areas.append(row if door.detail else next(small))
    front, ground = stalls // 2, row.top - 12
    pitch = (layout.width - 10) / (stalls - front)
    tallest = (ground - 104) / STALL_HEIGHT / 2
    behind = min(pitch / STALL_WIDTH * 1.02, tallest * 0.94)
    ahead = min((layout.width - OWL_WIDTH - 6) / front / STALL_WIDTH * 1.02, 2 * tallest - behind)
    spare = ground - 104 - STALL_HEIGHT * (behind + ahead)
    ground -= spare * 0.14
    roofs = ground - STALL_HEIGHT * ahead
    back = roofs - 2 - spare * 0.3
    apart = min(STALL_WIDTH * ahead + OWL_WIDTH + 10, layout.width - 4 - STALL_WIDTH * ahead)
    string = roofs + 60 * ahead
    return Fairground(
        [
            *_in_a_row(stalls - front, middle, back, pitch, behind),
            *_in_a_row(front, middle, ground, apart, ahead),
        ],
        areas,
        profile=Rect(layout.margin, 4, 172, TARGET + 2),
        logo=Spot((middle, (56 + back - STALL_HEIGHT * behind) / 2), min(0.68, layout.width / 590)),
        lanterns=[Spot((middle + x, string - abs(x) / 9), 0.4) for x in (-28, 0, 28)],
        owl=Spot((middle, ground), 0.5),
    )
