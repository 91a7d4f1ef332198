"""Hits, hearts and assists."""

from pentacade.games.ninja.world.difficulty import HEART
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.figures import IMMUNITY
from pentacade.games.ninja.world.state import FULL_SPEED, Assists, World

DOWN_STEPS = 50  # between losing a heart and the respawn
HURT_STOP = 5  # steps


def hurt(world: World) -> None:
    """Take one health for an enemy's blow or a hammer's, unless a checkpoint gives shelter."""
    if not world.sheltered:
        prick(world)


def prick(world: World) -> None:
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


def assist(world: World, assists: Assists) -> None:
    """Switch assists. Once any has helped, the run counts as assisted for good."""
    extra = max(assists.hearts - world.difficulty.hearts, 0)
    change = extra - world.granted_hearts
    if change > 0:
        world.add_hearts(change)
    elif change < 0:
        world.health += HEART * max(change, 1 - world.hearts)  # The last heart is never taken.
        world.most_hearts = max(world.most_hearts + change, world.hearts, world.difficulty.hearts)
    world.assists, world.granted_hearts = assists, extra
    world.assisted |= assists.god or extra > 0 or assists.speed < FULL_SPEED
