"""Where the road, the cards and the controls lie, in each shape of screen."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from pentacade.games.ninja.scene.campaign.road import Road
from pentacade.kit.layout import TARGET, Layout, across
from pentacade.kit.theme import HEIGHT, TOP_BAR, WIDTH, Point, Rect

# As it is painted in `art/map.svg`.
PAINTED_ROAD = Road(
    (
        (-20 + 446j, 30 + 450j, 70 + 440j, 120 + 426j),
        (120 + 426j, 190 + 400j, 110 + 340j, 140 + 296j, 165 + 262j, 240 + 272j, 300 + 268j),
        (300 + 268j, 380 + 262j, 440 + 270j, 442 + 340j, 444 + 410j, 470 + 440j, 540 + 440j),
        (540 + 440j, 610 + 440j, 618 + 400j, 622 + 370j, 628 + 310j, 650 + 278j, 760 + 276j),
        (760 + 276j, 850 + 274j, 904 + 290j, 902 + 350j, 900 + 430j, 916 + 472j, 996 + 472j),
        (996 + 472j, 1120 + 472j, 1238 + 462j, 1238 + 370j, 1238 + 290j, 1180 + 272j, 1096 + 272j),
    )
)
PAINTED_BOSSES = (50, 420), (384, 268), (476, 434), (836, 278), (1078, 490), (1196, 282)
PAINTED_WORKSHOP = 408, 518  # Where the hero stands for a stage of the player's own.
WIDE_CARD, LOW_CARD = (228, 74), (160, 50)
DOOR_HEIGHT = 54
STAGE_PANEL, DIFFICULTY_PANEL = Rect(24, 594, 420, 118), Rect(454, 594, 590, 118)


@dataclass(frozen=True, eq=False)
class Chart:
    """The doors are for the story, time trials, the workshop and the player's own stage."""

    land: Rect
    scale: float  # of the markers and figures
    road: Road
    cards: list[Rect]
    bosses: list[Point]
    workshop: Point | None
    person: Rect
    totals: Rect
    doors: list[Rect]
    actions: Rect
    foot: float  # From here down the land is covered.


@lru_cache(maxsize=8)
def chart_for(layout: Layout) -> Chart:
    """Lay the map out."""
    if not layout.compact:
        return _wide()
    return _upright(layout) if layout.upright else _sideways(layout)


def _cards_under(road: Road, size: Point, drop: float, room: Rect) -> list[Rect]:
    return [Rect((x - size[0] / 2, y + drop), size).clamp(room) for x, y in road.stops]


def _wide() -> Chart:
    story, own = Rect(24, 82, 130, 46), Rect(1046, 82, 210, 46)
    return Chart(
        land=Rect(0, 0, WIDTH, HEIGHT),
        scale=1,
        road=PAINTED_ROAD,
        cards=_cards_under(PAINTED_ROAD, WIDE_CARD, 34, Rect(16, 0, WIDTH - 32, HEIGHT)),
        bosses=list(PAINTED_BOSSES),
        workshop=PAINTED_WORKSHOP,
        person=Rect(360, 12, 190, 46),
        totals=Rect(564, 13, 372, 44),
        doors=[story, Rect(706, 532, 164, 46), Rect(252, 532, 164, 46), own],
        actions=Rect(1054, 594, 202, 118),
        foot=HEIGHT,
    )


def _sideways(layout: Layout) -> Chart:
    scale, actions, gap = (layout.width + 1) / WIDTH, layout.actions, layout.margin
    drop = 26 * scale
    lowest = PAINTED_ROAD.stops[4][1] * scale + drop + LOW_CARD[1]
    top = min(layout.top_bar - TOP_BAR * scale, actions.top - gap - 2 - lowest)
    doors = actions.move(0, -DOOR_HEIGHT - gap + 2)
    doors.height = DOOR_HEIGHT
    if doors.top - gap < top + lowest:
        doors, actions = across(actions, (17, 18), 6)
    road = PAINTED_ROAD.moved(top * 1j, scale)
    (x, y), totals = PAINTED_WORKSHOP, Rect(layout.width - 428, 8, 222, 36)
    totals = totals.clip((184 + TARGET, 0, *layout.size))
    return Chart(
        land=Rect(0, top, layout.width, HEIGHT * scale),
        scale=scale,
        road=road,
        cards=_cards_under(road, LOW_CARD, drop, layout.body),
        bosses=[(x * scale, top + y * scale) for x, y in PAINTED_BOSSES],
        workshop=(x * scale, top + y * scale),
        person=Rect(178, 4, min(180, totals.left - 184), TARGET),
        totals=totals,
        doors=across(doors, (5, 7, 7, 7), 4),
        actions=actions,
        foot=min(doors.top - 6, top + HEIGHT * scale),
    )


def _upright(layout: Layout) -> Chart:
    """The road climbs the screen from side to side, with each card beside its stop."""
    body, actions, width = layout.body, layout.actions, layout.width
    doors = Rect(body.left, actions.top - DOOR_HEIGHT - 6, body.width, DOOR_HEIGHT)
    person, totals = across((body.left, layout.top_bar, body.width, TARGET), (1, 2), 6)
    land = Rect(0, person.bottom + 6, width, doors.top - person.bottom - 12)
    pitch = (land.height - 22) / 6
    scale, size = min(0.72, pitch / 112), (min(196, width * 0.47), min(58, pitch - 12))
    stops, cards, bosses = [], [], []
    for place in range(6):
        side, y = (-1, 1)[place % 2], land.bottom - pitch * (place + 0.36) - 4
        x = width / 2 + side * width * 0.135
        stops.append(complex(x, y))
        bosses.append((x + side * width * 0.155, y + 22 * scale))
        cards.append(card := Rect((0, 0), size))
        card.center = x - side * (size[0] / 2 + 70 * scale), y - 14 * scale
    first = complex(width * 0.3, land.bottom + 20)
    legs = [(first, first - 20j, stops[0] + 20j, stops[0])]
    for start, end in pairwise(stops):
        legs.append((start, start - pitch * 0.95j, end + pitch * 0.5j, end))
    return Chart(
        land=land,
        scale=scale,
        road=Road(tuple(legs)),
        cards=cards,
        bosses=bosses,
        workshop=None,
        person=person,
        totals=totals.inflate(0, -4),
        doors=across(doors, 4, 4),
        actions=actions,
        foot=land.bottom,
    )
