"""The 52 faces, the suits and the fortune teller's moods, as SVG."""

import re
from functools import cache
from pathlib import Path

from pentacade.games.highlow.cards import ACE, JACK, RANK_NAMES, Card
from pentacade.games.highlow.suits import SUIT_PATHS
from pentacade.kit.pictures import Art, source, svg
from pentacade.kit.theme import CREAM, INK, SHADOW, Colour

ART = Path(__file__).parents[1] / "art"
BACK = ART / "card-back.svg"
RED, ROYAL_BLUE = "#D42E4C", "#41379B"

# Corner letters are pen strokes, so that they turn with the card and need no font.
LETTER_PATHS = {
    "A": "M-7 9L0 -9L7 9M-4 4H4",
    "2": "M-5.5 -4.5C-5.5 -10.5 6 -11 5.5 -4C5 1 -5.5 4 -5.5 9H6",
    "3": "M-5 -7C1 -12 10 -4 0 -0.5C10 1 5 13 -5.5 7",
    "4": "M3.5 9V-9L-7 4H7",
    "5": "M5 -9H-4L-5 -1.5C10 -5 9 14 -5.5 7.5",
    "6": "M4 -8.5C-9 -11 -8 9 0 9C8 9 8 -5 -5.5 0.5",
    "7": "M-6 -9H6L-2 9",
    "8": "M0 -1C-7 -1 -6.5 -9 0 -9S7 -1 0 -1C-8 -1 -8 9 0 9S8 -1 0 -1",
    "9": "M-4 8.5C9 11 8 -9 0 -9C-8 -9 -8 5 5.5 -0.5",
    "10": "M-10 -6.5L-7 -9V9M5 -9C-1.5 -9 -1.5 9 5 9S11.5 -9 5 -9",
    "J": "M-1 -9H4.5V3C4.5 11 -5 10.5 -5.5 4.5",
    "Q": "M0 -9C-9.5 -9 -9.5 8.5 0 8.5S9.5 -9 0 -9M1.5 3.5L7.5 10.5",
    "K": "M-5 -9V9M5.5 -9L-4.5 1M-1.5 -1.5L6 9",
}

# For each number, the heights of its pips in the two side columns and in the middle one.
PIPS = {
    2: ((), (-54, 54)),
    3: ((), (-54, 0, 54)),
    4: ((-54, 54), ()),
    5: ((-54, 54), (0,)),
    6: ((-54, 0, 54), ()),
    7: ((-54, 0, 54), (-27,)),
    8: ((-54, 0, 54), (-27, 27)),
    9: ((-63, -21, 21, 63), (0,)),
    10: ((-63, -21, 21, 63), (-42, 42)),
}
SIDE_COLUMN = 25

BLANK = (
    '<linearGradient id="paper" x2="0.5" y2="1"><stop stop-color="#FFFFFF"/>'
    f'<stop offset="0.5" stop-color="{CREAM}"/><stop offset="1" stop-color="#F8E6CB"/>'
    '</linearGradient><rect x="-75" y="-105" width="150" height="210" rx="14" fill="url(#paper)"/>'
)
CARD_SHADOW = svg(
    '<filter id="soft" x="-30%" y="-30%" width="160%" height="160%"><feGaussianBlur '
    'stdDeviation="6"/></filter><rect x="-75" y="-105" width="150" height="210" rx="14" '
    f'fill="{SHADOW}" opacity="0.45" filter="url(#soft)"/>',
    *(-95, -125, 190, 250),
)
HALO = (
    '<circle r="46" fill="#FFE9B8"/><circle r="53" fill="none" stroke="#F0A92E" stroke-width="4" '
    'stroke-linecap="round" stroke-dasharray="0 13.875"/>'
)


def ink_of(card: Card) -> Colour:
    """Return the colour that a card is printed in."""
    return RED if card.is_red else INK


@cache
def suit_art(suit: str, colour: Colour) -> Art:
    """Draw a suit, about 24 across."""
    return svg(_pip(suit, colour, 0, 0, 1), -15, -15, 30, 30)


@cache
def face_art(card: Card) -> Art:
    """Draw a card's face, with its origin in the middle."""
    corner = (
        f'<path d="{LETTER_PATHS[card.letter]}" transform="translate(-58 -84)" fill="none" '
        f'stroke="{ink_of(card)}" stroke-width="4.6" stroke-linecap="round" '
        f'stroke-linejoin="round"/>{_pip(card.suit, ink_of(card), -58, -59, 0.72)}'
    )
    body = f'{BLANK}{_middle(card)}{corner}<g transform="rotate(180)">{corner}</g>'
    return svg(body, -77, -107, 154, 214)


@cache
def teller_art(mood: str) -> Art:
    """Draw the fortune teller: `waiting`, `pleased` or `sorry`."""
    return _showing(source(ART / "fortune-teller.svg"), mood)


def _middle(card: Card) -> str:
    suit, ink = card.suit, ink_of(card)
    if card.rank == ACE:
        return HALO + _pip(suit, ink, 0, 0, 2.7)
    if card.rank >= JACK:
        court = _showing(source(ART / "court.svg"), RANK_NAMES[card.rank - 1])
        figure = re.sub(r"</?svg[^>]*>", "", court)
        robe = RED if card.is_red else ROYAL_BLUE
        return f'<g color="{robe}">{figure}</g>{_pip(suit, ink, 0, 57, 1.05)}'
    sides, middle = PIPS[card.rank]
    places = [(x, y) for y in sides for x in (-SIDE_COLUMN, SIDE_COLUMN)] + [(0, y) for y in middle]
    size = 1.5 - 0.045 * len(places)  # The more there are, the smaller they must be.
    return "".join(_pip(suit, ink, x, y, -size if y > 0 else size) for x, y in places)


def _pip(suit: str, colour: Colour, x: float, y: float, size: float) -> str:
    """Draw one suit symbol. A negative size turns it upside down."""
    paths = "".join(f'<path d="{path}"/>' for path in SUIT_PATHS[suit])
    return f'<g fill="{colour}" transform="translate({x} {y}) scale({size})">{paths}</g>'


def _showing(picture: str, name: str) -> str:
    """Reveal the hidden groups whose ids start with a name."""
    return re.sub(f'(id="{name}[^"]*") display="none"', r"\1", picture)
