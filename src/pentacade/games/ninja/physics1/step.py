"""Starting a world, and taking it through one sixtieth of a second."""

from pentacade.games.ninja.physics1 import (
    camera,
    enemies,
    health,
    movement,
    shurikens,
    surroundings,
)
from pentacade.games.ninja.physics1.figures import StandingBoss, boss_of
from pentacade.games.ninja.world.buttons import CHECKPOINT, Buttons
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND

LONGEST_RUN = 2 * 60 * 60 * SECOND  # A run is lost after two hours, which bounds every record.


def start(stage: Stage, level: int, seed: int) -> World:
    """Stand the hero at the start of a stage."""
    world = World.at_start(stage, level, seed, StandingBoss(stage.lair.x, stage.lair.y), physics=1)
    camera.cut(world)
    return world


def step(world: World, buttons: Buttons) -> list[Event]:
    """Change the world by one step with these buttons held, and return what happened."""
    world.events = []
    if world.outcome:
        return world.events
    world.steps += 1
    if world.steps == LONGEST_RUN:
        world.outcome = "lost"
        world.report(Kind.GAME_OVER, world.hero.x, world.hero.y)
        return world.events
    world.pressed |= buttons & ~world.held
    world.held = buttons
    if world.freeze:
        world.freeze -= 1  # Presses wait, so that a hit never swallows a jump.
        return world.events
    world.time += 1
    pressed, world.pressed = world.pressed, 0
    hero = world.hero
    _move_hero(world, buttons, pressed)
    if world.shuriken and not world.outcome:
        shurikens.fly_own(world, world.shuriken)
    if not world.outcome:
        _move_enemies(world)
    if hero.safe:  # A respawn in this step made a new hero, whose two seconds start with the next.
        hero.safe -= 1
    return world.events


def _move_hero(world: World, held: Buttons, pressed: Buttons) -> None:
    hero = world.hero
    if hero.down:
        hero.down -= 1
        if not hero.down:
            health.respawn(world, world.checkpoint)
        return
    if pressed & CHECKPOINT:
        health.respawn(world, health.nearest_checkpoint(world))
        return
    if hero.immune:
        hero.immune -= 1
    if hero.throwing:
        hero.throwing -= 1
    movement.move(world, held, pressed)
    shurikens.throw(world, held | pressed)
    surroundings.touch(world)
    camera.follow(world)
    if hero.x > world.furthest:
        world.furthest = hero.x


def _move_enemies(world: World) -> None:
    if world.shurikens:
        shurikens.fly_enemies(world)
    boss = boss_of(world)
    if boss.waves:
        enemies.move_waves(world)
    if boss.icicles:
        enemies.move_icicles(world)
    enemies.move_ninjas(world)
    enemies.move_boss(world)
