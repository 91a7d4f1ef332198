"""Where everything stands. The other parts of the scene are given their places from here."""

from collections.abc import Sequence
from typing import NamedTuple

from pentacade.games.mastermind.board import Board
from pentacade.games.mastermind.codes import Size
from pentacade.games.mastermind.rules import Mode
from pentacade.games.mastermind.scene.places import (
    MOST_ROWS_OFFERED,
    MOST_ROWS_SHOWN,
    Figure,
    KeypadPlaces,
    PanelPlaces,
    Places,
)
from pentacade.games.mastermind.scene.vault import VAULT_SIZE
from pentacade.kit.layout import TARGET, Layout, across, down, grid
from pentacade.kit.theme import MARGIN, Rect

# The wide layout
VAULT_CENTRE = (642, 252)  # Of its door.
BESIDE_WIDE_PANEL = 412  # How far the vault and the owl move right to make room for it.
PANEL_HEADER, PANEL_PADDING, ROW_GAP = 73, 14, 8
DUEL_ROWS = 6  # Until more are needed, when they close up.
KEYS_TOP, KEYS_WIDTH, KEY_HEIGHT, KEY_GAP = 604, 686, 92, 12
NUMBER_LINES = (598, 656)  # The tops of the two lines of number buttons.
NUMBERS_LEFT = 330

# Compact layouts
GAP = 6
DESK_WIDTH = 8 * TARGET  # Enough for every colour in one line.
ENTRY_HEIGHT, COLOURS_HEIGHT, OKAY_WIDTH, LESSER_WIDTH = 56, 60, 116, 216
SIDE_WIDTH, STRIP_HEIGHT = 114, 80  # The least room for the owl: beside a board, or under two.
ROOMY_ROW, SMALL_HEADER = 37, 34  # A roomy row has its two numbers one over the other.
NARROW_DESK = 316  # For up to four pegs, on a small phone's side.
OWL_WIDTH, OWL_HEIGHT = 124, 150


def wide(size: Size, mode: Mode, played: Sequence[Board]) -> Places:
    """Lay out a wide screen: one board left of the vault, or one on either side of it."""
    if mode is Mode.DUEL:
        rows = min(MOST_ROWS_SHOWN, max(DUEL_ROWS, _rows_needed(played)))
        panels, shift = [_wide_panel(Rect(left, 92, 400, 476), 1, rows) for left in (24, 856)], 0
    else:
        panels, shift = [_wide_panel(Rect(24, 92, 808, 476), 2, 5)], BESIDE_WIDE_PANEL
    x, y = vault = VAULT_CENTRE[0] + shift, VAULT_CENTRE[1]
    cross = Rect(MARGIN + KEYS_WIDTH + KEY_GAP, KEYS_TOP, 96, KEY_HEIGHT)
    keypad = KeypadPlaces(
        colours=_keys(size.colours, min(116, (KEYS_WIDTH + KEY_GAP) / size.colours - KEY_GAP)),
        numbers=[
            [Rect(NUMBERS_LEFT + 80 * number, top, 68, 48) for number in range(size.pegs + 1)]
            for top in NUMBER_LINES
        ],
        questions=[Rect(MARGIN, top, NUMBERS_LEFT - MARGIN - 10, 46) for top in NUMBER_LINES],
        rows=[_keys(count, 195) for count in range(MOST_ROWS_OFFERED + 1)],
        okay=Rect(1046, 614, 210, 74),
        lesser=[Rect(x - 112, 84, 224, 46), cross, Rect(830, 614, 196, 74)],
    )
    return Places(
        panels=panels,
        keypad=keypad,
        entry=Rect(x, y, 0, 0).inflate(60 * size.pegs + 36, 84),
        vault=Figure(vault),
        owl=Figure((500 + shift, 578), 0.82),
        bubble=Rect(578 + shift, 292, 266, 272),
    )


def _rows_needed(played: Sequence[Board]) -> int:
    return max(len(board.rows) + (not board.cracked) for board in played)


def _wide_panel(area: Rect, columns: int, rows: int) -> PanelPlaces:
    header = Rect(area.topleft, (area.width, PANEL_HEADER))
    body = Rect(header.bottomleft, (area.width, area.height - PANEL_HEADER - PANEL_PADDING))
    lists = across(body.inflate(-2 * PANEL_PADDING, 0), columns, PANEL_PADDING)
    gap = ROW_GAP if rows <= DUEL_ROWS else ROW_GAP / 4
    places = [row for column in lists for row in down(column, rows, gap)]
    arrows = [Rect(area.right - offset, area.top + 15, 46, 44) for offset in (116, 62)]
    return PanelPlaces(area, places, header, arrows, rows if columns > 1 else 1)


def _keys(count: int, width: float) -> list[Rect]:
    return [Rect(MARGIN + n * (width + KEY_GAP), KEYS_TOP, width, KEY_HEIGHT) for n in range(count)]


class _Stage(NamedTuple):
    """The room that a compact layout has beside the desk."""

    boards: Rect
    talk: Rect
    """For the owl and its words."""
    show: Rect
    """For the vault and the legend, which the owl's words may cover."""


