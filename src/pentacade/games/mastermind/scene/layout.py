"""Where everything stands. The other parts of the scene are given their places from here."""

from collections.abc import Sequence
from dataclasses import dataclass

from pentacade.games.mastermind.codes import Size
from pentacade.kit.theme import MARGIN, Point, Rect

VAULT_CENTRE = (642, 252)  # Of the door, in vault.svg.
BESIDE_WIDE_PANEL = 412  # How far the vault and the owl move right to make room for it.
PANEL_HEADER, PANEL_PADDING, ROW_GAP = 73, 14, 8
KEYS_TOP, KEYS_WIDTH, KEY_HEIGHT, KEY_GAP = 604, 792, 92, 12
NUMBER_LINES = (598, 656)  # The tops of the two lines of number buttons.
NUMBERS_LEFT = 330
MOST_ROWS_OFFERED = 6


@dataclass(frozen=True)
class PanelLayout:
    """One board. A wide one has two columns of five rows, and a narrow one a column of six."""

    area: Rect
    wide: bool

    @property
    def scroll_step(self) -> int:
        """How many rows one step of scrolling passes."""
        return 5 if self.wide else 1

    @property
    def rows(self) -> list[Rect]:
        area, (columns, rows) = self.area, (2, 5) if self.wide else (1, 6)
        across = (area.width - PANEL_PADDING) / columns
        down = (area.height - PANEL_HEADER - PANEL_PADDING + ROW_GAP) / rows
        left, top = area.left + PANEL_PADDING, area.top + PANEL_HEADER
        return [
            Rect(left + column * across, top + row * down, across - PANEL_PADDING, down - ROW_GAP)
            for column in range(columns)
            for row in range(rows)
        ]

    @property
    def arrows(self) -> list[Rect]:
        """The buttons that scroll up and down."""
        return [Rect(self.area.right - offset, self.area.top + 15, 46, 44) for offset in (116, 62)]


@dataclass(frozen=True)
class KeypadLayout:
    """The buttons. Colours, numbers and conflicting rows take turns in the same space."""

    colours: Sequence[Rect]
    numbers: Sequence[Sequence[Rect]]
    """A line for the right places and a line for the wrong ones, each from 0 up."""
    questions: Sequence[Point]
    """Where the label of each line of numbers starts."""
    rows: Sequence[Rect]
    erase: Rect
    okay: Rect
    other_way: Rect


@dataclass(frozen=True)
class Layout:
    """The whole screen."""

    panels: Sequence[PanelLayout]
    """In the order of the boards."""
    keypad: KeypadLayout
    vault: Point
    """The centre of its door."""
    owl: Point
    bubble: Point
    """The bottom left corner of the owl's words."""


def landscape(size: Size, boards: int) -> Layout:
    """Lay out a wide screen: one board left of the vault, or one on either side of it."""
    if boards == 1:
        panels, shift = [PanelLayout(Rect(24, 92, 808, 476), wide=True)], BESIDE_WIDE_PANEL
    else:
        panels, shift = [PanelLayout(Rect(left, 92, 400, 476), wide=False) for left in (24, 856)], 0
    vault = VAULT_CENTRE[0] + shift, VAULT_CENTRE[1]
    keypad = KeypadLayout(
        colours=_keys(size.colours, min(116, (KEYS_WIDTH + KEY_GAP) / size.colours - KEY_GAP)),
        numbers=[
            [Rect(NUMBERS_LEFT + 80 * number, top, 68, 48) for number in range(size.pegs + 1)]
            for top in NUMBER_LINES
        ],
        questions=[(MARGIN, top + 23) for top in NUMBER_LINES],
        rows=_keys(MOST_ROWS_OFFERED, 195),
        erase=Rect(830, 614, 196, 74),
        okay=Rect(1046, 614, 210, 74),
        other_way=Rect(vault[0] - 112, 84, 224, 46),
    )
    return Layout(panels, keypad, vault, owl=(500 + shift, 578), bubble=(578 + shift, 564))


def _keys(count: int, width: float) -> list[Rect]:
    return [Rect(MARGIN + n * (width + KEY_GAP), KEYS_TOP, width, KEY_HEIGHT) for n in range(count)]
