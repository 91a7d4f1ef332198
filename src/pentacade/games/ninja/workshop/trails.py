"""Where a hero went: in a test run, in the solver's run, or in one jump."""

from collections import deque
from dataclasses import replace
from math import dist

from pentacade.games.ninja.stagefile.building import build
from pentacade.games.ninja.stagefile.plan import Plan
from pentacade.games.ninja.workshop import clips
from pentacade.games.ninja.workshop.cells import Block, Cell
from pentacade.games.ninja.world import movement, surroundings
from pentacade.games.ninja.world.buttons import JUMP, LEFT, RIGHT
from pentacade.games.ninja.world.difficulty import EASIEST
from pentacade.games.ninja.world.events import Kind
from pentacade.games.ninja.world.movement import RUN_SPEED
from pentacade.games.ninja.world.stage import AIR
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.step import start
from pentacade.games.ninja.world.units import SECOND, TILE

Spot = tuple[float, float]  # of the hero's feet, in tiles from the stage's top left

DOT_EVERY = 3  # steps
LONGEST_TRAIL = 5 * 60 * SECOND // DOT_EVERY  # dots; a longer run keeps its latest
GHOSTS_APART = 4  # tiles
LONGEST_JUMP = 2 * SECOND  # steps
JUMP_ROOM = 13  # tiles each way, in which a jump is played
MISHAPS = {Kind.HURT, Kind.HEART_LOST}


class Trail:
    """Is shown each step of a world."""

    def __init__(self) -> None:
        self.dots: deque[Spot] = deque(maxlen=LONGEST_TRAIL)
        self.mishaps: deque[Spot] = deque(maxlen=LONGEST_TRAIL)  # where the hero was hurt
        self.ghosts: deque[tuple[Spot, int]] = deque(maxlen=LONGEST_TRAIL // 10)  # and the facing

    def follow(self, world: World) -> None:
        spot = world.hero.x / TILE, min(world.hero.y / TILE, world.stage.height)
        if world.steps % DOT_EVERY == 0 and not (self.dots and self.dots[-1] == spot):
            self.dots.append(spot)
        if not self.ghosts or dist(self.ghosts[-1][0], spot) >= GHOSTS_APART:
            self.ghosts.append((spot, world.hero.facing))
        if any(event.kind in MISHAPS for event in world.events):
            self.mishaps.append(spot)


def jump_arc(plan: Plan, cell: Cell, facing: int) -> list[Spot]:
    """Play a running jump from the edge of a cell, or the bounce of a spring that is there."""
    around = Block(cell[0] - JUMP_ROOM, cell[1] - JUMP_ROOM, 2 * JUMP_ROOM + 1, 2 * JUMP_ROOM)
    left, top, _, _ = around = around.clip(Block.of(plan))
    rows, pieces = clips.copy(plan, around)
    springs = tuple(piece for piece in pieces if piece.kind == "spring")
    here = cell[0] - left, cell[1] - top
    world = start(build(replace(plan, rows=rows, pieces=springs)), EASIEST, 0, at=here)
    hero, run = world.hero, RIGHT if facing > 0 else LEFT
    sprung = any((spring.column, spring.row) == here for spring in springs)
    ahead = plan.rows[cell[1]][cell[0] + facing :][:1] if cell[0] + facing >= 0 else ""
    hero.x += facing * TILE // 2 * (not sprung and ahead == AIR)
    hero.vx, arc = facing * RUN_SPEED, []
    for count in range(LONGEST_JUMP):
        arc.append((left + hero.x / TILE, top + hero.y / TILE))
        jump = 0 if sprung else JUMP
        movement.move(world, run | jump, 0 if count else jump)
        surroundings.touch(world)
        if hero.down or (hero.grounded and count):
            break
    return [*arc, (left + hero.x / TILE, top + hero.y / TILE)]
