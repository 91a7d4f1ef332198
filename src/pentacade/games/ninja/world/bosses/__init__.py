"""The boss: it stands, and throws."""

from pentacade.games.ninja.world.boss import Boss
from pentacade.games.ninja.world.difficulty import SHORTEST_BOSS_WAIT
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import (
    BOSS_HALF_WIDTH,
    BOSS_HAND_HEIGHT,
    BOSS_HEIGHT,
    Shuriken,
)
from pentacade.games.ninja.world.shurikens import throw_at_hero
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND, TILE


def place(stage: Stage) -> Boss:
    """Stand the boss in its lair."""
    x, y = stage.lair.x, stage.lair.y
    return Boss(x, y, arena=(x - 24 * TILE, x + 8 * TILE, y))


def rest(world: World) -> None:
    """Put the boss to sleep."""
    world.boss.awake = False


def boss_wait(world: World) -> int:
    """Draw the steps until the boss's next throw."""
    return max(world.draw(world.difficulty.boss_waits), SHORTEST_BOSS_WAIT)


def move(world: World) -> None:
    """Face the hero, and throw."""
    boss, hero = world.boss, world.hero
    if not boss.arena[0] <= hero.x <= boss.arena[1] or abs(hero.y - boss.y) > 10 * TILE:
        boss.awake = False
        return
    if not boss.awake:
        boss.awake, boss.timer = True, SECOND + boss_wait(world)
        world.report(Kind.BOSS_AWAKE, boss.x, boss.y)
    boss.facing, boss.flinch = 1 if hero.x > boss.x else -1, max(boss.flinch - 1, 0)
    boss.timer -= 1
    if not boss.timer:
        throw_at_hero(world, boss.x + boss.facing * BOSS_HALF_WIDTH, boss.y - BOSS_HAND_HEIGHT)
        boss.timer = boss_wait(world)


def strike(world: World, shuriken: Shuriken) -> bool:
    """Let the hero's shuriken hit the boss, and say whether it is used up."""
    boss = world.boss
    if abs(shuriken.x - boss.x) > BOSS_HALF_WIDTH or not 0 <= boss.y - shuriken.y <= BOSS_HEIGHT:
        return False
    boss.health -= 1
    boss.flinch, world.freeze = 8, 3
    world.report(Kind.BOSS_HIT, shuriken.x, shuriken.y)
    if not boss.health:
        world.outcome, world.shurikens = "won", []
        world.report(Kind.BOSS_DOWN, boss.x, boss.y)
    return True
