"""Hits and respawns."""

from pentacade.games.ninja.physics1 import camera
from pentacade.games.ninja.physics1.figures import boss_of
from pentacade.games.ninja.world.difficulty import HEART
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import IMMUNITY, Hero
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Checkpoint
from pentacade.games.ninja.world.units import SECOND

SAFETY = 2 * SECOND  # after a respawn
DOWN_STEPS = 50  # between losing a heart and the respawn
HURT_STOP = 5  # steps


def hurt(world: World) -> None:
    """Take one health, unless something protects the hero. Nothing knocks the hero into a pit."""
    hero = world.hero
    if hero.immune or hero.safe or hero.down or world.assists.god:
        return
    world.wound(1)
    world.freeze = HURT_STOP
    hero.immune = IMMUNITY
    world.report(Kind.HURT, hero.x, hero.y - hero.height // 2)
    if world.health % HEART == 0:
        _lose_heart(world)


def sink(world: World) -> None:
    """Take the whole heart, for water or a pit."""
    hero = world.hero
    if hero.safe or world.assists.god:
        hero.down = DOWN_STEPS
    else:
        world.wound(world.health - (world.hearts - 1) * HEART)
        _lose_heart(world)


def _lose_heart(world: World) -> None:
    hero = world.hero
    hero.down = DOWN_STEPS
    world.report(Kind.HEART_LOST, hero.x, hero.y)
    if not world.health:
        world.outcome = "lost"
        world.report(Kind.GAME_OVER, hero.x, hero.y)


def respawn(world: World, checkpoint: Checkpoint) -> None:
    """Stand the hero at a checkpoint, with the air cleared. Enemies keep their wounds."""
    world.hero = Hero(checkpoint.x, checkpoint.y, safe=SAFETY)
    world.checkpoint = checkpoint
    world.reached |= {checkpoint}
    world.shuriken, world.shurikens = None, []
    world.cracks = {}
    boss = boss_of(world)
    boss.awake, boss.warning, boss.waves, boss.icicles = False, 0, (), ()
    camera.cut(world)
    world.report(Kind.RESPAWN, checkpoint.x, checkpoint.y)


def nearest_checkpoint(world: World) -> Checkpoint:
    """Find the nearest checkpoint reached; in god mode, the nearest of all."""
    hero = world.hero
    allowed = (c for c in world.stage.checkpoints if world.assists.god or c in world.reached)
    return min(allowed, key=lambda c: (c.x - hero.x) ** 2 + (c.y - hero.y) ** 2)
