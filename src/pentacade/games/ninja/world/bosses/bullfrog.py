"""Baron Bullfrog hops everywhere, and brings the river with him: springs are the way over it."""

from pentacade.games.ninja.world.bosses.common import pounce, tire
from pentacade.games.ninja.world.bosses.script import Fighter, Script
from pentacade.games.ninja.world.bosses.shapes import MUD, TIDE, TONGUE, WAVE
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT

FLOATING_HEIGHT = 68 * UNIT  # A throw from the top of a full jump just reaches him.


def belly_flop(boss: Script) -> None:
    """His landing sends a wave each way."""
    pounce(boss, "Run, then jump the wave!")
    boss.ripple(WAVE)
    boss.see_out("slam")


def tongue(boss: Script) -> None:
    """It lashes along the floor, to just beyond the hero."""
    boss.signal("brace", "Back away, or jump!")
    boss.span(TONGUE, boss.x, boss.aim + boss.facing * TILE, 12)
    boss.see_out("blow", event=Kind.BOSS_DASH)


def mud(boss: Script) -> None:
    """He spits it high, and it comes down on and around the hero."""
    boss.signal("howl", "Stand between the marks!")
    for x in boss.row(spacing=5, reach=1):
        boss.drop(MUD, x)
    boss.see_out("howl")


def wade(boss: Script) -> None:
    """He makes for the end of the arena that is behind him."""
    boss.leap(boss.end(-boss.facing))


def tide(boss: Script) -> None:
    """A wave too tall to jump, if there is a spring to clear it with."""
    if boss.room.springs:
        boss.signal("rear", "Bounce up high!", extra=boss.time_to(boss.room.springs))
    else:
        boss.signal("rear", "Jump the wave!")
    boss.send(TIDE if boss.room.springs else WAVE, boss.x, boss.end(boss.facing))
    boss.see_out("slam", event=Kind.BOSS_SLAM)


def balloon(boss: Script) -> None:
    """He has gulped too much air, and drifts over to hang above the floor."""
    boss.go("puffed", boss.hero_x + boss.inwards * 6 * TILE, 40, FLOATING_HEIGHT, facing=0)
    boss.opening("puffed", extra=SECOND)


FIGHTER = Fighter(
    Script.leap,
    MUD,
    (
        ((tongue, tire), (belly_flop, tire)),
        ((wade, tide, balloon), (pounce, pounce, tire), (mud, tongue, tire)),
        ((mud, belly_flop, tire), (tongue, wade, tide, balloon), (pounce, belly_flop, tire)),
    ),
)
