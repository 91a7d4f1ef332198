"""Moves that several bosses share."""

from pentacade.games.ninja.world.bosses.script import LEAP_STEPS, Script
from pentacade.games.ninja.world.units import TILE, UNITS_A_SECOND

WALKING_SPEED = 120 * UNITS_A_SECOND
LONGEST_WALK = 5 * TILE


def stride(boss: Script, x: int) -> None:
    """Walk a short way, still facing the hero, or jump a long one."""
    if abs(x - boss.x) > LONGEST_WALK or boss.y != boss.floor:
        boss.leap(x)
    else:
        boss.go("walk", x, abs(x - boss.x) // WALKING_SPEED + 1, facing=0)


def pounce(boss: Script, call: str = "Leave the mark!") -> None:
    """Come down where the hero stands. The flight counts as part of the warning."""
    boss.signal("crouch", call, extra=-LEAP_STEPS // 2)
    boss.leap(boss.aim)
    boss.slam()


def tire(boss: Script) -> None:
    """Stand there, out of breath."""
    boss.opening()
