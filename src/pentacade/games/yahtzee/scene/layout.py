"""Where everything stands. The other parts of the scene are given their places from here."""

from dataclasses import dataclass

from pentacade.games.yahtzee.scoring import DICE
from pentacade.kit.layout import TARGET, Layout, across
from pentacade.kit.theme import Point, Rect
from pentacade.kit.widgets.players import strip_height

GAP = 4
CARD_ROWS, CARD_PADDING, TALLEST_ROW = 7, 4, 56
LEAST_CARD = CARD_ROWS * TARGET + 2 * CARD_PADDING
SPEECH_HEIGHT, TALL_SPEECH = 78, 108  # The least is four lines.
SMALL_TRAY, LARGE_TRAY = 104, 140  # The heights of a tray that has room for the word Held.
CONTROLS_WIDTH, CARD_WIDTH = 352, 340  # Side by side: the most for one, the least for the other.
LANE = 94  # The width that a die needs at its full size.


@dataclass(frozen=True)
class TrayLayout:
    """The tray, with a lane for each die."""

    area: Rect
    felt: Rect
    lanes: list[Rect]
    size: float
    """Of a die, against the wide layout's."""
    held_y: float
    loose_y: tuple[float, float]
    """The highest and the lowest that a loose die may rest."""
    labelled: bool = True
    """Whether a held die has the word under it, and not just a lock."""


@dataclass(frozen=True)
class Places:
    """The whole screen. A part for which there is no room has no size."""

    tray: TrayLayout
    card: Rect
    chips: Rect
    speech: Rect
    owl: Point
    owl_scale: float
    banner: Rect
    roll: Rect
    score: Rect


def wide() -> Places:
    """Lay out a wide screen: the owl and the tray beside everyone's cards."""
    felt = Rect(45, 289, 515, 279)
    lanes = [Rect(69 + LANE * place, 346, 90, 200) for place in range(DICE)]
    return Places(
        TrayLayout(Rect(22, 260, 558, 336), felt, lanes, 1, held_y=394, loose_y=(392, 452)),
        card=Rect(606, 96, 650, 600),
        chips=Rect(),
        speech=Rect(176, 86, 406, 164),
        owl=(88, 246),
        owl_scale=0.9,
        banner=Rect(felt.centerx - 170, felt.top - 34, 340, 76),  # Clear of the dice.
        roll=Rect(250, 618, 324, 76),
        score=Rect(),
    )


def compact(layout: Layout, players: int, talking: bool) -> Places:
    """Lay out one card at a time. On a short phone the owl takes its room from the tray."""
    body = layout.body.inflate(8 * layout.low, 0)
    column = Rect(body.left, layout.top_bar + GAP, body.width, 0)
    if not layout.upright:
        column.width = min(CONTROLS_WIDTH, body.width - CARD_WIDTH - body.left)
        column.right = body.right
    actions = Rect(column.left, layout.actions.top, column.width, layout.actions.height)
    spare = actions.top - column.top - 2 * GAP - (LEAST_CARD + GAP) * layout.upright
    roomy = SPEECH_HEIGHT + GAP + SMALL_TRAY
    chips = Rect(column.topleft, (column.width, strip_height(players, column.width)))
    if spare - chips.height < roomy:
        chips.height = TARGET
    spare -= chips.height
    least = SPEECH_HEIGHT if column.width >= CARD_WIDTH else TALL_SPEECH
    words = min(TALL_SPEECH, least + max(0, spare - roomy)) + GAP
    words *= talking or spare >= roomy
    tray = Rect(column.left, 0, column.width, min(spare - words, LARGE_TRAY))
    tray.bottom = actions.top - GAP
    if layout.upright:
        tallest = CARD_ROWS * TALLEST_ROW + 2 * CARD_PADDING
        height = min(tallest, tray.top - words - chips.bottom - 2 * GAP)
        card = Rect(column.left, chips.bottom + GAP, column.width, height)
    else:
        card = Rect(body.left, column.top, column.left - 2 * body.left, body.bottom - column.top)
        if card.height < LEAST_CARD:  # Its rows come before its margins.
            card.top, card.height = layout.top_bar, layout.height - layout.top_bar
    top = (card if layout.upright else chips).bottom + GAP
    stage = Rect(column.left, top, column.width, tray.top - GAP - top if words else 0)
    owl_scale = min(0.62, max(0.3, min(stage.height / 280, (stage.width - 250) / 160)))
    owl_width = 124 * owl_scale
    speech = Rect(stage.left + owl_width + 8, top, stage.width - owl_width - 8, stage.height)
    banner = Rect(tray.centerx - 120, tray.top - 44, 240, 52)
    owl = stage.left + owl_width / 2, stage.bottom + 2
    return Places(
        _tray(tray), card, chips, speech, owl, owl_scale, banner, *across(actions, (4, 5))
    )


def _tray(area: Rect) -> TrayLayout:
    labelled = area.height >= SMALL_TRAY
    rim = 8 if labelled else 3
    felt = area.inflate(-2 * rim, -2 * rim)
    lanes = across(felt.inflate(-8, 0), DICE, gap=0)
    label = 20 if labelled else 0
    size = min(1.04 * lanes[0].width / LANE, (felt.height - label - 4) / 86)
    held_y = felt.centery - label / 2 - size
    play = max(0, felt.height / 2 - 52 * size) * 0.7
    loose_y = felt.centery - play, felt.centery + play
    return TrayLayout(area, felt, lanes, size, held_y, loose_y, labelled)
