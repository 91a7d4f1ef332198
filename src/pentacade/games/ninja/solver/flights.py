"""The hero's flights in a toy version of the game, which moves by whole tiles.

A *beat* is about the time that it takes to run one tile. In each, a flying hero rises or falls by
some rows, and may step one column aside. The toy flatters the hero, so that it leaves out no real
way, but it charges extra for whatever needs perfect timing.
"""

from dataclasses import dataclass

EITHER_WAY = (0, 1, -1)


@dataclass(eq=False, slots=True)
class Beat:
    """One beat of a flight, or a perch from which flights begin."""

    rise: int = 0  # rows
    sides: tuple[int, ...] = EITHER_WAY
    strain: int = 0  # its extra cost
    then: tuple["Beat", ...] = ()  # what may follow
    haste: int = 0  # the extra cost of stepping aside this early, which only a long jump needs


Spot = tuple[int, int, Beat]
"""The column and the row of the hero's feet, and what the hero has just done."""


def _flight(
    rises: tuple[int, ...], then: tuple[Beat, ...], sides: tuple[int, ...] = EITHER_WAY
) -> Beat:
    """Link some beats, and return the first."""
    for rise in reversed(rises):
        then = (Beat(rise, sides, then=then),)
    return then[0]


def _stretches(strains: tuple[int, ...], sides: tuple[int, ...] = EITHER_WAY) -> tuple[Beat, ...]:
    """List the ways to end a flight: fall, or first hang on for a beat at each of these costs."""
    endings: tuple[Beat, ...] = (FALL,)
    for strain in reversed(strains):
        endings = (FALL, Beat(0, sides, strain, endings))
    return endings


def _kick(away: int) -> Beat:
    """A kick cannot be steered back until it is falling, so one wall cannot be climbed."""
    coast = _flight((0, 0), _stretches((40,), (away,)), (0, away))
    return Beat(2, (away,), strain=14, then=(_flight((1,), (coast,), (away,)),))


PLUNGE = Beat(-3)
PLUNGE.then = (PLUNGE,)
FALL = _flight((-1, -2), (PLUNGE,))
# A jump from the very edge, in the moment of grace, goes up to three tiles further.
APEX = Beat(then=(_flight((0,), _stretches((20, 40, 90))),))
_HEAVE = Beat(1, strain=60, then=(APEX,))  # the row gained by starting a little above a floor
JUMP = Beat(2, strain=1, haste=16, then=(Beat(1, haste=8, then=(APEX,)),))
HIGH_JUMP = _flight((2, 1), (_HEAVE,))
BOUNCE = _flight((3, 2, 2, 0), (APEX, _HEAVE))
KICKS = {away: _kick(away) for away in (-1, 1)}

EDGE = Beat(then=(FALL,))  # just off the end of a floor
GROUND = Beat(then=(JUMP,))
SPRING = Beat(then=(BOUNCE,))
SPOUT = Beat(then=(JUMP, HIGH_JUMP, FALL))  # the top of a geyser
WALLS = {side: Beat(then=(KICKS[-side], FALL)) for side in (-1, 1)}  # by the wall's side

PERCHES = (GROUND, SPRING, SPOUT, *WALLS.values())
TAKE_OFFS = (JUMP, HIGH_JUMP, *KICKS.values())  # the beats that need the jump button
