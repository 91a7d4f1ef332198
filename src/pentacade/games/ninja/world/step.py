"""Starting a world, and taking it through one sixtieth of a second."""

from pentacade.games.ninja.world import (
    PHYSICS,
    bosses,
    camera,
    checkpoints,
    foes,
    icicles,
    movement,
    ninjas,
    shurikens,
    surroundings,
    throwing,
)
from pentacade.games.ninja.world.buttons import CHECKPOINT, Buttons
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import SECOND

LONGEST_RUN = 2 * 60 * 60 * SECOND  # A run is lost after two hours, which bounds every record.


def start(stage: Stage, level: int, seed: int, at: tuple[int, int] | None = None) -> World:
    """Stand the hero at the start of a stage or, to try a part of it, in some column and row."""
    world = World.at_start(stage, level, seed, bosses.place(stage), PHYSICS)
    if at:
        checkpoints.start_at(world, *at)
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
        throwing.fly(world, world.shuriken)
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
            checkpoints.respawn(world, world.checkpoint)
        return
    if pressed & CHECKPOINT and checkpoints.go_back(world):
        return
    if hero.immune:
        hero.immune -= 1
    movement.move(world, held, pressed)
    throwing.throw(world, held | pressed)
    surroundings.touch(world)
    camera.follow(world)
    way = world.stage.way(hero.x, hero.y)
    if way > world.furthest:
        world.furthest = way


def _move_enemies(world: World) -> None:
    if world.shurikens:
        shurikens.fly(world)
    if world.loose:
        icicles.move(world)
    if world.ninjas:
        ninjas.move(world)
    if world.foes:
        foes.move(world)
    bosses.move(world)
