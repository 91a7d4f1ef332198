"""Lord Ember swings a hammer like those of his rooftops, and is ducked in the same way."""

from pentacade.games.ninja.world.bosses.common import pounce, stride, tire
from pentacade.games.ninja.world.bosses.script import Fighter, Script
from pentacade.games.ninja.world.bosses.shapes import EMBER, FLAME, HAMMER, WHIRL
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.units import TILE


def hammer_throw(boss: Script) -> None:
    """The hammer flies out and back, and he is bad at catching."""
    boss.signal("rear", "Duck or roll!")
    turn = boss.aim + boss.facing * 3 * TILE
    steps = boss.send(HAMMER, boss.x, turn)
    boss.send(HAMMER, turn, boss.x, after=steps)
    boss.hold("hurl", 2 * steps, event=Kind.BOSS_DASH)


def whirl(boss: Script) -> None:
    """He spins across the arena, clear of the floor."""
    boss.signal("brace", "Duck or roll!")
    boss.charge("spin", WHIRL, boss.aim + boss.facing * 6 * TILE)


def fiery_smash(boss: Script) -> None:
    """His landing sends a flame each way."""
    pounce(boss, "Run, then jump the flame!")
    boss.ripple(FLAME)
    boss.see_out("slam")


def ember_rain(boss: Script) -> None:
    """He shakes embers from the sky."""
    boss.signal("howl", "Stand between the marks!")
    for x in boss.row(spacing=5, reach=2):
        boss.drop(EMBER, x)
    boss.see_out("howl")


FIGHTER = Fighter(
    stride,
    EMBER,
    (
        ((pounce, tire), (hammer_throw, tire)),
        ((whirl, tire), (fiery_smash, tire), (hammer_throw, tire)),
        ((ember_rain, pounce, tire), (whirl, whirl, tire), (hammer_throw, fiery_smash, tire)),
    ),
)
