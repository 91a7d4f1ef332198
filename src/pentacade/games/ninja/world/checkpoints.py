"""Checkpoints: lighting them, sheltering at them, and going back to them."""

from pentacade.games.ninja.world import bosses, camera, walls
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import HERO_HEIGHT, Hero
from pentacade.games.ninja.world.stage import LEDGE, SPIKES, WALLS
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.things import Checkpoint
from pentacade.games.ninja.world.units import SECOND, TILE

SAFETY = 2 * SECOND  # after a respawn
CHECKPOINT_HEIGHT = 6 * TILE  # too tall to jump over by accident
SHELTER_HALF_WIDTH = 3 * TILE // 2
SHELTER_HEIGHT = 4 * TILE  # A jump on the spot stays inside.
FIRM = WALLS + LEDGE


def meet(world: World, checkpoint: Checkpoint) -> None:
    """Light a checkpoint that the hero touches, and give shelter beside it."""
    hero = world.hero
    if not hero.exposed and _beside(hero, checkpoint):
        world.sheltered = True
    if hero.touches(checkpoint.x, checkpoint.y, TILE // 2, CHECKPOINT_HEIGHT) and _in_sight(
        world, checkpoint
    ):
        world.checkpoint = checkpoint
        if checkpoint not in world.reached:
            world.reached |= {checkpoint}
            world.report(Kind.CHECKPOINT, checkpoint.x, checkpoint.y)


def _beside(hero: Hero, checkpoint: Checkpoint) -> bool:
    return (
        abs(hero.x - checkpoint.x) < SHELTER_HALF_WIDTH
        and 0 <= checkpoint.y - hero.y < SHELTER_HEIGHT
    )


def _in_sight(world: World, checkpoint: Checkpoint) -> bool:
    """A checkpoint is not lit through its floor, or from the storey above."""
    rows = range(world.hero.y // TILE, checkpoint.y // TILE)
    walled_off = any(walls.stands(world, checkpoint.x // TILE, row) for row in rows)
    return world.hero.y <= checkpoint.y and not walled_off


def respawn(world: World, checkpoint: Checkpoint, safe: int = SAFETY) -> None:
    """Stand the hero at a checkpoint, with the air cleared. Enemies keep their wounds."""
    world.hero = Hero(checkpoint.x, checkpoint.y, safe=safe)
    world.checkpoint, world.sheltered = checkpoint, True
    world.reached |= {checkpoint}
    world.shuriken, world.shurikens, world.cracks, world.loose = None, [], {}, {}
    bosses.rest(world)
    camera.cut(world)
    world.report(Kind.RESPAWN, checkpoint.x, checkpoint.y)


def go_back(world: World) -> bool:
    """Obey the checkpoint key, and say whether it could be obeyed.

    It needs firm ground and gives no safety, so it neither cancels a fall nor serves as a shield.
    """
    hero = world.hero
    on_spikes = world.stage.tile(hero.x // TILE, (hero.y - 1) // TILE) == SPIKES
    if not hero.grounded or hero.floor not in FIRM or on_spikes:
        world.report(Kind.REFUSED, hero.x, hero.y)
        return False
    respawn(world, _destination(world), safe=0)
    world.hero.reload, world.hero.exposed = hero.reload, hero.exposed
    return True


def _destination(world: World) -> Checkpoint:
    """Find the nearest checkpoint reached or, in god mode at a checkpoint, the next one."""
    hero, checkpoints = world.hero, world.stage.checkpoints
    if world.assists.god:
        for place, checkpoint in enumerate(checkpoints):
            if checkpoint == world.checkpoint and _beside(hero, checkpoint):
                return checkpoints[(place + 1) % len(checkpoints)]
    reached = (each for each in (*checkpoints, world.checkpoint) if each in world.reached)
    return min(reached, key=lambda each: (each.x - hero.x) ** 2 + (each.y - hero.y) ** 2)


def start_at(world: World, column: int, row: int) -> None:
    """Make a cell the start, or the first one above it with room. A shaft of wall has none."""
    stage = world.stage
    x = min(max(column, 0), stage.width - 1) * TILE + TILE // 2
    for feet in range(min(max(row, 0), stage.height - 1) + 1, 0, -1):
        if walls.fits(world, x, feet * TILE, HERO_HEIGHT):
            world.checkpoint = Checkpoint(x, feet * TILE)
            world.reached = frozenset([world.checkpoint])
            world.hero = Hero(x, feet * TILE, grounded=False)
            return
