"""The things that bosses attack with. Each box is a little smaller than its picture."""

from typing import NamedTuple

from pentacade.games.ninja.world.units import UNIT, UNITS_A_SECOND

HEAD_HEIGHT = 18 * UNIT  # Whatever flies at this height clears a crouch.


class Shape(NamedTuple):
    """A kind of hazard."""

    name: str
    half_width: int
    height: int
    speed: int  # subpixels a step
    lift: int  # of its feet above the floor
    high: bool  # whether it passes over a roll


def _shape(name: str, width: int, height: int, speed: int = 0, answer: str = "") -> Shape:
    """Take sizes in units. One that is answered by ducking flies at head height."""
    lift, high = HEAD_HEIGHT * (answer == "duck"), answer in ("duck", "roll")
    return Shape(name, width * UNIT // 2, height * UNIT, speed * UNITS_A_SECOND, lift, high)


# To keep out of:
BLOW = _shape("blow", 56, 60)
SPOUT = _shape("spout", 40, 120)
BOLT = _shape("bolt", 24, 190)
SPIKES = _shape("spikes", 48, 14)
JAWS = _shape("jaws", 72, 60)
TONGUE = _shape("tongue", 0, 20)
EMBER = _shape("ember", 16, 16, 420)
MUD = _shape("mud", 20, 16, 420)
ICICLE = _shape("icicle", 12, 26, 480)
GREAT_ICICLE = _shape("great-icicle", 24, 52, 600)
FEATHER = _shape("feather", 14, 24, 420)

# To jump:
FLAME = _shape("flame", 10, 12, 210)
WAVE = _shape("wave", 10, 12, 210)
LOG = _shape("log", 12, 12, 210)
LOW_FOXFIRE = _shape("foxfire", 12, 12, 220)
SLIDE = _shape("slide", 40, 22, 330)

# To duck or roll under:
HAMMER = _shape("hammer", 26, 26, 250, "duck")
WHIRL = _shape("whirl", 60, 70, 230, "duck")
HIGH_FOXFIRE = _shape("foxfire-pillar", 12, 66, 220, "duck")
TORNADO = _shape("tornado", 18, 72, 200, "roll")

# To climb above:
TIDE = _shape("tide", 36, 72, 300)
FIRE = _shape("fire", 0, 12)
FROST = _shape("frost", 0, 14)
FLOOD = _shape("flood", 0, 36)
