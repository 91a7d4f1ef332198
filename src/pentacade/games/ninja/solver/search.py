"""A best-first search through the real world, six steps at a time.

Moments that look alike share a cell. The search takes the oldest untried moment of the most
promising cell, and a cell grows less promising each time. So it hurries along open ground, and
where it is stuck it spreads: waiting for a raft, or going back for a spring.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from pentacade.core.errors import PentacadeError
from pentacade.core.progress import Progress, unwatched
from pentacade.games.ninja.run import Hold, Run
from pentacade.games.ninja.solver.distances import distances
from pentacade.games.ninja.world.buttons import DOWN, JUMP, LEFT, RIGHT, ROLL, THROW
from pentacade.games.ninja.world.stage import Stage
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.step import start, step
from pentacade.games.ninja.world.things import Raft
from pentacade.games.ninja.world.throwing import THROW_RANGE
from pentacade.games.ninja.world.units import ROWS, SECOND, TILE

BEAT = SECOND // 10  # Inputs change only on a beat, so at most ten times in any second.
ALIKE = 2 * BEAT  # Moments this close count as one, so a shorter wait would lead nowhere new.
LONG_WAIT = SECOND  # for a raft, or for the wind to drop
ON_FOOT = (RIGHT, RIGHT | JUMP, RIGHT | ROLL, JUMP, DOWN, LEFT, LEFT | JUMP, LEFT | ROLL)
RISING = (RIGHT | JUMP, RIGHT, JUMP, 0, LEFT | JUMP)
FALLING = (RIGHT, 0, LEFT)

# A cell's cost is in tiles from the boss.
BOSS_HEALTH_COST = 3
OWN_HEALTH_WORTH = 25
TRY_COST = 1

TRIES_IN_A_CELL = 1000
TRIES = 250_000  # in all
QUEUE_LENGTH = 12  # moments kept in a cell, which bounds the memory
REPORT_EVERY = 500  # tries


class NoWinFound(PentacadeError):
    """The search ended without a winning run. `inputs` lead to the tile where it got `stuck`."""

    inputs: tuple[Hold, ...] = ()
    stuck = (0, 0)


class Trail(NamedTuple):
    """The inputs that led to a moment, the last one first."""

    hold: Hold
    before: "Trail | None"


@dataclass(slots=True)
class Cell:
    """Moments at one tile, moving alike, with the same health on both sides."""

    cost: int
    tries: int = 0
    waiting: deque[tuple[World, Trail | None]] = field(
        default_factory=lambda: deque(maxlen=QUEUE_LENGTH)
    )
    seen: set[tuple[int, ...]] = field(default_factory=set)


class Frontier:
    """The moments that are still to be tried."""

    def __init__(self, stage: Stage) -> None:
        self._distances = distances(stage)
        self._cells: dict[tuple[int, ...], Cell] = {}
        self._heap: list[tuple[int, int, Cell]] = []
        self._order = count()

    def add(self, world: World, trail: Trail | None) -> None:
        """Keep a moment, unless it is hopeless or very like one already seen."""
        hero, boss = world.hero, world.boss
        tile = hero.x // TILE, min(max((hero.y - 1) // TILE, 0), ROWS)
        distance = self._distances.get(tile)
        if distance is None or hero.down or world.outcome:
            return
        motion = 0 if hero.grounded else 1 if hero.vy < 0 else 2
        key = (*tile, motion, boss.health, world.health)
        cell = self._cells.get(key)
        if cell is None:
            cost = distance + boss.health * BOSS_HEALTH_COST - world.health * OWN_HEALTH_WORTH
            cell = self._cells[key] = Cell(cost)
        look = (world.steps // ALIKE, 2 * hero.x // TILE, hero.facing, not world.shuriken)
        if look in cell.seen or cell.tries == TRIES_IN_A_CELL:
            return
        cell.seen.add(look)
        if not cell.waiting:
            self._queue(cell)
        cell.waiting.append((world, trail))

    def __iter__(self) -> Iterator[tuple[World, Trail | None]]:
        while self._heap:
            *_, cell = heappop(self._heap)
            moment = cell.waiting.popleft()
            cell.tries += 1
            if cell.waiting and cell.tries < TRIES_IN_A_CELL:
                self._queue(cell)
            yield moment

    def _queue(self, cell: Cell) -> None:
        heappush(self._heap, (cell.cost + cell.tries * TRY_COST, next(self._order), cell))


def find_win(stage: Stage, difficulty: int, seed: int, progress: Progress = unwatched) -> Run:
    """Find an unassisted winning run, or raise `NoWinFound`."""
    best = start(stage, difficulty, seed)
    frontier = Frontier(stage)
    frontier.add(best, None)
    tries, best_trail = 0, None
    for tries, (world, trail) in zip(range(1, TRIES + 1), frontier, strict=False):
        if world.progress > best.progress:
            best, best_trail = world, trail
        if tries % REPORT_EVERY == 1:
            progress("Searching for a winning run", best.progress)
        for hold in _choices(world):
            after = world.copy()
            for _ in range(hold.steps):
                step(after, hold.buttons)
            if after.outcome == "won":
                return _follow(Trail(hold, trail), Run(stage, difficulty, seed))
            frontier.add(after, Trail(hold, trail))
    failure = NoWinFound(_failure(best, searched=tries > 0))
    inputs = _follow(best_trail, Run(stage, difficulty, seed)).inputs
    failure.inputs = tuple(hold for hold in inputs if isinstance(hold, Hold))
    failure.stuck = best.hero.x // TILE, max((best.hero.y - 1) // TILE, 0)
    raise failure


def _choices(world: World) -> list[Hold]:
    """List the inputs worth trying. A throw costs nothing, so it is made whenever it might hit."""
    hero = world.hero
    moves = ON_FOOT if hero.grounded or hero.grace else RISING if hero.jumping else FALLING
    enemies = (world.boss.x, *(ninja.x for ninja in world.ninjas))
    throw = THROW if any(abs(x - hero.x) < THROW_RANGE + 3 * TILE for x in enemies) else 0
    choices = [Hold(buttons | throw, BEAT) for buttons in moves]
    if hero.grounded:
        choices.append(Hold(throw, ALIKE))
        choices += (Hold(throw, steps) for steps in _long_waits(world))
    return choices


def _long_waits(world: World) -> list[int]:
    """List the waits that are worth a try near a raft or a gust, in whole beats."""
    carriers = world.stage.carriers_near[world.hero.x // TILE]
    turns = (raft.turns_in(world.time) for raft in carriers if isinstance(raft, Raft))
    slow = [steps - steps % BEAT for steps in turns if steps > 2 * LONG_WAIT]
    return [LONG_WAIT, *slow] if carriers else []


def _follow(trail: Trail | None, run: Run) -> Run:
    holds = []
    while trail:
        holds.append(trail.hold)
        trail = trail.before
    for buttons, steps in reversed(holds):
        for _ in range(steps):
            run.step(buttons)
    return run


def _failure(best: World, searched: bool) -> str:
    if not searched:
        return "No winning run was found: walls or water cut the start off from the boss."
    if best.boss.awake:
        place = f"came within sight of the boss, and left it {best.boss.health} health"
    else:
        place = f"reached column {best.furthest // TILE + 1} of {best.stage.width}"
    return (
        f"No winning run was found at difficulty {best.difficulty.level}. The best try {place}. "
        "Ease the stage there: a jump clears 3 tiles up or 6 across."
    )
