"""A best-first search through the real world, one move at a time.

Moments that look alike share a pile. The search tries a move from a moment of the cheapest pile,
and each try makes that pile dearer. So it hurries along while moves work, and where it is stuck
it backs off, further and further, to come again at another time or in another way.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from random import Random
from typing import Protocol

from pentacade.games.ninja.run import Hold
from pentacade.games.ninja.solver.moves import BEAT, Move
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.step import step

PILE_HEIGHT = 6  # moments, which bounds the memory
HEALTH_WORTH = 60  # in tries
REPORT_EVERY = 1500  # steps


@dataclass(eq=False, slots=True)
class Moment:
    """A copy of the world, and the move that led to it from an earlier one."""

    world: World
    holds: tuple[Hold, ...] = ()
    before: "Moment | None" = None
    tried: bool = False

    def inputs(self) -> tuple[Hold, ...]:
        """List all the inputs from the start."""
        moment: Moment | None = self
        moves = []
        while moment:
            moves.append(moment.holds)
            moment = moment.before
        return tuple(hold for holds in reversed(moves) for hold in holds)


class Quest(Protocol):
    """What a search is for."""

    def place(self, world: World) -> tuple[Hashable, int] | None:
        """Name a moment's pile and give its cost, or return None if the moment is of no use."""

    def left(self, world: World) -> int:
        """Measure what is left to do after a moment that has a place. It is 0 at the goal."""

    def obvious(self, world: World) -> Move:
        """Make the move that is tried first."""

    def improvise(self, world: World, luck: Random, tries: int) -> Move:
        """Make some other move. After more tries it may be a more patient one."""


@dataclass(eq=False, slots=True)
class Pile:
    """Moments that look alike."""

    cost: int
    tries: int = 0
    moments: deque[Moment] = field(default_factory=lambda: deque(maxlen=PILE_HEIGHT))


class Search:
    """Looks for a way from one moment to a quest's goal."""

    def __init__(self, quest: Quest, first: Moment, luck: Random) -> None:
        self.quest, self.luck = quest, luck
        self.best, self.left = first, quest.left(first.world)
        self.steps = 0  # played in all
        self._steps_at_best = 0
        self._piles: dict[Hashable, Pile] = {}
        self._heap: list[tuple[int, int, Pile]] = []
        self._order = count()
        self._keep(first)

    def run(self, patience: int, report: Callable[[], None]) -> bool:
        """Search until the goal, or until so many steps have brought it no nearer. Say which."""
        next_report = 0
        while self.left and self._heap and self.steps - self._steps_at_best < patience:
            if self.steps >= next_report:
                report()
                next_report = self.steps + REPORT_EVERY
            *_, pile = heappop(self._heap)
            self._try(pile)
            pile.tries += 1
            self._queue(pile)
        return not self.left

    def _try(self, pile: Pile) -> None:
        newest = pile.moments[-1]
        moment = self.luck.choice(pile.moments) if newest.tried else newest
        world = moment.world.copy()
        if moment.tried:
            move = self.quest.improvise(world, self.luck, pile.tries)
        else:
            move = self.quest.obvious(world)
        moment.tried = True
        holds = tuple(_play(world, move))
        self.steps += BEAT * (len(holds) + 1)
        if holds and not world.hero.down:
            self._keep(Moment(world, holds, moment))

    def _keep(self, moment: Moment) -> None:
        if (place := self.quest.place(moment.world)) is None:
            return
        (name, cost), health = place, moment.world.health
        if (name, health) not in self._piles:
            self._queue(self._piles.setdefault((name, health), Pile(cost - HEALTH_WORTH * health)))
        self._piles[name, health].moments.append(moment)
        if (left := self.quest.left(moment.world)) < self.left:
            self.best, self.left, self._steps_at_best = moment, left, self.steps

    def _queue(self, pile: Pile) -> None:
        heappush(self._heap, (pile.cost + pile.tries, next(self._order), pile))


def _play(world: World, move: Move) -> Iterator[Hold]:
    for buttons in move:
        for _ in range(BEAT):
            step(world, buttons)
        yield Hold(buttons, BEAT)
        if world.hero.down or world.outcome:
            return
