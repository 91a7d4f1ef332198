"""How a player looks: a face, in a ring of their colour."""

import colorsys
import re
from functools import lru_cache
from typing import NamedTuple

from pentacade.kit.pictures import Art, source
from pentacade.kit.theme import ART, CORAL, LANTERN, MINT, Colour

AVATARS = tuple(ART / f"avatar-{number}.svg" for number in range(1, 7))
COLOURS = ("#FF9EBB", MINT, LANTERN, "#C792FF", "#8AB8FF", CORAL)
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
        hue, _, _ = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(self.colour[1:7])))
        shades = (colorsys.hls_to_rgb(hue, light / 100, 0.7) for light in range(45, 0, -2))
        shade = next(
            s for s in shades if 0.21 * s[0] ** 2 + 0.72 * s[1] ** 2 + 0.07 * s[2] ** 2 < 0.16
        )
        return "#" + bytes(round(part * 255) for part in shade).hex().upper()


@lru_cache(maxsize=128)
def _ringed(look: Look) -> Art:
    return RING.sub(look.colour, source(AVATARS[look.face % len(AVATARS)]), 1)


def numbered(number: int) -> Look:
    """Return the look of someone who has chosen none."""
    return Look(number % len(AVATARS), COLOURS[number % len(COLOURS)])
