"""Where everything on the table lies, for each shape of screen, party and rule."""

from typing import NamedTuple

from pentacade.kit.geometry import lerp
from pentacade.kit.layout import ACTION_HEIGHT, Layout, across
from pentacade.kit.theme import Point, Rect
from pentacade.kit.widgets.players import CHIP_HEIGHT, strip_height

CARD_WIDTH, CARD_HEIGHT, TELLER_HEIGHT = 150, 210, 205  # Of the pictures.
CARD_GAP, SIDE_WIDTH = 8, 58  # The deck lies on one side of the pair, and a button on the other.
STAKE_HEIGHT, QUESTION_HEIGHT, TALK_HEIGHT = 70, 24, 66
LEAST_PANEL = 172  # The height in which the tracker can be read.


class Spot(NamedTuple):
    """Where a card lies."""

    x: float
    y: float
    size: float = 1
    angle: float = 0

    def towards(self, other: "Spot", share: float) -> "Spot":
        return Spot(*(lerp(here, there, share) for here, there in zip(self, other, strict=True)))

    @property
    def area(self) -> Rect:
        return Rect(self.x, self.y, 0, 0).inflate(CARD_WIDTH * self.size, CARD_HEIGHT * self.size)


class Spread(NamedTuple):
    """The places of the cards."""

    deck: Spot
    pair: tuple[Spot, Spot]
    put_away: tuple[Spot, Spot]


class Booth(NamedTuple):
    """The fortune teller, who sits at the far edge of the table."""

    area: Rect
    paws: Point
    size: float
    ball: Point
    """The middle of the crystal ball."""


class Plan(NamedTuple):
    """The whole screen."""

    scores: Rect
    booth: Booth
    spread: Spread
    talk: Rect
    """The owl's bubble. In a compact layout the odds take its place."""
    stakes: Rect
    """Empty without stakes."""
    lower: Rect
    higher: Rect
    panel: Rect
    """The tracker, or the reminder of the order. If it is empty, `opener` shows them."""
    opener: Rect
    shade: Rect | None = None
    """Darkened, where words would lie across the edge of the table."""


def plan_for(layout: Layout, players: int, stakes: bool) -> Plan:
    """Lay the table out."""
    if not layout.compact:
        return _wide(players, stakes)
    return (_upright if layout.upright else _sideways)(layout, players, stakes)


def _wide(players: int, stakes: bool) -> Plan:
    pair, put_away = (
        (Spot(463, 431), Spot(641, 431)),
        (Spot(768, 528, 0.4, -7), Spot(806, 530, 0.4, 7)),
    )
    return Plan(
        Rect(24, 96, 168, 330) if players == 1 else Rect(24, 96, 186, 70 * players),
        Booth(Rect(250, 70, 600, 220), (550, 290), 1, (722, 260)),
        Spread(Spot(282, 436, 0.76), pair, put_away),
        talk=Rect(856, 392, 262, 226 if stakes else 250),
        stakes=Rect(336, 612, 432, 92) if stakes else Rect(),
        lower=Rect(92, 632, 226, 70) if stakes else Rect(290, 626, 250, 70),
        higher=Rect(786, 632, 226, 70) if stakes else Rect(566, 626, 250, 70),
        panel=Rect(856, 96, 400, 280),
        opener=Rect(),
    )


def _upright(layout: Layout, players: int, stakes: bool) -> Plan:
    body = layout.body
    scores = Rect(body.left, body.top - 2, body.width, strip_height(players, body.width))
    talk, row, lower, higher = _controls(body, stakes)
    stage = Rect(0, scores.bottom, layout.width, talk.top - 6 - scores.bottom)
    booth, spread, opener = _stage(stage)
    return Plan(scores, booth, spread, talk, row, lower, higher, Rect(), opener)


def _sideways(layout: Layout, players: int, stakes: bool) -> Plan:
    left, right = layout.panes(0, first_share=0.55)
    scores = Rect(left.left, left.top - 2, left.width, CHIP_HEIGHT)
    if strip_height(players, left.width) > CHIP_HEIGHT:
        scores.width = layout.body.width
        right = Rect(right.left, scores.bottom + 8, right.width, right.bottom - scores.bottom - 8)
    talk, row, lower, higher = _controls(right, stakes)
    stage = Rect(0, scores.bottom, left.right + 4, left.bottom - scores.bottom)
    booth, spread, opener = _stage(stage)
    panel = Rect(right.left, right.top, right.width, talk.top - 10 - right.top)
    if panel.height >= LEAST_PANEL:
        opener = Rect()
    else:
        talk, panel = talk.union(panel), Rect()
    return Plan(scores, booth, spread, talk, row, lower, higher, panel, opener, right.inflate(8, 8))


def _controls(area: Rect, stakes: bool) -> tuple[Rect, Rect, Rect, Rect]:
    """From the foot of an area upwards, place the calls, any stakes and the owl."""
    top, row = area.bottom - ACTION_HEIGHT, Rect()
    lower, higher = across((area.left, top, area.width, ACTION_HEIGHT), 2, 10)
    if stakes:
        row = Rect(area.left, top - 10 - STAKE_HEIGHT, area.width, STAKE_HEIGHT)
        top = row.top - QUESTION_HEIGHT + 4
    return Rect(area.left, top - 8 - TALK_HEIGHT, area.width, TALK_HEIGHT), row, lower, higher


def _stage(area: Rect) -> tuple[Booth, Spread, Rect]:
    """Share an area between the teller and the cards, which lie at its foot."""
    widest = (area.width - 2 * SIDE_WIDTH - 5 * CARD_GAP) / 2 / CARD_WIDTH
    size = round(min(widest, 0.54 * area.height / CARD_HEIGHT), 2)
    y, reach = area.bottom - CARD_HEIGHT * size / 2, (CARD_WIDTH * size + CARD_GAP) / 2
    pair = Spot(area.centerx - reach, y, size), Spot(area.centerx + reach, y, size)
    aside = (area.width / 2 - CARD_GAP / 2 + 2 * reach) / 2  # From the middle to each side's.
    deck = Spot(area.centerx - aside, y + 2, round((SIDE_WIDTH - 4) / CARD_WIDTH, 2))
    x = area.centerx + aside
    opener = Rect(x - SIDE_WIDTH / 2, y - 8, SIDE_WIDTH, 54)
    put_away = Spot(x - 9, y - 42, 0.22, -7), Spot(x + 10, y - 41, 0.22, 7)
    room = Rect(area.left, area.top, area.width, pair[0].area.top - 16 - area.top)
    tall = round(min(room.height / TELLER_HEIGHT, area.width / 400), 2)
    ball = area.centerx + min(172 * tall + 16, 0.34 * area.width), room.bottom - 34 * tall
    return Booth(room, room.midbottom, tall, ball), Spread(deck, pair, put_away), opener
