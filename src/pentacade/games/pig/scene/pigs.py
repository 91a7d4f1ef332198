"""The pigs in each mood. A person's is dyed in their colour, and a computer's wears it as a cap."""

import colorsys
import re
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from pentacade.kit.faces import COLOURS
from pentacade.kit.pictures import Art, source
from pentacade.kit.theme import INK, MINT, Colour, mix

Pose = Literal["happy", "nervous", "sad", "cheering", "run-1", "run-2"]

ART = Path(__file__).parent.parent / "art"
BACKDROP, FLAG = ART / "backdrop.svg", ART / "flag.svg"
PINK = COLOURS[0]
PIG_HEIGHT = 212  # Of the picture, from the feet to the ears.
SKIN = re.compile("#(?:F984A3|D68CA9|EF9DB7|FFA9C0|FFCED6|FFBBCB|FA9CB2|EB9AB5|D57194|7A3F62)")
SCARF = "#F0485A"
CAP = re.compile("#(?:4ECDC4|71D6CD|47A0A7)")


class Breed(NamedTuple):
    """Which pig a player has."""

    colour: Colour = PINK
    capped: bool = False


RIVAL = Breed(MINT, capped=True)


@lru_cache(maxsize=72)
def pig_art(breed: Breed, pose: Pose) -> Art:
    """Return a pig's picture. The origin is between the feet."""
    file = ART / f"{'rival' if breed.capped else 'pig'}-{pose}.svg"
    drawn_in, parts = (MINT, CAP) if breed.capped else (PINK, SKIN)
    if breed.colour == drawn_in:
        return file
    dyed = parts.sub(lambda shade: _dyed(shade[0], drawn_in, breed.colour), source(file))
    return dyed.replace(SCARF, mix(breed.colour, INK, 0.45))


def _dyed(shade: Colour, old: Colour, new: Colour) -> Colour:
    """Return the shade that is to a new colour as this one is to the old."""
    (_, light, depth), (_, old_light, old_depth), (hue, new_light, new_depth) = (
        colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:7])))
        for colour in (shade, old, new)
    )
    light = min(0.95, light * (1 + new_light / old_light) / 2)
    parts = colorsys.hls_to_rgb(hue, light, min(1, depth * new_depth / old_depth))
    return "#" + bytes(round(part * 255) for part in parts).hex()
