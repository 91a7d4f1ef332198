"""Empress Kitsune skates on a floor where the hero slips, under icicles that can fell her too."""

from pentacade.games.ninja.world.bosses.common import pounce, tire
from pentacade.games.ninja.world.bosses.script import LEAP_STEPS, Fighter, Script
from pentacade.games.ninja.world.bosses.shapes import (
    GREAT_ICICLE,
    HIGH_FOXFIRE,
    ICICLE,
    LOW_FOXFIRE,
    SLIDE,
)
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.units import TILE

LURE_REACH = 2 * TILE  # how near the great icicle is near enough
SPACING = 3 * TILE // 2  # of a cave-in's icicles: too close to stand between
FOOTING = 14  # steps added to a signal, since it takes longer to get going on ice


def glide(boss: Script, x: int) -> None:
    """She gets anywhere in the same short time."""
    boss.go("walk", x, 36, facing=0)


def loosen(boss: Script) -> None:
    """Her howl loosens a great icicle, a little way from the hero."""
    boss.lure = boss.within(boss.hero_x + boss.inwards * 5 * TILE)
    boss.call = "Wait under the great icicle!"
    boss.leap(boss.lure + boss.inwards * 10 * TILE)
    boss.signal("howl", boss.call, extra=FOOTING)


def fall_for_it(boss: Script) -> None:
    """Her pounce shakes the icicle down: on her, if the hero has drawn her under it."""
    lure, boss.lure = boss.lure or boss.x, None
    fooled = abs(boss.within(boss.hero_x) - lure) <= LURE_REACH
    boss.signal("crouch", "Now run!" if fooled else "Leave the mark!", FOOTING - LEAP_STEPS // 2)
    boss.leap(lure if fooled else boss.hero_x)
    boss.drop(GREAT_ICICLE, lure)
    boss.slam()
    if fooled:
        boss.opening()


def foxfire(boss: Script) -> None:
    """Flames come one after another, high and low in turn, and one more in each phase."""
    shapes = (HIGH_FOXFIRE, LOW_FOXFIRE, HIGH_FOXFIRE, LOW_FOXFIRE)
    shapes_sent = shapes[: 1 if boss.gentle else 2 + boss.phase]
    boss.signal("rear", "Duck!" if boss.gentle else "Duck the high, jump the low!")
    for number, shape in enumerate(shapes_sent):
        boss.send(shape, boss.x, boss.end(boss.facing), after=number * (30 + boss.warning // 2))
    boss.see_out("hurl", event=Kind.BOSS_WIND)


def skate(boss: Script) -> None:
    """She slides at the hero, too low to duck."""
    boss.signal("brace", "Back away, or jump!" if boss.gentle else "Jump over her!")
    boss.charge("slide", SLIDE, boss.beyond(7))


def cave_in(boss: Script) -> None:
    """The whole roof comes down, but for one gap to stop in."""
    boss.signal("howl", "Stop in the gap!", extra=FOOTING + 24)
    gap = boss.within(boss.hero_x + boss.inwards * 5 * TILE)
    half_width = (4 if boss.gentle else 3) * TILE
    for way in (-1, 1):
        for x in range(gap + way * half_width, boss.end(way) + way * TILE // 2, way * SPACING):
            boss.drop(ICICLE, x)
    boss.hold("slam", 24, event=Kind.BOSS_SLAM)


FIGHTER = Fighter(
    glide,
    ICICLE,
    (
        ((loosen, fall_for_it), (foxfire, tire)),
        ((cave_in, tire), (skate, loosen, fall_for_it), (foxfire, skate, tire)),
        ((pounce, cave_in, tire), (foxfire, loosen, fall_for_it), (skate, skate, foxfire, tire)),
    ),
)
