"""The guard, the boar and the crow. Each warns, attacks and rests, and wants its own answer."""

from pentacade.games.ninja.world import health
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import FOE_SIZES, Foe, Shuriken
from pentacade.games.ninja.world.foes import boar, crow, guard
from pentacade.games.ninja.world.foes.senses import has_floor
from pentacade.games.ninja.world.state import World

MOVES = {"guard": guard.move, "boar": boar.move, "crow": crow.move}


def move(world: World) -> None:
    """Let each foe act, and hurt the hero on touch."""
    for foe in world.foes:
        if foe.timer:
            foe.timer -= 1
        MOVES[foe.kind](world, foe)
        if world.broken and foe.kind != "crow" and not has_floor(world, foe.x, foe.y):
            fell(world, foe)
        elif world.hero.touches(foe.x, foe.y, *FOE_SIZES[foe.kind]) and _harms(world, foe):
            health.hurt(world)


def _harms(world: World, foe: Foe) -> bool:
    """None harms while it gets its breath back, and a roll slips past all but the boar."""
    return foe.state not in ("rest", "return") and (foe.kind == "boar" or not world.hero.rolling)


def blocks(foe: Foe, shuriken: Shuriken) -> bool:
    """Say whether a guard's shield, or the hide of a boar that is not dazed, stops a throw."""
    if foe.kind == "guard":
        return shuriken.vx * foe.facing < 0
    return foe.kind == "boar" and foe.state != "rest"


def fell(world: World, foe: Foe) -> None:
    """Defeat a foe for good."""
    world.foes = [other for other in world.foes if other is not foe]
    world.defeated |= {foe.den}
    world.report(Kind.ENEMY_DOWN, foe.x, foe.y)
