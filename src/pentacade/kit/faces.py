"""How a player looks: a face, in a ring of their colour."""

import colorsys
import re
from functools import lru_cache
from typing import NamedTuple

from pentacade.kit.pictures import Art, source
from pentacade.kit.theme import ART, CORAL, LANTERN, MINT, Colour

# People's choices are stored by their place in these lists, so add only at the end.
FACE_NAMES = (
    *("Pig", "Piglet", "Owl", "Cat", "Ninja", "Guard"),
    *("Fox", "Panda", "Frog", "Rabbit", "Bear", "Penguin"),
)
AVATARS = tuple(ART / f"avatar-{number + 1}.svg" for number in range(len(FACE_NAMES)))
COLOUR_NAMES = ("Pink", "Mint", "Gold", "Violet", "Blue", "Coral", "Orange", "Green")
COLOURS = ("#FF9EBB", MINT, LANTERN, "#C792FF", "#8AB8FF", CORAL, "#F2A154", "#5FD38D")
DEEP_LUMINANCE = 0.16  # At most, for a contrast of 4.5 with cream.
RING = re.compile(r'(?<=<circle r="32" fill=")[^"]*')


class Look(NamedTuple):
    """A player's face and colour."""

    face: int
    colour: Colour

    @property
    def art(self) -> Art:
        """The face in its ring, 64 units across and with its origin in the middle."""
        return _ringed(self)

    @property
    def deep(self) -> Colour:
        """Its colour, dark enough to be read on cream."""
        return _deepened(self.colour)


@lru_cache(maxsize=32)
def _deepened(colour: Colour) -> Colour:
    hue, _, _ = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:7])))
    for lightness in range(45, 0, -2):
        red, green, blue = shade = colorsys.hls_to_rgb(hue, lightness / 100, 0.7)
        if 0.21 * red**2 + 0.72 * green**2 + 0.07 * blue**2 < DEEP_LUMINANCE:
            break
    return "#" + bytes(round(part * 255) for part in shade).hex().upper()


@lru_cache(maxsize=128)
def _ringed(look: Look) -> Art:
    return RING.sub(look.colour, source(AVATARS[look.face % len(AVATARS)]), 1)


def numbered(number: int) -> Look:
    """Return the look of someone who has chosen none."""
    return look_of(number, number)


def look_of(face: int, colour: int) -> Look:
    """Return the look that a person's two numbers stand for."""
    return Look(face % len(AVATARS), COLOURS[colour % len(COLOURS)])
