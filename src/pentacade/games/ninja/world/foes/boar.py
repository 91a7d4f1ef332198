"""The boar: its hide stops every throw until a charge has left it dazed. It must be jumped."""

from pentacade.games.ninja.world import walls
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import FOE_SIZES, Foe
from pentacade.games.ninja.world.foes.senses import (
    attack,
    sees_along_floor,
    side_of_hero,
    walk,
    warn,
)
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND, TILE, UNITS_A_SECOND

SIGHT = 10 * TILE
CHARGE = 14 * TILE
SLOWEST = 150 * UNITS_A_SECOND  # A slower boar would be harder to jump, not easier.
SPEED_A_LEVEL = 9 * UNITS_A_SECOND


def move(world: World, boar: Foe) -> None:
    """Wait, paw the ground, charge, and reel."""
    speed = SLOWEST + SPEED_A_LEVEL * world.difficulty.level
    if boar.state == "attack":
        if not (boar.timer and (walk(world, boar, speed) or _smash(world, boar, speed))):
            boar.begin("rest", SECOND + 2 * world.difficulty.warning)
            world.report(Kind.FOE_DAZED, boar.x, boar.y)
    elif boar.timer:
        return
    elif boar.state == "warn":
        attack(world, boar, CHARGE // speed)
    elif boar.state == "rest":
        boar.begin("idle")
    elif sees_along_floor(world, boar, SIGHT):
        boar.facing = side_of_hero(world, boar)
        warn(world, boar)


def _smash(world: World, boar: Foe, speed: int) -> bool:
    column = (boar.x + boar.facing * (FOE_SIZES["boar"][0] + speed)) // TILE
    return any(walls.smash(world, column, boar.y // TILE - up) for up in (1, 2))
