"""Where the parts of the set-up page lie, in each shape of screen."""

from dataclasses import dataclass, field

from pentacade.kit.layout import Layout, across
from pentacade.kit.theme import Rect

PLAYERS, OPTIONS = Rect(284, 92, 548, 446), Rect(848, 92, 408, 446)  # The wide layout's panels.
HEADER = 70
PADDING, GAP = 8, 10  # In a compact layout.
LOW_SEATS, ROOMY_SEATS, TALL_SEATS = 100, 136, 156  # Heights of a row of banners.
LOW_OWL, TALL_OWL, LINE = 92.0, 104.0, 18
LEAST_POSTER = 96
LEAST_OPTIONS = 324  # Their width, beside the seats.


@dataclass(frozen=True)
class Places:
    """A place that is empty is not drawn."""

    seats: Rect
    panel: Rect  # Behind the options.
    options: Rect
    owl: Rect
    play: Rect
    others: list[Rect]  # The buttons beside Play.
    poster: Rect = field(default_factory=Rect)  # The stall and the score to beat.


def places(layout: Layout, seat_rows: int, options_height: float, others: int) -> Places:
    """Lay out so many rows of seats, options of a height, and so many buttons beside Play."""
    if not layout.compact:
        return _wide(seat_rows, options_height, others)
    return (_upright if layout.upright else _sideways)(layout, seat_rows, options_height, others)


def _wide(seat_rows: int, options_height: float, others: int) -> Places:
    height = 360 if seat_rows > 1 else 220
    seats = Rect(PLAYERS.left + 24, PLAYERS.top + HEADER - 4, PLAYERS.width - 48, height)
    options = Rect(OPTIONS.left + 20, OPTIONS.top + HEADER, OPTIONS.width - 40, 360)
    options.height = min(options.height, options_height)
    buttons = [Rect(24, 632 - 76 * place, 236, 60) for place in range(others)]
    return Places(
        seats, OPTIONS, options, Rect(428, 562, 512, 130), Rect(964, 600, 292, 88), buttons
    )


def _buttons(row: Rect, others: int) -> tuple[Rect, list[Rect]]:
    *beside, play = across(row, [1] * others + [1.5 if others < 2 else 0.8])
    return play, beside


def _upright(layout: Layout, seat_rows: int, options_height: float, others: int) -> Places:
    left, top, width, _ = layout.page
    bottom, panel_height = layout.actions.top - GAP, options_height + 2 * PADDING + 2
    free = bottom - top - panel_height - 2 * GAP
    row = min(TALL_SEATS, max(LOW_SEATS, (free - TALL_OWL) / seat_rows))
    beside_poster = (free - LOW_OWL - LEAST_POSTER - GAP) / seat_rows
    if ROOMY_SEATS <= beside_poster < row + TALL_OWL - LOW_OWL:
        row, told = min(row, beside_poster), LOW_OWL
    else:
        told = min(TALL_OWL, max(LOW_OWL, free - row * seat_rows))
    spare = free - row * seat_rows - told
    poster = Rect(left, top, width, spare - GAP) if spare > LEAST_POSTER else Rect()
    seats = Rect(
        left + 4, top + (spare if poster else max(0, spare) / 2), width - 8, row * seat_rows
    )
    owl = Rect(left, bottom - told, width, told)
    panel = Rect(left, seats.bottom + GAP, width, min(panel_height, panel_height + spare))
    options = panel.inflate(-2 * PADDING, -2 * PADDING - 2).move(0, 1)
    return Places(seats, panel, options, owl, *_buttons(layout.actions, others), poster)


def _sideways(layout: Layout, seat_rows: int, options_height: float, others: int) -> Places:
    first, second = layout.panes(0, min(0.5, 1 - LEAST_OPTIONS / layout.body.width))
    told = LOW_OWL if seat_rows > 1 and layout.height < 460 else TALL_OWL
    told += LINE * (seat_rows == 1 and first.width < LEAST_OPTIONS)
    owl = Rect(first.left, first.bottom - told, first.width, told)
    room = Rect(first.left + 4, layout.page.top, first.width - 12, owl.top - GAP - layout.page.top)
    seats = room.inflate(0, min(0, (TALL_SEATS + 20) * seat_rows - room.height))
    row = layout.actions.clip(second)
    free, wanted = row.top - 6 - second.top, options_height + 2 * PADDING + 2
    top = second.top + max(0, min(12, free - wanted))
    spare = row.top - GAP - top - wanted - GAP
    poster = Rect(second.left, top, second.width, spare) if spare >= LEAST_POSTER else Rect()
    panel = Rect(
        second.left, poster.bottom + GAP if poster else top, second.width, min(free, wanted)
    )
    options = panel.inflate(-2 * PADDING, -2 * PADDING - 2).move(0, 1)
    return Places(seats, panel, options, owl, *_buttons(row, others), poster)
