"""Master Tengu keeps to the air at the top of his pagoda, and drives the hero up its walls."""

from pentacade.games.ninja.world.bosses.common import tire
from pentacade.games.ninja.world.bosses.script import Fighter, Script
from pentacade.games.ninja.world.bosses.shapes import FEATHER, FIRE, TORNADO
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT

HOVER = 3 * TILE
HIGH_ROOST = 6 * TILE  # out of reach without a kick off the wall
LOW_ROOST = 60 * UNIT


def fly(boss: Script, x: int) -> None:
    """He throws from the air."""
    boss.go("fly", x, 40, HOVER, facing=0)


def dive(boss: Script) -> None:
    """He climbs, and comes down nose first."""
    boss.signal("rear", "Leave the mark!", extra=-16)
    boss.go("fly", boss.x, 14, 2 * HOVER)
    boss.go("dive", boss.aim, 18, event=Kind.BOSS_DASH)
    boss.slam()


def feathers(boss: Script) -> None:
    """They fall one after another, as he flies over."""
    boss.signal("howl", "Stand between the marks!")
    places = boss.row(spacing=4, reach=2)[:: boss.facing]
    for number, x in enumerate(places):
        boss.drop(FEATHER, x, after=8 * number)
    boss.go("fly", places[-1], 8 * len(places) + 16, 2 * HOVER, event=Kind.BOSS_DASH)


def tornado(boss: Script) -> None:
    """It is too tall for a jump from the floor."""
    boss.signal("brace", "Back away!" if boss.gentle else "Roll through it!")
    boss.send(TORNADO, boss.x, boss.beyond(8))
    boss.see_out("hurl", event=Kind.BOSS_WIND)


def blaze(boss: Script) -> None:
    """The floor burns for longer than a jump lasts."""
    boss.cover(FIRE, 46, "howl", "Jump, and cling to a wall!", boss.room.walls)


def alight(boss: Script) -> None:
    """He comes down to rest."""
    boss.go("fly", boss.x, 16)
    boss.opening()


def roost(boss: Script) -> None:
    """He gets his breath back high up, near the wall on the hero's side."""
    if boss.room.walls and not boss.gentle:
        x, height = boss.end(-boss.inwards) + boss.inwards * 7 * TILE, HIGH_ROOST
    else:
        x, height = boss.hero_x + boss.inwards * 6 * TILE, LOW_ROOST
    boss.go("fly", x, 30, height, facing=0)
    boss.opening("puffed", extra=2 * SECOND)


FIGHTER = Fighter(
    fly,
    FEATHER,
    (
        ((dive, tire), (feathers, alight)),
        ((blaze, roost), (tornado, alight), (dive, dive, tire)),
        ((tornado, dive, tire), (feathers, blaze, roost), (feathers, dive, dive, tire)),
    ),
)
