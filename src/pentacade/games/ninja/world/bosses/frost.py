"""General Frost commands his fortress's weather: gusts to crouch in, and ice that will not last."""

from pentacade.games.ninja.world.bosses.common import stride, tire
from pentacade.games.ninja.world.bosses.script import Fighter, Script
from pentacade.games.ninja.world.bosses.shapes import FROST, ICICLE, SLIDE, SPIKES
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.units import TILE, UNITS_A_SECOND

GALE = 110 * UNITS_A_SECOND
GALE_STEPS = 80


def icicles(boss: Script) -> None:
    """More fall in each phase."""
    boss.signal("howl", "Stand between the marks!")
    for x in boss.row(spacing=4, reach=1 + boss.phase):
        boss.drop(ICICLE, x)
    boss.see_out("slam", event=Kind.BOSS_SLAM)


def blizzard(boss: Script) -> None:
    """He raises spikes behind the hero, and blows."""
    behind = boss.within(boss.aim + boss.facing * 3 * TILE)
    if (behind - boss.aim) * boss.facing > 2 * TILE:
        boss.signal("rear", "Crouch in the wind!")
    else:
        boss.signal("rear", "Leave the mark, and crouch!", extra=20)
    boss.place(SPIKES, behind, GALE_STEPS)
    boss.see_out("blow", wind=boss.facing * GALE, event=Kind.BOSS_WIND)


def toboggan(boss: Script) -> None:
    """He slides at the hero on his belly."""
    boss.signal("brace", "Back away, or jump!" if boss.gentle else "Jump over him!")
    boss.charge("slide", SLIDE, boss.beyond(6))


def freeze(boss: Script) -> None:
    """The floor stays frozen for longer than a jump lasts, or than one block of ice holds."""
    boss.cover(FROST, 56, "crouch", "Up on the ice, at the last moment!", boss.room.perches)


def sulk(boss: Script) -> None:
    """He hides behind his shield, which covers only his front."""
    boss.opening("shielded", "back", extra=60)


FIGHTER = Fighter(
    stride,
    ICICLE,
    (
        ((icicles, tire), (blizzard, tire)),
        ((freeze, tire), (toboggan, icicles, tire), (blizzard, icicles, sulk)),
        ((icicles, toboggan, sulk), (blizzard, freeze, tire), (toboggan, toboggan, tire)),
    ),
)