def compact(layout: Layout, size: Size, mode: Mode, played: Sequence[Board]) -> Places:
    """Lay out a desk to build a move on, with the boards above it or else beside it."""
    width = layout.width - 8 if layout.upright else DESK_WIDTH
    if layout.low and mode is Mode.DUEL and size.pegs <= 4:
        width = max(NARROW_DESK, size.colours * TARGET)
    actions = Rect(layout.width - 4 - width, layout.actions.top, width, layout.actions.height)
    colours = Rect(actions.left, actions.top - GAP - COLOURS_HEIGHT, width, COLOURS_HEIGHT)
    entry = Rect(actions.left + 2, colours.top - GAP - ENTRY_HEIGHT, width - 4, ENTRY_HEIGHT)
    desk = Rect(actions.left - 4, entry.top - 10, width + 8, layout.height - entry.top + 10)
    boards, talk, show = (_upright_stage if layout.upright else _sideways_stage)(layout, desk, mode)
    if talk.width < talk.height and talk == show:
        owl = Figure((talk.centerx, talk.bottom - 4), 0.44)
        bubble = Rect(talk.topleft, (talk.width, talk.height - OWL_HEIGHT * owl.scale - 8))
    else:
        scale = min(0.55, talk.height / 230)
        owl = Figure((talk.left + OWL_WIDTH * scale / 2, talk.bottom + 2), scale)
        beside = OWL_WIDTH * scale + 8
        bubble = Rect(talk.left + beside, talk.top, talk.width - beside, talk.height)
    areas = across(boards, 2 if mode is Mode.DUEL else 1, 4)
    vault, legend = _exhibits(show, lines=3 if size.junior else 2)
    return Places(
        panels=[
            _small_panel(area, mode, board.on_paper, _rows_needed(played))
            for area, board in zip(areas, played, strict=True)
        ],
        keypad=_small_keypad(size, entry, colours, actions.inflate(-4, 0)),
        entry=entry,
        vault=vault,
        owl=owl,
        bubble=bubble,
        legend=legend,
        desk=desk,
    )


def _upright_stage(layout: Layout, desk: Rect, mode: Mode) -> _Stage:
    room = Rect(4, layout.top_bar + GAP, layout.width - 8, desk.top - layout.top_bar - 2 * GAP)
    if mode is Mode.DUEL:
        strip = max(STRIP_HEIGHT, room.height / 5)
        boards, talk = down(room, (room.height - GAP - strip, strip), GAP)
        return _Stage(boards, talk, Rect())
    side = max(SIDE_WIDTH, (room.width - 20) / 3)
    boards, talk = across(room, (room.width - GAP - side, side), GAP)
    return _Stage(boards, talk, talk)


def _sideways_stage(layout: Layout, desk: Rect, mode: Mode) -> _Stage:
    body = layout.body
    boards = Rect(body.topleft, (desk.left - GAP - body.left, body.height))
    talk = Rect(desk.left + 6, body.top, desk.width - 12, desk.top - GAP - body.top)
    if mode is not Mode.DUEL and boards.width >= 3.5 * SIDE_WIDTH:
        boards, show = across(boards, (5, 2), GAP)
    elif talk.height >= 3 * STRIP_HEIGHT:
        show, talk = down(talk, (4, 3), GAP)
    else:
        show = Rect()
    return _Stage(boards, talk, show)


def _exhibits(room: Rect, lines: int) -> tuple[Figure | None, Rect]:
    """Place the vault, with the legend under it or else beside it."""
    if not room:
        return None, Rect()
    beside = room.width > room.height
    scale = min(room.size) / VAULT_SIZE
    vault = Rect(room.left + 24 * beside, room.top, VAULT_SIZE * scale, VAULT_SIZE * scale)
    legend = Rect(
        room.left, vault.bottom + 2, SIDE_WIDTH if beside else room.width, 19 * lines + 11
    )
    if beside:
        legend.center = (vault.right + room.right) / 2, room.centery
    return Figure((vault.centerx, vault.centery - 12 * scale), scale), legend


def _small_panel(area: Rect, mode: Mode, on_paper: bool, needed: int) -> PanelPlaces:
    """Fit in ten guesses, by closing the rows up as they are needed. Arrows reach any others.

    With a secret on paper, rows start high enough to be tapped, to change their feedback.
    """
    inner = area.inflate(-12, -12)
    if mode is Mode.SOLO:
        return PanelPlaces(area, down(inner, MOST_ROWS_SHOWN, 0), Rect(), [Rect(), Rect()])
    count = int((inner.height - TARGET) // (TARGET if on_paper else ROOMY_ROW))
    count = min(MOST_ROWS_SHOWN, max(count, needed))
    crowded = count >= needed and inner.height < TARGET + count * ROOMY_ROW
    header = Rect(inner.topleft, (inner.width, SMALL_HEADER if crowded else TARGET))
    body = Rect(header.bottomleft, (inner.width, inner.height - header.height))
    arrows = [Rect(header.right - TARGET * n, header.top, TARGET, TARGET) for n in (2, 1)]
    low = body.height < count * TARGET
    return PanelPlaces(area, down(body, count, 0), header, arrows, one_target=body if low else None)


def _spread(area: Rect, count: int) -> list[Rect]:
    """Fill an area with so many buttons, in two lines."""
    return grid(area, max(1, (count + 1) // 2), 2, GAP)[:count]


def _small_keypad(size: Size, entry: Rect, colours: Rect, actions: Rect) -> KeypadPlaces:
    both = entry.union(colours)
    label = max(76, both.width - 60 * (size.pegs + 1))
    lines = [across(line, (label, both.width - label), 0) for line in down(both, 2)]
    rest = max(actions.width - OKAY_WIDTH, LESSER_WIDTH)
    lesser, okay = across(actions, (rest, actions.width - rest), 4)
    gap = min(4, (colours.width - TARGET * size.colours) / size.colours)
    return KeypadPlaces(
        colours=across(colours.inflate(-gap, 0), size.colours, gap),
        numbers=[across(keys, size.pegs + 1, 2 if size.pegs > 4 else 4) for _, keys in lines],
        questions=[question for question, _ in lines],
        rows=[_spread(both, count) for count in range(MOST_ROWS_OFFERED + 1)],
        okay=okay,
        lesser=lesser,
    )
