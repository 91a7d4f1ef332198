"""The crow: it swoops at head height, over a hero who ducks, and then flaps low within reach."""

from math import isqrt

from pentacade.games.ninja.world import walls
from pentacade.games.ninja.world.figures import FOE_SIZES, LOW_HEIGHT, Foe
from pentacade.games.ninja.world.foes.senses import attack, may_attack, side_of_hero, warn
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND, TILE, UNIT, UNITS_A_SECOND

SIGHT = 8 * TILE  # to each side of its perch
SIGHT_DOWN = 10 * TILE
SWOOP_HEIGHT = LOW_HEIGHT + 2 * UNIT  # of its feet above the hero's
SKIM = 3 * TILE  # that it flies on, level, past its aim
SLOWEST = 130 * UNITS_A_SECOND
SPEED_A_LEVEL = 11 * UNITS_A_SECOND
HOMING_SPEED = 100 * UNITS_A_SECOND


def move(world: World, crow: Foe) -> None:
    """Hover, caw and take aim, swoop, flap low, and fly home."""
    match crow.state:
        case "idle" if not crow.timer and _sees(world, crow):
            _aim(world, crow)
            warn(world, crow)
        case "warn":
            if world.hero.grounded and _sees(world, crow):
                _aim(world, crow)
            if not crow.timer:
                attack(world, crow, 0)
        case "attack":
            _swoop(world, crow)
        case "rest" if not crow.timer:
            crow.facing = 1 if crow.den.x > crow.x else -1
            crow.begin("return")
        case "return":
            crow.x, crow.y = _towards(crow, crow.den.x, crow.den.y, HOMING_SPEED)
            if (crow.x, crow.y) == (crow.den.x, crow.den.y):
                crow.begin("idle", SECOND)


def _sees(world: World, crow: Foe) -> bool:
    """Say whether the hero is near, below, and not behind a wall."""
    across, down = world.hero.x - crow.x, world.hero.y - SWOOP_HEIGHT - crow.y
    if abs(across) > SIGHT or not 0 <= down <= SIGHT_DOWN or not may_attack(world, crow):
        return False
    parts = max(abs(across), down) // (TILE // 2) + 1
    return not any(
        _in_wall(world, crow.x + across * part // parts, crow.y + down * part // parts)
        for part in range(parts)
    )


def _aim(world: World, crow: Foe) -> None:
    crow.facing = side_of_hero(world, crow)
    crow.aim_x, crow.aim_y = world.hero.x, world.hero.y - SWOOP_HEIGHT


def _swoop(world: World, crow: Foe) -> None:
    speed = SLOWEST + SPEED_A_LEVEL * world.difficulty.level
    diving = crow.y != crow.aim_y
    end = crow.aim_x if diving else crow.aim_x + crow.facing * SKIM
    x, y = _towards(crow, end, crow.aim_y, speed)
    if (x, y) == (crow.x, crow.y) or _in_wall(world, x, y):
        crow.begin("rest", SECOND // 2 + 2 * world.difficulty.warning)
    else:
        crow.x, crow.y = x, y


def _towards(crow: Foe, x: int, y: int, speed: int) -> tuple[int, int]:
    across, down = x - crow.x, y - crow.y
    distance = isqrt(across * across + down * down)
    if distance <= speed:
        return x, y
    return crow.x + speed * across // distance, crow.y + speed * down // distance


def _in_wall(world: World, x: int, feet: int) -> bool:
    return walls.stands(world, x // TILE, (feet - FOE_SIZES["crow"][1] // 2) // TILE)
