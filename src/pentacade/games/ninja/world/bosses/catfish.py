"""Admiral Catfish swims under the floor, and turns the geysers and currents of his falls on you."""

from pentacade.games.ninja.world.bosses.common import tire
from pentacade.games.ninja.world.bosses.script import Fighter, Script
from pentacade.games.ninja.world.bosses.shapes import BOLT, FLOOD, JAWS, LOG, MUD, SPOUT
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.units import TILE, UNITS_A_SECOND

UNDERTOW = 80 * UNITS_A_SECOND
UNDERTOW_STEPS = 130
SPOUT_STEPS = 24


def swim(boss: Script, x: int) -> None:
    """Only his fin shows, and shurikens pass over it."""
    boss.go("fin", x, 40, guard="gone")


def breach(boss: Script) -> None:
    """His fin makes for the hero, and he bursts up there."""
    call, event = "Leave the mark!", Kind.BOSS_WARNING
    boss.go("fin", boss.aim, boss.warning + 10, guard="gone", call=call, event=event)
    boss.place(SPOUT, boss.x, SPOUT_STEPS)
    boss.leap(boss.x)


def geysers(boss: Script) -> None:
    """Spouts burst up all across the arena."""
    boss.signal("rear", "Stand between the marks!", extra=8)
    for x in boss.row(spacing=6, reach=5):
        boss.place(SPOUT, x, SPOUT_STEPS)
    boss.see_out("slam", event=Kind.BOSS_SLAM)


def gulp(boss: Script) -> None:
    """A current runs into his jaws, and brings driftwood for anyone who only crouches."""
    boss.signal("brace", "Run from his jaws!" if boss.gentle else "Run, and jump the log!")
    boss.place(JAWS, boss.x, UNDERTOW_STEPS)
    if not boss.gentle:
        boss.send(LOG, boss.aim + boss.facing * 14 * TILE, boss.x, after=20)
    boss.hold("blow", UNDERTOW_STEPS, wind=-boss.facing * UNDERTOW, event=Kind.BOSS_WIND)


def thunder(boss: Script) -> None:
    """His whiskers call down one bolt."""
    boss.signal("howl", "Leave the mark!")
    boss.place(BOLT, boss.aim, 10)
    boss.see_out("howl", event=Kind.BOSS_SLAM)


def flood(boss: Script) -> None:
    """The water stays up for much longer than a jump lasts."""
    boss.cover(FLOOD, 80, "crouch", "Ride a geyser!", boss.room.geysers)


def flounder(boss: Script) -> None:
    """He hides behind a shell, which covers only his front."""
    boss.opening("shielded", "back", extra=60)


FIGHTER = Fighter(
    swim,
    MUD,
    (
        ((breach, tire), (geysers, tire)),
        ((flood, breach, tire), (gulp, tire), (geysers, geysers, flounder)),
        ((thunder, thunder, breach, tire), (gulp, geysers, flounder), (flood, thunder, tire)),
    ),
)
